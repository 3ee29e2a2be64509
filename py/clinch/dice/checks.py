"""Checks: one roll or a contest of two, with a few verdicts that each have an exact chance."""

from abc import ABC, abstractmethod
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, product
from math import prod
from typing import NamedTuple, Self, TypeVar

from clinch.dice.distribution import Chance, Distribution, above, floored, lead_weight, share
from clinch.dice.rolls import Roll, Tally

G = TypeVar("G", bound=Hashable)


class Verdict(NamedTuple):
    id: str
    label: str
    favours: int | None
    """The index of the roll that this is good for. Use 1 for the failure of a single roll.

    A draw favours nobody, unless it is all that one side wants.
    """


Judge = Callable[[int], Verdict | None]


@dataclass(frozen=True, kw_only=True)
class Check(ABC):
    title: str
    clause: str
    rolls: tuple[Roll, ...]
    """The side that started it comes first."""
    stakes: tuple[str, ...] = ()
    """For each roll, a short sentence or two on what follows, as that roller sees it."""
    alike: tuple[Verdict, ...] = ()
    """Verdicts that all lead to the same. The first can stand for the rest."""
    near_miss: str = ""
    """What a verdict that favours nobody means, with `DICE` for the faces that give it."""
    outcomes: tuple[tuple[str, str], ...] = ()
    """Verdict ids with what follows, said in place of the stakes once no roll can change it."""

    @property
    @abstractmethod
    def verdicts(self) -> tuple[Verdict, ...]: ...

    @abstractmethod
    def judge(self, dice: Sequence[int]) -> Verdict | None:
        """The verdict, from the dice of each side that has rolled. None while more are needed."""

    @abstractmethod
    def chances(self) -> dict[Verdict, Chance]:
        """The chance of each possible verdict."""

    def runs(self, dice: range, judge: Judge) -> Iterator[tuple[Verdict | None, range]]:
        """One side's results, split wherever this check's verdict on them changes."""
        for verdict, same in groupby(dice, judge):
            run = list(same)
            yield verdict, range(run[0], run[-1] + 1)

    def in_effect(self, verdict: Verdict | None) -> Verdict | None:
        return self.alike[0] if verdict in self.alike else verdict

    def foregone(self, spans: Sequence[range]) -> Verdict | None:
        """The verdict, if it comes to the same wherever each side's dice fall in its span."""
        verdicts = map(self.in_effect, map(self.judge, product(*spans)))
        first = next(verdicts)
        return first if all(verdict == first for verdict in verdicts) else None

    def chances_after(self, first: int) -> dict[Verdict, Chance]:
        """The chance of each verdict of a contest, once the first side has rolled."""
        second = self.rolls[1].dice.distribution()
        weights: dict[Verdict | None, float] = {}
        dice = range(second.low, second.high + 1)
        for verdict, run in self.runs(dice, lambda die: self.judge((first, die))):
            if weight := second.between(run[0], run[-1]):
                weights[verdict] = weights.get(verdict, 0) + weight
        return {verdict: share(weight, second) for verdict, weight in weights.items() if verdict}

    def with_roll(self, side: int, roll: Roll) -> Self:
        return replace(self, rolls=(*self.rolls[:side], roll, *self.rolls[side + 1 :]))


@dataclass(frozen=True, kw_only=True)
class Classified(Check):
    """A check decided by any function. Its odds try every face, so keep a contest's dice small."""

    possible: tuple[Verdict, ...]
    classify: Callable[..., Verdict]
    """Takes one `Tally` for each roll."""

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return self.possible

    def judge(self, dice: Sequence[int]) -> Verdict | None:
        if len(dice) < len(self.rolls):
            return None
        return self.classify(*map(Tally, dice, (roll.bonus for roll in self.rolls)))

    def chances(self) -> dict[Verdict, Chance]:
        sides = [roll.dice.distribution() for roll in self.rolls]
        bonuses = zip(sides, (roll.bonus for roll in self.rolls), strict=True)
        results = [[Tally(die, bonus) for die, _ in side] for side, bonus in bonuses]
        joint = map(prod, product(*([weight for _, weight in side] for side in sides)))
        weights: dict[Verdict, float] = dict.fromkeys(self.possible, 0)
        for rolled, weight in zip(product(*results), joint, strict=True):
            weights[self.classify(*rolled)] += weight
        return {verdict: share(weight, *sides) for verdict, weight in weights.items() if weight}


