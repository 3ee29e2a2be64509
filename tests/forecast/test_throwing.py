"""Anima's plan that throws, with and without the table's figures for impact damage."""

import pytest

from clinch import ClinchError
from clinch.forecast import matchup, wording
from tests.forecast.enumeration import assert_exact
from tests.forecast.fights import GUARD, MONK, pair

PLANS = {"A": "throw", "B": "get_free"}
TIGHT = ("A", "B", "mostly")
FIGURES = {"1": 20, "2": 40}


def assumed(fight):
    referee = fight._referee
    return wording.assumptions(matchup.match_up(referee.rules, referee.state, PLANS, 3, None))


@pytest.mark.parametrize(
    ("hold", "move"),
    [
        (None, "trap"),
        (("A", "B", "partial"), "trap"),
        (TIGHT, "throw"),
        (("B", "A", "partial"), "escape"),
    ],
)
def test_it_traps_until_it_can_throw(hold, move):
    assert pair("anima", MONK, GUARD, hold).planned_move("A", "throw", "B").move == move


def test_the_first_round_is_the_throws_own_odds():
    fight = pair("anima", MONK, GUARD, TIGHT)
    thrown = fight.forecast(PLANS, 1, "A").reached(1, "A")
    assert thrown == pytest.approx(float(fight.odds("A", "throw", "B").success), abs=1e-9)


def test_the_tables_figures_change_the_damage_but_not_the_chance_of_a_throw():
    blank = pair("anima", MONK, GUARD, TIGHT).forecast(PLANS, 3)
    entered = pair("anima", MONK, GUARD, TIGHT, impact_damage=FIGURES).forecast(PLANS, 3)
    assert blank.takeaway.startswith("B on the ground by round 3")
    assert blank.reached(3, "A") == pytest.approx(entered.reached(3, "A"))
    assert blank.damage(3, "B") == 0 < entered.damage(3, "B")


def test_a_throw_that_can_kill_agrees_with_enumeration():
    fight = pair("anima", MONK, {**GUARD, "life_points": 30}, TIGHT, impact_damage=FIGURES)
    assert assert_exact(fight, "throw", "get_free", 2, "A").down(2, "B") > 0.1


@pytest.mark.parametrize(("figures", "grades"), [({}, "1 or 2"), ({"1": 20}, "2")])
def test_missing_figures_are_named(figures, grades):
    assert (
        f"No impact damage is entered for grade {grades}, so such a throw by A counts as doing no "
        "damage. Enter the figures under House rules."
    ) in assumed(pair("anima", MONK, GUARD, impact_damage=figures))


def test_nothing_is_said_once_they_are_entered():
    assert "impact" not in " ".join(assumed(pair("anima", MONK, GUARD, impact_damage=FIGURES)))


def test_a_table_without_house_maneuvers_cannot_throw():
    with pytest.raises(ClinchError, match="The throw is a house maneuver"):
        pair("anima", MONK, GUARD, house_maneuvers=False).forecast(PLANS, 3)
