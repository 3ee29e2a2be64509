"""What pruning costs, against the chain without it and against sums done by hand."""

from collections import deque

import pytest

from clinch import ClinchError
from clinch.forecast import pruning
from clinch.forecast.chain import Chain
from clinch.forecast.chernoff import Threshold
from clinch.forecast.matchup import match_up
from clinch.forecast.result import Forecast
from tests.forecast.enumeration import assert_exact
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, figures, pair


def adnd(a, b, hold=None, other=BRAWLER):
    return pair("adnd", {**WRESTLER, "hp": a}, {**other, "hp": b}, hold)


def anima(a, b):
    return pair("anima", {**MONK, "life_points": a}, {**GUARD, "life_points": b})


def wounded_and_cursed():
    fight = adnd(100, 90, ("A", "B", "lock"))
    fight.set_damage("B", 70, 60)
    fight.add_effect("A", "Cursed", -4, "damage", rounds=3)
    return fight


def worked(fight, plans, rounds):
    """Every figure of every round, and the chain that gave them."""
    referee = fight._referee
    named = dict(zip("AB", plans, strict=True))
    chain = Chain(match_up(referee.rules, referee.state, named, rounds, None))
    deque(chain.run(), maxlen=0)
    forecast = Forecast(chain.projection)
    found = {
        (number, key): value
        for number in range(1, rounds + 1)
        for key, value in figures(forecast, fight.rules, number).items()
    }
    return found, chain


def prune_from_the_start(monkeypatch):
    monkeypatch.setattr(pruning, "_FEW_PAIRS", 0)


@pytest.mark.parametrize(
    ("set_up", "plans", "rounds"),
    [
        (lambda: adnd(100, 90), ("pin", "hurt"), 5),
        (lambda: adnd(16, 14), ("hurt", "hurt"), 5),
        (lambda: adnd(14, 90, other=KNIFER), ("pin", "fight_back"), 6),
        (lambda: adnd(None, 12), ("fight_back", "fight_back"), 7),
        (wounded_and_cursed, ("hurt", "fight_back"), 6),
        (lambda: anima(3000, 3000), ("fight_back", "fight_back"), 3),
        (lambda: anima(150, 250), ("take_down", "fight_back"), 4),
    ],
)
def test_the_error_is_within_what_was_counted(monkeypatch, set_up, plans, rounds):
    """The loose limit lets pruning go far enough for a wrong count to show."""
    with monkeypatch.context() as patch:
        patch.setattr(pruning, "_FEW_PAIRS", 10**9)
        patch.setattr(pruning, "_FEW_WOUNDS", 10**9)
        exact, whole = worked(set_up(), plans, rounds)
    assert whole.error == 0
    prune_from_the_start(monkeypatch)
    for limit in (pruning.MOST_ERROR, 0.1):
        monkeypatch.setattr(pruning, "MOST_ERROR", limit)
        found, chain = worked(set_up(), plans, rounds)
        assert chain.error <= limit
        for (number, key), value in exact.items():
            most = 1000 if key[-1] == "damage" else 1
            assert abs(found[number, key] - value) <= most * (chain.error + 1e-12), (number, key)


def test_a_drop_that_takes_every_blow_at_its_worst_is_kept(monkeypatch):
    prune_from_the_start(monkeypatch)
    fight = pair("adnd", {"weapon": "knife", "thac0": 10}, {"hp": 9})  # 1d3, three times
    forecast = assert_exact(fight, "fight_back", "wait", 3)
    assert forecast.down(2, "B") == 0
    assert forecast.down(3, "B") == pytest.approx((19 / 20 / 3) ** 3)


@pytest.mark.parametrize(
    ("set_up", "without", "plans"),
    [
        (lambda: adnd(100, 90), lambda: adnd(None, None), ("hurt", "pin")),
        (lambda: anima(3000, 3000), lambda: anima(None, None), ("hurt", "fight_back")),
    ],
)
def test_ten_rounds_that_drop_nobody_go_as_with_no_hit_points(monkeypatch, set_up, without, plans):
    monkeypatch.setattr("clinch.limits.FORECAST_WORK", 2_000_000)  # too little without pruning
    found, chain = worked(set_up(), plans, 10)
    assert chain.error <= 1e-8
    assert found == pytest.approx(worked(without(), plans, 10)[0], abs=1e-8)


def test_a_game_that_makes_no_promise_has_all_its_wounds_followed(monkeypatch):
    fight = anima(3000, 3000)
    playbook = match_up(*_position(fight), {"A": "wait", "B": "wait"}, 1, None).playbook
    monkeypatch.setattr(playbook, "drops_by_total", False)
    monkeypatch.setattr("clinch.limits.FORECAST_WORK", 2_000_000)
    with pytest.raises(ClinchError, match="too many ways"):
        fight.forecast({"A": "hurt", "B": "fight_back"}, 10)


@pytest.mark.parametrize(("amount", "ways"), [(7, 21), (11, 3), (12, 1), (13, 0)])
def test_the_bound_on_two_dice(amount, ways):
    threshold = Threshold(amount)
    die = threshold.cumulants([(face, 1 / 6) for face in range(1, 7)])
    bound = threshold.chance_reached(die, die)
    assert ways / 36 - 1e-12 <= bound <= 1
    if amount >= 12:
        assert bound == pytest.approx(ways / 36, abs=1e-12)


def _position(fight):
    return fight._referee.rules, fight._referee.state
