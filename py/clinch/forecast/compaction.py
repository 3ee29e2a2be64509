"""Rewrites a state's pairs of wound distributions as fewer that give the same forecast."""

from collections.abc import Mapping, Sequence

from clinch.forecast.budget import Budget, Work
from clinch.forecast.wound_distribution import WoundDistributions
from clinch.forecast.wound_pairs import Pairs, add_row, coupling, marginal, support

_DISTRIBUTIONS_PER_WOUND = 2


class Compactor:
    def __init__(self, wounds: Sequence[WoundDistributions], budget: Budget) -> None:
        self._wounds, self._budget = wounds, budget

    def swapped(self, pairs: Pairs, side: int, swaps: Mapping[int, int]) -> Work[Pairs]:
        """With some of one side's distributions exchanged for others."""
        parts = {old: {swaps.get(old, old): 1.0} for old in support(pairs, side)}
        return (yield from self._replaced(pairs, side, parts))

    def compacted(self, pairs: Pairs, rounds: int) -> Work[Pairs]:
        """`rounds` are those that are left."""
        safe, pairs = self._split(pairs)
        for side in (0, 1) if pairs else ():
            pairs = yield from self._merged(pairs, side, rounds)
        if safe:  # nobody drops, so only each side's marginal matters
            first, second = (
                wounds.as_points(marginal(safe, side), rounds)
                for side, wounds in enumerate(self._wounds)
            )
            rest, pairs = pairs, coupling(first, second)
            for a, row in rest.items():
                add_row(pairs, a, row, 1)
        yield
        return pairs

    def _split(self, pairs: Pairs) -> tuple[Pairs, Pairs]:
        """The pairs in which both sides are safe, and the rest."""
        first, second = self._wounds
        if not (first.can_drop or second.can_drop):
            return pairs, {}
        columns = set(filter(second.is_safe, support(pairs, 1)))
        safe: Pairs = {}
        rest: Pairs = {}
        for a, row in pairs.items():
            if not first.is_safe(a) or columns.isdisjoint(row):
                rest[a] = row
            elif columns.issuperset(row):
                safe[a] = row
            else:
                safe[a] = {b: chance for b, chance in row.items() if b in columns}
                rest[a] = {b: chance for b, chance in row.items() if b not in columns}
        return safe, rest

    def _merged(self, pairs: Pairs, side: int, rounds: int) -> Work[Pairs]:
        """Merge equivalent distributions. If they far outnumber the wounds, use point masses."""
        wounds, simple = self._wounds[side], dict[int, int]()
        for old in support(pairs, side):
            simple[old] = wounds.simplified(old, rounds)
            yield
        kept, listed = set(simple.values()), wounds.distributions
        values = set[int]().union(*(listed[new] for new in kept))
        if len(kept) > _DISTRIBUTIONS_PER_WOUND * len(values):
            parts = {
                old: {wounds.point(w): p for w, p in listed[new].items()}
                for old, new in simple.items()
            }
            return (yield from self._replaced(pairs, side, parts))
        return pairs if kept == simple.keys() else (yield from self.swapped(pairs, side, simple))

    def _replaced(self, pairs: Pairs, side: int, parts: dict[int, dict[int, float]]) -> Work[Pairs]:
        replaced: Pairs = {}
        for a, row in pairs.items():
            if side:
                for b, weight in row.items():
                    add_row(replaced, a, parts[b], weight)
                    self._budget.growing += len(parts[b])
            else:
                for new, chance in parts[a].items():
                    add_row(replaced, new, row, chance)
                    self._budget.growing += len(row)
            self._budget.check()
            yield
        return replaced
