"""House rules beside the source's, as tables and in a few words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.widgets.parts import table
from clinch.engine.authoring.numbers import numbers_of
from clinch.text.numbers import counted

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.app.views.dialogs import Block
    from clinch.engine.authoring.ruleset import AnyRules

Changes = dict[str, Any]

_YES_OR_NO = {True: "Yes", False: "No"}


def differences(rules: AnyRules, changes: Changes, heading: str) -> list[Block]:
    """A block, unless nothing differs. `heading` is that of the changed figures."""
    rows = [(label, source, played) for _, label, source, played in _rows(rules, changes)]
    caption = "What differs from the source"
    return [table(caption, ("Rule", "Source", heading), rows)] if rows else []


def given_up(rules: AnyRules, now: Changes, then: Changes) -> list[Block]:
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
    rulings = rules.rulings.read(changes)
    for key, spec in rules.rulings.specs().items():
        if key in changes and spec.kind in {"toggle", "select"}:
            words = spec.choices if spec.kind == "select" else _YES_OR_NO
            yield key, spec.title, words[spec.default], words[changes[key]]
    for key, number in numbers_of(rules.rulings).items():
        if (played := number.under(rulings)) != number.source:
            yield key, number.title, number.written(number.source), number.written(played)
