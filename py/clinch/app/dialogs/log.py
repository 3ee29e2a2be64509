"""The log as the story of the fight, a page at a time."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.widgets.parts import button, buttons, cited, sum_view, text
from clinch.errors import ClinchError
from clinch.text.numbers import counted
from clinch.wording import log as wording

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, LogEntry, LogLine, LogRound
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.play.timeline import Timeline

PAGE = 50
"""Steps on a page. The text for copying is never cut into pages."""


def log(context: Context, page: int = 0) -> None:
    timeline = context.fight.referee.timeline
    length = timeline.done + bool(timeline.progress)
    page = min(max(page, 0), max(length - 1, 0) // PAGE)
    end = length - page * PAGE
    start = max(end - PAGE, 0)
    shown = (each for index in range(start, end) for each in _step(timeline, index))
    rounds: list[LogRound] = [
        {"title": f"Round {number}", "entries": [entry for _, entry in entries]}
        for number, entries in groupby(shown, lambda each: each[0])
    ]
    blocks: list[Block] = []
    if start:
        blocks.extend(buttons("chips", "", [button("Earlier steps", "log", {"page": page + 1})]))
    elif timeline.forgotten:
        blocks.append(text("Earlier steps are not kept here.", "note"))
    if length and not start:
        label = "Back to before these" if timeline.forgotten else "Back to the start"
        first = button(label, "go_to", {"step": timeline.forgotten}, icon="undo")
        blocks.extend(buttons("chips", "", [first]))
    blocks.append({"kind": "log", "rounds": rounds, "text": wording.as_text(timeline)})
    if page:
        blocks.extend(buttons("chips", "", [button("Later steps", "log", {"page": page - 1})]))
    elif undone := len(timeline.states) - 1 - timeline.done:
        last = {"step": timeline.forgotten + timeline.done + undone}
        redo = button(f"Redo {counted(undone, 'step')}", "go_to", last, icon="redo")
        blocks.extend(buttons("chips", "", [redo]))
    context.dialog = {
        "id": f"log:{page}",
        "title": "Log",
        "subtitle": context.fight.head.title,
        "blocks": blocks,
        "footer": [],
    }


def go_to(context: Context, step: int, taken: int | None = None) -> None:
    """`step` counts from the start of the fight. `taken` answers of the next one are in force."""
    timeline = context.referee_to_change().timeline
    done = step - timeline.forgotten
    kept = 0 <= done < len(timeline.states)
    if not kept or (taken is not None and (taken < 0 or done == len(timeline.steps))):
        raise ClinchError("That step is no longer in the log.")
    was = {"step": timeline.forgotten + timeline.done, "taken": timeline.taken}
    steps = timeline.done + bool(timeline.progress) - done
    timeline.go_to(done, taken)
    if steps > 0 and taken is None:
        news = f"Went back {counted(steps, 'step')}."
        context.tell(news, button("Redo all", "go_to", was))


def _step(timeline: Timeline, index: int) -> list[tuple[int, LogEntry]]:
    """A step's entries, each with its round. The last offers to go back to just after it."""
    parts = [(e.round, _entry(timeline.rules, e)) for e in wording.by_round(timeline, index, 1)]
    if index + 1 < timeline.done + bool(timeline.progress):
        after = {"step": timeline.forgotten + index + 1}
        parts[-1][1]["back"] = button("Back to here", "go_to", after, icon="undo")
    return parts


def _entry(rules: AnyRules, entry: wording.Entry) -> LogEntry:
    lines = []
    for line in entry.lines:
        sums = [sum_view(rules, entry.rulings, one) for one in line.sums]
        shown: LogLine = {"text": line.text, "sums": sums}
        shown.update(cited(rules, entry.rulings, line.clause))
        lines.append(shown)
    return {"title": entry.title, "by_hand": entry.by_hand, "lines": lines}
