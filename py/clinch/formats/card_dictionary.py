"""More of deflate's preset dictionary, for card links. It goes before `link_dictionary`'s.

It is part of version 2. Change one byte, and every such link that was shared is unreadable.
Deflate counts back from a dictionary's end, so a link of version 1 reads the same with it in front.
Nothing here is a rule, or has to match today's wording: a phrase that is not here only costs room.
"""

CARD_PHRASES = """
["targets","odds","advice"],"Aim against : get free. Best now: No move is clearly best. attack
 made","Mage Armour (+ can strike only with a knife or dagger."],["Pin"," is not holding the
 target."]],[],[["Stand up","Half of the turn's movement; no action.",[],"",false],["Grapple","",
[["d20+ is unconscious."]],[[" on AC and CMD,  on AC,  on damage rolls,  or d12+ to hit","Gagged"],
[],[],[["Break the pin"," · bite"," · hands free","Darkness (− · medium weapon","Knocked down · Next
 defence − · one hand free"," · weapon (2d4+","A win renews the pin on ","Aided +","Drops the club
 +","Hastened (+","Higher ground (+","Winded (−"],["2d2+"]],"",false],["Attack","Only one natural
 attack.",[[""]],"not allowed now",false],["Pin","",[[", Furious\xa0+, Higher ground\xa0+,
 Warded\xa0+, shield","Oiled"],[],[],[["Secure hold",".","Aid\xa0+.","No Dex\xa0− Dex"],[],[],
[["Pin"," damage.","Armour\xa0− has already squeezed this round."],["Pin","This is only the lock's
 first round."],["Secure hold"," hp · Grapple − is already pinned."],["Escape"," nonlethal damage",
"Shield of Faith (+ on AC alone)"],[],[],[["Pin"," on Initiative,  on ability checks)"],[],[],
[["Stand up"," on every AC,  · hands free"],[],[],[["Break free","Strength does not break a lock."],
["Pin"," · opposed"],["d2− · opposed"]],"",false],["Punch","",[["d20+","A win gets the ropes off ",
"In pain (−","Steadied (+","Success leaves "],["4d4+)"]],[],[["Crush",", Greater Grapple\xa0+, In
 pain\xa0− ","restrained","."]],[["Attack","Advantage.",[["d20+ has Damage Resistance, and rolls no
 defence."],["Stop strangling"," in a ","lock","."]],[["Claws or bite","",[["d20+ in a ","lock","."]
],[["Dagger","",[["d20+ in a ","secure hold","."]],[["Hug","",[["2d4","Damage",""]],"",false],
["Claws or bite","",[["d20+ is not pinning anyone else."],["Swallow","Ask the game master."],
["Rake"," is tied up."],["Damage"," is tied up."],["Escape"," is tied up."],["Tie up"," on all
 actions,  only this round."],["Grapple"," or more, hitting the target also gives a basic hold.",""]
,["d6","Damage",""]],"",false],["Beak: someone else","",[["d20","A hit does damage.",""],["2d6",
"Damage",""]],"",false]],[],""] temporary damage"],[],[],[["Pin"," · opposed"],["d20− · shield"," ·
 unarmed","Next defence − · unarmed","Strangled · Other actions −","","Armour\xa0−","A hit gives a
 basic hold.","Strength\xa0+","A hit leads to the grapple check.","Base attack\xa0+","Tied up · Dead
 · Ropes DC ","Tied up · Ropes +","Warded (+"],["2d6","Damage",""]],"",false],["Wrestle","",
[["d20−'s weapon does not have the trapping quality."],["Escape",", Armour\xa0−, Bane\xa0−,
 Darkness\xa0−, Defence , Pinning\xa0+.",""]],"",false],["Attack:  Dex · Aided + also gives a basic
 hold.","In a hold\xa0+ are not grappling each other."],["Damage"," has ","swallowed","  has no hand
 free."],["Grab"," in a basic hold."],["Break free"," is dead."],["Aid"," is dead."],["Coup de
 grace"," is dead."],["Escape"," is dead."],["Hold on"," is dead."],["Move"," is dead."],["Reverse",
" is dead."]],[[" is inside  on Block and Dodge,  on attack rolls,  on attacks and CMB checks,  on
 attacks,  on saving throws,  or more"],["d10+ prone.",[],"",false],["Release","Let go; takes no
 action.",[],"",false],["Attack: someone else","",[["d20+ resists first.",[["d20 ≤  to hit · Cannot
 use a one-handed weapon"],[],[],[["Break the pin"," · against d10+ · hands full"],[],[],
[["Squeeze"," · long sword + · opposed"]],"",false],["Escape:  · trapping weapon","Cannot escape ·
 Other actions − · trapping weapon","Fatigue  · win by ","A hit does damage.","Str\xa0+"],["2d4−"],
["2d6−"],["d2+"],["d6−"],["d8","Damage",""],["2d8","Critical damage",""]],"",false]],[],""])"]],[],
[["Escape",", Firm grip\xa0+, Improved Grapple\xa0+.",""]],"",false],["Cast a spell","Concentration;
 no somatic or material component.",[["d20+ ","fully immobilized","."]],[["Trap:  ","grappled","."]]
,[["Attack:  ","grappled","."]],[["Pin","",[["d20+ ","partially immobilized","."]],[["Crush:
  fully.","Dexterity\xa0+ in a ","basic hold","."],[" in a ","basic hold","."]],[["Hug:  in a ",
"secure hold","."]],[["Hug:  in a basic hold."],["Grab"," is already pinned."],["Slip the ropes","
 is already strangling  is dead."],["Cast a spell"," is dead."],["Damage"," is dead."],["Grapple","
 is dead."],["Tie up"," is not holding the target."],["Damage"," is not holding the target."],["Hold
 on"," is not holding the target."],["Move"," is not holding the target."],["Tie up","The target is
 neither helpless nor held by  is pinned by  is tied up."],["Attack"," is tied up."],["Pin"," is
 tied up."],["Release"," on grapple checks,  or d8+ rounds)"],[],[],[["Pin"," to hold fully.",
"Strength\xa0+ · club + · one roll must beat them all"],["2d6+ · opposed"],["d6","Damage",""]],"",
false],["Release: ","Allows an escape.",[["d100−","Damage (ask which dice)","Weapon\xa0+","Either
 way: ends the hold.",[["d100−","Keep the hold.",[],"",false],["Attack: someone else","",[["d100+",
"Let go.",[],"",false],["Escape: ","Let go.",[],"",false],["Trap: someone else","",[["d100−","Let
 go; takes no action.",[],"",false],["Escape: ","Risks a lock.",[["d20−","Success: takes a lock. "],
["d4−"]],"",false],["Claws: someone else","",[["d20","A hit does damage. On "]],"",false],["Swallow:
 )"]],[],[["Strangle",", Aid\xa0+, Feat\xa0+, Proficiency\xa0+, Weapon\xa0+.",""]],"",false],
["Reverse","",[["d20","Success gives a hold on ."],["Reverse","The target is not holding ."]],[],
[["Grapple:  ","partially immobilized","."],[" ","restrained","."]],[["Attack:  Dex"],[],[],[["Slip
 the ropes"," and the target share no hold."],["Release"," does not have the target in a hold."],
["Break free","The target is not holding  does not have the target in a hold."],["Pin"," in a ",
"lock","."],[" is dead."],["Pin"," is not helpless."],["Cast a spell"," is not prone."]],[[" is
 pinned."],["Rake"," is pinned."],["Swallow"," rounds)"],[],[],[["Break the pin"," took hold of  up.
 Failure still keeps the hold.","CMB\xa0+ · dagger + · opposed"],["d8+ · opposed"]],"",false],
["Throw:  · trapping weapon","Next defence − · trapping weapon","Rolls no defence · Other actions
 −","",[["d20","Success frees ","A hit does damage.","Roll two and keep the higher · Attack\xa0+",
"Failure still keeps the hold.","CMB\xa0+","Let go; takes no action.",[],"",false],["Grapple: ","No
 roll; ends every hold on the captive. Takes a minute.",[],"",false],["Release: ","Success: takes a
 pin.","Strength\xa0+"],["2d3−"]],"",false],["Release","Ends the hold; a free action.",[],"",false]]
,[],""]"]],"",false],["Renew the pin: "]],"",false],["Snatch an item: , Bless\xa0+, Pin\xa0−,
 Str\xa0−. A hit gives a basic hold.",""]],"",false]],[],""]. A loss ends the pin on .",""]],"",
false],["Reverse: .","Agility\xa0+.",[["d6+ ","pinned","."]],[["Escape","",[["d20+ are ",
"grappling","."],[" attacks made · − is dead."],["Attack"," is dead."],["Release"," is neither
 grappling nor tied up, and needs no check."],["Release"," on the next CMB or Escape Artist check.",
"On the bare d20"]]," only grappled by  rounds)"],[],[],[["Stand up"," · opposed"]],"",false],
["Attack","",[["d20+ · opposed"]],"",false],["Draw a weapon:  · opposed"]],"",false],["Grapple:
 someone else","The target makes a Strength save at DC\xa0","A hit does damage.","Weapon\xa0+","No
 attack or escape"],[],[],[["Grapple","","The hold can get no tighter.","Weapon\xa0+"],["6d6+"],
["d3−"],["d6","Damage",""]],"",false],["Beak","",[["d20+)"],["Initiative","−+","A hit does damage.",
"On the bare d20"],["d6+, Down\xa0−, Grab\xa0+.","On the bare d20"],["4d6+ ","fully immobilized",
"."]],[["Crush","",[["d10+ Dex · No Dex bonus to AC"],[],[],[["Pin"," are ","grappling","."]],
[["Pin","",[["d20+ is held, and has no speed to get up with."],["Release"," is not grappling."],
["Break the pin"," is not grappling."],["Use foe's weapon"," is not prone."],["Escape","The target
 is not holding  or 2d6+ or d3+ rounds)"],[["Attack"," · On the defensive · Other actions − · open
 roll · opposed"]],"",false],["Release","Let go.",[],"",false],["Take Down","Allows an escape.",
[["d100+ · opposed"],["d3+ · opposed"]],"",false],["Release","Ends the hold. ","",[["d6","Damage",
""]],"",false],["Claws or bite: ","A hit frees ","Can only escape or cast"],[],[],[["Damage","",
"Success breaks the lock to a basic hold.","Armour\xa0−"],["d20","After a threat, a hit multiplies
 the damage by "]],"",false],["Strike: someone else","The target may strike first.",[["d20+"]],"",
false]],["targets","odds"],""]%",false]],["targets","odds"],""]. If that fails: takes hold.",[],"",
false],["Attack: someone else","Disadvantage.",[["d20+.","Dex\xa0−.",[["2d6+ ","grappled","."]],
[["Swallow","",[["d20+ are ","grappling","."]],[["Swallow","",[["d20+ in a lock."],["Grab"," in a
 lock."],["Loosen"," in a lock."],["Secure hold"," is not helpless."],["Aid"," prone.",[],"",false],
["Grapple"," to hold fully.","Weapon\xa0+ to hold mostly, by  · opposed"]],"",false],["Shove:  ·
 opposed"]],"",false],["Use foe's weapon","",[["d20+","A hit does damage.","Strength\xa0+"],["3d6+"]
,["3d8+"]],"",false],["Longbow","",[["d20+"]],"",false],["Tie up","",[["d20−+","Success frees ."],
["Stand up"," ","pinned","."]],[["Escape the pin","",[["d20+ already share a hold."],["Break free","
 attacks made"],[],[],[["Stand up"," in a hold."],["Secure hold"," is busy pinning  is not grappled,
 so casting needs no check for that."],["Release"," is not holding the target."]],[],[["Trap","",
[["d100+ is not tied up."],["Draw a weapon"," is pinned."],["Attack"," is pinned."],["Break the
 pin"," is pinned."],["Draw a weapon"," is pinned."],["Slip the ropes"," is pinned."],["Snatch an
 item"," is pinned."],["Tie up"," is pinned."],["Use foe's weapon"," is pinned."]],[[" only
 partially immobilized."],["Human shield"," only partially immobilized."],["Stop strangling"," only
 partially immobilized."],["Throw"," the item.","Base attack\xa0+ · opposed"],["d6+ · opposed"]],"",
false],["Attack: someone else","Disadvantage.",[["d20+ · opposed"]],"",false],["Trap: someone else",
"",[["d100− · trapping weapon","Other actions −","A win ends the pin on ","Prone · Speed ","Success:
 ends the hold.","Athletics\xa0+"],["2d3+"],[["Attack","−, Unarmed\xa0− ","mostly immobilized","."]]
,[["Crush","",[["d10+ + CMB + level.",[["d20","Failure wastes the spell.",""]],"",false],["Grapple:
 someone else","",[["d20+ hp · AC − in a lock."],["Break free"," is already standing."],["Escape",
"The target is not holding  may then strike.",[],"",false],["Break free:  swallowed and hurts  ·
 opposed"]],"",false],["Cast a spell","",[["d20","Failure wastes the spell.",""]],"",false]],[],""]
 · unarmed","Other actions −, Basic hold\xa0+, Strength\xa0+ ","grappled","."]],[["Swallow:  are ",
"grappling","."]],[["Escape","",[["d20+ are ","grappling","."]],[["Swallow:  · open roll · opposed"]
],"",false],["Release:  · opposed"]],"",false],["Attack: someone else","",[["d100− · opposed"]],"",
false],["Full attack: ","A win moves the grapple, hurts ","Damage","Strength\xa0+","Success: ends
 the hold.","Acrobatics\xa0+. If that fails: leaves the target grappled.",[],"",false]],[],""] ",
"grappled","."],[" Dex"],[],[],[["Escape"," is not holding the target."],["Full attack"," is not
 holding the target."],["Human shield"," is not holding the target."],["Strangle"," is not holding
 the target."],["Throw"," is not strangling the target."],["Release"," may then strike.",[["d20 ≤
  or d6+ pinned.","Base attack\xa0+ · opposed"]],"",false],["Human shield","Against an attack from
 outside.",[["d100+","Let go; a free action.",[],"",false],["Move: "]],"",false],["Hold on: "]],"",
false],["Strike","",[["d20+, Size\xa0− ","grappled","."]],[["Escape","",[["d20+ draw a light
 weapon.","Base attack\xa0+ in a basic hold."],["Wrestle"," is not helpless."],["Release"," is not
 prone."],["Grapple"," · opposed"]],"",false],["Attack","Allows an escape.",[["d100+","Critical
 damage","Bonus\xa0−","Damage","Bonus\xa0−"]],"",false],["Claws: someone else","Disadvantage.",
[["d20+"]],"",false],["Use foe's weapon: . If that fails: leaves the target prone.",[],"",false],
["Grapple: someone else","The target makes a Strength or Dexterity save at DC\xa0 ","mostly
 immobilized","."]],[["Escape","Needs the initiative.",[["d10+ in a lock or pin."],["Secure hold","
 is not prone."],["Release"," · against d20+ · opposed"]],"",false],["Grapple: someone else","",
[["d20+","A win moves the grapple.","Base attack\xa0+"]],"",false],["Hold on","",[["d20+"]],"",
false],["Release","Let go; a free action.",[],"",false],["Move","",[["d20+"]],"",false],["Shove","",
[["d20++","Success gives .","On the bare d20"],["2d6+ already holds  · opposed"],["d4+"],["2d8+
 already has  is pinned."],["Grapple"," is pinned."],["Pin"," is pinned."],["Release"," · open roll
 · opposed"]],"",false],["Attack: someone else","",[["d100+ · open roll · opposed"]],"",false],
["Take Down: someone else","",[["d100− · opposed"],["2d6+","A win leaves the target grappled.",
"Athletics\xa0+"]],"",false],["Pin: "]],"",false]],["targets"],""]'s weapon.","Base attack\xa0+,
 Four legs\xa0+.","Escape Artist\xa0+ pinned.","Grapple\xa0+","","Attack\xa0+","A hit leaves  ",
"pinned","."],[" is already standing."],["Crush"," pinned and hurts ","A win gives , Hand in
 use\xa0− is not tied up."],["Move the grapple"," · opposed"]],"",false],["Full attack","Either way:
 ends the hold.",[["d100+ · opposed"]],"",false],["Throw","",[["d100+","Damage","Dice\xa0+",
"Success: ends the hold.","Strength\xa0+"]],"",false],["Tie up: , Dex\xa0− is not tied up."],
["Rake"," with only a basic hold on  · Attacks at disadvantage · Attacked with advantage · Dex saves
 at disadvantage"],[],[],[["Stand up",")"],["Block","−, Size\xa0+ in a hold."]],[[" pinned.",
"CMB\xa0+ swallowed.","CMB\xa0+ · Escape DC\xa0 · open roll · opposed"]],"",false],["Trap: someone
 else","",[["d100+","A win moves the grapple and hurts ","Success puts the blow on "]],"",false],
["Rake","",[["d20+)"],["Dodge","−, Shield\xa0−.","Dodge\xa0+ in a lock."],["Squeeze"," in a secure
 hold."],["Release"," swallowed.","Grapple\xa0+ to hit"],[],[],[["Break the pin"," · open roll ·
 opposed"]],"",false],["Take Down","",[["d100+ · opposed"]],"",false],["Strangle","",[["d10+,
 Tying\xa0− go.","CMB\xa0+ in a basic hold."],["Loosen"," · opposed"]],"",false],["Move the
 grapple","",[["d20+","Failure lets "]],"",false],["Draw a weapon","",[["d20+"]],"",false],["Shove:
 someone else","The target makes a Strength or Dexterity save at DC\xa0+","After a threat, a hit
 multiplies the damage by  draw a light weapon.","Grapple\xa0+ · Grapple DC\xa0"]],"",false],["Aid",
"",[["d20+"]],"",false],["Rake: , Old hold\xa0+"]],"",false],["Escape","",[["d20+"]],"",false],
["Shove: someone else","",[["d20+, Holding\xa0−, Trapped\xa0− up. Failure lets "]],"",false],
["Damage: "]],"",false],["Pin","",[["d20+ a point from a margin of  damage a point, or  earns an
 opposed test.  is holding on to  is let go either way.","Attack\xa0+","A win costs ","A win knocks
 the target down.","Dexterity\xa0+","A win throws , and a wide one throws further. The landing does
 damage, and knocks ","","Add if it applies: Bonus\xa0+"]],"",false],["Claws: someone else","",
[["d20+ in a secure hold."]],[[" · Athletics +","A hit does damage.","In a hold\xa0+","Speed  + CMB
 + level.",[["d20+"]],"",false],["Attack: someone else","",[["d20+","A win leaves the target
 prone.","Athletics\xa0+"]],"",false],["Claws","",[["d20+","A win cuts off ","Success ties "],
["2d4+'s air.","Strength\xa0+'s weapon.","Grapple\xa0+ · opposed"]],"",false],["Attack","",[["d100+,
 Held\xa0− is not helpless."]],[[" is not pinning anyone else."],["Grapple",", Grappling\xa0− counts
 as  is not holding anyone."],["Stop strangling"," · opposed"],["d20+","A hit does damage.","Roll
 two and keep the lower · Attack\xa0+, In hold\xa0− are already in a grapple."],["Tie up"," is not
 tied up."],["Snatch an item"," · Fatigue ","A hit does damage.","Base attack\xa0+"]],"",false],
["Damage","",[["d20+"]],"",false],["Cast a spell","Concentration against )"]],[],[["Stand up"," is
 neither pinned nor helpless."],["Slip the ropes"," is not tied up."],["Coup de grace"," · opposed"]
],"",false],["Cast a spell","",[["d20+","A win knocks the target down.","Strength\xa0+,
 Training\xa0+, Borrowed\xa0−"]],"",false],["Aid: someone else","",[["d20+","A win hurts ,
 Grappled\xa0−, Str\xa0+ attack with  to hit, −","A win lets ","Success gives a hold on the
 target.","CMB\xa0+","Success gives the target + on the next CMB or Escape Artist check.",
"Attack\xa0+ is in no hold.","","A win frees ","Critical damage","Damage\xa0+","Success: leaves  to
 hold partially, by ","Win by , Trap\xa0− · open roll · opposed"],["d10+","A lead of ","Success: a
 share of  base damage, which grows with the lead.","Attack\xa0+ earns an opposed test.",
"Attack\xa0+","Damage","Damage\xa0+, Take Down\xa0− · add if it applies: Strong hit\xa0+, Weak
 hit\xa0− LP · Str ","AD&D ","Anima",","Pathfinder ","Constrict","Bonus\xa0+ · opposed"]],"",false]]
,[],""]","Failure wastes the spell.","Concentration\xa0+","Critical damage","Bonus\xa0+","Damage",
"Bonus\xa0+","A hit does damage.","Attack\xa0+ hp · Grapple +","D&D "
""".replace("\n", "").encode()
