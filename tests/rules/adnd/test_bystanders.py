"""Swinging and grabbing into other people's holds."""

from fractions import Fraction

import pytest

from clinch.analysis.target_number import stakes
from tests.rules.adnd.table import chance, holds, on, play, rolling, scene, start, told

CHAIN, PLATE = {"armour": "chain"}, {"armour": "plate"}


def hurt(fight):
    return "".join(name for name in fight.names if fight.fighter(name).damage)


def verdicts(fight):
    return [tuple(verdict) for verdict in rolling(fight).verdicts]


@pytest.mark.clause("outside.high-low")
@pytest.mark.parametrize("level", ["basic", "secure", "lock"])
@pytest.mark.parametrize(("target", "other"), ["AB", "BA"])
def test_four_to_six_reaches_the_intended_target(level, target, other):
    assert chance(scene(f"A {level} B", C={}), f"C attack {target}") == on(10) / 2
    swings = (
        play(scene(f"A {level} B", C={}), f"C attack {target}", 10, d, 1) for d in range(1, 7)
    )
    assert [hurt(fight) for fight in swings] == [other] * 3 + [target] * 3


@pytest.mark.clause("outside.high-low")
@pytest.mark.parametrize(
    ("target", "dice", "victim"),
    [
        ("A", (9,), ""),
        ("A", (10, 4), ""),
        ("A", (10, 3, 1), "B"),
        ("A", (14, 4), ""),
        ("A", (15, 4, 1), "A"),
        ("B", (14, 3), ""),
        ("B", (15, 3, 1), "A"),
    ],
)
def test_the_same_d20_must_hit_whoever_it_reaches(target, dice, victim):
    assert hurt(play(scene("A basic B", A=CHAIN, C={}), f"C attack {target}", *dice)) == victim


@pytest.mark.clause("outside.high-low")
def test_a_swing_into_a_pair_explains_itself():
    fight = scene("A basic B", A=CHAIN, C={})
    prompt = start(fight, "C attack A")
    assert (prompt.text, prompt.clause) == ("C rolls d20 to hit A with fists.", "outside.high-low")
    assert (
        stakes(rolling(fight))
        == "10–14 misses A, but may hit B. High-low decides whom a hit reaches."
    )
    assert verdicts(fight) == [
        ("hit", "Hits either", 0),
        ("hit_1", "Hits only B", None),
        ("miss", "Miss", 1),
    ]
    fight.answer(12)
    assert fight.prompt.text == "C rolls d6 to reach A."
    assert stakes(rolling(fight)) == "1 to 3 reaches B instead."
    assert verdicts(fight) == [("A", "Reaches A", 0), ("B", "Reaches B", 1)]
    fight.answer(6)
    assert told(fight) == [
        ("Attack: C rolls 12. Hits only B.", "outside.high-low"),
        ("High-low: C rolls 6. Reaches A.", "outside.high-low"),
        ("The attack roll is too low to hit A.", "outside.high-low"),
    ]


@pytest.mark.clause("basic.broken", "secure.hit", "lock.broken")
@pytest.mark.parametrize(("level", "left"), [("basic", 0), ("secure", 1), ("lock", 1)])
def test_a_bystanders_hit_on_the_holder_counts_even_by_accident(level, left):
    fight = scene(f"A {level} B", C={})
    assert holds(play(fight, "C attack A", 10, 1, 1)) == [f"A {level} B"]
    assert holds(play(fight, "C attack B", 10, 1, 1)) == ["A basic B"] * left


PILE = ("D lock B", "A basic D", "B pin E", "E basic F")


@pytest.mark.clause("outside.high-low")
def test_a_pile_has_one_face_each_in_the_order_added_and_stops_at_a_pin():
    fight = scene(*PILE, C={}, A=PLATE, D=CHAIN)
    assert chance(fight, "C attack D") == on(15) / 3
    start(fight, "C attack D")
    assert verdicts(fight) == [
        ("hit", "Hits anyone in the pile", 0),
        ("hit_2", "Hits only B or D", 0),
        ("hit_1", "Hits only B", None),
        ("miss", "Miss", 1),
    ]
    fight.answer(20)
    assert (fight.prompt.high, stakes(rolling(fight))) == (3, "1: A, 2: B, 3: D.")
    swings = (play(scene(*PILE, C={}), "C attack D", 10, face, 1) for face in (1, 2, 3))
    assert [hurt(fight) for fight in swings] == ["A", "B", "D"]


