"""The log as the story of the fight, a page at a time."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.widgets.parts import button, buttons, cited, sum_view, text
from clinch.wording import log as wording

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, LogEntry, LogLine, LogRound
    from clinch.engine.authoring.ruleset import AnyRules

PAGE = 50
"""Steps on a page. The text for copying is never cut into pages."""


def log(context: Context, page: int = 0) -> None:
    timeline = context.fight.referee.timeline
    length = timeline.done + bool(timeline.progress)
    page = min(max(page, 0), max(length - 1, 0) // PAGE)
    end = length - page * PAGE
    start = max(end - PAGE, 0)
    shown = wording.by_round(timeline, start, end - start)
    rounds: list[LogRound] = [
        {"title": f"Round {number}", "entries": [_entry(timeline.rules, each) for each in entries]}
        for number, entries in groupby(shown, lambda entry: entry.round)
    ]
    blocks: list[Block] = []
    if start:
        blocks.extend(buttons("chips", "", [button("Earlier steps", "log", {"page": page + 1})]))
    elif timeline.forgotten:
        blocks.append(text("Earlier steps are not kept here.", "note"))
    blocks.append({"kind": "log", "rounds": rounds, "text": wording.as_text(timeline)})
    if page:
        blocks.extend(buttons("chips", "", [button("Later steps", "log", {"page": page - 1})]))
    context.dialog = {
        "id": f"log:{page}",
        "title": "Log",
        "subtitle": context.fight.head.title,
        "blocks": blocks,
        "footer": [],
    }


def _entry(rules: AnyRules, entry: wording.Entry) -> LogEntry:
    lines = []
    for line in entry.lines:
        sums = [sum_view(rules, entry.rulings, one) for one in line.sums]
        shown: LogLine = {"text": line.text, "sums": sums}
        shown.update(cited(rules, entry.rulings, line.clause))
        lines.append(shown)
    return {"title": entry.title, "by_hand": entry.by_hand, "lines": lines}
