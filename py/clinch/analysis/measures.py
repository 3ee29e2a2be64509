"""The chances of a measured margin's grades, kept because an open roll has a thousand margins."""

from collections.abc import Hashable
from types import FunctionType

from clinch.dice.checks import Margin
from clinch.dice.distribution import Chance
from clinch.engine.authoring.questions import Measure
from clinch.engine.model.fields import Model

_MOST_KEPT = 256
_kept: dict[Hashable, tuple[tuple[Hashable, Chance], ...]] = {}


def grades(measure: Measure) -> tuple[tuple[Hashable, Chance], ...]:
    (check, verdict, *_), grade, _ = measure
    assert isinstance(check, Margin)
    grading = _identity(grade)
    if grading is None:
        return tuple(check.graded(verdict, grade).items())
    sides = tuple((roll.dice, roll.bonus, roll.floor) for roll in check.rolls)
    key = (grading, sides, check.botch, check.at_least, check.span(verdict))
    if key not in _kept:
        if len(_kept) >= _MOST_KEPT:
            _kept.clear()
        _kept[key] = tuple(check.graded(verdict, grade).items())
    return _kept[key]


def _identity(grade: object) -> Hashable | None:
    """A resolver makes its function afresh each run, so know it by its code and what it captured.

    None if it captured anything that could change.
    """
    if not isinstance(grade, FunctionType) or grade.__defaults__ or grade.__kwdefaults__:
        return None
    captured = tuple(cell.cell_contents for cell in grade.__closure__ or ())
    fixed = all(isinstance(value, int | str | Model) for value in captured)
    return (grade.__code__, captured) if fixed else None
