"""What has just happened: the last result, and the few steps of a tablet's live log."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from clinch.engine.model import events as ev
from clinch.engine.model.state import DEAD, UNCONSCIOUS
from clinch.errors import listed
from clinch.wording import log
from clinch.wording.wounds import is_amount, wounds_together

if TYPE_CHECKING:
    from clinch.app.views.lineup import RecentStep
    from clinch.engine.model.state import AnyState
    from clinch.engine.play.commands import Command
    from clinch.engine.play.timeline import Timeline

STEPS = 6
"""In the live log."""
_LINES = 8
"""Of one step. The log itself has them all."""


def entries(timeline: Timeline) -> list[log.Entry]:
    """The latest finished steps, newest first."""
    indices = reversed(range(max(timeline.done - STEPS, 0), timeline.done))
    return [log.entry(timeline.rules, timeline.states[i], timeline.steps[i]) for i in indices]


def live_log(latest: list[log.Entry]) -> list[RecentStep]:
    return [{"title": entry.title, "text": _told(entry.lines)} for entry in latest]


def _told(lines: list[log.Line]) -> str:
    left_out = ["…"] if len(lines) > _LINES else []
    return " ".join(left_out + [line.text for line in lines[-_LINES:]])


def result(entry: log.Entry, timeline: Timeline) -> list[str]:
    """The outcome, then whatever else changed, then the dice and the notes, the last first."""
    joined = [line.event.name for line in entry.lines if isinstance(line.event, ev.Added)]
    if len(joined) > 1:
        return [f"{listed(joined, 'and')} join the fight."]
    lines = wounds_together(entry.lines)
    amounts = filter(is_amount, lines)  # these keep the order of the wounds that they explain
    last_first = [next(amounts) if is_amount(line) else line for line in reversed(lines)]
    state, command = timeline.settled, timeline.steps[timeline.done - 1].command
    ranked = sorted(last_first, key=lambda line: (_rank(line), _is_aside(line, command)))[:_LINES]
    if not ranked:
        return [f"{entry.title}."]
    texts, first = [line.text for line in ranked], ranked[0].event
    if isinstance(first, ev.Rolled) and first.verdict and first.throws:
        rolls = "; ".join(map(log.roll_words, first.throws))
        who = " against ".join(side.who for side in first.throws)
        title = f"{first.title}, {who}" if first.throws[1:] else f"{first.title} by {who}"
        title = first.title if first.throws[1:] and _names_anyone(first.verdict, state) else title
        texts[:1] = [f"{title}: {first.verdict}.", f"{rolls}."]
    elif command.verb == "move" and not _names_anyone(texts[0], state):
        # Such as a verdict that was called, or needed no roll.
        who = " against ".join(filter(None, (command.actor, command.target)))
        texts[0] = f"{who} — {texts[0]}"
    elif isinstance(first, ev.Ordered):  # the tiles show the order, which can run to many lines
        turn = [line.text for line in ranked if isinstance(line.event, ev.TurnBegan)]
        texts = turn + [text for text in texts if text not in turn]
    return texts


def _names_anyone(text: str, state: AnyState) -> bool:
    return any(re.search(rf"(?<!\w){re.escape(each.name)}(?!\w)", text) for each in state.fighters)


def _is_aside(line: log.Line, command: Command) -> bool:
    """Whether it tells of a hold on or by a third fighter, such as one that the move shook."""
    event, pair = line.event, {command.actor, command.target}
    return (
        bool(command.target) and isinstance(event, ev.Held) and {event.holder, event.held} != pair
    )


def _rank(line: log.Line) -> int:
    """Lowest for what the table most needs to hear."""
    match line.event:
        case ev.Affected(condition=condition) if condition in {DEAD, UNCONSCIOUS}:
            return 0
        case ev.Held():
            return 1
        case ev.Noted() if line.on_paper:
            return 1
        case ev.Wounded() | ev.Freed() | ev.Affected():
            return 2
        case ev.Rolled(verdict=verdict) if verdict:
            return 3
        case ev.Ordered() | ev.Advanced():
            return 4
    return 4 if line.effect else 5
