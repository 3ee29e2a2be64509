"""A whole fight as JSON, and reading one back while refusing what cannot have happened."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from clinch import limits
from clinch.engine import events as ev
from clinch.engine.fold import events_for, fold
from clinch.engine.legality import AnyState
from clinch.engine.models import Model
from clinch.engine.registry import AnyRules, rule_set
from clinch.engine.state import DEAD, UNCONSCIOUS
from clinch.engine.timeline import Step, Timeline
from clinch.errors import ClinchError
from clinch.formats.documents import impossible, shaped
from clinch.formats.records import read_events, read_step, write_events, write_step

_MOST_EVENTS = 2_000
_MOST_MARKS = 100

DROPPED = "The unfinished move no longer fits the rules, so it was dropped. Make it again."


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


def write_fight(timeline: Timeline) -> FightRecord:
    return FightRecord(
        timeline.rules.game.id,
        write_events(events_for(timeline.states[0])),
        [write_step(step) for step in timeline.steps],
        timeline.done,
        timeline.taken,
        timeline.forgotten,
    )


def read_fight(value: object, what: str) -> Opened:
    try:
        return _read(shaped(FightRecord, value))
    except ClinchError as cause:
        raise impossible(what, cause) from None


def _read(record: FightRecord) -> Opened:
    rules = rule_set(record.rules)
    if len(record.steps) > limits.STEPS + 1:
        raise ClinchError(f"It has more than the limit of {limits.STEPS:,} steps.")
    opening = read_events(record.checkpoint)
    steps = [read_step(step) for step in record.steps]
    _check_place(record, steps)
    for events in (opening, *(step.events for step in steps)):
        _check_events(rules, events)
    checkpoint = fold(rules.empty_state(), opening, rules.sheet)
    timeline = Timeline(rules, checkpoint, steps, record.forgotten)
    _check_states(timeline.states)
    if timeline.go_to(record.done, record.taken):
        return Opened(timeline)
    timeline.drop_unfinished()
    return Opened(timeline, (DROPPED,))


def _check_place(record: FightRecord, steps: list[Step]) -> None:
    finished = sum(step.finished for step in steps)
    in_order = all(step.finished for step in steps[:-1]) and 0 <= record.done <= finished
    if in_order and record.taken is not None:
        under_way = steps[record.done : record.done + 1]
        in_order = any(0 <= record.taken <= len(step.answers) for step in under_way)
    if not in_order or record.forgotten < 0:
        raise ClinchError("Its steps are out of order.")


def _check_events(rules: AnyRules, events: tuple[ev.Event, ...]) -> None:
    if len(events) > _MOST_EVENTS:
        raise ClinchError("One step holds too many events.")
    for event in events:
        if not _possible(rules, event):
            raise ClinchError("It holds a hold, a wound or a number that this game does not have.")


def _possible(rules: AnyRules, event: ev.Event) -> bool:
    match event:
        case ev.Held():
            return event.level in rules.levels_by_id and 0 <= event.rounds <= 2 * limits.ROUNDS
        case ev.Affected():
            return event.condition in rules.conditions_by_id
        case ev.Wounded(_, (damage, real, carry)):
            return 0 <= real <= damage <= limits.DAMAGE and 0 <= carry <= limits.NUMBER
        case ev.Marked():
            return event.value >= 0
        case ev.Added(_, fields) | ev.Edited(_, fields):
            return _as_written(rules.sheet, fields)
        case ev.Ruled(rulings):
            return _as_written(rules.rulings, rulings)
    return True


def _as_written(model: type[Model], fields: Mapping[str, Any]) -> bool:
    return model.read(fields).picked(fields) == fields


def _check_states(states: Iterable[AnyState]) -> None:
    for state in states:
        for fighter in state.fighters:
            if fighter.conditions >= {DEAD, UNCONSCIOUS}:
                raise ClinchError(f"{fighter.name} is both dead and unconscious.")
            if fighter.down and state.holds_by(fighter.name):
                raise ClinchError(f"{fighter.name} holds someone while out of the fight.")
        marks = [each.marks for each in state.fighters] + [hold.marks for hold in state.holds]
        if any(len(each) > _MOST_MARKS for each in marks):
            raise ClinchError("It keeps too many counts.")
