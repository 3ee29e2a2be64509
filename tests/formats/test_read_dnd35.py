"""3.5 stat blocks, line by line. The blocks are invented and model-labelled."""

import textwrap

import pytest

from clinch.importing import read_fighters

BLOCK = {
    "title": "Mire Grasper\nHuge Aberration",
    "hd": "Hit Dice: 9d8+36 (76 hp)",
    "ac": "Armor Class: 18 (–2 size, +1 Dex, +9 natural), touch 9, flat-footed 17",
    "grapple": "Base Attack/Grapple: +6/+21",
    "attack": "Attack: Claw +11 melee (1d8+7)",
    "full": "Full Attack: 2 claws +11 melee (1d8+7) and bite +6 melee (2d6+3/19–20)",
    "special": "Special Attacks: —",
    "qualities": "Special Qualities: Scent",
    "scores": "Abilities: Str 24, Dex 13, Con 18, Int 3, Wis 12, Cha 6",
    "skills": "Skills: Listen +6, Spot +6",
    "feats": "Feats: Power Attack, Toughness (2)",
    "text": "Challenge Rating: 7",
}
GRABS = "Special Attacks: Improved grab"
GULP = (
    "Swallow Whole (Ex): It can gulp down a held foe of up to two sizes smaller.\n\n"
    "Its prey takes 2d6+7 points of crushing damage plus 4 points of acid damage per round. "
    "The prey can cut a way out by dealing 15 points of damage to the crop (AC 13).\n\n"
    "The crop holds 2 Medium, 8 Small, or 32 Tiny or smaller foes."
)
GULPED = {"swallow": "2d6+7", "swallow_size": "M", "gut_hp": 15, "gut_ac": 13}


def block(**lines):
    return "\n".join((BLOCK | lines).values())


def row(fields, note=None, **lines):
    return pytest.param(lines, fields, note, id=" ".join(lines.values())[-60:])


def grab(words, fields, note=None):
    return row(fields, note, special=GRABS, text=f"Improved Grab (Ex): It must hit {words}.")


def swallow(words, fields, note=None):
    text = f"Swallow Whole (Ex): {words}"
    return row(fields, note, special="Special Attacks: Swallow whole", text=text)


