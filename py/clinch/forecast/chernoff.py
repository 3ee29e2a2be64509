"""Chernoff's bound: X reaches h with a chance of at most E[exp(tX)] / exp(th), for any t > 0."""

from collections.abc import Collection
from math import exp, log

Cumulants = tuple[float, ...]
"""log E[exp(tX)] for each t. They add up, as independent amounts do."""

_GENTLE = (48, 160)  # each over the threshold; they suit a roll with a long tail
_STEEP = 40.0  # only the greatest amount counts, which suits a closed roll


class Threshold:
    def __init__(self, amount: int) -> None:
        self._amount = amount
        self._slopes = (*(each / max(amount, 1) for each in _GENTLE), _STEEP)
        self.nothing: Cumulants = (0.0,) * len(self._slopes)

    def cumulants(self, amounts: Collection[tuple[int, float]]) -> Cumulants:
        """Of amounts with their chances."""
        most = max(amount for amount, chance in amounts if chance)
        return tuple(
            t * most + log(sum(p * exp(t * (amount - most)) for amount, p in amounts if p))
            for t in self._slopes
        )

    def chance_reached(self, one: Cumulants, other: Cumulants) -> float:
        """At most this, for the sum of the two."""
        parts = zip(one, other, self._slopes, strict=True)
        return exp(min(0, *(a + b - t * self._amount for a, b, t in parts)))
