"""Refusing a fight that cannot have happened, before any of it is drawn or played on."""

from collections.abc import Mapping
from typing import Any

from clinch import limits
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model import events as ev
from clinch.engine.model.fields import Model
from clinch.engine.model.state import DEAD, UNCONSCIOUS, AnyState
from clinch.engine.play.timeline import Step, Timeline
from clinch.errors import ClinchError

_MOST_MARKS = 20
_LARGEST_MARK = 10**8
_RESOLVED = frozenset({"move", "next_round", "skip", "rest"})


def check_events(rules: AnyRules, events: tuple[ev.Event, ...]) -> None:
    if not all(_possible(rules, event) for event in events):
        raise ClinchError("It holds a hold, a wound or a number that this game does not have.")


def check_timeline(timeline: Timeline) -> None:
    for state in timeline.states:
        _check_state(timeline.rules, state)
    for step, before in zip(timeline.steps, timeline.states, strict=False):
        if not _could_start(step, before):
            raise ClinchError("It holds a step that nobody there could have taken.")


def _possible(rules: AnyRules, event: ev.Event) -> bool:
    match event:
        case ev.Held():
            return event.level in rules.levels_by_id and event.rounds >= 0
        case ev.Affected():
            return event.condition in rules.conditions_by_id
        case ev.Wounded(_, (damage, real, carry)):
            lasting = real == damage or rules.has_temporary_damage
            return lasting and 0 <= real <= damage <= limits.DAMAGE and carry >= 0
        case ev.Marked():
            return 0 <= event.value <= _LARGEST_MARK
        case ev.Added(_, fields) | ev.Edited(_, fields):
            return _as_written(rules.sheet, fields)
        case ev.Ruled(rulings):
            return _as_written(rules.rulings, rulings)
    return True


def _as_written(model: type[Model], fields: Mapping[str, Any]) -> bool:
    return model.read(fields).picked(fields) == fields


def _check_state(rules: AnyRules, state: AnyState) -> None:
    for fighter in state.fighters:
        if fighter.conditions >= {DEAD, UNCONSCIOUS}:
            raise ClinchError(f"{fighter.name} is both dead and unconscious.")
        if fighter.down and state.holds_by(fighter.name):
            raise ClinchError(f"{fighter.name} holds someone while out of the fight.")
    if any(hold.rounds >= state.round + limits.NUMBER for hold in state.holds):
        raise ClinchError("A hold has lasted far longer than the fight.")
    marks = [each.marks for each in state.fighters] + [hold.marks for hold in state.holds]
    if any(len(each) > _MOST_MARKS for each in marks):
        raise ClinchError("It keeps too many counts.")
    for contradiction in rules.contradictions(state):
        raise ClinchError(contradiction)


def _could_start(step: Step, before: AnyState) -> bool:
    command = step.command
    if command.verb != "move":
        asks = step.answers or not step.finished
        return not command.target and (command.verb in _RESOLVED or not asks)
    names = {fighter.name for fighter in before.fighters}
    return command.actor in names and command.target in (names | {""}) - {command.actor}
