"""The odds of each level of an Anima Trap, from Clinch and from icepool, in CPython."""

from math import isclose
from time import perf_counter

import icepool

from clinch import Encounter
from tests.bench.figures import Figure, in_turns, ms
from tests.bench.forecasts import forget_dice

RUNS = 5
ATTACK, TRAP_PENALTY, DODGE, EDGE = 150, -40, 60, 4
LEVELS = ("partial", "mostly", "fully")
# Clinch follows open rolls down to a chance of 1e-12. icepool is asked for less: five dice.
_LAST_OPENING = 94


def trap_odds(_rig):
    fight = Encounter.new("anima")
    fight.add("A", attack=ATTACK, strength=5 + EDGE)
    fight.add("B", dodge=DODGE, strength=5, agility=5)
    ours, theirs = in_turns(
        RUNS, a=lambda: _timed(_by_clinch, fight), b=lambda: _timed(_by_icepool)
    )
    assert all(isclose(ours[level], theirs[level], abs_tol=1e-6) for level in LEVELS)
    times = ms(ours["time"]), f"{ms(theirs['time'])} icepool"
    speed = theirs["time"] / ours["time"]
    return [Figure("Trap odds, uncached", speed, 10, *times, unit="× faster", at_least=True)]


def _timed(work, *arguments):
    forget_dice()
    start = perf_counter()
    chances = work(*arguments)
    return {"time": 1000 * (perf_counter() - start), **chances}


def _by_clinch(fight):
    return dict(fight.odds("A", "trap", "B").outcomes)


def _by_icepool():
    d100, d10 = icepool.d100, icepool.d10

    def opening_from(opens):
        rest = opening_from(opens + 1) if opens < _LAST_OPENING else d100
        return d100.map(lambda face: face + rest if face >= opens else face)

    rest = opening_from(91)
    # A fumbled attack is sent far below any defence.
    swing = d100.map(lambda face: -9999 if face <= 3 else face + rest if face >= 90 else face)
    guard = d100.map(lambda face: face - d100 if face <= 3 else face + rest if face >= 90 else face)
    lead = swing + (ATTACK + TRAP_PENALTY - DODGE) - guard
    # Bands first, so that the opposed test is worked out for four cases and not for every lead.
    band = lead.map(lambda points: sum(points >= step for step in (30, 120, 220)))
    won_by = band.map(lambda hit: d10 - d10 + EDGE + 3 * (hit - 2) if hit else 0)
    level = won_by.map(lambda margin: sum(margin >= step for step in (1, 3, 11)))
    return {name: float(level.probability(index)) for index, name in enumerate(LEVELS, 1)}
