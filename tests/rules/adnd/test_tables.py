"""Every entry of the base tables, as it shows in play."""

import pytest

from clinch import ClinchError
from clinch.errors import FieldError
from tests.rules.adnd.table import AIM, RULES, chance, on, play, rolling, scene, start, state

STRENGTH = [
    ((1,), -5, -4), ((2,), -3, -2), ((3,), -3, -1), ((4, 5), -2, -1), ((6, 7), -1, 0),
    ((8, 15), 0, 0), ((16,), 0, 1), ((17,), 1, 1), ((18,), 1, 2), (("18/01", "18/50"), 1, 3),
    (("18/51", "18/75"), 2, 3), (("18/76", "18/90"), 2, 4), (("18/91", "18/99"), 2, 5),
    (("18/00",), 3, 6), ((19,), 3, 7), ((20,), 3, 8), ((21,), 4, 9), ((22,), 4, 10),
    ((23,), 5, 11), ((24,), 6, 12), ((25,), 7, 14),
]  # fmt: skip
DEXTERITY = [
    ((1, 2), 5), ((3,), 4), ((4,), 3), ((5,), 2), ((6,), 1), ((7, 14), 0), ((15,), -1),
    ((16,), -2), ((17,), -3), ((18, 20), -4), ((21, 23), -5), ((24, 25), -6),
]  # fmt: skip
ARMOUR = {
    "none": 10, "padded": 8, "leather": 8, "studded": 7, "ring": 7, "hide": 6, "brigandine": 6,
    "scale": 6, "chain": 5, "splint": 4, "banded": 4, "bronze plate": 4, "plate": 3,
    "field plate": 2, "full plate": 1,
}  # fmt: skip
WEAPONS = {
    "knife": "d3 d2", "dagger": "d4 d3", "club": "d6 d3", "hand axe": "d6 d4",
    "battle axe": "d8 d8", "mace": "d6+1 d6", "flail": "d6+1 2d4", "morning star": "2d4 d6+1",
    "warhammer": "d4+1 d4", "short sword": "d6 d8", "long sword": "d8 d12",
    "broad sword": "2d4 d6+1", "scimitar": "d8 d8", "bastard sword": "d8 d12", "spear": "d6 d8",
    "two-handed sword": "d10 3d6", "quarterstaff": "d6 d6", "halberd": "d10 2d6",
}  # fmt: skip


@pytest.mark.parametrize(("scores", "to_hit", "damage"), STRENGTH)
def test_strength(scores, to_hit, damage):
    for score in scores:
        fight = scene(A={"strength": score, "weapon": "scimitar"})
        assert chance(fight, "A attack B") == on(10 - to_hit)
        assert play(fight, "A attack B", 20, 8).fighter("B").damage == 8 + damage


@pytest.mark.parametrize(("scores", "adjustment"), DEXTERITY)
def test_dexterity(scores, adjustment):
    for score in scores:
        assert chance(scene(B={"dexterity": score}), "A attack B") == on(10 - adjustment)


@pytest.mark.parametrize(("armour", "ac"), ARMOUR.items())
def test_armour(armour, ac):
    assert chance(scene(B={"armour": armour}), "A attack B") == on(20 - ac)


def damage_dice(weapon, size):
    fight = scene(A={"weapon": weapon}, B={"size": size})
    start(fight, "A attack B", 20)
    roll = rolling(fight)
    return roll.ask.label + (f"{roll.roll.bonus:+}" if roll.roll.bonus else "")


@pytest.mark.clause("roll.damage")
@pytest.mark.parametrize(("weapon", "dice"), WEAPONS.items())
def test_weapons(weapon, dice):
    assert [damage_dice(weapon, size) for size in "ML"] == dice.split()
    both_hands = weapon in {"two-handed sword", "quarterstaff", "halberd"}
    assert (start(scene(A={"weapon": weapon}), "A grab B").who == "A") == both_hands


@pytest.mark.clause("roll.damage")
def test_the_second_figure_is_for_large_and_up():
    assert [damage_dice("1d8/2d6-1", size) for size in "TSMLHG"] == ["d8"] * 3 + ["2d6-1"] * 3
    assert damage_dice("2-7", "G") == "d6+1"


