"""Many results of one roll, sent through a resolver together.

An open-ended attack can do a hundred amounts of damage, and its resolver treats nearly all of
them alike. So it is given them as one number that does arithmetic on each. If it asks a question
that they answer differently, they are parted and it is run again. It cannot tell the difference.
"""

from __future__ import annotations

import operator
from itertools import repeat
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from clinch.engine.odds import Replies


class PartedError(Exception):
    """Some results that went together have been told apart. Start again."""


class Draw:
    """Results that have always been treated alike, with their chances among themselves."""

    def __init__(
        self, results: Sequence[Any], chances: Sequence[float], kinds: dict[Any, int]
    ) -> None:
        self.results = results
        self.chances = chances
        self._kinds = kinds

    def part(self, answers: Sequence[bool]) -> PartedError:
        new = max(self._kinds.values()) + 1
        self._kinds.update((r, new) for r, yes in zip(self.results, answers, strict=True) if yes)
        return PartedError()


def _arithmetic(operation: Callable[[int, int], int]) -> Callable[[Amounts, object], Amounts]:
    return lambda self, other: Amounts(self.each(operation, other), self.draw)


def _comparison(operation: Callable[[int, int], bool]) -> Callable[[Amounts, object], bool]:
    def compare(self: Amounts, other: object) -> bool:
        answers = self.each(operation, other)
        if any(answers) != all(answers):
            raise self.draw.part(answers)
        return all(answers)

    return compare


class Amounts:
    """One whole number for each result of a draw. What it cannot do raises `TypeError`."""

    def __init__(self, values: Sequence[int], draw: Draw) -> None:
        self.values = values
        self.draw = draw

    def each(self, operation: Callable[[int, int], Any], other: object) -> list[Any]:
        if isinstance(other, Amounts) and other.draw is self.draw:
            return list(map(operation, self.values, other.values))
        if isinstance(other, int):
            return list(map(operation, self.values, repeat(other)))
        raise TypeError("Amounts combine only with whole numbers, or with those of their own draw.")

    __add__ = __radd__ = _arithmetic(operator.add)
    __mul__ = __rmul__ = _arithmetic(operator.mul)
    __sub__ = _arithmetic(operator.sub)
    __floordiv__ = _arithmetic(operator.floordiv)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __eq__, __ne__ = _comparison(operator.eq), _comparison(operator.ne)

    def __bool__(self) -> bool:
        return self != 0

    def __format__(self, _spec: str) -> str:
        return "some"  # for the log, which a forecast throws away

    def chances(self) -> dict[int, float]:
        merged: dict[int, float] = {}
        for value, chance in zip(self.values, self.draw.chances, strict=True):
            merged[value] = merged.get(value, 0) + chance
        return merged


class Bundler:
    """Remembers, for each set of results that a roll can have, which of them must be kept apart."""

    def __init__(self) -> None:
        self._kinds: dict[tuple[Any, ...], dict[Any, int]] = {}

    def bundled(self, replies: Replies) -> Replies:
        results = tuple(result for result, _ in replies)
        if not all(type(result) is int for result in results):
            return replies
        kinds = self._kinds.setdefault(results, dict.fromkeys(results, 0))
        groups: dict[int, dict[Any, float]] = {}
        for result, chance in replies:
            group = groups.setdefault(kinds[result], {})
            group[result] = group.get(result, 0) + float(chance)
        return [_together(group, kinds) for group in groups.values()]


def _together(group: dict[Any, float], kinds: dict[Any, int]) -> tuple[object, float]:
    results, whole = list(group), sum(group.values())
    if len(results) == 1:
        return results[0], whole
    draw = Draw(results, [chance / whole for chance in group.values()], kinds)
    return Amounts(results, draw), whole
