"""AD&D layouts beyond the shared cases. Every name and figure is invented."""

import pytest

from clinch.importing import read_fighters


def one(name, count=1, **fields):
    return name, count, fields


ORC = one("Orc", ac=6, thac0=19, hp=5)
OGRE = one("Ogre", ac=5, thac0=17, hp=21)

RUNNING_TEXT = {
    "commas": ("Orc: AC 6, HD 1, hp 5, THAC0 19, #AT 1", [ORC]),
    "spaces only": ("Orc AC 6 HD 1 hp 5 THAC0 19", [ORC]),
    "no spaces": ("Orc: AC6; HD1; hp5; THAC019", [ORC]),
    "colons": ("Orc AC: 6 HD: 1 HP: 5 THAC0: 19", [ORC]),
    "equals signs": ("Orc - AC=6, HP=5, THAC0=19", [ORC]),
    "dashes": ("Orc\nAC - 6\nHP - 5\nTHAC0 - 19", [ORC]),
    "dashes with no spaces": ("Orc: AC-6, HD-1, hp-5, THAC0-19", [ORC]),
    "bars": ("Orc | AC 6 | hp 5 | THAC0 19", [ORC]),
    "slashes": ("Orc / AC 6 / hp 5 / THAC0 19", [ORC]),
    "dots in labels": ("Orc: A.C. 6; H.D. 1; H.P. 5; THAC0 19", [ORC]),
    "dot leaders": ("Orc\nArmor Class.....6\nHit Points......5\nTHAC0...........19", [ORC]),
    "figure first": ("Orc (AC 6, 1 HD, 5 hp, THAC0 19)", [ORC]),
    "THAC0 alone": ("Brenna: THAC0 17\nOrc: THAC0 19", [one("Brenna"), one("Orc", thac0=19)]),
    "a line each": ("Orc: AC 6; hp 5; THAC0 19\nOgre: AC 5; hp 21; THAC0 17", [ORC, OGRE]),
    "one paragraph": ("Orc: AC 6; hp 5; THAC0 19. Ogre: AC 5; hp 21; THAC0 17.", [ORC, OGRE]),
    "nothing in common": (
        "Orc: AC 6, hp 5\nBrenna: THAC0 17, Str 16",
        [one("Orc", ac=6, strength=None), one("Brenna", strength=16, ac=None)],
    ),
    "numbered": ("1. Orc: AC 6; hp 5; THAC0 19\n2) Ogre: AC 5; hp 21; THAC0 17", [ORC, OGRE]),
    "bullets": ("• Orc: AC 6; hp 5; THAC0 19\n- Ogre: AC 5; hp 21; THAC0 17", [ORC, OGRE]),
    "name above": ("Orc\nAC 6; hp 5; THAC0 19\nOgre\nAC 5; hp 21; THAC0 17", [ORC, OGRE]),
    "name and colon above": ("Orcs (4):\nAC 6; hp 5; THAC0 19", [one("Orcs", 4, ac=6)]),
    "name and full stop": ("Orc. AC 6; hp 5; THAC0 19", [ORC]),
    "count wrapped": ("Bog Orcs\n(4): AC 6; hp 5; THAC0 19", [one("Bog Orcs", 4, ac=6)]),
    "counts": (
        (
            "Orc x4: AC 6; hp 5\n3x Wolf: AC 7; hp 9\nSix Rats (AC 7; hp 1)\n"
            "Bats [12]: AC 8; hp 1\n"
            "Goblin 2: AC 6; hp 3\nThree Finger Jack: AC 9; hp 6\nImps (1d4): AC 2; hp 9"
        ),
        [
            *(one("Orc", 4), one("Wolf", 3), one("Rats", 6), one("Bats", 12)),
            *(one("Goblin 2"), one("Three Finger Jack"), one("Imps")),
        ],
    ),
    "in a sentence": (
        (
            "The cave reeks. Inside are four orcs (AC 6; HD 1; hp 5; THAC0 19) and their ogre "
            "(AC 5; HD 4+1; hp 21; THAC0 17), who sleeps."
        ),
        [one("orcs", 4, ac=6, hp=5), one("ogre", ac=5, hp=21)],
    ),
    "a mount": (
        "Sir Odo: AC 3; F4; hp 30; THAC0 17; rides a warhorse (AC 7; HD 3+3; hp 18; THAC0 17).",
        [one("Sir Odo", ac=3, hp=30), one("warhorse", ac=7, hp=18)],
    ),
    "names that are labels": (
        (
            "Shield Guardian\nAC 2; hp 40\n\nAl the Barber: AC 9; hp 4\n\nDex: AC 8; hp 6\n\n"
            "Level 3 Guard: AC 5; hp 14\n\nSgt. Pike, Jr.: AC 4; hp 20\n\nSword Spider: AC 3; hp 25"
        ),
        [
            *(one("Shield Guardian", shield=None), one("Al the Barber"), one("Dex", ac=8)),
            *(one("Level 3 Guard"), one("Sgt. Pike, Jr"), one("Sword Spider", weapon=None)),
        ],
    ),
    "an inverted name": ("Giant, Bog (2): AC 3; HD 12; THAC0 9", [one("Giant, Bog", 2, ac=3)]),
    "class beside the name": (
        "Mirel, hf F5: AC 5; hp 33\nOsk (T7): AC 8; hp 24\nYara, 9th-level wizard: AC 10; hp 20",
        [one("Mirel", thac0=16), one("Osk", thac0=17), one("Yara", thac0=18)],
    ),
    "abilities with no commas": (
        "Dagna: AC 4; hp 31; THAC0 16; S18/51 I9 W10 D16 C15 Ch8; D 1-8",
        [one("Dagna", strength="18/51", dexterity=16)],
    ),
    "abilities in brackets": (
        "Dagna: AC 4; THAC0 16; hp 31 (Str 17, Dex 15)",
        [one("Dagna", hp=31, strength=17, dexterity=15)],
    ),
    "a second AC in brackets": (
        "Crab: AC 3 (belly AC 7); HD 3; hp 14; THAC0 17",
        [one("Crab", ac=3, hp=14)],
    ),
    "gear with no label": (
        "Watchman: AC 4; F1; hp 7; THAC0 20; XP 15; chain mail, shield, longsword, light crossbow.",
        [one("Watchman", armour="chain", shield=1, weapon="long sword")],
    ),
    "wrapped in brackets": (
        "Guard: AC 6 (studded\nleather, shield); hp 5; THAC0 20; Dmg 1d6 (short\nsword); SZ\nM",
        [one("Guard", armour="studded", shield=1, weapon="short sword", size="M")],
    ),
    "prose after it": (
        (
            "Orc: AC 6; hp 5; THAC0 19.\n\nStrength 18 is needed to lift the gate. "
            "The chest holds a "
            "long sword +1 and plate mail."
        ),
        [one("Orc", strength=None, weapon=None, armour=None)],
    ),
    "first edition": (
        (
            'Cave Lurker\nFREQUENCY: Rare\nNO. APPEARING: 2-8\nARMOR CLASS: 4\nMOVE: 9"\n'
            "HIT DICE: 5\n"
            "% IN LAIR: 40%\nTREASURE TYPE: C\nNO. OF ATTACKS: 1\nDAMAGE/ATTACK: 2-8\nSIZE: L\n"
            "Cave Toad\nFREQUENCY: Common\nARMOR CLASS: 7\nHIT DICE: 1-1\nSIZE: S"
        ),
        [one("Cave Lurker", thac0=15, natural_attack="2d4"), one("Cave Toad", thac0=20, size="S")],
    ),
    "a manual entry on one line": (
        (
            "Mud Ape CLIMATE/TERRAIN: Any swamp FREQUENCY: Rare ARMOR CLASS: 6 "
            "MOVEMENT: 9 HIT DICE: 4 "
            "THAC0: 17 SPECIAL ATTACKS: Hug SIZE: L (8' tall) MORALE: Steady (11)"
        ),
        [one("Mud Ape", ac=6, thac0=17, size="L")],
    ),
    "description between name and figures": (
        (
            "## Ogre\n\n*Large humanoid, chaotic evil*\n\n"
            "Ogres are big, slow and always hungry.\n\n"
            "**Armor Class** 5\n**Hit Points** 21\n**THAC0** 17"
        ),
        [OGRE],
    ),
    "a sheet with sections": (
        (
            "Wenna Coll\nHuman Ranger 4, Neutral Good\n\nABILITY SCORES\nStrength: 18 (62)\n"
            "Dexterity: 15 (-1 AC)\n\nCOMBAT\nHit Points: 30\nArmor Class: 6\nRear AC: 7\n"
            "THAC0: 17\n"
            "Missile THAC0: 16\n\nLong sword +1: THAC0 14, Dmg 1d8+4\n"
            "Dagger: THAC0 15, Dmg 1d4+3\n\n"
            "Equipment:\n- studded leather\n- rope, 50 ft\n- long sword +1\n"
        ),
        [
            one(
                "Wenna Coll",
                strength="18/62",
                dexterity=15,
                ac=6,
                thac0=17,
                hp=30,
                armour="studded",
                weapon="long sword",
                weapon_bonus=1,
            )
        ],
    ),
    "two sheets": (
        (
            "Name: Ada   Player: Sam\nClass: Cleric\nLevel: 7\nStr: 14  Dex: 9\nHP: 38\n\n"
            "Name: Bo\nClass: Fighter/Thief\nLevel: 3/4\nStr: 16  Dex: 17\nHP: 19"
        ),
        [one("Ada", thac0=16, strength=14), one("Bo", thac0=18, dexterity=17)],
    ),
    "a value that wraps": (
        (
            "Newt Man\nCLIMATE/TERRAIN: Tropical\nand temperate swamp\nARMOR CLASS: 5\n"
            "THAC0: 19\n\n"
            "Combat: They fight alone, but in a large band the leaders have Strength 17."
        ),
        [one("Newt Man", ac=5, strength=None)],
    ),
    "a class under the name": (
        "Aldous\nFighter, level 4\nAC 4, 31 hit points\n\nBeth\nHuman Thief\nAC 7, hp 9",
        [one("Aldous", thac0=17, hp=31), one("Beth", ac=7)],
    ),
    "counts beside other things": (
        "Guards (2; F2): AC 5; hp 12\nZombie (AC 8; HD 2; hp 9) x3",
        [one("Guards", 2, thac0=19), one("Zombie", 3)],
    ),
    "gear after commas": (
        "Chief, AC 4, hp 12, THAC0 19, short sword, shield\nRunt, AC 6, hp 3, THAC0 20, spear",
        [one("Chief", weapon="short sword", shield=1), one("Runt", weapon="spear", shield=None)],
    ),
    "the name last": (
        "THAC0: 19\nAC: 6\nhp: 5\nName: Orc\n\nTHAC0: 17\nAC: 5\nhp: 21\nName: Ogre",
        [ORC, OGRE],
    ),
    "THAC0 in full": ("Orc\nArmor Class: 6\nHit Points: 5\nTo Hit AC 0: 19", [ORC]),
    "a count after a comma": ("Orcs, 4: AC 6; hp 5", [one("Orcs", 4)]),
    "an ability in a special attack": (
        "Shade: AC 7; SA chill, Str 1 per hit, hp 12; THAC0 17",
        [one("Shade", strength=None, hp=12)],
    ),
    "a long name": (
        "Knight of the Black Rose and the Thorn: AC 0; hp 50",
        [one("Knight of the Black Rose and the Thorn")],
    ),
    "bulletin board codes": (
        "[b][size=150]Orc[/size][/b]\n[b]AC:[/b] 6\n[b]HP:[/b] 5\n[b]THAC0:[/b] 19",
        [ORC],
    ),
    "html": ("<h2>Orc</h2><p><b>AC</b>&nbsp;6<br><b>hp</b> 5<br/><b>THAC0</b> 19</p>", [ORC]),
    "a wiki template": (
        "{{Creature\n| name = Orc\n| armorclass1 = 6\n| hitpoints = 5\n| thac0 = 19\n}}",
        [ORC],
    ),
    "wiki text": (
        "== Orc ==\n* '''[[Armor Class|AC]]:''' 6\n* '''hp''' 5\n* '''THAC0''' 19",
        [ORC],
    ),
    "yaml": (
        "- name: Orc\n  ac: 6\n  hp: 5\n  thac0: 19\n- name: Ogre\n  ac: 5\n  hp: 21\n  thac0: 17",
        [ORC, OGRE],
    ),
    "json": ('[{"Name": "Orc", "armorClass": 6, "hit_points": "5", "THAC0": 19.0}]', [ORC]),
}

