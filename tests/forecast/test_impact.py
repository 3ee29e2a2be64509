"""Comparing numbers: in the API, before and after, and over a range."""

from collections import deque
from itertools import count

import pytest

from clinch import ClinchError, Encounter
from clinch.cli.files import referee_of
from clinch.engine.registry import rule_set
from clinch.forecast.impact import Impact, Sweep

PLANS = {"A": "hold", "B": "fight_back"}


def grabber(**rulings):
    fight = Encounter.new("adnd", **rulings)
    fight.add("A", thac0=20)
    fight.add("B", thac0=20, weapon="club")
    return fight


def grapplers(**rulings):
    fight = Encounter.new("anima", **rulings)
    fight.add("A", attack=100)
    fight.add("B", attack=100)
    fight.set_hold("B", "A", "mostly")
    return fight


def ran(work):
    deque(work.run(), maxlen=0)
    assert work.done == 1
    return work


def changed(game, **rulings):
    rules = rule_set(game)
    source = rules.empty_state().rulings
    return rules, source, source.changed(rulings)


def test_a_number_is_compared_at_the_values_given():
    plans = {"A": "hold", "B": "wait"}
    found = grabber().compare_rulings("opportunity_bonus", plans, 1, "A", [4, "+2", "−1", 4])
    assert list(found) == [4, 2, -1]
    for bonus, forecast in found.items():
        # Each needs a 10. The club must miss, and then the grab must hit.
        assert forecast.reached(1, "A") == pytest.approx((9 - bonus) / 20 * 11 / 20)


@pytest.mark.parametrize(
    ("fight", "name", "values"),
    [
        (grabber, "opportunity_bonus", [2, 3, 4, 5, 6]),
        (lambda: grabber(opportunity_bonus=20), "opportunity_bonus", [4, 18, 19, 20]),
        (lambda: grapplers(fully_from=4), "mostly_from", [1, 2, 3]),
        (grapplers, "penalties.mostly.attack", [-100, -90, -80, -70, -60]),
    ],
)
def test_usual_values(fight, name, values):
    assert list(fight().compare_rulings(name, {"A": "wait", "B": "wait"}, 1)) == values


def test_values_pick_among_a_switch():
    assert list(grabber().compare_rulings("both_hit", PLANS, 1, values=["nothing"])) == ["nothing"]


def test_a_cell_is_tried_beside_the_other_changed_cells():
    plans, other = {"A": "fight_back", "B": "wait"}, {"partial/block": -90}
    found = grapplers(penalties=other).compare_rulings(
        "penalties.mostly/attack", plans, 1, values=[0, -80]
    )
    alike = grapplers(penalties={**other, "mostly/attack": 0}).forecast(plans, 1)
    assert found[0].damage(1, "B") == alike.damage(1, "B") > found[-80].damage(1, "B")


@pytest.mark.parametrize(
    ("name", "values", "message"),
    [
        ("mostly_from", [], "from 1 to 50"),
        ("mostly_from", count(1), "from 1 to 50"),
        ("mostly_from", "12", "as a list"),
        ("mostly_from", 3, "as a list"),
        ("mostly_from", [None], "empty"),
        ("mostly_from", [2.5], "whole number"),
        ("mostly_from", [11], "(?i)fully"),
        ("trap_penalty", [10**6], "−300"),
        ("trap_penalty.x", None, "no cells"),
        ("penalties", None, "one of its cells"),
        ("penalties.mostly/attack", ["x"], "whole number"),
        ("damage_table", [3], "core_exxet"),
    ],
)
def test_bad_values_are_refused(name, values, message):
    with pytest.raises(ClinchError, match=message):
        grapplers().compare_rulings(name, {"A": "wait", "B": "wait"}, 1, values=values)


def test_impact_shows_only_the_match_ups_that_move():
    (row,) = ran(Impact(*changed("adnd", pinned_target_bonus=-20))).rows
    assert row[:2] == ("Stabbing a pinned guard", "Guard down by round 3")
    assert int(row.before[:-1]) > 10 * int(row.after.strip("<%"))


def test_impact_turns_to_a_figure_that_moves():
    rows = ran(Impact(*changed("anima", death_at="minus_five_con"))).rows
    assert [row.measure for row in rows] == ["Thug dead after round 2"]
    assert rows[0].before != rows[0].after


def test_impact_that_moves_nothing_says_what_it_measured():
    impact = ran(Impact(*changed("adnd", initiative_by="side")))
    assert [row.before == row.after and "round" in row.measure for row in impact.rows] == [True] * 3
    assert "may still matter" in impact.note


def test_impact_on_this_fight():
    state = referee_of(grabber()).state
    impact = ran(Impact(*changed("adnd", opportunity_bonus=-4), state, ("A", "B")))
    assert impact.rows[-1].label == "This fight"
    assert impact.rows[-1].before != impact.rows[-1].after


def test_a_sweep_stops_where_another_number_would_be_contradicted():
    sweep = ran(Sweep(*changed("anima"), None, None, "mostly_from"))
    assert (sweep.values[0], sweep.values[-1]) == (1, 10)
    chances = list(sweep.measure.row.values)
    assert len(chances) == len(sweep.values)
    assert chances == sorted(set(chances), reverse=True)
