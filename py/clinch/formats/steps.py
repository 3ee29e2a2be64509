"""Steps and events as JSON lists. Saves, links and the browser store all use this one spelling."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from clinch import limits
from clinch.engine.model import events as ev
from clinch.engine.play.commands import Command
from clinch.engine.play.prompts import Answer
from clinch.engine.play.timeline import Step
from clinch.errors import ClinchError
from clinch.formats.documents import shaped

_EVENTS: dict[str, type[ev.Event]] = {
    "added": ev.Added,
    "edited": ev.Edited,
    "renamed": ev.Renamed,
    "removed": ev.Removed,
    "held": ev.Held,
    "freed": ev.Freed,
    "wounded": ev.Wounded,
    "affected": ev.Affected,
    "marked": ev.Marked,
    "sided": ev.Sided,
    "initiative": ev.InitiativeSet,
    "ordered": ev.Ordered,
    "turn": ev.TurnBegan,
    "effect": ev.EffectAdded,
    "lifted": ev.EffectRemoved,
    "ruled": ev.Ruled,
    "advanced": ev.Advanced,
    "noted": ev.Noted,
    "rolled": ev.Rolled,
}
_TAGS = {event: tag for tag, event in _EVENTS.items()}

_MOST_EVENTS = 5_000
"""In one step or checkpoint. A fight within the limits on fighters and holds needs fewer."""


class _StepRecord(NamedTuple):
    command: Command
    answers: list[Any]
    events: list[Any] | None
    """None while the step is unfinished."""


def write_step(step: Step) -> list[Any]:
    events = write_events(step.events) if step.finished else None
    return [_listed(step.command), _listed(step.answers), events]


def read_step(record: object) -> Step:
    command, answers, events = shaped(_StepRecord, record)
    check_counts(answers=len(answers))
    given = shaped(tuple[Answer, ...], answers)
    return Step(command, given, read_events(events or []), finished=events is not None)


def write_events(events: Iterable[ev.Event]) -> list[Any]:
    return [[_TAGS[type(event)], *_listed(event)] for event in events]


def read_events(records: list[Any]) -> tuple[ev.Event, ...]:
    check_counts(events=len(records))
    return tuple(map(_read_event, records))


def check_counts(answers: int = 0, events: int = 0) -> None:
    if answers > limits.ANSWERS:
        raise ClinchError(f"One move has more than the limit of {limits.ANSWERS:,} answers.")
    if events > _MOST_EVENTS:
        raise ClinchError(f"One step has more than the limit of {_MOST_EVENTS:,} events.")


def _read_event(record: object) -> ev.Event:
    match record:
        case [str(tag), *parts] if tag in _EVENTS:
            return shaped(_EVENTS[tag], parts)
    raise ClinchError("It has a kind of event that Clinch does not know.")


def _listed(value: Any) -> Any:
    """A tuple as a list. A named tuple drops the last parts while they equal their defaults."""
    if not isinstance(value, tuple):
        return value
    items = list(value)
    for default in reversed(getattr(value, "_field_defaults", {}).values()):
        if items[-1] != default:
            break
        items.pop()
    return [_listed(item) for item in items]
