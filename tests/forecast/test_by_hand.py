"""Forecasts against figures worked out here from the rules, and against `odds`."""

from fractions import Fraction
from itertools import product

import pytest
from pytest import approx  # noqa: PT013

from clinch import Encounter
from clinch.engine.registry import rule_set
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, pair
from tests.playing import settle

PIN_AND_WAIT = {"A": "pin", "B": "wait"}


def share(test, sides=20):
    return Fraction(sum(map(test, product(range(1, sides + 1), repeat=2))), sides**2)


def test_a_markov_chain_from_the_first_grab_to_the_pin():
    """B has a club, so strikes at each grab, and never takes the lock for a wrestling win."""
    fight = pair("adnd", {"thac0": 16}, {"thac0": 20, "weapon": "club"})

    def wins(needs, other_needs):
        def test(dice):
            hits = dice[0] >= needs
            return hits and (dice[1] < other_needs or dice[0] - needs > dice[1] - other_needs)

        return share(test)

    struck = Fraction(15, 20)  # THAC0 20 against AC 10, at +4
    grab = (1 - struck) * Fraction(15, 20)
    lock = wins(4, 8)  # both are unarmoured, at +2
    broken = wins(5, 4)  # B resists the pin at +3
    pin = (1 - broken) * share(lambda dice: dice[0] - 3 > dice[1])
    arrows = {
        "free": {"basic": grab, "free": 1 - grab},
        "basic": {"new lock": lock, "basic": 1 - lock},
        "new lock": {"lock": 1},
        "lock": {"pin": pin, "basic": broken, "lock": 1 - pin - broken},
        "pin": {"pin": 1},
    }
    forecast = fight.forecast(PIN_AND_WAIT, 10)
    now, damage = dict.fromkeys(arrows, 0) | {"free": 1}, 0
    for number in range(1, 11):
        damage += now["free"] * struck * Fraction(7, 2)
        now = {end: sum(now[at] * arrows[at].get(end, 0) for at in arrows) for end in arrows}
        assert forecast.free(number) == approx(now["free"], abs=1e-13)
        assert forecast.chance(number, "A", "basic") == approx(now["basic"], abs=1e-13)
        assert forecast.chance(number, "A", "lock") == approx(now["new lock"] + now["lock"])
        assert forecast.chance(number, "A", "pin") == approx(now["pin"], abs=1e-13)
        assert forecast.damage(number, "A") == approx(damage, abs=1e-12)
    assert forecast.takeaway == f"B pinned by round 10: {float(now['pin']):.0%}"


def test_air_runs_out_as_rounds_4_and_7_start():
    fight = pair("anima", {}, {"phr": 40}, ("A", "B", "fully"))
    fight.set_condition("B", "strangled")
    forecast = fight.forecast({"A": "wait", "B": "wait"}, 7)
    first, second = 0.39, 0.44  # d100 + 40 is under 80; then the same at −5
    assert [forecast.down(number, "B") for number in (3, 4, 6)] == approx([0, first, first])
    assert forecast.condition(6, "B", "dead") == 0
    assert forecast.condition(7, "B", "dead") == approx(first * second)
    assert forecast.down(7, "B") == approx(1 - (1 - first) * (1 - second))
    assert forecast.chance(7, "A", "fully") == approx(1)


def test_recovery_stops_at_real_damage_and_wakes_the_fallen():
    fight = pair("adnd", {}, {"hp": 5})
    fight.set_damage("A", 5, 3)
    fight.set_damage("B", 6, 2)
    forecast = fight.forecast({"A": "wait", "B": "wait"}, 5)
    assert [forecast.damage(number, "A") for number in range(1, 6)] == [4, 3, 3, 3, 3]
    assert [forecast.damage(number, "B") for number in range(1, 6)] == [5, 4, 3, 2, 2]
    assert [forecast.down(number, "B") for number in range(1, 4)] == [1, 0, 0]


