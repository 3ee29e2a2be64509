"""A whole fight as JSON, and reading one back."""

from collections.abc import Callable
from typing import Any, NamedTuple

from clinch import limits
from clinch.engine.model.fold import events_for, fold
from clinch.engine.play.timeline import Step, Timeline
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError
from clinch.formats import documents, refusals, validation
from clinch.formats.steps import read_events, read_step, write_events, write_step

DROPPED = "The unfinished move no longer fits the rules, so it was dropped. Make it again."
UNDONE = "The move that was partly undone no longer fits the rules, so all of it is undone."


class FightRecord(NamedTuple):
    rules: str
    checkpoint: list[Any]
    steps: list[Any]
    done: int
    taken: int | None
    forgotten: int


class Opened(NamedTuple):
    timeline: Timeline
    notices: tuple[str, ...] = ()


class File(NamedTuple):
    text: str
    whole: bool
    """False if old steps had to be left out."""


def write_fight(timeline: Timeline, reach: int | None = None) -> FightRecord:
    """`reach` limits how many steps are kept to undo, and how many to redo."""
    reach = len(timeline.steps) if reach is None else reach
    start = max(timeline.done - reach, 0)
    return FightRecord(
        timeline.rules.game.id,
        write_events(events_for(timeline.states[start])),
        [write_step(step) for step in timeline.steps[start : timeline.done + reach + 1]],
        timeline.done - start,
        timeline.taken,
        timeline.forgotten + start,
    )


def fitted(write: Callable[[int], str]) -> File:
    """Call `write` with ever less history, until the file is within the size limit."""
    reach = limits.STEPS
    while len((text := write(reach)).encode()) > limits.FILE_BYTES:
        if not reach:
            most = limits.FILE_BYTES // 10**6
            raise ClinchError(f"That is more than a file can hold ({most} MB). Delete some fights.")
        reach //= 2
    return File(text, whole=reach == limits.STEPS)


def read_fight(value: object, source: refusals.Source) -> Opened:
    try:
        return _read(documents.shaped(FightRecord, value))
    except ClinchError as cause:
        raise documents.impossible(source, cause) from None


def _read(record: FightRecord) -> Opened:
    rules = rule_set(record.rules)
    if len(record.steps) > limits.STEPS + 1:
        raise ClinchError(f"It has more than the limit of {limits.STEPS:,} steps.")
    opening = read_events(record.checkpoint)
    steps = [read_step(step) for step in record.steps]
    documents.inspect((opening, steps, record.forgotten))
    _check_place(record, steps)
    for events in (opening, *(step.events for step in steps)):
        validation.check_events(rules, events)
    checkpoint = fold(rules.empty_state(), opening, rules.sheet)
    timeline = Timeline(rules, checkpoint, steps, record.forgotten)
    validation.check_timeline(timeline)
    if timeline.go_to(record.done, record.taken):
        return Opened(timeline)
    if steps[record.done].finished:
        return Opened(timeline, (UNDONE,))
    timeline.drop_unfinished()
    return Opened(timeline, (DROPPED,))


def _check_place(record: FightRecord, steps: list[Step]) -> None:
    if not all(step.finished for step in steps[:-1]):
        raise ClinchError("An unfinished step is followed by more steps.")
    if not 0 <= record.done <= sum(step.finished for step in steps) or record.forgotten < 0:
        raise ClinchError("Its count of finished steps does not match its history.")
    if record.taken is not None:
        under_way = steps[record.done : record.done + 1]
        if not any(0 <= record.taken <= len(step.answers) for step in under_way):
            raise ClinchError("Its count of answers does not match the step under way.")
