"""Subdual damage, recovery, and going down."""

import pytest

from clinch import ClinchError
from tests.rules.adnd.table import (
    SWORD,
    chance,
    end_round,
    holds,
    legal,
    on,
    play,
    refusal,
    scene,
    told,
    wounds,
)


def punch(fight, die):
    return play(fight, "A attack B", 20, die)


def conditions(fight):
    return fight.fighter("B").conditions


@pytest.mark.clause("subdual.split")
def test_every_fourth_point_of_subdual_is_real():
    fight = scene()
    taken = [wounds(punch(fight, 1), "B") for _ in range(8)]
    assert taken == [(1, 0), (2, 0), (3, 0), (4, 1), (5, 1), (6, 1), (7, 1), (8, 2)]


@pytest.mark.clause("subdual.split")
def test_the_quarter_counts_what_has_healed_and_not_real_wounds():
    fight = punch(punch(scene(), 2), 1)
    fight.play("B", "outside_hit", damage=5)
    fight.rest()
    assert wounds(fight, "B") == (5, 5)
    assert wounds(punch(fight, 1), "B") == (6, 6)


@pytest.mark.clause("subdual.recovery")
@pytest.mark.parametrize(
    ("rule", "left"),
    [
        pytest.param(
            "quiet_rounds",
            [4, 3, 2, 1, 1],
            marks=pytest.mark.switch("subdual_recovery", "quiet_rounds"),
        ),
        pytest.param(
            "every_round",
            [3, 2, 1, 1, 1],
            marks=pytest.mark.switch("subdual_recovery", "every_round"),
        ),
    ],
)
def test_temporary_damage_heals_a_point_a_round(rule, left):
    fight = punch(scene(A={"strength": 18}, subdual_recovery=rule), 2)
    for damage in left:
        end_round(fight)
        assert wounds(fight, "B") == (damage, 1)


@pytest.mark.clause("subdual.recovery")
def test_real_damage_and_a_squeeze_for_nothing_leave_the_round_quiet():
    fight = scene("A lock B", A={"strength": 3})
    fight.set_damage("B", 3, 0)
    play(fight, "A squeeze B").play("B", "outside_hit", damage=2)
    end_round(fight)
    assert told(fight)[0] == ("B recovers 1 (4 in all).", "subdual.recovery")


@pytest.mark.clause("hp.down", "table.down")
def test_a_fighter_drops_at_zero_lets_go_and_wakes_above_it():
    fight = scene("A lock B", "B basic C", B={"hp": 3})
    end_round(fight)
    assert (wounds(fight, "B"), conditions(fight)) == ((1, 0), ())
    play(fight, "A squeeze B")
    assert told(fight)[1:] == [
        ("B takes 2 subdual damage (0 hp left).", "subdual.split"),
        ("B falls unconscious.", "hp.down"),
        ("C is free of B.", "table.down"),
    ]
    assert holds(fight) == ["A lock B"]
    assert not any(offer.legal for offer in fight.moves("B"))
    message = "B is unconscious. The game master can change that."
    assert refusal(fight, "B wrestle A") == (message, "table.down")
    end_round(fight)
    assert conditions(fight) == ("unconscious",)
    end_round(fight, "pass")
    assert (conditions(fight), legal(fight, "B", "A")) == ((), {"wrestle", "attack"})


@pytest.mark.clause("hp.down")
@pytest.mark.parametrize(
    ("rule", "fatal"),
    [
        pytest.param("minus_ten", 15, marks=pytest.mark.switch("death_at", "minus_ten")),
        pytest.param("zero", 5, marks=pytest.mark.switch("death_at", "zero")),
    ],
)
def test_only_real_damage_kills_and_the_dead_do_not_recover(rule, fatal):
    fight = scene(B={"hp": 5}, death_at=rule)
    fight.set_damage("B", 40, fatal - 1)
    assert conditions(fight) == ("unconscious",)
    fight.play("B", "outside_hit", damage=1)
    assert conditions(fight) == ("dead",)
    end_round(fight)
    assert wounds(fight, "B") == (41, fatal)
    with pytest.raises(ClinchError, match="Nobody has anything to recover"):
        fight.rest()


@pytest.mark.clause("hp.down")
def test_without_hit_points_nobody_drops():
    fight = scene()
    fight.play("B", "outside_hit", damage=9999)
    assert (wounds(fight, "B"), conditions(fight)) == ((9999, 9999), ())


@pytest.mark.clause("hp.helpless", "table.down")
@pytest.mark.parametrize("condition", ["unconscious", "dead"])
def test_nothing_is_rolled_against_the_helpless(condition):
    fight = scene(B=SWORD | {"magic": 20, "strength": 25})
    fight.set_condition("B", condition)
    fight.set_acted("B")
    for move, level in (("grab", "basic"), ("secure", "secure"), ("wrestle", "lock")):
        assert chance(fight, f"A {move} B") == 1
        assert holds(play(fight, f"A {move} B")) == [f"A {level} B"]
    assert holds(play(fight, "A release B")) == []
    fight.set_hold("A", "B", "lock", 2)
    assert chance(fight, "A pin B") == 1
    assert holds(play(fight, "A pin B")) == ["A pin B"]


@pytest.mark.clause("hp.helpless", "outside.high-low")
def test_a_blow_at_the_helpless_does_not_stray_but_one_can_stray_to_them():
    fight = scene("A basic B", B={"magic": 20}, C={})
    fight.set_condition("B", "unconscious")
    assert (chance(fight, "C attack B"), chance(fight, "C attack A")) == (1, on(10) / 2)
    play(fight, "C attack B", 2)
    assert told(fight)[0] == ("B is helpless, so the attack hits.", "hp.helpless")
    assert wounds(play(fight, "C attack A", 1, 3, 1), "B") == (3, 0)
    assert wounds(play(fight, "C attack A", 1, 4), "A") == (0, 0)
