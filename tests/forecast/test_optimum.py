"""Advice against perfect play. docs/advice.md gives the figures for all the small fights."""

import pytest

from clinch.engine.registry import rule_set
from tests.forecast.fights import pair
from tests.forecast.optimum import Optimum
from tests.forecast.small_fights import CLOSE, HORIZONS, cases, fight_at

SAMPLE = [
    ("adnd", 0, "pin"),
    ("adnd", 1, "pin"),
    ("adnd", 2, "fight_back"),
    ("adnd", 3, "get_free"),
    ("adnd", 4, "fight_back"),
    ("adnd", 5, "get_free"),
    ("anima", 0, "get_free"),
    ("anima", 3, "take_down"),
]
STRIDE = {"adnd": 13, "anima": 11}  # each shares no factor with the goals and horizons of a start

# Where no plan comes close, and how far below it is. docs/advice.md says why.
BEYOND_PLANS = {
    ("adnd", 1, "pin", "B basic A", "free", 6): 0.024,
    ("adnd", 1, "pin", "B secure A", "free", 6): 0.077,
    ("adnd", 1, "pin", "B lock A", "free", 6): 0.104,
    ("adnd", 2, "fight_back", "B secure A", "free", 3): 0.029,
    ("anima", 3, "take_down", "A partial B", "trap", 3): 0.032,
    ("anima", 3, "take_down", "A fully B", "take_down", 3): 0.055,
}
WORST_IF_ALREADY_MET = {"adnd": 0.116, "anima": CLOSE}


@pytest.mark.parametrize(("game", "number", "plan"), SAMPLE)
def test_advice_is_close_to_perfect_play(game, number, plan):
    found = list(cases(game, number, plan, HORIZONS[game]))
    for case in found:
        known = BEYOND_PLANS.get((game, number, plan, case.start, case.goal, case.rounds), CLOSE)
        assert -1e-9 < case.gap <= (WORST_IF_ALREADY_MET[game] if case.already else known), case
    widest = max(found, key=lambda case: case.gap)
    for case in [widest, *found[number :: STRIDE[game]]]:
        best = fight_at(game, number, case.start).advise("A", "B", case.goal, case.rounds, plan)[0]
        assert best.chance == pytest.approx(case.planned, abs=1e-9), case


def optimum(fight, plan, goal, rounds, **how):
    return Optimum(rule_set(fight.rules), plan, **how).chance(fight._referee.state, goal, rounds)


def test_perfect_play_by_hand():
    """A grab hits on 10 or more, after a punch that hits on 6 or more."""
    fight, grab = pair("adnd", {}, {}), (5 / 20) * (11 / 20)
    assert optimum(fight, "wait", "hold", 3) == pytest.approx(1 - (1 - grab) ** 3)


def test_perfect_play_by_hand_with_a_choice_of_moves():
    """From a secure hold it takes two stabs, on 6 or more, or one win on an even d20 contest."""
    fight = pair("adnd", {"weapon": "dagger", "hands": 1}, {}, ("B", "A", "secure"))
    stab, even = 15 / 20, 190 / 400
    assert optimum(fight, "wait", "free", 1) == pytest.approx(even)
    two_tries, stab_first = even + (1 - even) * even, stab * stab + (1 - stab) * even
    assert optimum(fight, "wait", "free", 2) == pytest.approx(max(two_tries, stab_first))


@pytest.mark.parametrize(
    ("game", "start", "plan", "goal", "rounds"),
    [
        ("adnd", "A lock B", "fight_back", "pin", 4),
        ("anima", "B partial A", "get_free", "take_down", 1),
    ],
)
def test_leaving_out_what_only_changes_damage_changes_nothing(game, start, plan, goal, rounds):
    fight = fight_at(game, 0, start)
    thorough = optimum(fight, plan, goal, rounds, thorough=True)
    assert 0 < thorough == pytest.approx(optimum(fight, plan, goal, rounds), abs=1e-9)
