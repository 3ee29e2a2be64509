"""Carries the chance of every position through the rounds, pausing often."""

from collections import defaultdict, deque
from collections.abc import Generator, Iterable
from typing import NamedTuple, TypeVar

from clinch.engine.state import ACTED
from clinch.forecast.budget import Budget
from clinch.forecast.ledger import FORGOTTEN, UNTOUCHED, Change, Ledger
from clinch.forecast.matchup import MatchUp
from clinch.forecast.result import Outlook, Projection
from clinch.forecast.turns import ROUND_END, Turns

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields wherever it can be paused."""

Pairs = dict[tuple[int, int], float]
"""Chances by each side's spread of wounds."""
Belief = defaultdict[int, Pairs]
"""By position."""

_WORK_OF_A_PAIR = 3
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
        self._followed: tuple[int, ...] = ()

    def run(self) -> Work[None]:
        match = self.match
        # If nobody can drop, neither's damage bears on the other's, and each is followed alone.
        together = any(ledger.can_drop for ledger in self._ledgers)
        passes: list[tuple[int, ...]] = [(0, 1)] if together else [(0,), (1,)]
        beliefs = {sides: self._start(sides) for sides in passes}
        acted = [bool(fighter.mark(ACTED)) for fighter in match.state.fighters]
        for left in reversed(range(match.rounds)):
            for self._followed, belief in beliefs.items():
                beliefs[self._followed] = yield from self._round(belief, acted)
            ends = [
                (self._turns.positions[position].state, sum(pairs.values()))
                for position, pairs in beliefs[self._followed].items()
            ]
            self.outlooks.append(Outlook(ends, tuple(self._damage)))
            self._budget.end_round(left)
            acted = [False, False]
            for belief in beliefs.values() if left else ():
                yield from self._tidy(belief, left)

    def _start(self, sides: tuple[int, ...]) -> Belief:
        a, b = (self._ledgers[side].start if side in sides else FORGOTTEN for side in (0, 1))
        return defaultdict(dict, {0: {(a, b): 1.0}})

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
                    _add(moved[position], pairs, share)
            else:
                yield from self._step(waiting, 1 - opener, share, moved, moved)
        ended: Belief = defaultdict(dict)
        yield from self._step(moved, ROUND_END, 1, ended, ended)
        return ended

    def _step(
        self, belief: Belief, step: int, share: float, into: Belief, if_answered: Belief
    ) -> Work[None]:
        for position, pairs in belief.items():
            spreads = [set(side) for side in zip(*pairs, strict=True)]
            for way in self._ways_from(position, step):
                yield
                target = if_answered if way.answered else into
                effects = [way.effects[s] if s in self._followed else UNTOUCHED for s in (0, 1)]
                if not any(effects):
                    _add(target[way.end], pairs, share * way.chance)
                    self._budget.growing += len(pairs)
                    continue
                first = yield from self._changes(0, spreads[0], effects[0])
                second = yield from self._changes(1, spreads[1], effects[1] if first else UNTOUCHED)
                if first and second:
                    self._carry(pairs, first, second, share * way.chance, target, way.end)
            self._budget.check()

    def _ways_from(self, position: int, step: int) -> list[_Way]:
        if (position, step) not in self._ways:
            self._budget.steady += _WORK_OF_A_TURN
            self._ways[position, step] = [
                _Way(chance, end, tuple(map(Ledger.effect, self._ledgers, effects)), answered)
                for (end, effects, answered), chance in self._turns.outcomes(position, step).items()
            ]
        return self._ways[position, step]

    def _changes(self, side: int, spreads: Iterable[int], effect: int) -> Work[dict[int, Change]]:
        """What an effect makes of each spread that it can happen to."""
        ledger, changes = self._ledgers[side], {}
        for spread in spreads:
            work = self._budget.steady
            if (change := ledger.after(spread, effect)).chance:
                changes[spread] = change
            if self._budget.steady > work:
                self._budget.check()
                yield
        return changes

    def _carry(
        self,
        pairs: Pairs,
        first: dict[int, Change],
        second: dict[int, Change],
        chance: float,
        into: Belief,
        end: int,
    ) -> None:
        target, damage_a, damage_b = into[end], 0.0, 0.0
        for (a, b), weight in pairs.items():
            if a in first and b in second:
                chance_a, spread_a, added_a = first[a]
                chance_b, spread_b, added_b = second[b]
                moved, key = weight * chance * chance_a * chance_b, (spread_a, spread_b)
                target[key] = target.get(key, 0) + moved
                damage_a += moved * added_a
                damage_b += moved * added_b
        if not target:
            del into[end]
        self._damage[0] += damage_a
        self._damage[1] += damage_b
        self._budget.growing += _WORK_OF_A_PAIR * len(pairs)

    def _tidy(self, belief: Belief, rounds: int) -> Work[None]:
        """Forget what no longer matters. Where histories far outnumber wounds, list the wounds."""
        for side, ledger in enumerate(self._ledgers):
            simple: dict[int, int] = {}
            for position, pairs in belief.items():
                spreads = {pair[side] for pair in pairs}
                for spread in spreads - simple.keys():
                    simple[spread] = ledger.simplified(spread, rounds)
                    yield
                kept = {simple[spread] for spread in spreads}
                wounds = set[int]().union(*(ledger.spreads[spread] for spread in kept))
                if len(kept) > _SPREADS_PER_WOUND * len(wounds):
                    parts = {
                        old: [(ledger.point(w), p) for w, p in ledger.spreads[simple[old]].items()]
                        for old in spreads
                    }
                elif kept != spreads:
                    parts = {old: [(simple[old], 1.0)] for old in spreads}
                else:
                    continue
                belief[position] = yield from self._replaced(pairs, side, parts)

    def _replaced(
        self, pairs: Pairs, side: int, parts: dict[int, list[tuple[int, float]]]
    ) -> Work[Pairs]:
        replaced: Pairs = {}
        for count, (pair, weight) in enumerate(pairs.items()):
            for spread, chance in parts[pair[side]]:
                key = (pair[0], spread) if side else (spread, pair[1])
                replaced[key] = replaced.get(key, 0) + weight * chance
            self._budget.growing += 2 * len(parts[pair[side]])
            if not count % 100:
                self._budget.check()
                yield
        return replaced


def _add(target: Pairs, pairs: Pairs, share: float) -> None:
    for key, weight in pairs.items():
        target[key] = target.get(key, 0) + weight * share
