"""`Forecast.reached` and the words around it, against figures worked out here from the rules."""

import pytest
from pytest import approx  # noqa: PT013

from clinch import ClinchError
from clinch.engine.authoring.plans import DOWN, FREE, HOLD
from clinch.forecast import matchup
from clinch.forecast.chain import Chain
from clinch.forecast.goals import Aim
from tests.forecast.enumeration import assert_exact
from tests.forecast.fights import BRAWLER, GUARD, MONK, WRESTLER, pair


def test_a_take_down_counts_though_the_foe_stands_up_in_the_same_round():
    fight = pair("anima", MONK, GUARD)
    misses = 1 - float(fight.odds("A", "take_down", "B").success)
    forecast = fight.forecast({"A": "take_down", "B": "get_free"}, 6, first="A")
    for number in range(1, 7):
        assert forecast.condition(number, "B", "knocked_down") == 0
        assert forecast.reached(number, "A") == approx(1 - misses**number)
    assert forecast.takeaway.startswith("B on the ground by round 6: ")


def test_a_knockout_counts_though_the_foe_wakes_as_the_round_ends():
    fight = pair("adnd", {}, {"hp": 1}, ("A", "B", "lock"), subdual_recovery="every_round")
    fight.set_acted("A")  # so the squeeze of 1, and the recovery of 1, both come as the round ends
    forecast = assert_exact(fight, "hurt", "wait", 1)
    assert (forecast.reached(1, "A"), forecast.down(1, "B")) == (1, 0)
    assert forecast.takeaway == "B down by round 1: 100%"


def test_a_foe_who_is_down_meets_a_goal_that_was_never_reached():
    fight = pair("adnd", {}, {"hp": 1}, ("A", "B", "lock"))
    forecast = fight.forecast({"A": "pin", "B": "wait"}, 1)
    assert (forecast.reached(1, "A"), forecast.chance(1, "A", "pin")) == (1, 0)
    assert forecast.takeaway == "B pinned or down by round 1: 100%"


def test_a_goal_already_met_is_judged_as_the_round_ends():
    fight = pair("adnd", WRESTLER, BRAWLER, ("A", "B", "secure"))
    forecast = assert_exact(fight, "hold", "get_free", 2, "A")
    stays = 1 - float(fight.odds("B", "break_free", "A").success)
    assert forecast.reached(1, "A") == approx(stays)
    assert forecast.reached(1, "B") == approx(1 - stays)
    held = sum(forecast.chance(2, "A", level) for level in ("basic", "secure"))
    assert forecast.takeaway == f"B still held after round 2: {held:.0%}"


def test_a_foe_who_starts_down_may_wake():
    fight = pair("adnd", {}, {"hp": 5})
    fight.set_damage("B", 6, 2)
    forecast = fight.forecast({"A": "fight_back", "B": "wait"}, 2)
    assert [forecast.reached(number, "A") for number in (1, 2)] == [1, 0]
    assert forecast.takeaway == "B still down after round 2: 0%"


def test_a_plan_with_no_goal_cannot_drop_a_foe_with_no_hit_points():
    forecast = pair("adnd", {}, {}).forecast({"A": "fight_back", "B": "wait"}, 3)
    assert forecast.reached(3, "A") == 0


def test_waiting_has_no_goal():
    forecast = pair("adnd", {}, {}).forecast({"A": "wait", "B": "wait"}, 2)
    assert forecast.takeaway == "Both free after round 2: 100%"
    with pytest.raises(ClinchError, match="A only waits"):
        forecast.reached(1, "A")


def test_the_chain_follows_any_goal_whatever_the_plans():
    fight = pair("anima", {}, {"phr": 40}, ("A", "B", "fully"))
    fight.set_condition("B", "strangled")
    rules, state = fight._referee.rules, fight._referee.state
    chain = Chain(matchup.match_up(rules, state, {"A": "wait", "B": "wait"}, 4, None))
    assert chain.reached(Aim(DOWN, "A", "B")) == approx([0, 0, 0, 0.39])  # d100 + 40 under 80
    assert chain.reached(Aim(HOLD, "A", "B")) == approx([1] * 4)
    assert chain.reached(Aim(FREE, "B", "A")) == [0] * 4
