"""House rules beside the source's, as tables and in a few words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.widgets.parts import table
from clinch.text.numbers import counted, figure, signed
from clinch.text.parsing import whole_number

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping

    from clinch.app.views.dialogs import TableBlock
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.fields import FieldSpec

Changes = dict[str, Any]


def differences(rules: AnyRules, changes: Changes, heading: str) -> list[TableBlock]:
    """A block, unless nothing differs. `heading` is that of the changed figures."""
    rows = [(label, source, played) for _, label, source, played in _rows(rules, changes)]
    caption = "What differs from the source"
    return [table(caption, ("Rule", "Source", heading), rows)] if rows else []


def given_up(rules: AnyRules, now: Changes, then: Changes) -> list[TableBlock]:
    """The house rules in force that a set would replace."""
    coming = {key: played for key, _, _, played in _rows(rules, then)}
    rows = [
        (label, played, coming.get(key, source))
        for key, label, source, played in _rows(rules, now)
        if coming.get(key) != played
    ]
    caption = "Your house rules that it would replace"
    return [table(caption, ("Rule", "Yours", "This set"), rows)] if rows else []


def how_different(rules: AnyRules, changes: Changes) -> str:
    count = len(list(_rows(rules, changes)))
    return f"{counted(count, 'change')} from the source" if count else "The same as the source"


def _rows(rules: AnyRules, changes: Changes) -> Iterator[tuple[str, str, str, str]]:
    """Each one's id, its label, what the source says and what is played."""
    for key, spec in rules.rulings.specs().items():
        if key in changes and spec.kind == "cells":
            yield from _cell_rows(spec, changes[key])
        elif key in changes:
            yield key, spec.title, _words(spec, spec.default), _words(spec, changes[key])


def _cell_rows(spec: FieldSpec, cells: Mapping[str, Any]) -> Iterator[tuple[str, str, str, str]]:
    for cell in spec.form.cells:
        if cell.key in cells:
            number = whole_number(cell.placeholder)
            source = cell.placeholder if number is None else _words(spec, number)
            yield f"{spec.id}:{cell.key}", cell.label, source, _words(spec, cells[cell.key])


def _words(spec: FieldSpec, value: Any) -> str:
    if spec.kind == "toggle":
        return "Yes" if value else "No"
    if spec.kind == "select":
        return spec.choices[value]
    if isinstance(value, int):
        return signed(value) if spec.form.signed else figure(value)
    return str(value)
