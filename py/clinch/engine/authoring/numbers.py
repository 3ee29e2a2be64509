"""The numbers that a source prints, as rulings that a table can change."""

from functools import cache
from typing import NamedTuple

from clinch.dice.rolls import Term
from clinch.engine.model.fields import Model
from clinch.text.numbers import beside_source, figure, signed
from clinch.text.parsing import whole_number

_CELL_REACH = 999


class Number(NamedTuple):
    """A number of the rulings: a whole field, or one cell of a table, as `field:cell`."""

    id: str
    title: str
    group: str
    clause: str
    source: int
    low: int
    high: int
    step: int
    signed: bool

    def under(self, rulings: Model) -> int:
        field, _, cell = self.id.partition(":")
        held = getattr(rulings, field)
        value: int = dict(held).get(cell, self.source) if cell else held
        return value

    def written(self, value: int) -> str:
        return signed(value) if self.signed and value else figure(value)

    def beside_source(self, value: int) -> str:
        return beside_source(self.written(value), self.written(self.source))


def numbers_of(rulings: type[Model]) -> dict[str, Number]:
    """By id. A table's cells count if they are modifiers, each with the source's figure."""
    return _numbers_of(rulings)


@cache
def _numbers_of(rulings: type[Model]) -> dict[str, Number]:
    found = []
    for spec in rulings.specs().values():
        form = spec.form
        rule, manner = (form.group or spec.title, form.clause), (form.step, form.signed)
        if spec.low is not None and spec.high is not None and isinstance(spec.default, int):
            found.append(
                Number(spec.id, spec.title, *rule, spec.default, spec.low, spec.high, *manner)
            )
        sources = [n for c in form.cells if (n := whole_number(c.placeholder)) is not None]
        if form.signed and len(sources) == len(form.cells):
            reach = (-_CELL_REACH, _CELL_REACH)
            found += (
                Number(f"{spec.id}:{cell.key}", cell.label, *rule, source, *reach, *manner)
                for cell, source in zip(form.cells, sources, strict=True)
            )
    return {number.id: number for number in found}


def ruled(
    rulings: Model, number: str, label: str, short: str, *, times: int = 1, clause: str = ""
) -> Term:
    """One of the rulings as a term of a sum. Unless told otherwise, it cites its own clause."""
    spec = rulings.specs()[number]
    value: int = getattr(rulings, number)
    source = None if value == spec.default or not times else spec.default * times
    return Term(value * times, label, clause or spec.form.clause, short, source)


def ruled_words(rulings: Model, number: str, *, times: int = 1) -> str:
    """One of the rulings for a hint or a tag: "+4", or "+2 (source +4)" once it is changed."""
    spec = rulings.specs()[number]
    value: int = getattr(rulings, number)
    write = signed if spec.form.signed else figure
    return beside_source(write(value * times), write(spec.default * times))