ROWS = [
    row(
        {"damage": "2d6+7", "other_attacks": "bite +11 1d4+3"},
        attack="Attack: Bite +11 melee (2d6+10)",
        full="Full Attack: Bite +11 melee (2d6+7) and bite +11 melee (1d4+3)",
    ),
    row(
        {"attack": "+11", "other_attacks": "bite +6 2d6+7"},
        attack="Attack: Bite +11 melee (2d6+7)",
        full="Full Attack: Bite +11 melee (2d6+7) and bite +6 melee (2d6+7)",
    ),
    row({}, "immunity to critical hits", qualities="SQ: Immunity to cold and critical hits"),
    row(
        {"constrict": "1d8+7"},
        "a limit or an effect",
        special="Special Attacks: Constrict 1d8+7",
        text="Constrict (Ex): It squeezes for 1d8+7 points of damage. Its prey cannot breathe.",
    ),
    row({"attack": "+11/+11", "damage": "1d8+7", "other_attacks": "bite +6 2d6+3/19-20/x2"}),
    row({"grab": True, "damage": "1d8+7"}, "does not say which attack grabs", special=GRABS),
    row(
        {"grab": True},
        special="Special Attacks: Sneak attack +2d6, spell-like abilities, improved grab",
    ),
    grab("with its bite attack", {"damage": "2d6+3", "other_attacks": "2 claws +11 1d8+7"}),
    grab("with a claw or its bite", {"other_attacks": "bite +6 2d6+3/19-20/x2 seizes"}),
    grab("with a claw. It can then bite", {"other_attacks": "bite +6 2d6+3/19-20/x2"}),
    grab("with both claws", {"damage": "1d8+7", "grab_size": None}, "both claws"),
    grab("a foe of any size with a claw", {"grab_size": "C"}),
    grab("a Medium or smaller foe with a claw", {"grab_size": "M"}),
    grab("a foe of up to its own size with a claw", {"grab_size": "H"}),
    grab("a foe at least two sizes smaller than itself with a claw", {"grab_size": "M"}),
    grab("a foe up to one size larger than itself with a claw", {"grab_size": "G"}),
    row({"grab": None}, "does not list it", text="Improved Grab (Ex): Its elders hit with a bite."),
    row(
        {"constrict": "2d6+4"}, "2d6 acid", special="Special Attacks: Constrict 2d6+4 plus 2d6 acid"
    ),
    row({"constrict": None}, "no damage for constrict", special="Special Attacks: Constrict"),
    row(
        {"constrict": "1d8+10"},
        special="Special Attacks: Constrict",
        text="Constrict (Ex): On a won check it deals 1d8+10 points of damage.",
    ),
    row(
        {"constrict": "1d8+7"},
        "1d3+4",
        special="Special Attacks: Constrict 1d8+7",
        text="Constrict (Ex): The young deal 1d3+4 points of damage.",
    ),
    row(
        {"rake": "1d4+3", "rake_attack": 11},
        "gives six",
        special="Special Attacks: Rake",
        text="Rake (Ex): Six claws, attack bonus +11 melee, damage 1d4+3.",
    ),
    row(GULPED, "4 points of acid", special="Special Attacks: Swallow whole", text=GULP),
    swallow("It gulps foes of a smaller size than itself.", {"swallow_size": "L", "gut_ac": 14}),
    swallow(
        "Prey is stunned for 3d6 rounds, taking 2d6 acid damage each round.", {"swallow": "2d6"}
    ),
    swallow(
        "Prey takes 1d4 points of Constitution damage per round.", {"swallow": None}, "no damage"
    ),
    swallow(
        "Prey takes 9 points of acid damage per round until it cuts free with 20 points of damage.",
        {"swallow": "9", "gut_hp": 20},
    ),
    swallow("Prey takes 8 points of slashing damage.", {"gut_hp": None}),
    row({"bab": 6, "grapple_bonus": 21}, grapple="Base Attack/Grapple: +6/+1/+21"),
    row({"bab": 6, "grapple_bonus": None}, "no grapple bonus", grapple="Base Attack/Grapple: +6/—"),
    row({"grapple_bonus": -2}, "attached", grapple="Base Attack/Grapple: +6/–2 (+9 when attached)"),
    row({"use_rope": 1}, skills="Skills: Spot +4, Use Rope+1 (+3 with bindings)"),
    row(
        {"concentration": 13},
        "+4",
        skills="Skills: Concentration +9",
        feats="Feats: Combat Casting",
    ),
    row(
        {"improved_precise_shot": True, "precise_shot": None}, feats="Feats: Improved Precise Shot"
    ),
    row({"grab": None}, "snatch", feats="Feats: Flyby Attack, Snatch"),
    row(
        {"grapple_immune": True},
        "damage reduction 5/magic",
        qualities="Special Qualities: Damage reduction 5/magic, immunity to fire and grappling",
    ),
    row(
        {},
        "cannot be grappled",
        text="Slick (Ex): A grasper is so oily that it cannot be grappled.",
    ),
    row({"strength": "—", "constitution": None, "lifeless": True}, scores="Str —, Dex 13, Con —"),
    row(
        {"weapon": "one_handed", "attack": "+9/+4", "other_attacks": "2 claws +4 1d4+1"},
        attack="Atk +9 melee (1d8+4/19–20, +1 longsword);",
        full="Full Atk +9/+4 melee (1d8+4/19–20, +1 longsword) and +4 melee (1d4+1, 2 claws)",
    ),
    row(
        {"damage": "1d8+7", "other_attacks": "ranged rock +5 2d6+7"},
        attack="Atk or Full Atk +11 melee (1d8+7, gore) or +5 ranged (2d6+7, rock);",
        full="Space/Reach 15 ft./10 ft.",
    ),
]
PAIR = [
    ["", "Young Gulper", "Old Gulper"],
    ["", "Large Animal", "Huge Animal"],
    ["Hit Dice:", "4d8+8 (26 hp)", "9d8+36 (76 hp)"],
    ["Armor Class:", "14, touch 9, flat-footed 14", "17, touch 8, flat-footed 17"],
    ["Base Attack/Grapple:", "+3/+11", "+6/+21"],
    ["Attack:", "Bite +6 melee (1d8+6)", "Bite +11 melee (2d6+10)"],
    ["Special Attacks:", "Improved grab", "Improved grab, swallow whole"],
    ["Feats:", "Combat Reflexes", "(same as young)"],
]
TABLES = {
    "tabs": lambda rows: "\n".join(map("\t".join, rows)),
    "markdown": lambda rows: "\n".join(f"| {' | '.join(cells)} |" for cells in rows),
    "aligned": lambda rows: "\n".join("".join(f"{c:32}" for c in cells) for cells in rows),
    "html": lambda rows: (
        f"<table>{''.join('<tr><td>' + '</td><td>'.join(c) + '</td></tr>' for c in rows)}</table>"
    ),
}


def some(found, fields):
    return {key: found.fields.get(key) for key in fields}