@dataclass(frozen=True, kw_only=True)
class Margin(Check):
    """A contest decided by the first total minus the second. Quick for dice of any size."""

    otherwise: Verdict
    bands: tuple[tuple[int, Verdict], ...]
    """Each verdict with the lowest margin that gives it, rising. Below them is `otherwise`."""
    botch: tuple[int, Verdict] | None = None
    """If the first side's dice come to this or less, that verdict stands with no second roll."""
    at_least: int | None = None
    """A lower margin counts as this."""
    flat: tuple[Verdict, ...] = ()
    """The verdicts that come to the same whatever the margin."""
    margin_question: str = ""
    """Asks for the margin after a called verdict. It tells this contest from the move's others."""

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        botched = (self.botch[1],) if self.botch else ()
        return (*botched, self.otherwise, *(verdict for _, verdict in self.bands))

    def margin(self, first: int, second: int) -> int:
        margin = self.rolls[0].total(first) - self.rolls[1].total(second)
        return margin if self.at_least is None else max(margin, self.at_least)

    def judge(self, dice: Sequence[int]) -> Verdict | None:
        if dice and self.botch and dice[0] <= self.botch[0]:
            return self.botch[1]
        if len(dice) < len(self.rolls):
            return None
        margin = self.margin(*dice)
        for lowest, verdict in reversed(self.bands):
            if margin >= lowest:
                return verdict
        return self.otherwise

    def runs(self, dice: range, judge: Judge) -> Iterator[tuple[Verdict | None, range]]:
        """Each verdict covers one unbroken run, so bisect: an open roll has a thousand results."""
        while dice:
            length = _first_change(dice, judge)
            yield judge(dice[0]), dice[:length]
            dice = dice[length:]

    def foregone(self, spans: Sequence[range]) -> Verdict | None:
        first, second = spans
        extremes = ((first[0], second[-1]), (first[-1], second[0]))
        worst, best = (self.in_effect(self.judge(dice)) for dice in extremes)
        return worst if worst == best and worst in self.flat else None

    def span(self, verdict: Verdict) -> tuple[int | None, int | None]:
        """The lowest and highest margin that give a verdict. None is no bound."""
        lows = [None, *(lowest for lowest, _ in self.bands)]
        highs = [*(lowest - 1 for lowest, _ in self.bands), None]
        index = [self.otherwise, *(band for _, band in self.bands)].index(verdict)
        return lows[index], highs[index]

    def chances(self) -> dict[Verdict, Chance]:
        whole = [roll.dice.distribution() for roll in self.rolls]
        margins = _Margins(self)
        weights = {}
        for verdict in self.verdicts:
            if self.botch and verdict == self.botch[1]:
                botched = whole[0].between(whole[0].low, self.botch[0])
                weights[verdict] = botched * whole[1].total
            else:
                weights[verdict] = margins.weight(*margins.clip(*self.span(verdict)))
        return {verdict: share(weight, *whole) for verdict, weight in weights.items() if weight > 0}

    def graded(self, verdict: Verdict, grade: Callable[[int], G]) -> dict[G, Chance]:
        """Given a verdict, the chance of each value that `grade` makes of the margin."""
        whole = [roll.dice.distribution() for roll in self.rolls]
        margins = _Margins(self)
        low, high = margins.clip(*self.span(verdict))
        weights: dict[G, float] = {}
        start, current = low, grade(low)
        for margin in range(low + 1, high + 2):
            following = grade(min(margin, high))
            if following != current or margin > high:
                weights[current] = weights.get(current, 0) + margins.weight(start, margin - 1)
                start, current = margin, following
        given = share(sum(weights.values()), *whole)
        return {value: share(w, *whole) / given for value, w in weights.items() if w > 0}


class _Margins:
    """The joint weight of any run of margins, leaving botches out."""

    def __init__(self, check: Margin) -> None:
        first, second = check.rolls
        rolled = first.dice.distribution()
        self.first = _as_counted(above(rolled, check.botch[0]) if check.botch else rolled, first)
        self.second = _as_counted(second.dice.distribution(), second)
        self.shift = first.bonus - second.bonus
        self.lowest = self.first.low - self.second.high + self.shift
        self.highest = self.first.high - self.second.low + self.shift
        if check.at_least is not None:
            self.lowest = max(self.lowest, check.at_least)
            self.highest = max(self.highest, check.at_least)

    def clip(self, low: int | None, high: int | None) -> tuple[int, int]:
        low = self.lowest if low is None else max(low, self.lowest)
        return low, self.highest if high is None else min(high, self.highest)

    def weight(self, low: int, high: int) -> float:
        return max(self._from(low) - self._from(high + 1), 0) if low <= high else 0

    def _from(self, margin: int) -> float:
        if margin <= self.lowest:
            return self.first.total * self.second.total
        return lead_weight(self.first, self.second, margin - self.shift)


def _first_change(dice: range, judge: Judge) -> int:
    first = judge(dice[0])
    return bisect_left(dice, True, key=lambda die: judge(die) != first)


def _as_counted(distribution: Distribution, roll: Roll) -> Distribution:
    if roll.floor is None or distribution.low + roll.bonus >= roll.floor:
        return distribution
    return floored(distribution, roll.floor - roll.bonus)
