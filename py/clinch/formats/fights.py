"""A whole fight as JSON, and reading one back."""

from typing import Any, NamedTuple

from clinch import limits
from clinch.engine.model.fold import events_for, fold
from clinch.engine.play.timeline import Step, Timeline
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError
from clinch.formats import documents, progress, refusals, validation
from clinch.formats.details import NO_DETAILS, Details, read_details
from clinch.formats.progress import Many
from clinch.formats.steps import read_events, read_step, write_events

DROPPED = "The unfinished move no longer fits the rules, so it was dropped. Make it again."
UNDONE = "The move that was partly undone no longer fits the rules, so all of it is undone."


class FightRecord(NamedTuple):
    rules: str
    checkpoint: list[Any]
    steps: list[Any]
    done: int
    taken: int | None
    forgotten: int


class Fight(NamedTuple):
    timeline: Timeline
    details: Details = NO_DETAILS


class Opened(NamedTuple):
    timeline: Timeline
    notices: tuple[str, ...] = ()
    details: Details = NO_DETAILS


class DamagedStepError(ClinchError):
    """A step cannot be right, though the `sound` steps before it can."""

    def __init__(self, cause: ClinchError, sound: int) -> None:
        super().__init__(str(cause))
        self.sound = sound


def record_of(timeline: Timeline, start: int, steps: list[Any]) -> FightRecord:
    """The fight from step `start` on, given those steps as written."""
    return FightRecord(
        timeline.rules.game.id,
        write_events(events_for(timeline.states[start])),
        steps,
        timeline.done - start,
        timeline.taken,
        timeline.forgotten + start,
    )


def read_fight(
    parts: dict[str, Any], source: refusals.Source, steps: Many[Any] | None = None
) -> Opened:
    """From the parts of its record and of its details, by name. `steps` replaces the record's."""
    record = {key: value for key, value in parts.items() if key in FightRecord._fields}
    try:
        details = read_details({key: value for key, value in parts.items() if key not in record})
        return read_history(documents.shaped(FightRecord, record), steps)._replace(details=details)
    except ClinchError as cause:
        raise documents.impossible(source, cause) from None


def read_history(record: FightRecord, written_steps: Many[Any] | None = None) -> Opened:
    rules = rule_set(record.rules)
    written_steps = record.steps if written_steps is None else written_steps
    if len(written_steps) > limits.STEPS + 1:
        raise ClinchError(f"It has more than the limit of {limits.STEPS:,} steps.")
    opening = read_events(record.checkpoint)
    documents.inspect((opening, record.forgotten))
    empty = rules.empty_state()
    validation.check_events(rules, opening, empty)
    checkpoint = fold(empty, opening, rules.sheet)
    validation.check_state(rules, checkpoint)
    timeline = Timeline(rules, checkpoint, (), record.forgotten)
    steps = timeline.steps
    for written in progress.within(written_steps):
        try:
            _extend(timeline, read_step(written))
        except ClinchError as cause:
            raise DamagedStepError(cause, len(steps)) from None
    _check_place(record, steps)
    if timeline.go_to(record.done, record.taken):
        return Opened(timeline)
    if steps[record.done].finished:
        return Opened(timeline, (UNDONE,))
    timeline.drop_unfinished()
    return Opened(timeline, (DROPPED,))


def _extend(timeline: Timeline, step: Step) -> None:
    """Not `Timeline.append`, which would forget old steps and cannot take an unfinished one."""
    rules, before = timeline.rules, timeline.states[-1]
    if timeline.steps and not timeline.steps[-1].finished:
        raise ClinchError("An unfinished step is followed by more steps.")
    documents.inspect(step)
    validation.check_events(rules, step.events, before)
    after = fold(before, step.events, rules.sheet)
    validation.check_state(rules, after)
    validation.check_step(step, before)
    timeline.steps.append(step)
    if step.finished:
        timeline.states.append(after)


def _check_place(record: FightRecord, steps: list[Step]) -> None:
    if not 0 <= record.done <= sum(step.finished for step in steps) or record.forgotten < 0:
        raise ClinchError("Its count of finished steps does not match its history.")
    if record.taken is not None:
        under_way = steps[record.done : record.done + 1]
        if not any(0 <= record.taken <= len(step.answers) for step in under_way):
            raise ClinchError("Its count of answers does not match the step under way.")
