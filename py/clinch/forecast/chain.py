"""Carries the chance of every position through the rounds, pausing often."""

from collections import defaultdict, deque
from collections.abc import Iterable
from typing import NamedTuple

from clinch.engine.model.state import ACTED
from clinch.forecast.budget import Budget, Work
from clinch.forecast.matchup import MatchUp
from clinch.forecast.result import Outlook, Projection
from clinch.forecast.turns import ROUND_END, Turns
from clinch.forecast.wound_distribution import Change, Ledger

Pairs = dict[int, dict[int, float]]
"""Chances by the first side's spread of wounds, then the second's."""
Changes = dict[int, Change]
Belief = defaultdict[int, Pairs]
"""By position."""

_WORK_OF_A_ROW = 6
_WORK_OF_A_TURN = 2_000
_SPREADS_PER_WOUND = 2


class _Way(NamedTuple):
    chance: float
    end: int
    effects: tuple[int, ...]
    answered: bool


def project(match: MatchUp) -> Projection:
    """The whole forecast at once."""
    chain = Chain(match)
    deque(chain.run(), maxlen=0)
    return Projection(match, chain.outlooks)


class Chain:
    def __init__(self, match: MatchUp) -> None:
        self.match = match
        self.outlooks: list[Outlook] = []
        """The rounds that are done."""
        self._budget = Budget(match)
        self._turns = Turns(match)
        self._ledgers = Ledger(match, 0, self._budget), Ledger(match, 1, self._budget)
        self._ways: dict[tuple[int, int], list[_Way]] = {}
        self._damage = [float(fighter.wounds.damage) for fighter in match.state.fighters]

    def run(self) -> Work[None]:
        match = self.match
        first, second = self._ledgers
        belief: Belief = defaultdict(dict, {0: {first.start: {second.start: 1.0}}})
        acted = [bool(fighter.mark(ACTED)) for fighter in match.state.fighters]
        for left in reversed(range(match.rounds)):
            belief = yield from self._round(belief, acted)
            ends = [
                (self._turns.positions[position].state, sum(_margin(pairs, 0).values()))
                for position, pairs in belief.items()
            ]
            self.outlooks.append(Outlook(ends, tuple(self._damage)))
            self._budget.end_round(left)
            acted = [False, False]
            if left:
                tidy = self._tidy if first.can_drop or second.can_drop else self._untangle
                yield from tidy(belief, left)

    def _round(self, belief: Belief, acted: list[bool]) -> Work[Belief]:
        match = self.match
        openers = [match.names.index(match.first)] if match.first else [0, 1]
        moved: Belief = defaultdict(dict)
        for opener in openers:
            share, waiting = 1 / len(openers), belief
            if not acted[opener]:
                waiting = defaultdict(dict)
                yield from self._step(belief, opener, share, waiting, moved)
                share = 1
            if acted[1 - opener]:
                for position, pairs in waiting.items():
                    for a, row in pairs.items():
                        _add(moved[position], a, row, share)
            else:
                yield from self._step(waiting, 1 - opener, share, moved, moved)
        ended: Belief = defaultdict(dict)
        yield from self._step(moved, ROUND_END, 1, ended, ended)
        return ended

    def _step(
        self, belief: Belief, step: int, share: float, into: Belief, if_answered: Belief
    ) -> Work[None]:
        for position, pairs in belief.items():
            for chance, end, (a, b), answered in self._ways_from(position, step):
                target = if_answered if answered else into
                first = (yield from self._changes(0, pairs, a)) if a else None
                second = (yield from self._changes(1, _spreads(pairs, 1), b)) if b else None
                if first != {} and second != {}:
                    self._carry(pairs, first, second, share * chance, target[end])
                    if not target[end]:
                        del target[end]
                yield
            self._budget.check()

    def _ways_from(self, position: int, step: int) -> list[_Way]:
        if (position, step) not in self._ways:
            self._budget.steady += _WORK_OF_A_TURN
            self._ways[position, step] = [
                _Way(chance, end, tuple(map(Ledger.effect, self._ledgers, effects)), answered)
                for (end, effects, answered), chance in self._turns.outcomes(position, step).items()
            ]
        return self._ways[position, step]

    def _changes(self, side: int, spreads: Iterable[int], effect: int) -> Work[Changes]:
        """What an effect makes of each spread that it can happen to."""
        ledger, changes = self._ledgers[side], {}
        for spread in spreads:
            change = ledger.known.get((spread, effect)) or (yield from ledger.after(spread, effect))
            if change.chance:
                changes[spread] = change
        return changes

    def _carry(
        self,
        pairs: Pairs,
        first: Changes | None,
        second: Changes | None,
        chance: float,
        into: Pairs,
    ) -> None:
        """A side with no changes is untouched."""
        for a in first or pairs:
            chance_a, spread_a, added_a = first[a] if first else (1, a, 0)
            row, share = pairs[a], chance * chance_a
            self._budget.growing += _WORK_OF_A_ROW + len(row)
            if second is not None:
                self._budget.growing += len(row)
                row, added_b = _changed(row, second)
                self._damage[1] += share * added_b
            if row:
                _add(into, spread_a, row, share)
            if added_a:
                self._damage[0] += share * added_a * sum(row.values())

    def _untangle(self, belief: Belief, rounds: int) -> Work[None]:
        """If nobody can drop, it cannot matter which of one side's wounds go with the other's."""
        for position, pairs in belief.items():
            first, second = (
                ledger.one_by_one(_margin(pairs, side), rounds)
                for side, ledger in enumerate(self._ledgers)
            )
            belief[position] = _paired_off(first, second)
            yield

    def _tidy(self, belief: Belief, rounds: int) -> Work[None]:
        """Forget what no longer matters. Where histories far outnumber wounds, list the wounds."""
        for side, ledger in enumerate(self._ledgers):
            simple: dict[int, int] = {}
            for position, pairs in belief.items():
                spreads = _spreads(pairs, side)
                for spread in spreads - simple.keys():
                    simple[spread] = ledger.simplified(spread, rounds)
                    yield
                kept = {simple[spread] for spread in spreads}
                wounds = set[int]().union(*(ledger.spreads[spread] for spread in kept))
                if len(kept) > _SPREADS_PER_WOUND * len(wounds):
                    parts = {
                        old: {ledger.point(w): p for w, p in ledger.spreads[simple[old]].items()}
                        for old in spreads
                    }
                elif kept != spreads:
                    parts = {old: {simple[old]: 1.0} for old in spreads}
                else:
                    continue
                belief[position] = yield from self._replaced(pairs, side, parts)

    def _replaced(self, pairs: Pairs, side: int, parts: dict[int, dict[int, float]]) -> Work[Pairs]:
        replaced: Pairs = {}
        for a, row in pairs.items():
            if side:
                for b, weight in row.items():
                    _add(replaced, a, parts[b], weight)
                    self._budget.growing += len(parts[b])
            else:
                for spread, chance in parts[a].items():
                    _add(replaced, spread, row, chance)
                    self._budget.growing += len(row)
            self._budget.check()
            yield
        return replaced


