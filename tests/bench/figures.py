"""A measurement beside its baseline and its target, and the table of them."""

from collections import defaultdict
from math import ceil
from statistics import median
from typing import NamedTuple

from clinch.engine import registry
from tests import playing

GAMES = {game: registry.game(game).title for game in playing.GAMES}


class Figure(NamedTuple):
    name: str
    value: float
    target: float
    measured: str
    baseline: str = ""
    unit: str = "×"
    at_least: bool = False
    note: str = ""

    @property
    def met(self):
        return self.value >= self.target if self.at_least else self.value <= self.target

    def record(self):
        value = round(self.value, 3)
        return {"figure": self.name, "value": value, "target": self.target, "met": self.met}


def ratio(name, ours, baseline, target, against, note=""):
    """Two times in milliseconds."""
    return Figure(name, ours / baseline, target, ms(ours), f"{ms(baseline)} {against}", note=note)


def ratio_of_medians(name, ours, baseline, target, against, note=""):
    """Two lists of times in milliseconds."""
    value = median(ours) / median(baseline)
    return Figure(name, value, target, spread(ours), f"{spread(baseline)} {against}", note=note)


def spread(times):
    """The median, then the lowest to the highest."""
    return f"{ms(median(times))} ({min(times):,.0f} to {max(times):,.0f})"


def ms(time):
    return f"{time:,.{0 if time >= 100 else 1}f} ms"


def percentile(values, share):
    return sorted(values)[ceil(share * len(values)) - 1]


def in_turns(runs, **sides):
    """Each side's medians, by name."""
    return [
        {name: median(values) for name, values in each.items()}
        for each in readings_in_turns(runs, **sides)
    ]


def readings_in_turns(runs, **sides):
    """All of each side's readings. A side is a function that returns one run's, by name.

    The order is reversed on every other run, so that a drift in the machine falls on all alike.
    """
    readings = {side: defaultdict(list) for side in sides}
    for run in range(runs):
        for side in list(sides)[:: -1 if run % 2 else 1]:
            for name, value in sides[side]().items():
                readings[side][name].append(value)
    return list(readings.values())


def table(figures):
    rows = [("Figure", "Clinch", "Baseline", "Value", "Target", "")]
    rows += [
        (
            figure.name,
            figure.measured,
            figure.baseline,
            f"{figure.value:.3g} {figure.unit}",
            f"{'≥' if figure.at_least else '≤'} {figure.target:g}",
            "met" if figure.met else "MISSED",
        )
        for figure in figures
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    notes = [f"{figure.name}: {figure.note}" for figure in figures if figure.note]
    return "\n".join([*lines, "", *notes]).rstrip()
