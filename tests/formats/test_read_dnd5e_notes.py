"""What the fifth edition reader leaves out, it names. The blocks are model-labelled."""

import json

import pytest

from clinch.importing import read_fighters

BLOCK = (
    "Ditch Lurker\nLarge monstrosity, unaligned\nArmor Class 14\nHit Points 68\n"
    "STR DEX CON INT WIS CHA\n19 (+4) 8 (-1) 16 (+3) 3 (-4) 12 (+1) 5 (-3)\nChallenge 3\nActions\n"
    "Multiattack. The lurker makes two claw attacks{}\n"
    "Claw. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 9 (1d10 + 4) damage."
)
RECORD = {"name": "Eel", "size": "Large", "ac": 14, "hp": 60, "strength": 19, "dexterity": 8}
CHECK = "It takes a Strength (Athletics) check or a saving throw. Strength alone will not do."


@pytest.mark.parametrize(
    "more",
    [
        ". If both hit the same target, it makes one bite attack.",
        ". It can also make one tail attack.",
        ". While bloodied, it makes three.",
        ". It can make one bite attack against a creature that it is grappling.",
    ],
)
def test_a_conditional_attack_gets_one_note(more):
    (found,) = read_fighters("dnd5e", BLOCK.format(more))
    assert found.fields["attacks"] == 2
    assert sum("Multiattack" in note for note in found.notes) == 1


def test_a_plain_block_gets_neither_note():
    (found,) = read_fighters("dnd5e", f"{BLOCK.format('.')}\nSlime. {CHECK}")
    assert not [note for note in found.notes if "Multiattack" in note or "be read" in note]


def proficiency(name):
    return {"value": 6, "proficiency": {"name": name}}


@pytest.mark.parametrize(
    ("more", "unread"),
    [
        ({"proficiencies": [proficiency("Saving Throw: STR"), proficiency("Skill: Athletics")]},
         {"athletics": "Athletics", "str_save": "Strength save"}),
        ({"proficiencies": [{"name": "Saving Throw: DEX", "value": 3}]},
         {"dex_save": "Dexterity save"}),
        ({"details": {"skills": [{"name": "acrobatics", "bonus": 7}]}},
         {"acrobatics": "Acrobatics"}),
        ({"skills": [{"name": "Athletics", "value": 1}, {"name": "Stealth", "value": 2}]},
         {"athletics": "Athletics bonus could not be read"}),
        ({"save": {"con": "+5", "str": "+6"}}, {"str_save": "Strength save"}),
        ({"proficiencies": [proficiency("Saving Throw: CON"), proficiency("Skill: Stealth")]}, {}),
        ({"actions": [{"name": "Slime", "desc": CHECK}]}, {}),
        ({"skills": {"athletics": 7}, "saves": [{"strength": 6}]}, {}),
    ],
)  # fmt: skip
def test_a_nested_save_or_skill_is_named_as_missing(more, unread):
    (found,) = read_fighters("dnd5e", json.dumps(RECORD | more))
    assert set(found.missing) == set(unread)
    assert len(found.notes) == bool(unread)
    assert all(title in found.notes[0] for title in unread.values())


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("key", ["modifier", "bonus"])
def test_skills_and_saves_as_records_are_read(key, order):
    def records(**figures):
        return [dict([("name", name), (key, n)][::order]) for name, n in figures.items()]

    skills, saves = records(Stealth=3, Athletics=7, Acrobatics=-1), records(STR=6, CON=5)
    (found,) = read_fighters("dnd5e", json.dumps(RECORD | {"skills": skills, "saves": saves}))
    assert [found.fields[key] for key in ("athletics", "acrobatics", "str_save")] == [7, -1, 6]
    assert not found.notes
