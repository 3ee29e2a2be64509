"""Counts a forecast's work, and refuses as soon as it is on course to pass the limit."""

from collections.abc import Generator
from typing import TypeVar

from clinch import limits
from clinch.errors import ClinchError
from clinch.forecast.matchup import MatchUp
from clinch.text.numbers import counted

T = TypeVar("T")

Work = Generator[None, None, T]
"""Yields wherever it can be paused."""

_GROWTH = 1.8
"""The most by which a round is expected to outgrow the one before."""


class Budget:
    def __init__(self, match: MatchUp) -> None:
        self.steady = 0
        """Spent on things that are then remembered, so one dear round need not mean another."""
        self.growing = 0
        """Spent on pairs of wounds, which multiply."""
        self._match = match
        self._spent = [(0, 0), (0, 0)]

    def check(self, to_come: float = 0) -> None:
        if self.steady + self.growing + to_come > limits.FORECAST_WORK:
            rounds, unit = counted(self._match.rounds, "round"), self._match.rules.health_unit
            raise ClinchError(
                f"This fight can go too many ways to forecast {rounds} of it. "
                f"Ask for fewer, or leave out the fighters' {unit}."
            )

    def end_round(self, left: int) -> None:
        (old_steady, old_growing), (steady, growing) = self._spent
        self._spent = [(steady, growing), (self.steady, self.growing)]
        last, before = self.growing - growing, growing - old_growing
        growth = min(last / before, _GROWTH) if before else 1
        each_round = min(self.steady - steady, steady - old_steady)
        self.check(sum(each_round + last * growth**ahead for ahead in range(1, left + 1)))
