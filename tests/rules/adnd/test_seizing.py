"""Attacks that seize, hugs, and the plans that use them."""

from fractions import Fraction

import pytest

from tests.rules.adnd.table import (
    RULES,
    asked,
    chance,
    end_round,
    hint,
    holds,
    labels,
    on,
    play,
    refusal,
    scene,
    start,
    wounds,
)  # fmt: skip

PAW = {"other_attacks": "paw 1d6 seizes on 18"}
SNAKE = {"other_attacks": "bite 1d4 seizes", "hug": "2d4", "hands": 0}
HUG = {"hug": "2d4+1", "strength": 19}


@pytest.mark.clause("attack.seizes")
@pytest.mark.parametrize(("die", "held"), [(17, []), (18, ["A basic B"]), (20, ["A basic B"])])
def test_the_die_itself_decides_whether_a_hit_seizes(die, held):
    fight = scene(A=PAW | {"strength": 17})
    assert (chance(fight, "A attack B"), hint(fight, "A attack B")) == (on(9), "Paw, seizes on 18+")
    assert (holds(play(fight, "A attack B", die, 2)), wounds(fight, "B")) == (held, (3, 3))


def test_a_high_die_that_misses_seizes_nobody():
    assert holds(play(scene(A=PAW, B={"ac": 0}), "A attack B", 19)) == []


@pytest.mark.parametrize(("verdict", "held"), [("hit", []), ("seize", ["A basic B"])])
def test_a_called_verdict_says_whether_it_seizes(verdict, held):
    fight = scene(A=PAW)
    assert start(fight, "A attack B").verdicts == ("seize", "hit", "miss")
    fight.answer_verdict(verdict)
    fight.skip_roll()
    assert holds(fight) == held


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("A lock B", ["A lock B"]),
        ("B basic A", ["A basic B"]),
        ("B lock A", ["B basic A"]),
        ("C pin B", ["C pin B", "A basic B"]),
    ],
)
def test_seizing_beside_another_hold(before, after):
    assert holds(play(scene(before, A=SNAKE), "A attack B", 10, 1)) == after


@pytest.mark.parametrize(("die", "reach", "taken"), [(18, 4, "B"), (18, 3, "C"), (17, 4, "")])
def test_a_stray_blow_seizes_whoever_it_reaches(die, reach, taken):
    fight = play(scene("B secure C", A=PAW), "A attack B", die, reach, 1)
    assert [held for holder, held, _ in fight.holds if holder == "A"] == list(taken)


def test_the_helpless_are_always_seized_and_an_attack_of_opportunity_never_seizes():
    assert holds(play(scene(A=SNAKE), "B grab A", "attack", 20, 1)) == []
    fight = scene(A=PAW)
    fight.set_condition("B", "unconscious")
    assert holds(play(fight, "A attack B", 1)) == ["A basic B"]


@pytest.mark.clause("attack.hug")
@pytest.mark.parametrize("level", ["basic", "secure", "lock", "pin"])
def test_a_hug_does_its_own_real_damage_from_any_hold_once_a_round(level):
    fight = scene(f"A {level} B", A=HUG)
    assert hint(fight, "A squeeze B") == "Hug for 2d4+1 real damage"
    assert wounds(play(fight, "A squeeze B", 5), "B") == (6, 6)
    assert "already squeezed" in refusal(fight, "A squeeze B")[0]
    fight.next_round()
    assert wounds(play(fight, "A squeeze B", 5), "B") == (12, 12)
    assert holds(fight) == [f"A {level} B"]


def test_a_hug_needs_a_hold_of_the_creatures_own():
    reason = "A does not have B in a hold. Grab or seize B first."
    assert refusal(scene("B basic A", A=HUG), "A squeeze B") == (reason, "attack.hug")


def test_taking_a_lock_hugs_unless_the_hug_is_spent():
    fight = play(scene("A basic B", A=HUG), "A wrestle B", 20, 1, 4)
    assert (holds(fight), wounds(fight, "B")) == (["A lock B"], (5, 5))
    fight = play(scene("A secure B", A=HUG), "A squeeze B", 4)
    for step in [
        ("A loosen B",),
        ("A secure B", 20),
        ("A wrestle B", 20, 1),
        ("B wrestle A", 20, 1),
    ]:
        assert "already squeezed" in refusal(play(fight, *step), "A squeeze B")[0]
    assert wounds(fight, "B") == (5, 5)


def test_a_creature_with_no_hands_seizes_and_is_asked_to_hug_as_the_round_ends():
    fight = play(scene(A=SNAKE), "A attack B", 10, 1)
    fight.next_round()
    question = "A has not hugged B this round."
    assert asked(fight.prompt) == ("A", question, ("squeeze", "pass"), "squeeze", "attack.hug")
    assert labels(fight) == ["Hug for 2d4", "Pass"]
    fight.answer("squeeze")
    fight.answer(7)
    assert (fight.round, holds(fight), wounds(fight, "B")) == (2, ["A basic B"], (8, 8))
    end_round(fight, "pass")
    assert wounds(fight, "B") == (8, 8)


@pytest.mark.parametrize(
    ("held", "fields", "plan", "move", "options"),
    [
        ((), SNAKE, "hurt", "attack", {"using": "bite"}),
        ((), PAW, "hold", "grab", {}),
        ((), PAW | {"hands": 0}, "hold", "attack", {"using": "paw"}),
        (("A basic B",), SNAKE, "hurt", "squeeze", {}),
        (("A basic B",), HUG, "pin", "wrestle", {}),
        (("B basic A",), {"weapon": "long bow"}, "fight_back", "attack", {"using": "fists"}),
    ],
)
def test_plans(held, fields, plan, move, options):
    planned = scene(*held, A=fields).planned_move("A", plan, "B")
    assert (planned.move, planned.options) == (move, options)


def test_a_forecast_counts_the_bite_and_each_hug():
    forecast = scene(A=SNAKE).forecast({"A": "hurt", "B": "wait"}, 2)
    hit, bite, hug = Fraction(11, 20), Fraction(5, 2), 5
    first = hit * (bite + hug)
    assert forecast.damage(1, "B") == pytest.approx(first)
    assert forecast.damage(2, "B") == pytest.approx(first + hit * hug + (1 - hit) * first)


@pytest.mark.parametrize(("name", "die"), [("Owlbear", 18), ("Constrictor", 7)])
def test_the_ready_made_creatures_seize_and_hug(name, die):
    fight = play(scene(A=RULES.opponents[name]), "A attack B", die, 1)
    assert holds(fight) == ["A basic B"]
    damage, real = wounds(play(fight, "A squeeze B", 2), "B")
    assert damage == real >= 3
