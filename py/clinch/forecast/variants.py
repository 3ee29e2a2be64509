"""The same match-up under each value of one ruling: a switch, a number or a table's cell."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import islice
from typing import Any, NamedTuple

from clinch import limits
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import FieldSpec, Model
from clinch.errors import ClinchError, listed, quoted
from clinch.forecast.matchup import MatchUp
from clinch.text.numbers import beside_source, figure, signed
from clinch.text.parsing import spelling, whole_number

_USUAL_VALUES = 5  # as many columns as fit a phone


class Variable(NamedTuple):
    """A ruling that has one value at a time. A cell's id is its table's, a dot and its key."""

    id: str
    title: str
    default: Any
    spec: FieldSpec
    cell: str = ""

    @property
    def is_number(self) -> bool:
        return self.spec.kind in {"number", "cells"}

    def value(self, rulings: Model) -> Any:
        value = getattr(rulings, self.spec.id)
        return value.get(self.cell, self.default) if self.cell else value

    def set(self, rulings: Model, value: object) -> Model:
        if self.cell:
            value = {**getattr(rulings, self.spec.id), self.cell: value}
        return rulings.changed({self.spec.id: value}, "switch")

    def words(self, value: Any) -> str:
        if self.is_number:
            return signed(value) if value and self.spec.form.signed else figure(value)
        if self.spec.kind == "toggle":
            return "On" if value else "Off"
        return self.spec.choices[value]

    def in_force(self, rulings: Model) -> str:
        words = self.words(self.value(rulings))
        return beside_source(words, self.words(self.default)) if self.is_number else words

    def marked(self, value: object, own: object, words: str = "") -> str:
        """A column's heading. It marks the value in force and, for a number, the source's."""
        words = words or self.words(value)
        if value == own:
            return f"{words} (in force)"
        return f"{words} (source)" if self.is_number and value == self.default else words

    def allowed(self, rulings: Model, values: Iterable[object]) -> dict[Any, Model]:
        """The rulings under each value, but for those out of range or at odds with another."""
        found = {}
        for value in values:
            with suppress(ClinchError):
                found[value] = self.set(rulings, value)
        return found

    def usual_values(self, rulings: Model) -> list[Any]:
        """All of a switch's. For a number: the source's, its own, and those within two steps."""
        if not self.is_number:
            return list(self.spec.choices or (self.default, not self.default))
        near = (self.value(rulings) + steps * self.spec.form.step for steps in range(-2, 3))
        allowed = self.allowed(rulings, {*near, self.default})
        return sorted(sorted(allowed, key=lambda value: abs(value - self.default))[:_USUAL_VALUES])


def variables(rules: AnyRules) -> list[Variable]:
    """The switches, then the numbers."""
    found = (each for spec in rules.rulings.specs().values() for each in _variables_of(spec))
    return sorted(found, key=lambda each: each.is_number)


def _variables_of(spec: FieldSpec) -> list[Variable]:
    if spec.kind in {"select", "toggle", "number"}:
        return [Variable(spec.id, spec.title, spec.default, spec)]
    return [
        Variable(f"{spec.id}.{cell.key}", cell.label, source, spec, cell.key)
        for cell in spec.form.cells
        if (source := whole_number(cell.placeholder)) is not None
    ]


def variable(rules: AnyRules, name: object) -> Variable:
    if not rules.rulings.specs():
        raise ClinchError(f"{rules.game.title} has no switches to compare.")
    if not isinstance(name, str):
        raise ClinchError(f"A switch's name must be text, not {quoted(name)}.")
    table, dot, _ = name.replace("/", ".").partition(".")
    spec = rules.rulings.spec(table, "switch")
    offered = _variables_of(spec)
    if not offered:
        raise ClinchError(f"“{spec.title}” is a table of figures, with no values to compare.")
    if spec.kind != "cells":
        if dot:
            raise ClinchError(f"“{spec.title}” has no cells. Its name is {spec.id}.")
        return offered[0]
    for each in offered:
        if spelling(each.id.replace("/", ".")) == spelling(name[:100].replace("/", ".")):
            return each
    cells = listed(each.id for each in offered)
    raise ClinchError(f"“{spec.title}” is a table, so name one of its cells: {cells}.")


def under(match: MatchUp, rulings: Model) -> MatchUp:
    return match._replace(state=match.state._replace(rulings=rulings))


def variants(match: MatchUp, name: object, values: object = None) -> dict[Any, MatchUp]:
    """By value, in the order given. Every value is checked before any work is done."""
    ruling, rulings = variable(match.rules, name), match.state.rulings
    tried = ruling.usual_values(rulings) if values is None else _listed_values(values)
    changed = (ruling.set(rulings, value) for value in tried)
    return {ruling.value(each): under(match, each) for each in changed}


def _listed_values(values: object) -> list[object]:
    if isinstance(values, str | bytes | Mapping) or not isinstance(values, Iterable):
        raise ClinchError(f"Give the values to try as a list, not {quoted(values)}.")
    tried = list(islice(values, limits.COMPARED_VALUES + 1))
    if not 1 <= len(tried) <= limits.COMPARED_VALUES:
        raise ClinchError(f"Give from 1 to {limits.COMPARED_VALUES} values to try.")
    if any(value is None or (isinstance(value, str) and not value.strip()) for value in tried):
        raise ClinchError("One of the values to try is empty.")
    return tried
