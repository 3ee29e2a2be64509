"""Builders for the small pieces of a View."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, Literal

from clinch.wording import log

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from clinch.app.views.dialogs import ButtonsBlock, TableBlock, TextBlock
    from clinch.app.views.parts import Button, ClauseView, Glyph, SumView, Table, TermView
    from clinch.engine.authoring.clauses import Clause
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.events import Sum
    from clinch.engine.model.fields import Model

_GLYPHS: dict[int, tuple[Glyph, ...]] = {
    1: ("triangle",),
    2: ("circle", "triangle"),
    3: ("circle", "square", "triangle"),
}


def button(label: str, do: str, arguments: dict[str, Any] | None = None, /, **look: Any) -> Button:
    """`look` is any of a `Button`'s other keys. Those that are None or empty text are left out."""
    shown = {key: value for key, value in look.items() if value is not None and value != ""}
    made: Button = {"label": label, "request": {"do": do, **(arguments or {})}}
    made.update(shown)  # type: ignore[typeddict-item]
    return made


def submit(label: str, do: str, arguments: dict[str, Any] | None = None) -> Button:
    return button(label, do, arguments, tone="main", submits=True)


def text(
    words: str, tone: Literal["lead", "heading", "plain", "note", "warning"] = "plain"
) -> TextBlock:
    return {"kind": "text", "text": words, "tone": tone}


def stressed(words: str, figures: Sequence[str]) -> TextBlock:
    """A dialog's leading sentence, with these figures stressed."""
    pieces = re.split(f"({'|'.join(map(re.escape, figures))})", words) if figures else [words]
    return {**text(words, "lead"), "pieces": pieces}


def buttons(
    kind: Literal["list", "chips"], title: str, items: Iterable[Button]
) -> list[ButtonsBlock]:
    """A block, unless there is nothing to put in it."""
    listed = list(items)
    return [{"kind": kind, "title": title, "buttons": listed}] if listed else []


def table(caption: str, columns: Sequence[str], rows: Iterable[Sequence[str]]) -> TableBlock:
    cells: Table = {
        "caption": caption,
        "columns": list(columns),
        "rows": [[{"text": cell} for cell in row] for row in rows],
    }
    return {"kind": "table", "table": cells}


def glyph(rules: AnyRules, level: str) -> Glyph:
    levels = list(rules.levels_by_id)
    if level not in levels:
        return "none"
    glyphs = _GLYPHS.get(len(levels), ("circle", "diamond", "square", "triangle"))
    return glyphs[max(levels.index(level) - len(levels) + len(glyphs), 0)]


def clause_view(clause: Clause, *, in_play: bool = True) -> ClauseView:
    """Only a fight that is open has numbers to change."""
    view: ClauseView = {
        "id": clause.id,
        "title": clause.title,
        "passages": [{"kind": kind, "text": words} for kind, words in clause.passages],
    }
    if clause.changes:
        view["passages"].append({"kind": "changed", "text": clause.changes})
    if clause.numbers and in_play:
        label = "Change this number" if len(clause.numbers) == 1 else "Change these numbers"
        view["change"] = button(label, "edit_rulings", {"first": list(clause.numbers)})
    return view


def cited(rules: AnyRules, rulings: Model, clause_id: str) -> Any:
    """For a View's `update`: its `clause` key, if the rules have that clause."""
    if clause_id not in rules.clauses:
        return {}
    return {"clause": clause_view(rules.clause_under(clause_id, rulings))}


def sum_view(rules: AnyRules, rulings: Model, one: Sum) -> SumView:
    terms: list[TermView] = []
    for value, term, mark in zip(log.term_values(one), one.terms, log.term_marks(one), strict=True):
        short = term.short or term.label
        shown: TermView = {"value": value, "label": term.label + mark, "short": short + mark}
        if mark:
            shown["changed"] = True
        shown.update(cited(rules, rulings, term.clause))
        terms.append(shown)
    return {"label": one.label, "total": log.sum_total(one), "terms": terms}
