"""What the chain works out: the distribution of states as each round ends."""

from collections.abc import Callable, Sequence
from math import fsum
from typing import NamedTuple

from clinch.engine.model.state import AnyState
from clinch.forecast.goals import Aim
from clinch.forecast.matchup import MatchUp


class RoundEnd(NamedTuple):
    states: Sequence[tuple[AnyState, float]]  # each with its chance, and with no wounds to read
    damage: tuple[float, ...]  # what each side carries on average

    def chance(self, test: Callable[[AnyState], object]) -> float:
        return min(fsum(chance for state, chance in self.states if test(state)), 1.0)


class Projection(NamedTuple):
    match: MatchUp
    ends: Sequence[RoundEnd]
    reached: Callable[[Aim], Sequence[float]]  # see `Chain.reached`
