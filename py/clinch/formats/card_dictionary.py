"""More of deflate's preset dictionary, for card links. It goes before `link_dictionary`'s phrases.

It is part of card version 2. Change one byte, and every such link is unreadable. Deflate counts
back from a dictionary's end, so a card of version 1 reads the same with these in front.
Nothing here is a rule, or has to match today's wording: a phrase that is not here only costs room.
"""

CARD_PHRASES = """
["targets","odds","advice"],"Aim against : get free. Best now: No move is clearly best.
On the bare d20 · against d100+ win by 30 or more "Knife only" Bless (+1 on attacks, rounds)
Held like this, can strike only with a knife or dagger. has no free hand. is pinned.
 and already share a hold. already has in a lock. Strength does not break a lock.
["Loosen","Free a hand; takes no action.",[],"",false],["Squeeze"," subdual damage.",[],"",false]
["Pin"," resists first.",[["d20+","Success: takes a pin.","Strength\xa0+, Pin\xa0−3 · opposed"]]
["Secure hold","Success: takes a secure hold." ["Release","Ends the hold. may then strike."
["Wrestle","Drops the sword. Risks a lock.",[["d20+","Success: takes a lock. 1 damage."
"Success breaks the lock to a basic hold." Armour\xa0+2 "Success frees from Pinned\xa0−6
["Break free"," may then strike.",[["d20+","Success: ends the hold.", Basic hold\xa0+3 · opposed"]]
"A hit leaves with only a basic hold on "A hit frees from ","In a hold\xa0+4, Weapon\xa0+1 ["Stab
["Grab: someone else","The target may strike first.",[["d20+1","A hit gives a basic hold.",
["Punch: someone else","",[["d20+1","A hit does damage."," or d12+1","Damage (ask which dice)",
 only partially immobilized. is holding is not holding "Other actions −40" Next defence −30
["Escape","Needs the initiative.",[["d10+","A win frees from Trapped\xa0−3 · opposed"]],"",false]
["Crush","",[["d10+","A win costs  10 damage a point, or 20 a point from a margin of 7.",
["Strangle","",[["d10+","A win cuts off 's air." ["Release","Let go.",[],"",false],
["Throw","",[["d100+","A lead of 1 earns an opposed test.
 is let go either way.", "A win throws , and a wide one throws further. The landing does damage,
 and knocks ["Human shield","Against an attack from outside.",[["d100+","Success puts the blow on
"Dodge\xa0+, Holding\xa0−40, Shield\xa0−30 ["Full attack","Either way: ends the hold.",
["Attack","Allows an escape.",[["d100+1 Held\xa0−80, In hold\xa0−20 Dexterity\xa0+ Agility\xa0+
"Success: a share of 25 base damage, which grows with the lead." "Win by 3 to hold mostly,
"Win by 11 to hold fully." "Win by 1 to hold partially, by 3 mostly, by 11 fully.",
["Take Down: someone else", Take Down\xa0−30 "A win knocks the target down.",
"Strength\xa0+10 · add if it applies: Strong hit\xa0+3, Weak hit\xa0−3 · opposed"]],"",false],
["Trap: someone else","",[["d100+80","A lead of 30 earns an opposed test.",
"Attack\xa0+120, Holding\xa0−20, Trap\xa0−40 · open roll · opposed"],["d10+10",
""".encode()