def test_the_rulebook_prints_the_same_tables():
    def signed(number):
        return f"{number:+}".replace("-", "−")

    strength = tuple((f"up to {s[-1]}", signed(hit), signed(hurt)) for s, hit, hurt in STRENGTH)
    dexterity = tuple((f"up to {scores[-1]}", signed(ac)) for scores, ac in DEXTERITY)
    aim = tuple((f"up to {scores[-1]}", signed(bonus)) for scores, bonus in AIM)
    armour = tuple((name, str(ac), signed(ac - 8)) for name, ac in ARMOUR.items())
    assert list(RULES.references(state(scene()).rulings)) == [
        ("Strength", ("Score", "To hit", "Damage"), strength),
        ("Dexterity", ("Score", "AC"), dexterity),
        ("Dexterity with missiles", ("Score", "To hit"), aim),
        ("Armour", ("Armour", "AC", "To wrestle"), armour),
    ]


def calculate(which, fields=None, **inputs):
    calculator = RULES.calculators[which]
    fighter = state(scene(A=fields or {})).fighter("A")
    return calculator.compute(fighter, calculator.inputs.read(inputs))


@pytest.mark.parametrize(
    ("class_group", "by_level"),
    [
        ("warrior", [20, 19, 18, 17, 16, 15, 14, 13, 12, 11]),
        ("priest", [20, 20, 20, 18, 18, 18, 16, 16, 16, 14]),
        ("rogue", [20, 20, 19, 19, 18, 18, 17, 17, 16, 16]),
        ("wizard", [20, 20, 20, 19, 19, 19, 18, 18, 18, 17]),
    ],
)
def test_thac0_by_class_and_level(class_group, by_level):
    worked = [calculate(0, class_group=class_group, level=level) for level in range(1, 11)]
    assert worked == [{"thac0": thac0} for thac0 in by_level]


@pytest.mark.parametrize(
    ("hit_dice", "thac0"),
    {
        "1/2": 20, "½": 20, "1/4": 20, "0.5": 20, ".25": 20, "1-1": 20, "1−1": 20, "1": 19,
        "1+1": 19, "2-1": 19, "2": 19, "2+2": 19, "2 + 3": 17, "3": 17, "3-1": 17, "3+3": 17,
        "4+1": 17, "5": 15, "6+6": 13, "16": 5, "4+2": 17,
    }.items(),
)  # fmt: skip
def test_thac0_by_hit_dice(hit_dice, thac0):
    assert calculate(1, {"strength": 12}, hit_dice=hit_dice) == {"thac0": thac0}


@pytest.mark.clause("roll.estimate")
@pytest.mark.parametrize(
    ("size", "hit_dice", "strength"),
    [
        ("T", "9", 3), ("S", "9", 7), ("M", "9", 10), ("L", "1/2", 14), ("L", "1-1", 15),
        ("L", "4+1", 18),
        ("H", "10", 24), ("H", "11", 25), ("G", "12", 25),
    ],
)  # fmt: skip
def test_a_monsters_strength_is_estimated_unless_the_table_gave_it(size, hit_dice, strength):
    for guessed in ({}, {"strength": 5, "strength_estimated": True}):
        fields = calculate(1, {"size": size, **guessed}, hit_dice=hit_dice)
        assert (fields["strength"], fields["strength_estimated"]) == (strength, True)


@pytest.mark.parametrize("written", ["many", "4d8", "100", "1/3", "-1"])
def test_unreadable_hit_dice(written):
    with pytest.raises(FieldError) as refused:
        calculate(1, hit_dice=written)
    assert str(refused.value) == f"Hit dice are written as 3, 4+1, 1-1 or 1/2, not “{written}”."
    assert refused.value.field == "hit_dice"


@pytest.mark.parametrize("level", [0, 41])
def test_an_impossible_level(level):
    with pytest.raises(ClinchError, match="Level must be a whole number from 1 to 40"):
        calculate(0, level=level)
