"""Steps and events as JSON lists. Saves, links and the browser store all use this one spelling."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from clinch.engine import events as ev
from clinch.engine.commands import Command
from clinch.engine.prompts import Answer
from clinch.engine.timeline import Step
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
    "ruled": ev.Ruled,
    "advanced": ev.Advanced,
    "noted": ev.Noted,
    "rolled": ev.Rolled,
}
_TAGS = {event: tag for tag, event in _EVENTS.items()}


class _StepRecord(NamedTuple):
    command: Command
    answers: tuple[Answer, ...]
    events: list[Any] | None
    """None while the step is unfinished."""


def write_step(step: Step) -> list[Any]:
    events = write_events(step.events) if step.finished else None
    return [_listed(step.command), _listed(step.answers), events]


def read_step(record: object) -> Step:
    command, answers, events = shaped(_StepRecord, record)
    return Step(command, answers, read_events(events or []), finished=events is not None)


def write_events(events: Iterable[ev.Event]) -> list[Any]:
    return [[_TAGS[type(event)], *_listed(event)] for event in events]


def read_events(records: list[Any]) -> tuple[ev.Event, ...]:
    return tuple(map(_read_event, records))


def _read_event(record: object) -> ev.Event:
    if not (isinstance(record, list) and record and str(record[0]) in _EVENTS):
        raise ClinchError("It holds an event of no known kind.")
    return shaped(_EVENTS[record[0]], record[1:])


def _listed(value: Any) -> Any:
    """A tuple as a list. A named one leaves off the defaults at its end."""
    if not isinstance(value, tuple):
        return value
    items = list(value)
    for default in reversed(getattr(value, "_field_defaults", {}).values()):
        if items[-1] != default:
            break
        items.pop()
    return [_listed(item) for item in items]
