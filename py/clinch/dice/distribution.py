"""What a roll can come to, and how likely each value is."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import accumulate
from operator import mul

Chance = Fraction | float
"""A `Fraction` wherever every die is finite; a float once an open-ended roll takes part."""


class Distribution:
    """Weights for the consecutive values from `low`: whole numbers if `exact`, else floats."""

    def __init__(self, weights: Mapping[int, float], *, exact: bool) -> None:
        self.low, self.high = min(weights), max(weights)
        self.weights = [weights.get(value, 0) for value in range(self.low, self.high + 1)]
        self.total = sum(self.weights)
        self.exact = exact

    def __iter__(self) -> Iterator[tuple[int, float]]:
        return ((value, weight) for value, weight in enumerate(self.weights, self.low) if weight)

    def __contains__(self, value: int) -> bool:
        return self.low <= value <= self.high and self.weights[value - self.low] > 0

    def between(self, low: int, high: int) -> float:
        """The weight of these two values and all between them."""
        return sum(self.weights[max(low - self.low, 0) : max(high + 1 - self.low, 0)])

    @cached_property
    def at_most(self) -> list[float]:
        return list(accumulate(self.weights))


def share(weight: float, *of: Distribution) -> Chance:
    """A joint weight of independent rolls, as a probability."""
    total: float = 1
    for distribution in of:
        total *= distribution.total
    if all(distribution.exact for distribution in of):
        return Fraction(int(weight), int(total))
    return weight / total


@lru_cache(maxsize=256)
def floored(distribution: Distribution, floor: int) -> Distribution:
    """The same roll, with every value below `floor` counted as `floor`."""
    weights: dict[int, float] = {}
    for value, weight in distribution:
        kept = max(value, floor)
        weights[kept] = weights.get(kept, 0) + weight
    return Distribution(weights, exact=distribution.exact)


@lru_cache(maxsize=16)
def above(distribution: Distribution, value: int) -> Distribution:
    """The part of a roll that exceeds `value`, with its weights unchanged."""
    weights = {kept: weight for kept, weight in distribution if kept > value}
    return Distribution(weights, exact=distribution.exact)


@lru_cache(maxsize=4096)
def lead_weight(first: Distribution, second: Distribution, lead: int) -> float:
    """The joint weight of `first - second >= lead`: one pass, with no convolution."""
    start = second.low + lead - first.low  # first's index at which it beats second's lowest
    stop = start + len(second.weights)
    partly = map(mul, first.weights[max(start, 0) : max(stop, 0)], second.at_most[max(-start, 0) :])
    weight: float = sum(partly) + sum(first.weights[max(stop, 0) :]) * second.total
    return weight