@pytest.mark.parametrize(("lines", "fields", "note"), ROWS)
def test_a_line_gives_its_fields_and_its_note(lines, fields, note):
    (found,) = read_fighters("dnd35", block(**lines))
    assert found.name == "Mire Grasper"
    assert some(found, fields) == fields
    assert note is None or any(note in one for one in found.notes)
    assert found.sources.keys() == found.fields.keys()


def test_a_plain_block_has_no_note_and_no_estimate():
    (found,) = read_fighters("dnd35", block())
    assert (found.notes, found.estimated, found.missing) == ([], [], [])


@pytest.mark.parametrize("table", TABLES)
def test_combat_text_goes_to_the_column_that_lists_the_ability(table):
    young, old = read_fighters("dnd35", f"{TABLES[table](PAIR)}\n\n{GULP}")
    assert (young.name, young.fields["hp"], old.fields["grapple_bonus"]) == ("Young Gulper", 26, 21)
    assert (some(young, GULPED), some(old, GULPED)) == (dict.fromkeys(GULPED), GULPED)
    assert old.fields["combat_reflexes"]


def test_figures_in_a_text_that_two_columns_share_go_to_neither():
    rows = [*PAIR[:6], ["Special Attacks:", "Swallow whole", "Swallow whole"]]
    found = read_fighters("dnd35", f"{TABLES['tabs'](rows)}\n\n{GULP}")
    assert [(one.fields["swallow_size"], one.fields.get("swallow")) for one in found] == [
        ("S", None),
        ("M", None),
    ]


def test_a_row_that_lacks_a_cell_is_left_out():
    for found in read_fighters("dnd35", TABLES["tabs"]([*PAIR[:7], ["Feats:", "Combat Reflexes"]])):
        assert "combat_reflexes" not in found.fields
        assert any("left out: Feats" in note for note in found.notes)


def test_columns_that_have_run_together_give_no_figure_of_the_wrong_creature():
    found = read_fighters("dnd35", "\n".join(" ".join(cells).strip() for cells in PAIR))
    assert [one.fields for one in found] == [{}]


def test_wrapping_a_block_anywhere_changes_no_field():
    text = block(
        special="Special Attacks: Constrict 1d8+7, immunities, improved grab, swallow whole",
        skills="Skills: Climb +12, Escape Artist +9, Listen +6, Use Rope +1 (+3 with bindings)",
        feats="Feats: Dodge, Combat Reflexes, Improved Grapple, Improved Unarmed Strike",
        text=f"Improved Grab (Ex): It must hit a Large or smaller foe with its bite.\n{GULP}",
    )
    (whole,) = read_fighters("dnd35", text)
    assert whole.fields.keys() >= {*GULPED, "use_rope", "grab_size", "other_attacks"}
    for width in range(28, 80):
        wrapped = "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
        assert [found.fields for found in read_fighters("dnd35", wrapped)] == [whole.fields], width


def test_a_run_in_block_below_a_table_keeps_its_own_feats_and_description():
    run_in = (
        "Eels (2): Large animal; hp 20; AC 13; Grp +9; SA improved grab; Str 16, Dex 13, Cha 2.\n"
        "Skills and Feats: Swim +9; Combat Reflexes.\n"
        "Improved Grab (Ex): An eel must hit a foe of any size."
    )
    fields = {"combat_reflexes": True, "grab_size": "C"}
    grasper, eels = read_fighters("dnd35", f"{block(special=GRABS)}\n\n{run_in}")
    assert (some(grasper, fields), some(eels, fields)) == (dict.fromkeys(fields), fields)


def test_a_spreadsheet_cell_may_hold_a_whole_row_of_a_table():
    text = 'Name,Hit Dice,AC,Base Attack/Grapple,Abilities\nEel,2d8 (9 hp),"14, touch 12",+1/+2,'
    (found,) = read_fighters("dnd35", text + '"Str 12, Dex 15"')
    figures = {"hp": 9, "ac": 14, "touch_ac": 12, "bab": 1, "grapple_bonus": 2}
    assert (found.fields, found.notes) == (figures | {"strength": 12, "dexterity": 15}, [])


@pytest.mark.parametrize(("rules", "figures"), [("dnd35", "Grp +3"), ("pf1", "CMB +3; CMD 14")])
def test_each_head_has_its_own_hit_points(rules, figures):
    (found,) = read_fighters(rules, f"Thugs (3): hp 9, 7, 5; AC 14; Base Atk +1; {figures}")
    assert (found.count, found.each) == (3, [{"hp": 9}, {"hp": 7}, {"hp": 5}])