@pytest.mark.parametrize(
    ("hold", "move", "level"),
    [
        (None, "grab", "basic"),
        (("A", "B", "secure"), "wrestle", "lock"),
        (("A", "B", "lock", 2), "pin", "pin"),
    ],
)
def test_one_adnd_move_equals_its_odds(hold, move, level):
    fight = pair("adnd", WRESTLER, KNIFER, hold)
    assert fight.planned_move("A", "pin", "B").move == move
    expected = fight.odds("A", move, "B").success
    assert fight.forecast(PIN_AND_WAIT, 1).chance(1, "A", level) == approx(expected, abs=1e-14)


def test_one_anima_move_equals_its_odds():
    fight = pair("anima", MONK, GUARD)
    forecast, odds = fight.forecast({"A": "trap", "B": "wait"}, 1), fight.odds("A", "trap", "B")
    for level in rule_set("anima").levels_by_id:
        assert forecast.chance(1, "A", level) == approx(odds.outcomes[level], abs=1e-14)


@pytest.mark.parametrize(
    ("game", "a", "b"),
    [
        ("adnd", {**WRESTLER, "hp": 9}, {**BRAWLER, "hp": 7}),
        ("anima", {**MONK, "life_points": 30}, {**GUARD, "life_points": 25}),
    ],
)
def test_every_round_sums_to_one_for_every_pair_of_plans(game, a, b):
    fight = pair(game, a, b)
    for plans in product(fight.plans, repeat=2):
        forecast = fight.forecast(dict(zip("AB", plans, strict=True)), 4)
        for number in range(1, 5):
            holds = product("AB", rule_set(game).levels_by_id)
            held = sum(forecast.chance(number, *hold) for hold in holds)
            assert held + forecast.free(number) == approx(1, abs=1e-12)


def test_a_fighter_who_has_acted_sits_out_the_first_round():
    fight = pair("adnd", WRESTLER, KNIFER)
    fight.play("A", "grab", "B")
    settle(fight, [1, 20])
    forecast = fight.forecast(PIN_AND_WAIT, 2)
    assert fight.planned_move("A", "pin", "B") is None
    assert forecast.chance(1, "A", "basic") == 1
    assert forecast.chance(2, "A", "lock") == approx(fight.odds("A", "wrestle", "B").success)


def test_who_goes_first():
    fight = pair("adnd", WRESTLER, BRAWLER, ("A", "B", "basic"))
    plans = {"A": "hold", "B": "get_free"}
    secured = fight.odds("A", "secure", "B").success
    stays = 1 - fight.odds("B", "break_free", "A").success
    stays_secure = share(lambda dice: dice[0] + 16 <= dice[1] + 17)
    expected = {"A": secured * stays_secure, "B": stays * secured}
    expected[None] = sum(expected.values()) / 2
    for first, chance in expected.items():
        assert fight.forecast(plans, 1, first).chance(1, "A", "secure") == approx(chance)


def test_comparing_rulings_is_the_forecast_under_each_and_changes_nothing():
    hold = ("A", "B", "basic")
    fight = pair("adnd", WRESTLER, BRAWLER, hold)
    before = fight.to_json()
    compared = fight.compare_rulings("both_hit", PIN_AND_WAIT, 1)
    assert list(compared) == ["better_margin", "lowest_die", "nothing"]
    for value, forecast in compared.items():
        odds = pair("adnd", WRESTLER, BRAWLER, hold, both_hit=value).odds("A", "wrestle", "B")
        assert forecast.chance(1, "A", "lock") == approx(odds.success)
    assert fight.to_json() == before


def test_bystanders_and_an_open_prompt_are_left_out():
    fight = Encounter.new("adnd")
    for name in ("C", "B", "D", "A"):
        fight.add(name, **BRAWLER)
    fight.set_hold("C", "D", "lock")
    expected = fight.odds("A", "grab", "B").success
    fight.play("A", "grab", "B")
    forecast = fight.forecast({" a ": "Pin", "b": "wait"}, 1)
    assert forecast.chance(1, "A", "basic") == approx(expected)
    assert forecast.plans == PIN_AND_WAIT