TABLES = {
    "csv": ("name,ac,hp,thac0\nOrc,6,5,19\nOgre,5,21,17", [ORC, OGRE]),
    "excel": (
        (
            'sep=;\nCave report;;;\n;;;\n"Name";"AC";"HP";"THAC0";\n"Orc";6,0;5;19;\n;;;\n\n'
            "Ogre;5;21;17;\nTotal;11;26;36;\n;;;"
        ),
        [ORC, OGRE],
    ),
    "name last": ("THAC0, HP (max), Armour Class, Name\n19, 5, 6, Orc", [ORC]),
    "an unknown name column": ("#,Who,AC,hp,THAC0\n1,Orc,6,5,19\n2,Ogre,5,21,17", [ORC, OGRE]),
    "a number after the name": ("Monster,No.,AC,hp\nKobold,8,7,3", [one("Kobold", 8, ac=7)]),
    "no heading over the names": ("\tAC\thp\tTHAC0\nOrc\t6\t5\t19\nOgre\t5\t21\t17", [ORC, OGRE]),
    "quoted cells": (
        'Name,Notes,AC,Qty\n"Orc, ""Red""","big,\nangry",6,3\nOgre,,5,',
        [one('Orc, "Red"', 3, ac=6), one("Ogre", ac=5)],
    ),
    "field ids": (
        (
            ""
            "name,count,thac0,strength,dexterity,armour,shield,magic,size,oiled,hands,natural_attack,"
            "weapon,two_handed,weapon_bonus,hp,strength_estimated,surprised\n"
            "Eel,2,15,18/00,16,7,0,1,L,TRUE,2,1d6+1,1d8/1d12,yes,2,30,true,false"
        ),
        [
            one(
                *("Eel", 2),
                thac0=15,
                strength="18/00",
                dexterity=16,
                armour=7,
                shield=0,
                magic=1,
                size="L",
                oiled=True,
                hands=2,
                natural_attack="1d6+1",
                weapon="1d8/1d12",
                two_handed=True,
                weapon_bonus=2,
                hp=30,
                strength_estimated=True,
                surprised=False,
            )
        ],
    ),
    "class and level columns": (
        "Character\tClass\tLevel\tStr\tArmor\tShield\nAda\tPaladin\t6\t17\tPlate Mail\tYes",
        [one("Ada", thac0=15, strength=17, armour="plate", shield=1)],
    ),
    "aligned with spaces": (
        (
            "Name        AC   hp   THAC0\n---------   --   --   -----\n"
            "Orc          6    5      19\n"
            "Cave Bear    6           15"
        ),
        [ORC, one("Cave Bear", ac=6, hp=None, thac0=15)],
    ),
    "single spaces": (
        "Name AC HD hp THAC0\nOrc 6 1 5 19\nGiant Cave Rat 7 1/2 3 20",
        [ORC, one("Giant Cave Rat", ac=7, hp=3, thac0=20)],
    ),
    "two tables and a line": (
        "Name,AC,hp,THAC0\nOrc,6,5,19\n\nName,THAC0,AC,hp\nOgre,17,5,21\nImp: AC 2, HD 2, hp 9",
        [ORC, OGRE, one("Imp", ac=2, hp=9)],
    ),
    "subheadings": ("Name,AC,hp,THAC0\nCave,,,\nOrc,6,5,19\nHill,,,\nOgre,5,21,17", [ORC, OGRE]),
    "an html table": (
        (
            "<table>\n<tr><th>Name</th>\n<th>AC</th><th>hp</th><th>THAC0</th></tr>\n"
            "<tr><td>Orc</td><td>6</td><td>5</td><td>19</td></tr></table>"
        ),
        [ORC],
    ),
    "a wiki table": (
        (
            '{| class="wikitable"\n! Name !! AC !! hp !! THAC0\n|-\n| Orc || 6 || 5 || 19\n|-\n'
            "| Ogre\n| 5\n| 21\n| 17\n|}"
        ),
        [ORC, OGRE],
    ),
    "columns in markdown": (
        (
            "| | Orc | Ogre |\n|:--|:-:|:-:|\n| **AC** | 6 | 5 |\n| Smell | bad | worse |\n"
            "| **hp** | 5 | 21 |\n| **THAC0** | 19 | 17 |"
        ),
        [ORC, OGRE],
    ),
    "columns in csv": ("Name,Orc,Ogre\nAC,6,5\nHP,5,21\nTHAC0,19,17", [ORC, OGRE]),
    "columns aligned with spaces": (
        (
            "               Orc     Ogre\nARMOR CLASS:   6       5\nHIT POINTS:    5       21\n"
            "THAC0:         19      17"
        ),
        [ORC, OGRE],
    ),
    "columns with single spaces": (
        "Orc Ogre\nARMOR CLASS: 6 5\nHIT POINTS: 5 21\nTHAC0: 19 17",
        [ORC, OGRE],
    ),
    "one column in csv": ('"Name","Orc"\n"AC","6"\n"HP","5"\n"THAC0","19"', [ORC]),
    "one column in markdown": (
        (
            "## Orc\n| Stat | Value |\n|---|---|\n| AC | 6 |\n| hp | 5 |\n| THAC0 | 19 |\n"
            "## Ogre\n| Stat | Value |\n|---|---|\n| AC | 5 |\n| hp | 21 |\n| THAC0 | 17 |"
        ),
        [ORC, OGRE],
    ),
    "a grid of labels and values": (
        "Name\tAda\tClass\tFighter\nStr\t17\tAC\t4\nDex\t12\tTHAC0\t18",
        [one("Ada", strength=17, dexterity=12, ac=4, thac0=18)],
    ),
    "scores with their modifiers": (
        "Ada\nSTR\t17\t+1\t+1\nDEX\t16\t+1\t-2\nTHAC0\t18\nAC\t4",
        [one("Ada", strength=17, dexterity=16, ac=4, thac0=18)],
    ),
    "tables within a sheet": (
        (
            "# Ada\nAC 4, hp 20, THAC0 18\n\n| STR | DEX | CON |\n|---|---|---|\n"
            "| 17 | 12 | 9 |\n\n"
            "| Weapon | THAC0 | Damage |\n|---|---|---|\n| Mace | 17 | 1d6+2 |\n"
            "| Sling | 18 | 1d4 |"
        ),
        [one("Ada", strength=17, dexterity=12, thac0=18, weapon="mace")],
    ),
}

LAYOUTS = RUNNING_TEXT | TABLES


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout(layout):
    text, expected = LAYOUTS[layout]
    found = read_fighters("adnd", text)
    assert [(f.name, f.count) for f in found] == [(name, count) for name, count, _ in expected]
    for fighter, (_, _, fields) in zip(found, expected, strict=True):
        assert {key: fighter.fields.get(key) for key in fields} == fields
