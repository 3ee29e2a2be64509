"""Going down, and what can be done to those who are."""

import pytest

from tests.rules.anima.table import (
    conditions,
    damage,
    holds,
    play,
    refusal,
    rolling,
    scene,
    start,
    told,
)


@pytest.mark.clause("life.down")
@pytest.mark.parametrize(
    ("death_at", "fates"),
    [
        pytest.param(
            "zero", ["", "dead", "dead", "dead"], marks=pytest.mark.switch("death_at", "zero")
        ),
        pytest.param(
            "minus_five_con",
            ["", "unconscious", "unconscious", "dead"],
            marks=pytest.mark.switch("death_at", "minus_five_con"),
        ),
    ],
)
def test_the_thresholds(death_at, fates):
    fight = scene("B partial C", "A partial B", B={"life_points": 50, "constitution": 7})
    fight.set_rulings(death_at=death_at)
    hits = (play(fight, "B outside_hit", damage=taken) for taken in (49, 1, 34, 1))
    assert ["".join(conditions(each)) for each in hits] == fates
    assert holds(fight) == ["A partial B"]
    assert refusal(fight, "B attack A")[1] == "table.down"


@pytest.mark.clause("life.down")
def test_with_no_life_points_nobody_drops():
    fight = play(scene(), "B outside_hit", damage=9999)
    assert (damage(fight), conditions(fight)) == (9999, set())
    fight.edit("B", life_points=100)
    assert told(fight)[-1] == ("B is dead.", "life.down")


def helpless(*given, how="unconscious", **fields):
    fight = scene(*given, **fields)
    fight.set_condition("B", how)
    return fight


@pytest.mark.clause("life.helpless")
@pytest.mark.parametrize("how", ["unconscious", "dead"])
def test_an_attack_is_rolled_against_0(how):
    fight = helpless("C fully B", how=how, A={"base_damage": 100}, B={"dodge": 90})
    assert damage(play(fight, "A attack B", 3)) == 0
    assert damage(play(fight, "A attack B", 70)) == 50
    defence = rolling(start(fight, "A attack B")).check.rolls[1]
    assert defence.modifiers == ((0, "B is helpless", "life.helpless", "Helpless", None),)


@pytest.mark.clause("life.helpless")
@pytest.mark.parametrize(("strength", "die", "taken"), [(5, 4, 40), (7, 4, 20), (20, 1, 10)])
def test_their_side_of_a_test_is_the_bare_characteristic(strength, die, taken):
    fight = helpless("A mostly B", B={"strength": strength, "impact_at": 3})
    assert fight.odds("A", "crush", "B").success == 1
    assert damage(play(fight, "A crush B", die)) == taken


@pytest.mark.clause("life.helpless")
def test_a_trap_that_hits_them_always_holds():
    assert holds(play(helpless(B={"agility": 20}), "A trap B", 70, 1)) == ["A partial B"]
    assert holds(play(helpless(), "A trap B", 69)) == []


@pytest.mark.clause("air.failure")
def test_strangling_the_unconscious_can_kill_at_once():
    assert conditions(play(helpless("A partial B"), "A strangle B", 1, 49)) == {"dead"}
