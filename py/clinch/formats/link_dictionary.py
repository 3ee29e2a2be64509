"""Deflate's preset dictionary for links: text that a link need not carry, as both ends have it.

It is part of link version 1. Change one byte, and every link that was ever shared is unreadable.
Nothing here is a rule, or has to match today's wording: a phrase that is not here only costs room.
The commonest come last, where they are cheapest to refer to.
"""

PHRASES = """
"AD&D 2e","Anima: Beyond Fantasy" is in no hold. has in a basic hold. secure hold. lock. pin.
 hands free one hand free hands full Str unarmed weapon (with −partially immobilized.
["Grab","Take a basic hold"],["Secure hold","Get both hands on"],["Break free","Strength at +3"],
["Wrestle","Winner gets a lock"],["Squeeze"," subdual damage"],["Pin","Loosen","Release","Let go"]
 does not have in a lock or pin. share no hold. is not holding anyone. is already standing.
["Block","Dodge","Initiative","Human shield","Stop strangling","Stand up"," is not strangling
[["renamed","removed",["remove",["edit",["confirm",["count",["rulings"],["rest"],["skip"],
["verdict","hit"],["total",["modifier",["number",["skip"],"Everyone rests for rounds."]
["noted","Allowed by the game master. "table.down"],["affected","dead",true,"life.down"],
["ruled",{"opposed_strength":"roll_under","opportunity_attacks":"one_per_round",
"what_breaks_basic":"any_hit","secure_hold":"automatic","both_hit":"lowest_die",
"weapons_in_lock":"knife","subdual_recovery":"every_round","death_at":"zero"}],
["ruled",{"damage_table":"first_edition","totals_floor":true,"ten_counts_twelve":true,
"gap_doubles":true,"bonus_from":"above_200","take_down_weapon":"small",
"four_legged_defends":true,"free_escape":"before","first_air_check":"penalised",
"death_at":"minus_five_con","house_maneuvers":false,"shield_damage":"base",
"impact_damage":{"1":10,"2":20},"throw_table":{"3/10":"
["thac0","strength","dexterity","armour","weapon"]],
["attack","block","dodge","strength","dexterity","agility","constitution","phr","initiative",
 is hit by someone outside the grapple.","outside.hit"],"outside_hit","",{"damage":
 is helpless, so the attack hits.","hp.helpless"],"unconscious",true,"hp.down"],
 is in no position to take a lock.","wrestle.hands-full"],"Damage: kept on paper.",
 chooses: Pass.","release.free-attack"],["rolled","Free attack",[[","loosen","secure.loosen"],
 chooses: Wrestle at +3.","pin.response"],"pin","pin.roll"],"pin.damage"],"pin.broken"],
","round.tried_pin",1," is no longer surprised.","grab.surprise"],["edited",
",{"surprised":false},"grab.surprise"], chooses: Keep hold of it.","wrestle.lock"],
 chooses: Let go and take the lock. chooses: Drop the shield.","hands.count"],["noted",
 drops the shield.","hands.count"],["edited",",{"shield":0,"ac":5},"hands.shield"],
 chooses: Drop the weapon ( drops the short sword +1.","hands.count"],["edited",
",{"weapon":null,"weapon_bonus":0,"two_handed":false},"hands.count"],
]],"Hits any of them","Hits only ]],"Hits either","outside.high-low"],["rolled","High-low",[[
]],"Reaches ","outside.high-low"],["noted","That roll does not hit
]],"Hit","secure.knife"],"hands.spare"],]],"Hit","basic.attack"],"secure.break-free"],
","secure","["rolled","Secure hold",[["","secure","basic.secure"],","basic","secure.hit"],
","break_free","]],[["rolled","Strength",[[" fails","roll.strength"],","basic.break-free"],
 chooses: Attack with claws or bite.","free.opportunity"],],"","roll.natural"],
","wrestle","]],[["rolled","Wrestling",[["]],"Neither wins","wrestle.winner"],["held",
","lock","wrestle.lock"],["noted"," squeezes: step 1 with Strength is 2.","lock.damage"],["marked",
","squeezes",1,"","round.squeezed",1,"","round.subdued",1],["wounded"," chooses: Squeeze for
],"subdual","subdual.split"],],"","subdual.recovery"],","basic","lock.broken"],","basic.broken"],
","grab","],[["choice","attack"],["die", chooses: Attack with fists.","grab.opportunity"],["marked",
","round.opportunities",1],["rolled","Attack of opportunity",[["]],"Miss","roll.hit"],
]],"Hit","grab.opportunity"],["noted","The blow stops 's grab.","grab.opportunity"],["rolled",
"Damage",[["]],"","roll.damage"],["wounded",["rolled","Grab",[["]],"Hit","grab.roll"],["held",
","basic","grab.roll"],"leather","studded leather","chain","scale","hide","plate","long sword",
"dagger","club","18/00",{"thac0":17,"hp":12,"strength":16,"dexterity":12,"armour":"none",
"weapon":"short sword","shield":0,"size":"M","surprised":false,"oiled":false,"magic":0,"ac":6,
"weapon_bonus":0,"natural_attack":"1d6+1","hands":2,"two_handed":false,"strength_estimated":true}],
 more than kills , and half goes through to .","shield.overflow"],"outside_attack","",{"total":
["noted","Attack total: .","outside.attack"],["noted","Base damage: ["rolled","Attack from outside",
[["The attacker",[],]],"The shield takes it","shield.dodge"], takes the blow: .","shield.result"],
","throw",",{"at":["],"solid":["rolled","Throw",[["]],"Hit","throw.attack"],"throw.clear"],
 flies 10–20 m, with an impact of grade 2.","throw.tables"],["noted","Impact damage at grade
["noted","Hitting something solid adds 10 to .","throw.solid"], flies at "throw.targets"],
","knocked_down",true,"throw.test"],"A critical: it takes half or more of what  had left.",
 breathes, and the air penalty is gone.","air.penalty"]," fades to "stop_strangling","
"That is no better than the hold that  has.","trap.again"],","release","trap.release"],
","crush",",{"while_acting":true}["rolled","Crush",[[" wins","crush.test"],["noted","A win by 6,
 at 10 a point, and 20 for Style.","crush.damage"],","stand_up"],"knocked_down",false,
","strangle","["rolled","Strangle",[[" wins","strangle.test"],["marked",","strangling",1,"
["affected",","strangled",true,"strangle.test"],","strangled",false,"strangle.test"],["marked",
","air_clock",3],["rolled","Air check",[["]],"Passes","air.check"],"Fails","air.failure"],
","air_penalty",5],","full_attack","["rolled","Full attack",[["]],"Hit","held.full-attack"],
["rolled","Style",[["]],"No bonus","grandstand.test"],]],"+20 damage","grandstand.test"],
",{"damage":true,"grandstand":true}],]],"Stopped by armour","roll.defence"],]],"Fumble",
 chooses: Try to escape.","held.attack"],["rolled","Escape",[[" fails","escape.test"],["freed",
","escape","]],"Fully immobilized","Partially immobilized","trap.level"],["held",
]],"Mostly immobilized","trap.level"],["held",","mostly","trap.level"],","partial","fully",
","take_down","["rolled","Take Down",[[" wins","test.roll"],["affected",
","knocked_down",true,"take-down.result"],"Hit, over 200%","Hit, 200% or more","maneuver.hit"],
]],"Hit, 100% or more","maneuver.hit"],]],"Hit, under 100%","maneuver.hit"],["marked",
","trap","["rolled","Trap",[["]],"Miss","maneuver.hit"],["marked",["rolled","Test",[["
 fails","trap.level"],],"","maneuver.damage"],'s AT: 0.","roll.percent"],["noted","Against AT 0,
 100% of 15 is 15.","roll.percent"],["wounded",],"","roll.percent"],["marked",
["choice","dodge",true],["choice","block"],["die",]],[["rolled","Attack",[["]],"Hit","roll.defence"]
,["marked",","round.defences",1],["noted"," is on the defensive.","roll.notes"],["noted",
 may counterattack at +10.","roll.notes"],["marked",
{"attack":100,"block":80,"dodge":90,"life_points":120,"strength":10,"dexterity":8,"agility":7,
"constitution":8,"impact_at":1,"weapon":"medium","base_damage":50,"phr":40,"initiative":60,
"style":50,"trapping_strength":8,"trap_training":"half","take_down_training":"none","body":"medium",
"four_legged":false,"damage_resistance":false}]]],[["add",""],[],[["added","large","small","full",
]]],[["damage",""],[],[["wounded","]]],[["condition",""],[],[["affected",
]]],[["hold"],[],[["held","]]],[["next_round"],[],[["advanced"]]],[["move","
","attack",""],[],[["rolled","Attack",[["],["marked","","round.acted",1]]],[["move","
""".replace("\n", "").encode()
