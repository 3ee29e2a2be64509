"""The chance of a goal from one node of the chain, given each fighter's distribution of wounds."""

from collections.abc import Sequence
from operator import add

from clinch.forecast.budget import Budget, Work
from clinch.forecast.chernoff import Cumulants
from clinch.forecast.matchup import MatchUp
from clinch.forecast.wound_distribution import WoundDistributions

NEGLIGIBLE = 1e-11
"""Wounds that drop a fighter with less than this chance are followed no further."""

_WORK_OF_A_BRANCH = 4
_VALUES_AT_A_TIME = 32
_DISTRIBUTIONS_PER_WOUND = 2

Mixture = Sequence[tuple[int, float]]
"""Distributions that stand in for another, each with its chance. Empty if it is kept as it is."""


class _Side:
    """What a node knows of one side's wounds."""

    def __init__(self) -> None:
        self.ahead: Cumulants | None = None  # a bound on the damage still to come
        self.stand_ins: dict[int, Mixture] = {}
        self.kept = 0  # how many distributions were kept as they are
        self.wounds: set[int] = set()  # all that are in those


class Node:
    """The rest of a fight, from some state and step."""

    def __init__(self, certain: float, branches: "tuple[Branch, ...]") -> None:
        self.certain = certain  # the part of the chance that does not depend on wounds
        self.branches = branches
        self.reads_first: bool = any(a or node.reads_first for node, a, _, _ in branches)
        self.reads_second: bool = any(b or node.reads_second for node, _, b, _ in branches)
        self.sides = _Side(), _Side()
        self.values: dict[tuple[int, int], float] = {}  # by distributions; 0 for one not read


Branch = tuple[Node, int, int, float]
"""Where it leads, each side's wound update, and its chance."""


class Valuation:
    def __init__(
        self, match: MatchUp, wounds: Sequence[WoundDistributions], budget: Budget
    ) -> None:
        self._wounds, self._budget, self._bounded = wounds, budget, match.playbook.drops_by_total
        self._chances: tuple[dict[tuple[int, int], float], ...] = ({}, {})
        self._valued = 0

    def from_start(self, node: Node) -> Work[float]:
        first, second = self._wounds
        return self._value(node, first.start * node.reads_first, second.start * node.reads_second)

    def _value(self, node: Node, a: int, b: int) -> Work[float]:
        self._valued += 1
        if not self._valued % _VALUES_AT_A_TIME:
            self._budget.check()
            yield
        if a and (mixture := self._stand_in(node, 0, a)):
            parts = [((each, b), chance) for each, chance in mixture]
        elif b and (mixture := self._stand_in(node, 1, b)):
            parts = [((a, each), chance) for each, chance in mixture]
        else:
            node.values[a, b] = total = yield from self._over_branches(node, a, b)
            return total
        total = 0.0
        self._budget.growing += len(parts)
        for key, chance in parts:
            if (value := node.values.get(key)) is None:
                value = yield from self._value(node, *key)
            total += chance * value
        node.values[a, b] = total
        return total

    def _over_branches(self, node: Node, a: int, b: int) -> Work[float]:
        (first, second), total = self._wounds, node.certain
        self._budget.growing += _WORK_OF_A_BRANCH * len(node.branches)
        for following, update_a, update_b, chance in node.branches:
            share, new_a, new_b = chance, a * following.reads_first, b * following.reads_second
            if update_a and following.reads_first:
                after = first.known.get((a, update_a)) or (yield from first.after(a, update_a))
                share, new_a = share * after.chance, after.distribution
            elif update_a:
                share *= yield from self._chance(0, a, update_a)
            if share and update_b and following.reads_second:
                after = second.known.get((b, update_b)) or (yield from second.after(b, update_b))
                share, new_b = share * after.chance, after.distribution
            elif share and update_b:
                share *= yield from self._chance(1, b, update_b)
            if share:
                value = following.values.get((new_a, new_b))
                if value is None:
                    value = yield from self._value(following, new_a, new_b)
                total += share * value
        return total

    def _chance(self, side: int, distribution: int, update: int) -> Work[float]:
        known, key = self._chances[side], (distribution, update)
        if key not in known:
            known[key] = yield from self._wounds[side].chance(distribution, update)
        return known[key]

    def _stand_in(self, node: Node, side: int, number: int) -> Mixture:
        """Wounds that cannot matter are ignored. Too many distributions give way to points."""
        known, wounds = node.sides[side], self._wounds[side]
        if number not in known.stand_ins:
            chances, mixture = wounds.distributions[number], list[tuple[int, float]]()
            if number == wounds.ignored:
                pass
            elif self._bounded and self._negligible(node, side, number):
                mixture = [(wounds.ignored, 1.0)]
            elif len(chances) > 1:
                known.wounds.update(chances)
                if known.kept > _DISTRIBUTIONS_PER_WOUND * len(known.wounds):
                    mixture = [(wounds.point(each), chance) for each, chance in chances.items()]
                known.kept += not mixture
            known.stand_ins[number] = mixture
        return known.stand_ins[number]

    def _negligible(self, node: Node, side: int, number: int) -> bool:
        """Mostly even an unhurt fighter is at risk, which is far quicker to see."""
        wounds, ahead = self._wounds[side], self._ahead(node, side)
        return all(wounds.risk(each, ahead) < NEGLIGIBLE for each in (wounds.ignored, number))

    def _ahead(self, node: Node, side: int) -> Cumulants:
        """By the worst branch at every step, as far as the first blow that drops this side."""
        known, wounds = node.sides[side], self._wounds[side]
        if known.ahead is None:
            worst = wounds.dealt(0)
            for following, *updates, _ in node.branches:
                bound = wounds.dealt(update := updates[side])
                if wounds.spares(update):
                    bound = tuple(map(add, bound, self._ahead(following, side)))
                worst = tuple(map(max, worst, bound))
            known.ahead = worst
        return known.ahead