def _margin(pairs: Pairs, side: int) -> dict[int, float]:
    """The chance of each of one side's spreads."""
    if not side:
        return {first: sum(row.values()) for first, row in pairs.items()}
    summed: Pairs = {}
    for row in pairs.values():
        _add(summed, 0, row, 1)
    return summed[0]


def _paired_off(first: dict[int, float], second: dict[int, float]) -> Pairs:
    """Few pairs that keep each side's chances."""
    pairs: Pairs = {}
    waiting = sorted(second.items(), key=lambda item: -item[1])
    for a, wanted in first.items():
        row, left = pairs.setdefault(a, {}), wanted
        while len(waiting) > 1 and waiting[-1][1] < left:
            b, row[b] = waiting.pop()
            left -= row[b]
        b, spare = waiting[-1]
        row[b], waiting[-1] = left, (b, max(spare - left, 0))
    return pairs


def _spreads(pairs: Pairs, side: int) -> set[int]:
    return set[int]().union(*pairs.values()) if side else set(pairs)


def _changed(row: dict[int, float], changes: Changes) -> tuple[dict[int, float], float]:
    """What is left of a row after an effect on the second side, and the damage that it adds."""
    changed: dict[int, float] = {}
    damage = 0.0
    for old in row.keys() & changes.keys():
        chance, spread, added = changes[old]
        chance *= row[old]
        changed[spread] = changed.get(spread, 0) + chance
        damage += chance * added
    return changed, damage


def _add(pairs: Pairs, first: int, row: dict[int, float], share: float) -> None:
    if target := pairs.get(first):
        for second, weight in row.items():
            target[second] = target.get(second, 0) + weight * share
    else:
        pairs[first] = {second: weight * share for second, weight in row.items()}
