"""Fatigue: spent at a roll's prompt, and felt afterwards."""

import pytest

from clinch import ClinchError, Encounter
from tests.rules.anima.table import Called, Total, bonus, figures, give, scene, start, tags

pytestmark = pytest.mark.clause("roll.fatigue")


def refused(fight, points=1):
    before = fight.to_json()
    with pytest.raises(ClinchError) as error:
        fight.spend(points)
    assert fight.to_json() == before
    return str(error.value)


def exert(fight, points):
    """A spends the points on an attack that fumbles."""
    start(fight, "A attack B").spend(points)
    return give(fight, 1)


def test_each_point_adds_15_and_a_third_is_refused():
    fight = start(scene(A={"fatigue": 9}), "A attack B")
    assert fight.prompt.spendable == 2
    fight.spend()
    assert (bonus(fight), fight.prompt.spendable) == (15, 1)
    fight.spend()
    assert figures(fight)[1:] == [(30, "A spends fatigue", "roll.fatigue", "Fatigue")]
    assert refused(fight) == "A can spend at most 2 fatigue points a round."
    fight = Encounter.from_link(fight.to_link())
    give(fight, 50, "dodge", 20)  # a lead of 60 does 40% of 10
    assert (fight.fighter("B").damage, tags(fight, "A")) == (4, ["Fatigue 7/9"])
    assert "A spends 2 fatigue, and has 7 left." in fight.log()


@pytest.mark.parametrize("defence", ["block", "dodge"])
def test_the_two_points_are_for_the_whole_round(defence):
    fight = start(exert(scene(A={"fatigue": 9}), 1), "B attack A", 50, defence)
    assert "at most 2" in refused(fight, 2)
    fight.spend()
    assert bonus(fight) == 15
    start(give(fight, 50), "A attack B")
    assert "at most 2" in refused(fight)
    fight.cancel()
    fight.next_round()
    assert start(fight, "A attack B").prompt.spendable == 2


def test_style_takes_points_and_the_penalty_starts_with_the_next_roll():
    fight = start(scene(A={"fatigue": 5}), "A trap B", grandstand=True)
    fight.spend(2)
    assert bonus(fight) == 30
    assert (bonus(give(fight, 50)), fight.prompt.spendable) == (-40 - 20, 0)


@pytest.mark.parametrize(
    ("left", "penalty"), [(5, 0), (4, -10), (3, -20), (2, -40), (1, -80), (0, -120)]
)
def test_the_penalty_goes_by_what_is_left(left, penalty):
    fight = scene(A={"fatigue": left + 1})
    assert fight.odds("A", "trap", "B") == scene().odds("A", "trap", "B")
    exert(fight, 1).next_round()
    same = scene(A=dict.fromkeys(("attack", "block", "dodge"), penalty))
    for move in (("A", "trap", "B"), ("B", "trap", "A")):
        assert fight.odds(*move) == same.odds(*move)
    assert bonus(start(fight, "A trap B", grandstand=True)) == penalty
    assert (f"Tired −{-penalty}" in tags(fight, "A")) == bool(penalty)


@pytest.mark.parametrize(
    ("fields", "answers", "points", "reason"),
    [
        ({}, (), 1, "A has no points"),
        ({"fatigue": 1}, (), 2, "A does not have that much fatigue left"),
        ({"fatigue": 9}, (95,), 1, "before the first die"),
        ({"fatigue": 9}, (Called("hit"),), 1, "A has no points"),  # the opposed test
        ({"fatigue": 9}, (), 0, "from 1"),
        ({"fatigue": 9}, (), "some", "from 1"),
    ],
)
def test_what_cannot_be_spent(fields, answers, points, reason):
    assert reason in refused(start(scene(A=fields), "A trap B", *answers), points)


@pytest.mark.parametrize(
    ("target", "answer"), [({}, Called("miss")), ({"damage_resistance": True}, Total(20))]
)
def test_points_are_charged_however_the_roll_is_answered(target, answer):
    fight = start(scene(A={"fatigue": 9}, B=target), "A attack B")
    fight.spend()
    assert tags(give(fight, answer), "A") == ["Fatigue 8/9"]
    fight.undo()
    fight.cancel()
    assert tags(fight, "A") == ["Fatigue 9/9"]
