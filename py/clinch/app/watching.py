"""Finds the assumed numbers that a step reads, by playing it once more on watched sheets."""

from collections.abc import Mapping, Sequence
from types import FunctionType, MethodType
from typing import Any

from clinch.app.assumptions import Guesses, assumed_fields
from clinch.engine.model.fields import Model
from clinch.engine.play.commands import Command
from clinch.engine.play.prompting import replay
from clinch.engine.play.prompts import Answer
from clinch.engine.play.timeline import Timeline


def guesses_read(timeline: Timeline, command: Command, answers: Sequence[Answer]) -> Guesses:
    """Up to the step's end, or to its next prompt and the number needed there."""
    rules, state = timeline.rules, timeline.settled
    read: Guesses = {fighter.name: set() for fighter in state.fighters}
    fighters = tuple(
        each._replace(sheet=_Watched(each.sheet, assumed, read[each.name]))
        if (assumed := assumed_fields(rules, each))
        else each
        for each in state.fighters
    )
    if fighters != state.fighters:
        replay(rules, state._replace(fighters=fighters), command, answers)
    return {name: fields for name, fields in read.items() if fields}


class _Watched:
    """Stands in for a sheet, and notes each assumed field that a rule reads."""

    def __init__(self, sheet: Model, assumed: frozenset[str], read: set[str]) -> None:
        self._sheet, self._assumed, self._read = sheet, assumed, read

    def __getattr__(self, name: str) -> Any:
        if name in self._assumed:
            self._read.add(name)
        # A figure that the game's sheet works out must read its fields through the watch too.
        games_own = (each for each in type(self._sheet).__mro__ if each not in Model.__mro__)
        derived = next((vars(each)[name] for each in games_own if name in vars(each)), None)
        if isinstance(derived, property):
            return derived.__get__(self)
        if isinstance(derived, FunctionType):
            return MethodType(derived, self)
        return getattr(self._sheet, name)

    def changed(self, values: Mapping[str, object]) -> "_Watched":
        return _Watched(self._sheet.changed(values), self._assumed.difference(values), self._read)
