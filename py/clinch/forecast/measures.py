"""Which figure best shows how some forecasts of one match-up differ."""

from collections.abc import Sequence
from typing import NamedTuple

from clinch.forecast import wording
from clinch.forecast.projection import Projection

_CLEAR = 0.01  # a shift that whole percentages show
_NOISE = 1e-8  # above the chain's own error
_SOME_DAMAGE = 10  # so that a scratch more on next to nothing is no large shift


class Measure(NamedTuple):
    words: str
    """Such as "Orc pinned by round 6"."""
    row: wording.Row

    @property
    def shift(self) -> float:
        """How far it moves, from 0 to 1. Damage is judged against its own size."""
        low, high = min(self.row.values), max(self.row.values)
        shift = (high - low) / (1 if self.row.is_chance else high + _SOME_DAMAGE)
        return shift if shift > _NOISE else 0

    @property
    def figures(self) -> list[str]:
        """With decimals where they would otherwise hide a change."""
        figures, (_, values, is_chance) = self.row.figures, self.row
        if len(set(figures)) > 1 or not self.shift:
            return figures
        finer = [f"{value:.1%}" if is_chance else f"{value:.2f}" for value in values]
        certain = {"0.0%", "100.0%"} & set(finer)  # rounding must not promise that
        return finer if len(set(finer)) > 1 and not certain else figures


def measures(projections: Sequence[Projection]) -> list[Measure]:
    """The headline, then every other figure as the last round ends."""
    match = projections[0].match
    last = wording.round_numbers(match)[-1]
    rest = wording.outcomes(match, [each.ends[-1] for each in projections], in_full=True)
    lines = [wording.compared(projections), *map(wording.Headline, rest)]
    return [Measure(line.subject(last), line.row) for line in lines]


def telling(projections: Sequence[Projection]) -> Measure:
    """The headline if it clearly moves, or if nothing does. Otherwise, what moves most."""
    found = measures(projections)
    return found[0] if found[0].shift >= _CLEAR else max(found, key=lambda each: each.shift)
