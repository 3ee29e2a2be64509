"""The small fights on which advice is held to the optimum. A is advised, and B keeps to a plan."""

import sys
from itertools import product
from statistics import fmean
from typing import NamedTuple

from clinch.engine.registry import rule_set
from clinch.forecast.matchup import obstacle
from clinch.forecast.plans import playbook_of
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, pair
from tests.forecast.optimum import Optimum, is_met

MAGE = {"thac0": 20, "strength": 9, "dexterity": 15, "weapon": "dagger"}
OGRE = {"thac0": 17, "strength": 18, "size": "L", "armour": "hide"}
SOLDIER = {"thac0": 16, "strength": 15, "armour": "chain", "weapon": "long sword", "shield": 1}
THUG = {"attack": 90, "block": 50, "dodge": 60, "strength": 7, "agility": 6}
SWORDSMAN = {"attack": 130, "block": 100, "strength": 7, "weapon": "medium", "base_damage": 55}

PAIRS = {
    "adnd": [
        (WRESTLER, KNIFER),
        (KNIFER, WRESTLER),
        (MAGE, OGRE),
        (OGRE, SOLDIER),
        (SOLDIER, BRAWLER),
        (BRAWLER, MAGE),
    ],
    "anima": [(MONK, GUARD), (GUARD, MONK), (THUG, THUG), (SWORDSMAN, THUG)],
}


PLANS_OF_B = {"adnd": ("get_free", "fight_back", "pin"), "anima": ("get_free", "trap", "take_down")}
HORIZONS = {"adnd": (3, 6), "anima": (3,)}
CLOSE = 0.02


class Case(NamedTuple):
    start: str
    goal: str
    rounds: int
    already: bool
    optimum: float
    planned: float
    """The best first move with the best plan after it, which is what advice must find."""

    @property
    def gap(self):
        return self.optimum - self.planned


def starts(game):
    """Apart, then each holding the other at each level; and in Anima, each on the ground."""
    levels = rule_set(game).levels_by_id
    holds = [f"{one} {level} {other}" for one, other in ("AB", "BA") for level in levels]
    return ["apart", *holds, *(["A knocked_down", "B knocked_down"] if game == "anima" else [])]


def fight_at(game, number, start):
    fight = pair(game, *PAIRS[game][number])
    match start.split():
        case holder, level, held:
            fight.set_hold(holder, held, level)
        case name, condition:
            fight.set_condition(name, condition)
    return fight


def cases(game, number, plan, horizons):
    """Every start and goal for one pair and one plan of B's."""
    rules = rule_set(game)
    playbook, best = playbook_of(rules), Optimum(rules, plan)
    goals = [goal for goal in playbook.goals if goal != "down"]  # which needs hit points
    for start in starts(game):
        state = fight_at(game, number, start)._referee.state
        if obstacle(state, playbook.plan(plan), "B", "A"):
            continue
        plans = [each for each in playbook.plans if not obstacle(state, each, "A", "B")]
        for goal, rounds in product(goals, horizons):
            planned = max(best.chance_with(each, state, goal, rounds) for each in plans)
            optimum = best.chance(state, goal, rounds)
            yield Case(start, goal, rounds, is_met(goal, state), optimum, planned)


def report(game):
    """The figures of docs/advice.md, and each case that falls more than two points short."""
    found = [
        (number, plan, case)
        for number, plan in product(range(len(PAIRS[game])), PLANS_OF_B[game])
        for case in cases(game, number, plan, HORIZONS[game])
    ]
    for already, kind in ((False, "to reach"), (True, "already met")):
        gaps = [100 * case.gap for _, _, case in found if case.already == already]
        short = sum(gap > 100 * CLOSE for gap in gaps)
        yield f"| {game} | {kind} | {len(gaps)} | {fmean(gaps):.2f} | {short} | {max(gaps):.1f} |"
    yield from (f"{each} {each[2].gap:.3f}" for each in found if each[2].gap > CLOSE)


if __name__ == "__main__":
    for name in sys.argv[1:] or PAIRS:
        sys.stdout.write("\n".join([*report(name), ""]))
