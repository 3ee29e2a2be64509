"""More of deflate's preset dictionary, for links to fights. It goes before `link_dictionary`'s.

It is part of version 2. Change one byte, and every such link that was shared is unreadable.
Deflate counts back from a dictionary's end, so a link of version 1 reads the same with it in front.
Nothing here is a rule, or has to match today's wording: a phrase that is not here only costs room.
"""

FIGHT_PHRASES = """
"Goblin",["abcdefght",20,4,7,10,"leather","knife",0,"S",true]]"Orc",["abcdefght",19,6,12,10,"scale",
"short sword",0,"M",true]]"Brawler",["abcdefgh",19,11,15,10,"none",null,0,"M"]]"Town guard",
["abcdefgh",20,7,13,10,"chain","club",0,"M"]]"Wolf",["abcdefghlnt",19,12,9,10,"none",null,0,"S",7,
"1d4+1",true]]"Ogre",["abcdefght",17,22,18,10,"hide",null,0,"L",true]]"Great snake",["abcdefghlnt",
15,28,19,10,"none",null,0,"L",6,"1d4",true]]"Cultist",["abcdefgh",20,6,12,10,"padded","dagger",0,
"M"]]"Owlbear",["abcdefghlpqt",15,31,19,10,"none",null,0,"L",6,"2 claws 1d6 seizes on 18, beak
 1d10","2d6",true]]"Constrictor",["abcdefghlpqt",17,18,17,10,"none",null,0,"M",7,"bite 1d3 seizes",
"1d4+1",true]]"Brenna",["acde",17,17,12,"leather"],"acde"]"Orc",["acef",19,12,"scale","short sword"]
,"acef"]"initiative_by":"side",["adnd",[["ruled",{""Thug",["abcdefghijkpqr",60,40,50,95,7,5,5,6,0,
"none",null,30,40,0]]"Soldier",["abcdefghijkpqr",90,85,40,120,7,7,6,7,2,"medium",55,40,40,0]]
"Wrestler",["abcdefghijkpqruv",130,80,115,170,10,8,7,9,0,"none",null,55,65,70,"half","half"]]
"Slaver",["abcdefghijkpqrt",105,50,95,110,6,9,8,6,0,"medium",40,40,55,0,8]]"War hound",
["abcdefghijkpqrwx",70,0,60,70,6,6,8,6,0,"none",35,30,70,0,"small",true]]"Town guard",
["abcdefghijklmnopqr",75,70,45,105,6,6,6,6,1,"medium",null,45,"thrust",3,2,35,45,0]]"Bear",
["abcdefghijknopqrwx",95,0,55,230,11,5,6,10,2,"none",65,1,1,55,45,0,"large",true]]"Stone giant",
["abcdefghijkpqrwy",130,0,0,1200,13,5,4,13,5,"none",90,80,20,0,"large",true]]"Kael",["abcefghpqr",
140,90,120,10,8,8,8,50,70,60],"abcefghpqr"]"Guard",["abcefghipq",80,70,50,6,6,6,6,1,35,45],
"abcefghipq"]["anima",[["ruled",{""Bandit",["abcdefghikloDE",3,15,15,15,"light","M","+3","1d6+1",
"19-20/x2",13,14,null,0,3]]"Gate warden",["abcdefghiklmoDE",5,15,17,24,"one_handed","M","+6",
"1d8+2","19-20/x2",15,10,13,null,0,4]]"Sneak thief",["abcdefghiklmoDEG",0,13,16,14,"light","S","+6",
"1d4-1","19-20/x2",9,17,11,9,0,1,true]]"Hedge wizard",["abcdefghklmoDE",1,12,11,21,"unarmed","M",
null,null,9,12,12,null,9,2]]"Pit champion",["abcdefghklmoqrDEF",11,23,17,61,"unarmed","M","+11/+6",
"1d3+4",19,14,15,null,true,true,0,7,true]]"Fen coiler",["abcdefghklmotvDE",8,19,14,33,"natural","L",
"+6","1d6+6",19,13,14,null,true,"1d6+4",0,6]]"Crag prowler",["abcdefghklmotwDE",6,19,16,27,
"natural","M","+6","1d6+3",17,16,14,null,true,"1d4+3",0,6]]"Mire gulper",["abcdefghklmotyADE",15,24,
17,76,"natural","H","+11","2d6+10",24,8,19,null,true,"2d4+3",15,0,10]]"Maren",["abcklqr",6,18,16,16,
14,true,true],"abcklqr"]"Bandit",["abceghikl",3,15,15,"light","+3","1d6+1","19-20/x2",13,14],
"abceghikl"]"pinned_dex":"stacked","tie_penalty":"always","tied_state":"pinned",
"dc_bonus":"grapple_cmb","escape_check":"plain","pin_escape":"grappled","grab_damage":"twice",
"grab_damage":"limb_only",["pf1",[["ruled",{""Cutthroat",["acdefghiklmoCD",2,14,14,"light","M","+4",
"1d6+2","19-20/x2",14,13,10,null,null,null]]"Toll keeper",["acdefghiklmoCD",3,17,23,"one_handed",
"M","+6","1d8+2","19-20/x2",15,10,13,null,null,null]]"Roof runner",["acdefghiklmoCD",2,16,13,
"light","S","+6","1d4-1","19-20/x2",9,17,11,9,null,null]]"Back-street conjurer",["acdefghklmoCD",2,
11,17,"unarmed","M",null,null,9,12,12,null,null,9]]"Fairground wrestler",["acdefghklmoqCD",7,15,57,
"unarmed","M",null,null,18,14,15,null,true,5,null]]"Reed strangler",["acdefghklmotvCD",3,14,31,
"natural","L","+6","1d4+6",19,13,14,null,true,"1d6+4",null,null]]"Scree stalker",["acdefghklmotwCD",
4,16,37,"natural","L","+7/+7","1d6+4",19,16,14,null,true,"1d4+2",null,null]]"Sinkhole maw",
["acdefghklmotyACDG",6,17,74,"natural","H","+11","2d6+10",24,8,19,null,true,"2d4+3",15,null,null,15]
]"Tamsin",["acklq",3,16,16,14,true],"acklq"]"Thug",["aceghikl",2,14,"light","+4","1d6+2","19-20/x2",
14,13],"aceghikl"]"grapple_check":"attack_roll","natural_weapons":"all","pinned_moves":"fight",
"pinned_ac":"text","letting_go":"holder","constrict_damage":"constrict_only",
"constrict_when":"resisting",["dnd35",[["ruled",{""Footpad",["abcdefghijlmn",10,15,2,"M",13,14,null,
4,null,null,"light",4,"1d4+2"]]"Gate warden",["abcdefghijlmn",15,10,2,"M",17,24,4,null,null,null,
"two_handed",4,"1d10+2"]]"Poacher",["abcdefghijlmn",11,16,2,"M",14,17,null,null,null,null,"ranged",
5,"1d6+3"]]"Pit wrestler",["abcdefghijlmnoqs",18,13,3,"M",13,47,7,null,7,null,"unarmed",7,"1d6+4",2,
2,true]]"Fen lurker",["abcdefghijlmnuvwx",17,9,2,"L",13,38,null,null,null,null,"natural",5,"2d4+3",
true,"M",13,true]]"Cellar creeper",["abcdefghijlmnoquvw",15,13,2,"L",12,44,null,null,null,null,
"natural",4,"1d4+2",2,4,true,"L",12]]"Barrow coil",["abcdefghijlmnuvwy",20,11,3,"H",14,73,null,null,
null,null,"natural",8,"2d6+5",true,"L",15,16]]"Torvi",["abdeghijlmn",16,12,"M",16,5,1,5,1,
"one_handed",5,"1d8+3"],"abdeghijlmn"]"Cutpurse",["abdeghijlmn",12,14,"M",13,1,2,1,2,"light",4,
"1d6+2"],"abdeghijlmn"]"edition":"2014","escape_from":"all","incapacitated_target":"roll",["dnd5e",
[["ruled",{"["Bless",1,"attacks"["Curse",-1,"attacks"["Protection from Evil",2,"defences"["Haste",2,
"initiative"["Darkness",-4,"attacks"["Gagged"["Inspired",10,"all_actions"["In pain",-40,
"all_actions"["Higher ground",20,"attacks"["Warded",20,"defences"["Hastened",30,"initiative"["Bane",
-1,"attacks"["Flanking",2,"attacks"["Mage Armour",4,"armour"["Shield of Faith",2,"defences"["Firm
 grip",2,"grapple"["Furious",2,"damage"["Sure aim",2,"attacks"["Warded",2,"defences"["Steadied",2,
"saves"["Winded",-2,"checks" has nothing free to grab ","outside.high-low"],["noted","The attack
 roll is too low to hit ",["fms",null,]],"A tie: both roll again","pin.check"],["rolled","Pin",[["
 drops the dagger + has the initiative over  wins","feat.pin"],["held","","basic","attack.seizes"],
["rolled","Damage",[["","pinned","feat.pin"],["marked","","round.failed","]],[[["order",""}],[],
[["noted","In a hold, these are left to the game master. Dragging, lifting or throwing someone who
 is held. Casting a spell, or using an item, while holding or held. Disarming and gagging.",
"table.other"],["noted","'s second squeeze does , Str +],["rolled","Escape, against ]],"",
"start.opportunity"],["noted","A total below ]],"","swallow.inside"],["wounded","]],"Failure",
"maintain.check"],["noted","With Greater Grapple,  cannot use that weapon while holding someone.",
"start.limits"],["rolled","Attack",[[" chooses: Keep the shield.","wrestle.lock"],["marked"," still
 holds  wins","swallow.check"],["held"," would have surprise on ","grappled","pin.pinned"],
["marked","","unconscious",true,"hp.down"],["rolled","Dying",[[""],[["choice","drop_shield"],["die",
, of the same side.","order.roll"],["turn",", who has the higher modifier.","roll.check"],["held","]
,"","attack.coup"],["rolled","Fortitude save",[["],["number"]],[["marked","]],"Hit","roll.test"],
["noted","The damage needs no roll: Unarmed +]],"Hits only ]],"Miss","lock.broken"],["marked","]],
"The binder wins","tie.rope"],["marked"," chooses: Let it lapse.","pin.upkeep"],["held"," fails",
"wrestle.winner"],["marked"," wins","pin.pinned"],["held"," wins","start.check"],["noted","The tie
 goes to ","basic","",","coup_de_grace","","knocked_down",false,"take-down.result"]]],[["move","",
"lock","",","slip_ropes"],[["die",",["Curse",-"],[["choice","acrobatics"],["die","],[["choice",
"athletics"],["die","],[],[["lifted",""]],[[["initiative"],[],[["rolled","Initiative",[[","checks"]]
]],[["move","["adnd",[],[[["hold"],[],[["held","["dnd5e",[["initiative","],["The binder",[],
["choice","roll"],["die",],["noted","In a hold, these are left to the game master. Whether a spell
 needs gestures, or a component that is not in hand. Using a magic item, or digging out a component.
 Armour spikes, and a monk's damage.","table.other"],["noted","]],"","grapple.weapon"],["wounded","]
],"Failure","hp.dying"],["wounded"," at up to half speed.","maintain.move"],["marked"," chooses: Hug
 for 1d6.","attack.hug"],["noted"," has advantage from the Grappler feat.","feat.advantage"],
["rolled","Attack",[[" has disadvantage while held by someone else.","held.effects"],["rolled",
"Attack",[[" has disadvantage while restrained.","held.restrained"],["noted","The two cancel out, so
  impact damage will be asked for, and can stay on paper.","throw.tables"],["rolled","Throw",[["",
"foes"]]],[["move","","restrained"],["ordered",["","snatch","","unconscious",false],["affected","",
["Higher ground",",["Sure aim","]],[[["effect",","defences"]]]],[["move","["dnd35",[["advanced"],
["wounded","["dnd5e",[["advanced"],["wounded","],["choice","escape"],["die",],["rolled","Slip the
 ropes",[["],["rolled","Snatch",[["]],"Hit","attack.unarmed"],["rolled","Damage",[["]],"Hit",
"held.attack"],["marked","]],"Miss","attack.unarmed"],["rolled","Attack",[["]],"Miss",
"rake.attacks"]]],[["move","]],"Miss","start.touch"],["marked","]]],[["next_round"],[["choice",
"squeeze"],["die",]]],[["order"," chooses: Drop the dagger.","hands.count"],["noted"," chooses: Drop
 the weapon (2d4+ chooses: Renew the pin.","pin.upkeep"],["marked"," damage, counting Strength.",
"lock.damage"],["marked"," drops the club.","hands.count"],["edited"," drops the weapon (2d4+ keeps
 hold of ","partial"],["ordered",["","stand_up"],[],[["affected","",["In pain",-",["Protection from
 Evil",,"attacks"]]]],[["move","["dnd5e",[["held","],"","constrict.damage"],["noted","],"",
"table.health"],["noted","That is not a hit, so ],"","table.health"]]]],],["advanced"]]],
[["next_round"],[],[["marked","],["rolled","Renew the pin",[["]],"Critical threat","roll.attack"],
["rolled","Confirm the critical",[["]],"Miss","grab.hit"],["marked","]],"Success","hp.dying"],
["affected"," is helpless, so the check needs no roll.","state.helpless"],["marked"," still has ",
"basic"],["ordered",["","round.used.","swallowed","swallow.check"],["marked","","tie.check"],
["affected","","tie.rope"],["affected","","tied",true,"tie.rope"],["marked","",["Flanking",",
["Haste",",["Steadied",",["Winded",-'s spell can have no somatic or material component.",
"cast.check"],["rolled","Concentration",[["["adnd",[["advanced"],["wounded","["adnd",[["wounded","],
"","attack.list"],["marked","]],"","swallow.check"],["wounded","]],"Critical threat",
"start.opportunity"],["rolled","Confirm the critical",[["]],"Hit","hands.spare"],["rolled","Damage",
[["]]],[["last_turn"],[],[["turn",""],["noted"," wins","roll.strength"],["freed","",
"basic.break-free"],["noted","","cast"],[],[["rolled","Concentration",[["","grappled",
"start.contest"],["marked","","round.swallowed",","use_weapon","",["Darkness",-",["Furious",",
["Hastened",",["i",false],"grab.surprise"],["advanced"],["rolled","Initiative",[[""]],[[["hurt","'s
 first squeeze does ,"armour"]]]],[["move","["adnd",[["advanced",["adnd",[["initiative","["anima",
[["initiative","["dnd35",[["initiative","["dnd35",[["marked","],"","attack.hug"]]],[["move","],"",
"grab.damage"],["affected","],["turn",""],["marked","],["turn",""],["noted","]],"","attack.list"],
["wounded","]],"","attack.unarmed"],["wounded","]],"Hit","basic.attack"],["rolled","Damage",[["]],
"Hit","lock.broken"],["held","]],["wounded","]],[["rolled","Escape",[[" chooses: Attack with weapon
 (2d4+ chooses: Drop the club.","hands.count"],["noted"," is helpless, and cannot resist.",
"state.helpless"],["held"," is restrained.","held.restrained"],["noted"," or more.","order.roll"],
["turn"," wins","grapple.damage"],["rolled","Constrict",[[" wins","grapple.damage"]]],[["move","",
"dropped_shield",","pinned","state.pinned"],["marked","","ropes",","tied",true,"tie.check"],
["marked","","turn.actions"],["marked","",["gl",'s attempt to grapple.","start.opportunity"],
["marked","["dnd5e",[["marked","],"","table.health"]]],[["next_turn"],[],[["turn","],"hands.shield"]
,["marked","],["rolled","Escape the pin",[["],["rolled","Swallow",[["]],"Critical hit",
"roll.damage"],["rolled","Critical damage",[["]],"Miss","basic.attack"],["marked","]],"Miss",
"start.opportunity"],["rolled","Grapple",[[" fails","escape.test"],["marked"," has surprise on
  moves the grapple at half speed.","grapple.move"],["rolled","Constrict",[[" to enter it.",
"grapple.weapon"]]],[["move"," wins","start.contest"],["held","","grapple.escape"]]],[["move","",
"pinned","",","ropes.cmb",","ropes.grapple_cmb",",["Bane",-",["f",null],"hands.count"],["rolled",
"Wrestling",[[""],[["choice","drop_weapon"],["die","],[],[["rolled","Grapple",[[", with a lead of
 ["dnd35",[["wounded","["dnd5e",[["advanced",]],"Failure","aid.roll"]]],[["move","]],"Miss",
"grab.roll"]]],[["move","]],"Success","escape.check"],["freed","]]],[["side"," casts the spell.",
"cast.check"]]],[["move"," chooses: Attack with club.","grab.opportunity"],["marked"," chooses:
 Attack with dagger.","grab.opportunity"],["marked"," rolls one d20.","roll.advantage"],["rolled",
"Attack",[[" wins","start.check"],["marked"," wins","start.check"]]],[["move"," wins",
"wrestle.winner"],["noted","","grapple.escape"],["marked","","swallow","%","maneuver.hit"],
["rolled","Test",[[",true],["marked","],["choice","grapple"],["die", casts the spell.","cast.check"]
,["marked"," is on the defensive.","roll.notes"]]],[["move"," moves with ","basic","grab.roll"]]],
[["move","","dead",true,"hp.down"],["affected","","grappled","escape.check"],["marked","",
"hold.release"]]],[["move","","party"]]],[["move",""],[],[["rolled","Wrestling",[[""]],["noted",""]]
,[[["next_turn"],[],[["marked","["adnd",[["marked","],"","attack.hug"],["advanced"],["rolled",
"Initiative",[["],"","roll.attack"]]],[["move","],"","roll.natural"]]],[["move","],"",
"start.opportunity"],["noted","The hit ends ],"subdual","subdual.split"]]],[["move","]],"",
"roll.fists"],["wounded","]],"Critical hit","roll.attack"],["rolled","Critical damage",[["]],
"Critical","roll.test"],["rolled","Critical damage",[["]],"Failure","held.escape"],["marked","]],
"Ordinary hit","roll.damage"],["rolled","Damage",[["]],[["rolled","Concentration",[[" chooses:
 Attack.","attack.unarmed"],["marked"," needs no touch.","start.join"],["rolled","Grapple check",[["
 wins","pin.check"],["marked","","move"],[["die","],[],[["rolled","Shove",[["% or more",
"maneuver.hit"],["rolled","Test",[["],"","attack.hug"],["marked","],"","grab.damage"],["rolled",
"Constrict",[["],"nonlethal","grapple.damage"],["noted","],["rolled","Tie up",[["]],"Failure",
"escape.check"],["marked","]],"Failure","maintain.check"],["freed","]],"Hit","basic.attack"],
["freed","]],"Miss","roll.attack"]]],[["move","]]],[["next_round"],[],[["noted"," chooses: Attack
 with short sword.","grab.opportunity"],["marked"," chooses: Drop the short sword.","hands.count"],
["noted"," fails","start.contest"],["marked"," fails","trap.level"]]],[["move"," is already
 grappling, so ",["Firm grip",",["Mage Armour",",["Shield of Faith","],[],[["rolled","Escape from
 ["anima",[["advanced",],"","roll.percent"]]],[["next_turn"],[],[["turn","],"hands.count"],["noted",
"],"nonlethal","roll.attack"],["marked","]],"","maintain.damage"],["wounded","]],[["rolled",
"Initiative",[[" fails","shove.roll"],["marked","","grappled","grab.hit"],["rolled","Damage",[["",
"hold","","move","","prone",false,"prone.effects"]]],[["move","["dnd35",[["advanced",],"",
"grab.damage"]]],[["move","]],"Failure","aid.roll"],["marked","]],"Failure","grab.hit"],["rolled",
"Damage",[["”","table.other"]]],[["move"," chooses: Grapple.","grab.start"],["rolled","Grab",[["
 chooses: Hug for 2d4.","attack.hug"],["noted"," chooses: Release.","maintain.upkeep"],["marked","
 fails","trap.level"],["marked","","move"],[],[["marked","",["Gagged"]]]],[["move",""]],
[[["next_turn"],[],[["turn","["anima",[["marked","],"","attack.roll"],["noted","],"","rake.attacks"]
,["rolled","Rake, second claw",[["]],"Miss","start.opportunity"],["rolled","Touch attack",[["]],
"Success","start.check"],["marked"," fails","test.roll"]]],[["move"," wins","grapple.damage"],
["rolled","Damage",[[" wins","shove.roll"],["affected","","pinned"],["marked","",["Warded",],"",
"grab.damage"],["marked","]],"","grapple.damage"],["wounded","]],"Critical threat","attack.roll"],
["rolled","Confirm the critical",[["",["fm",null,"],[["choice","dex_save"],["die",],"",
"roll.damage"]]],[["move","],"","start.opportunity"],["rolled","Grapple",[["]],"Success","grab.hit"]
,["marked","]],[["rolled","Dexterity save",[[" wins","pin.check"],["held","","basic","grab.roll"],
["marked","","escape"],[],[["marked","","reverse",""]]],[["hurt","],"","constrict.damage"]]],
[["move","],["advanced"]]],[["move","],["rolled","Reverse",[["]],"Failure","start.check"]]],
[["move","]],"Hit","rake.attacks"],["rolled","Damage",[["]]],[["heal","]]],[["last_turn"],
[["choice","roll"],["die",]]],[["last_turn"],[],[["turn",""],["advanced"],["rolled","Initiative",[["
 chooses: Hold on.","maintain.upkeep"],["marked","","basic.broken"],["rolled","Damage",[["","stand"]
,[],[["affected","],"","attack.roll"]]],[["move","]],"","rake.attacks"],["wounded","]],"Failure",
"grab.hit"],["held","]],"Miss","attack.roll"]]],[["move"," fails","test.roll"],["marked","",
"grappled","start.save"],["marked","","pinned","pin.check"],["marked","","squeeze",""],[],
[["initiative","","escape"],[["die",","rake","","round.raked","],[["choice","str_save"],["die",],"",
"roll.percent"]]],[["move","],["rolled","Rake, first claw",[["]],"Failure","start.check"],["marked",
"]],"Miss","roll.attack"],["marked"," has disadvantage while prone.","prone.effects"],["rolled",
"Attack",[[" wins","grapple.escape"],["freed","","round.natural",","round.released",","tie","",
["Bless","],[],[["rolled","Strength save",[["],"","constrict.damage"],["marked","],"","roll.attack"]
,["marked","]],[["rolled","Escape from  wins","grapple.move"],["noted","","grappled","",],["choice",
"dodge"],["die",]],"Miss","attack.roll"],["marked"," wins","grapple.weapon"],["noted","]],"Success",
"cast.check"],["noted","]],[["rolled","Strength save",[[" is on the defensive.","roll.notes"],
["noted","Against AT  is prone.","prone.effects"],["rolled","Attack",[["","round.pin","]]],
[["effect","]],"","roll.fists"],["marked","]],[["rolled","Trap",[[""}],[],[["marked","'s space to
 keep the hold.","start.enter"],["marked","],"subdual","subdual.split"],["marked","]],"Failure",
"start.save"],["held","]],[["turn",""],["advanced"],["rolled","Initiative",[[" draws a light weapon.
 Edit ","cast"],[],[["marked","]],[["rolled","Take Down",[[" chooses: Attack with claws or bite.",
"grab.opportunity"],["marked","% or more","maneuver.hit"],["marked","],"","attack.roll"],["marked",
"],["rolled","Hold on",[["],["rolled","Trap",[[" is on the defensive.","roll.notes"],["rolled",
"Test",[["],"","grab.damage"],["noted","]],"Success","start.save"],["marked","”","table.other"],
["marked"," loses the spell.","cast.check"]]],[["move","]],"Hit","start.opportunity"],["rolled",
"Damage",[[" has advantage as "],[],[["rolled","Trap",[["]],"Success","held.escape"],["freed"," on
 the next CMB or Escape Artist check.","aid.roll"]]],[["move"," wins","start.check"],["held",""],[],
[["freed",""],[],[["sided",".","attack.hug"],["marked","],["rolled","Draw",[["]],"","attack.hug"],
["wounded","]],"Failure","shove.roll"],["affected"," loses the spell.","cast.check"],["marked",""],
[],[["rolled","Take Down",[["],"","roll.natural"],["marked","],["turn",""],["advanced"],["rolled",
"Initiative",[["]],"","start.opportunity"],["wounded","]],["initiative","","draw","]],"Hit",
"start.touch"],["rolled","Grapple check",[["]],"Success","start.check"],["held","","round.drawn",]],
"","constrict.damage"],["wounded","]],"Miss","grab.opportunity"],["rolled","Grab",[["]],"Success",
"shove.roll"],["marked","","grappled"],["marked"," must step into ],["rolled","Take Down",[["],
["rolled","Move",[["]],"","roll.natural"],["wounded","]]],[["next_round"],[],[["advanced"]]],
[["next_round"],[],[["advanced"]]],[["move","","round.action",],["turn",""],["advanced"],["turn","]]
,"Success","maintain.check"],["marked","]],"Miss","roll.test"],["marked","]]],[["last_turn"],[],
[["turn",""],["advanced"],["turn"," on the next CMB or Escape Artist check.","aid.roll"],["marked",
"","aid.old",","round.maintained",","cast"],[["die",]],"Hit","roll.test"],["rolled","Damage",[["]],
"Miss","roll.hit"],["marked","]],"Hit","roll.attack"],["rolled","Damage",[[" chooses: Attack.",
"start.opportunity"],["marked","]],"","roll.attack"],["wounded","]],"Hit","roll.hit"],["rolled",
"Damage",[["","round.checks",]],"Hit","attack.roll"],["rolled","Damage",[["]],"Miss","roll.defence"]
,["marked","","prone",true,"shove.roll"],["marked","]],"","grab.damage"],["wounded","]],"",
"attack.roll"],["wounded","","pin"," acts: “ gains +","aid.new",","other_action","",{"note":"",
"round.filled",]],"Success","aid.roll"],["marked","]],"Miss","maneuver.hit"],["marked","","aid","],
["rolled","Aid",[[" is on the defensive.","roll.notes"],["marked","","round.counter",",
"round.exposed",","round.opportunity",","round.defensive",","shove","]],"Failure","cast.check"],
["noted","","round.actions","]]],[["last_turn"],[],[["marked","],"","table.health"]]],[["move","]],
[["noted","]],"","order.roll"],["rolled","Initiative",[["]],"","order.roll"],["initiative",""]],
[[["move","","grappled","start.check"],["marked",""]]],[["next_turn"],[],[["marked","],"",
"roll.damage"],["marked","]],"","roll.damage"],["wounded","","round.begun","],[],[["effect","",
"round.attacks","cut","impact","thrust","ask","unarmed","natural","light","one_handed","two_handed",
"ranged","+11/+6","1d8+3","19-20/x2","20/x3","18-20/x2","2 claws +7 1d4+2 seizes, bite +5 2d6+4,
 slam, gore, tail slap, sting, tentacles, talons, horns, longbow +6 1d8, longsword, greatsword,
 greataxe, crossbow, javelin",null,null,null,false,false,false,true,false,true,true,false,false,",
"grapple","saves","checks","armour","defences","damage","all_actions","attacks",",
["abcdefghijklmnopqrstuvwxyzABCDEFGHIJKL","],["sided","","party"],["initiative","],["effect","]],
["ordered",[""]],["turn","],["marked",""],[],null]],0,0,0,{"name":"","players":["
""".replace("\n", "").encode()
