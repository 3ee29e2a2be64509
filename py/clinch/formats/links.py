"""A fight in a link: its position, its open prompt, and as many recent steps as fit."""

from bisect import bisect_left
from typing import Any, NamedTuple

from clinch.engine.model import events as ev
from clinch.engine.play.timeline import Step, Timeline
from clinch.errors import ClinchError
from clinch.formats import documents, fragments, link_sheets
from clinch.formats.details import NO_DETAILS, Details
from clinch.formats.fights import FightRecord, Opened, read_fight, record_of
from clinch.formats.steps import write_step

# Each leaves room for a site's address within 1,900 and 850 characters.
CHAT_ROOM = 1800
QR_ROOM = 780

_MOST_STEPS = 200
"""A link hardly ever has room for more steps than this."""


class Link(NamedTuple):
    fragment: str
    left_out: int
    """How many steps of history it lacks."""


def write_link(timeline: Timeline, room: int = CHAT_ROOM, details: Details = NO_DETAILS) -> Link:
    """The position always goes in, even if that alone is longer than `room`."""
    most = min(timeline.done, _MOST_STEPS)
    whole = _link(timeline, details, most, with_answers=True)
    if whole and len(whole.fragment) <= room:
        return whole

    def too_long(kept: int) -> bool:
        link = _link(timeline, details, kept, with_answers=False)
        return not link or len(link.fragment) > room

    kept = max(bisect_left(range(most + 1), True, key=too_long) - 1, 0)
    link = _link(timeline, details, kept, with_answers=False)
    if not link:
        raise ClinchError("This fight is too large for a link. Export it as a file instead.")
    return link


def read_link(text: str) -> Opened:
    kind, value = fragments.unpack(text)
    if kind == fragments.HOUSE_RULES:
        raise ClinchError("That link is a set of house rules, not a fight. Open it in the app.")
    if kind != fragments.FIGHT:
        raise ClinchError("That link is a player's card, not a fight. Open it in the app.")
    return read_linked_fight(value)


def read_linked_fight(value: object) -> Opened:
    opened = read_fight(_by_name(value), "link")
    if not opened.timeline.forgotten:
        return opened
    shortened = "The fight is whole, but its earliest steps did not fit in the link."
    return opened._replace(notices=(*opened.notices, shortened))


def _by_name(value: object) -> dict[str, Any]:
    """A payload lists the record's parts, and then the details if there are any."""
    details: dict[str, Any] = {}
    match value:
        case [*record, dict(details)] if len(record) == len(FightRecord._fields):
            value = record
    try:
        return details | link_sheets.spelled_out(documents.shaped(FightRecord, value))._asdict()
    except ClinchError as cause:
        raise documents.impossible("link", cause) from None


def _link(timeline: Timeline, details: Details, kept: int, *, with_answers: bool) -> Link | None:
    start = timeline.done - kept
    steps = [_brief(step, with_answers) for step in timeline.steps[start : timeline.done]]
    if under_way := timeline.under_way:
        steps.append(under_way)
    record = link_sheets.shortened(record_of(timeline, start, [write_step(step) for step in steps]))
    states = timeline.states[start : timeline.done + 1]
    given = details.among({each.name for state in states for each in state.fighters}).given()
    fragment = fragments.pack(fragments.FIGHT, [*record, given] if given else record)
    return Link(fragment, record.forgotten) if fragment else None


def _brief(step: Step, with_answers: bool) -> Step:
    """The step without its itemised sums. Without answers too, it is undone in one go."""
    events = tuple(
        event._replace(throws=tuple(throw._replace(sums=()) for throw in event.throws))
        if isinstance(event, ev.Rolled)
        else event
        for event in step.events
    )
    return Step(step.command, step.answers if with_answers else (), events)
