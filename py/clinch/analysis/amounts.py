"""Many results of one roll, sent through a resolver together.

An open-ended attack can do a hundred amounts of damage, and its resolver treats nearly all of
them alike. So they go through it as one number that does arithmetic on each. When a comparison
tells them apart, the bundle is split and the resolver is run again.
"""

from __future__ import annotations

import operator
from itertools import repeat
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from clinch.analysis.paths import Replies, default_replies
from clinch.dice.distribution import Chance
from clinch.engine.authoring.questions import Amount, Measure, Question

if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Hashable, Sequence

T = TypeVar("T")


class SplitError(Exception):
    """A bundle has been split, so the resolver must be run again."""


class Bundle:
    """Results that the resolver has so far treated alike, with their relative chances."""

    def __init__(
        self, results: Sequence[Any], chances: Sequence[float], group_ids: dict[Any, int]
    ) -> None:
        self.results = results
        self.chances = chances
        self._group_ids = group_ids

    def agreed(self, answers: Sequence[T]) -> T:
        """The answer that every result gives. If they differ, the bundle is split."""
        pairs = zip(self.results, answers, strict=True)
        if differing := [result for result, answer in pairs if answer != answers[0]]:
            self._group_ids.update(dict.fromkeys(differing, max(self._group_ids.values()) + 1))
            raise SplitError
        return answers[0]


def _arithmetic(operation: Callable[[int, int], int]) -> Callable[[Amounts, object], Amounts]:
    return lambda self, other: Amounts(self.each(operation, other), self.bundle)


def _comparison(operation: Callable[[int, int], bool]) -> Callable[[Amounts, object], bool]:
    return lambda self, other: self.bundle.agreed(self.each(operation, other))


class Amounts:
    """One whole number for each result of a bundle. Any other operation raises `TypeError`."""

    def __init__(self, values: Sequence[int], bundle: Bundle) -> None:
        self.values = values
        self.bundle = bundle

    def each(self, operation: Callable[[int, int], Any], other: object) -> list[Any]:
        if isinstance(other, Amounts) and other.bundle is self.bundle:
            return list(map(operation, self.values, other.values))
        if isinstance(other, int):
            return list(map(operation, self.values, repeat(other)))
        raise TypeError("Amounts combine only with whole numbers, or within their own bundle.")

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
        return "some"  # for the log, which is thrown away

    def agree(self, test: Callable[[int], T]) -> T:
        """What a test makes of every one of the amounts."""
        return self.bundle.agreed([test(value) for value in self.values])

    def chances(self) -> dict[int, float]:
        merged: dict[int, float] = {}
        for value, chance in zip(self.values, self.bundle.chances, strict=True):
            merged[value] = merged.get(value, 0) + chance
        return merged


def bundling(run: Callable[[Callable[[Question], Replies]], T]) -> T:
    """Call `run` with a source of bundled replies, and again whenever a bundle is split."""
    bundled = _bundled_source()
    while True:
        try:
            return run(bundled)
        except SplitError:
            continue
        except TypeError:  # the resolver needs a real number
            return run(default_replies)


def bundling_with_pauses(
    run: Callable[[Callable[[Question], Replies]], Generator[None, None, T]],
) -> Generator[None, None, T]:
    """The same, for a `run` that yields wherever it can be paused."""
    bundled = _bundled_source()
    while True:
        try:
            return (yield from run(bundled))
        except SplitError:
            yield
        except TypeError:
            return (yield from run(default_replies))


class _Group(NamedTuple):
    results: Sequence[Any]
    chances: Sequence[float]
    """Given that the result is one of these."""
    whole: Chance


def _bundled_source() -> Callable[[Question], Replies]:
    group_ids: dict[tuple[Any, ...], dict[Any, int]] = {}
    # A swing into a pile asks for the same damage dice once for each fighter that it may reach.
    of_dice: dict[Hashable, list[_Group]] = {}

    def bundled(question: Question) -> Replies:
        replies = default_replies(question)
        results = tuple(result for result, _ in replies)
        if not isinstance(question, Amount | Measure) or any(type(r) is not int for r in results):
            return replies
        group_of = group_ids.setdefault(results, dict.fromkeys(results, 0))
        if isinstance(question, Measure):
            groups = _groups(replies, group_of)
        else:
            key = question.roll.dice, results, tuple(group_of.values())
            groups = of_dice[key] = of_dice.get(key) or _groups(replies, group_of)
        return [(_together(group, group_of), group.whole) for group in groups]

    return bundled


def _groups(replies: Replies, group_of: dict[Any, int]) -> list[_Group]:
    groups: dict[int, dict[Any, Chance]] = {}
    for result, chance in replies:
        group = groups.setdefault(group_of[result], {})
        group[result] = group.get(result, 0) + chance
    return [_weighed(group) for group in groups.values()]


def _weighed(group: dict[Any, Chance]) -> _Group:
    whole = sum(group.values())
    shares = [float(chance / whole) for chance in group.values()] if len(group) > 1 else [1.0]
    return _Group(list(group), shares, whole)


def _together(group: _Group, group_ids: dict[Any, int]) -> object:
    """Always a new bundle, since amounts of one bundle are taken to be of the same roll."""
    results, chances, _ = group
    return (
        results[0] if len(results) == 1 else Amounts(results, Bundle(results, chances, group_ids))
    )