@pytest.mark.clause("outside.high-low")
def test_an_attacker_in_the_pile_is_left_out_of_it():
    chain = ("A basic B", "B basic C")
    assert start(scene(*chain), "A attack C", 10).high == 2
    assert [hurt(play(scene(*chain), "A attack C", 10, face, 1)) for face in (1, 2)] == ["B", "C"]
    assert hurt(play(scene(*chain), "A attack C", 9)) == ""
    assert hurt(play(scene(*chain), "A attack B", 6, 1)) == "B"


@pytest.mark.clause("outside.high-low", "grab.surprise", "outside.pin")
@pytest.mark.parametrize(
    ("held", "fields", "needs"), [((), {"surprised": True}, 9), (("D pin B",), {}, 6)]
)
def test_a_stray_blow_uses_the_openings_of_the_one_it_finds(held, fields, needs):
    fight = scene("A basic B", *held, B=fields | {"dexterity": 18}, C={})
    assert chance(fight, "C attack A") == on(10) / 2
    assert hurt(play(fight, "C attack A", needs - 1)) == ""
    assert hurt(play(fight, "C attack A", needs, 1, 1)) == "B"


@pytest.mark.clause("outside.high-low", "roll.hit")
def test_the_targets_opening_does_not_help_against_the_other():
    fight = scene("A basic B", A={"surprised": True}, C={"strength": 17})
    assert hurt(play(fight, "C attack A", 8, 1)) == ""
    assert hurt(play(fight, "C attack A", 9, 1, 1)) == "B"


@pytest.mark.clause("outside.high-low", "roll.hit")
def test_natural_ones_and_twenties_hold_in_a_scuffle():
    fight = scene("A basic B", A={"ac": -20}, B={"ac": 20}, C={})
    assert chance(fight, "C attack A") == Fraction(1, 40)
    assert chance(fight, "C attack B") == Fraction(19, 40)
    assert hurt(play(fight, "C attack B", 1)) == ""


@pytest.mark.parametrize(("die", "modifier", "victim"), [(3, 1, "A"), (6, 5, "A"), (1, -1, "B")])
def test_the_game_master_can_lean_on_high_low(die, modifier, victim):
    fight = scene("A basic B", C={})
    start(fight, "C attack A", 10)
    fight.add_modifier(modifier)
    fight.answer(die)
    assert fight.prompt.text == f"C rolls d2 for damage to {victim}."


@pytest.mark.clause("outside.grab")
@pytest.mark.parametrize(
    ("level", "needs", "left"),
    [("basic", 12, []), ("secure", 12, ["A basic B"]), ("lock", 12, ["A basic B"]), ("pin", 6, [])],
)
def test_grabbing_a_holder_counts_as_a_hit(level, needs, left):
    fight = scene(f"A {level} B", A={"dexterity": 16, "shield": 0, "hands": 1}, C={})
    assert holds(play(fight, "C grab A", needs - 1)) == [f"A {level} B"]
    assert holds(play(fight, "C grab A", needs)) == [*left, "C basic A"]


@pytest.mark.clause("outside.grab")
def test_grabbing_the_held_shakes_no_hold_on_them():
    fight = play(scene("A basic B", C={}, what_breaks_basic="any_hit"), "C grab B", "pass", 10)
    assert holds(fight) == ["A basic B", "C basic B"]


@pytest.mark.clause("outside.grab", "lock.damage")
def test_securing_and_squeezing_shake_nothing():
    fight = play(scene("A pin B", "C basic A"), "C secure A", 6)
    assert holds(fight) == ["A pin B", "C secure A"]
    assert holds(play(fight, "C wrestle A", 20, 1)) == ["A pin B", "C lock A"]
