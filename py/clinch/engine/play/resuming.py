"""Resuming a move after the game master has made a change in the middle of it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from clinch.engine.model.events import Renamed
from clinch.engine.play.prompting import Progress, replay
from clinch.engine.play.prompts import Pending
from clinch.engine.play.timeline import Step, Timeline
from clinch.errors import ClinchError


def resume(timeline: Timeline, step: Step, before: Progress) -> None:
    """Keep the answers up to the first question that has changed. Drop a move now refused."""
    change = timeline.steps[timeline.done - 1].events
    names = {event.name: event.to for event in change if isinstance(event, Renamed)}
    command = step.command._replace(
        actor=_renamed(step.command.actor, names),
        target=_renamed(step.command.target, names),
        options={
            key: [_renamed(each, names) for each in value] if isinstance(value, list) else value
            for key, value in step.command.options.items()
        },
    )
    kept = None
    with suppress(ClinchError):
        for count, asked in enumerate((*before.asked, before.pending)):
            now = replay(timeline.rules, timeline.settled, command, step.answers[:count]).pending
            kept = count
            if not (now and asked and _question(now, {}) == _question(asked, names)):
                break
    if kept is not None:
        timeline.advance(command, step.answers[:kept])


def _renamed(value: Any, names: Mapping[str, str]) -> Any:
    return names.get(value, value) if isinstance(value, str) else value


def _question(pending: Pending, names: Mapping[str, str]) -> object:
    prompt = pending.prompt
    who = _renamed(prompt.who, names)
    return prompt.kind, who, prompt.clause, prompt.options, prompt.low, prompt.high
