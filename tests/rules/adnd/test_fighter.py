"""A fighter's fields, as people type them."""

import pytest

from clinch import ClinchError
from tests.rules.adnd.table import scene


def stored(field, value):
    return scene(A={field: value}).fighter("A").fields[field]


def refused(field, value):
    fight = scene()
    before = fight.to_json()
    with pytest.raises(ClinchError) as error:
        fight.edit("A", **{field: value})
    assert fight.to_json() == before
    return str(error.value)


def test_defaults():
    assert scene().fighter("A").fields == {
        "thac0": 20, "strength": 10, "dexterity": 10, "armour": "none", "shield": 0, "magic": 0,
        "ac": None, "strength_estimated": False, "size": "M", "oiled": False, "surprised": False,
        "hands": 2, "natural_attack": None, "weapon": None, "two_handed": False,
        "other_attacks": None, "hug": None, "initiative": 0,
        "weapon_bonus": 0, "hp": None,
    }  # fmt: skip


READ_AS = {
    "strength": {
        "18/76": "18/76", "18(76)": "18/76", "18 (76%)": "18/76", "18 / 7": "18/07",
        "18:01": "18/01", "18/100": "18/00", "18(00)": "18/00", " 17 ": 17, "1": 1, 25: 25,
    },
    "armour": {
        "chain mail": "chain", "Chainmail": "chain", "Leather Armor": "leather",
        "plate mail armour": "plate", "Studded Leather": "studded", "splinted mail": "splint",
        "Full-Plate": "full plate", "clothes": "none", "clothing": "none", "no armor": "none",
        "unarmored": "none", "unarmoured": "none", "—": "none", "": "none", "5": 5, 0: 0,
        "−10": -10, 10: 10,
    },
    "weapon": {
        "Long Sword": "long sword", "longsword": "long sword", "Sword, long": "long sword",
        "War Hammer": "warhammer", "two handed sword": "two-handed sword", "dirk": "dagger",
        "staff": "quarterstaff", "hatchet": "hand axe", "throwing axe": "hand axe",
        "hand ax": "hand axe", "battle-ax": "battle axe", "greatsword": "two-handed sword",
        "2-handed sword": "two-handed sword", "2H sword": "two-handed sword",
        "Footman's mace": "mace", "flail, footman’s": "flail", "None": None, "fists": None,
        "unarmed": None, "-": None, None: None, "D8 + 1": "1d8+1", "1d4−1": "1d4-1",
        "1-8 / 1-12": "1d8/1d12", "30d100": "30d100",
    },
    "natural_attack": {
        "1d6+1": "1d6+1", "2-8": "2d4", "2-7": "1d6+1", "2-5": "1d4+1", "1-2": "1d2",
        "1-3": "1d3", "2-4": "1d3+1", "2-6": "2d3", "2-12": "2d6", "3-12": "3d4", "3-18": "3d6",
        "4-10": "2d4+2", "5-9": "2d3+3", "2-16": "2d8", "2-20": "2d10", "2-24": "2d12",
        "2-40": "2d20", "4-8": "2d3+2", "3-16": "1d14+2", "0-3": "1d4-1", 1: "1d1", "3": "1d1+2",
        "none": None, "1-20": "1d20", "1-7": "1d7",
    },
    "thac0": {"−2": -2, "+3": 3},
    "size": {"l": "L", "Gargantuan": "G"},
    "oiled": {"yes": True, "Off": False, 1: True},
    "hp": {"": None, "1,200": 1200},
}  # fmt: skip


@pytest.mark.parametrize("field", READ_AS)
def test_values_are_read_as_people_write_them(field):
    assert {typed: stored(field, typed) for typed in READ_AS[field]} == READ_AS[field]


@pytest.mark.parametrize(
    ("typed", "field", "value"),
    [
        ("armor", "armour", "chain"),
        ("THACO", "thac0", 12),
        ("Str", "strength", 12),
        ("dex", "dexterity", 12),
        ("Hit Points", "hp", 12),
        ("slimy", "oiled", True),
        ("Natural attack", "natural_attack", "1d4"),
    ],
)
def test_so_are_the_fields_names(typed, field, value):
    assert scene(A={typed: value}).fighter("A").fields[field] == value


@pytest.mark.parametrize(
    ("field", "title", "low", "high"),
    [
        ("thac0", "THAC0", -30, 30),
        ("hp", "Hit points", 1, 9999),
        ("dexterity", "Dexterity", 1, 25),
        ("shield", "Shield bonus", 0, 20),
        ("magic", "Magic bonus to AC", 0, 20),
        ("ac", "Printed AC", -40, 20),
        ("weapon_bonus", "Weapon bonus", -20, 20),
        ("hands", "Hands", 0, 20),
    ],
)
def test_ranges(field, title, low, high):
    assert (stored(field, low), stored(field, high)) == (low, high)
    span = f"from {low} to {high}".replace("-", "−")
    for value in (low - 1, high + 1, 1.5, "lots", True):
        assert refused(field, value) == f"{title} must be a whole number {span}, not “{value}”."


@pytest.mark.parametrize("value", [0, 26, 1000, "18/0", "18/101", "17/50", "18/", "strong", True])
def test_an_impossible_strength(value):
    message = f"Strength must be 1 to 25, or 18/01 to 18/00, not “{value}”."
    assert refused("strength", value) == message


@pytest.mark.parametrize("value", [11, -11, "mithril", "mail", "armor", 2.5])
def test_unknown_armour(value):
    opening = f"Armour cannot be “{value}”. Give its natural AC, from 10 to −10, or choose none, "
    assert refused("armour", value).startswith(opening)


@pytest.mark.parametrize(
    "value", ["axe", "0d6", "31d6", "1d0", "1d101", "8-2", "1d8/", "1d4/1d6/1d8", 1000]
)
def test_an_unknown_weapon_or_impossible_dice(value):
    opening = f"The weapon “{value}” is not known. Give its dice, such as 1d8+1, 2-7 or 1d8/1d12, "
    assert refused("weapon", value).startswith(opening + "or choose knife, dagger, ")
    message = f"A natural attack is dice, such as 1d6+1 or 2-8, not “{value}”."
    assert refused("natural_attack", value) == message


@pytest.mark.parametrize("field", ["strength", "armour", "weapon", "natural_attack", "size"])
@pytest.mark.parametrize("value", ["1d6" + " " * 5000 + "x", ["chain"], 10**5000], ids=type)
def test_nonsense_gets_a_short_refusal(field, value):
    assert len(refused(field, value)) < 400
