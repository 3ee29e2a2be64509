"""Refusing a fight that cannot have happened, before any of it is drawn or played on."""

from collections.abc import Mapping
from typing import Any

from clinch import limits
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model import events as ev
from clinch.engine.model.fields import Model
from clinch.engine.model.state import DEAD, UNCONSCIOUS, AnyState
from clinch.engine.play import turns
from clinch.engine.play.commands import RESOLVED
from clinch.engine.play.effects import read_effect
from clinch.engine.play.timeline import Step
from clinch.errors import ClinchError, quoted

_MOST_MARKS = 20
_LARGEST_MARK = 10**8


def check_events(rules: AnyRules, events: tuple[ev.Event, ...], before: AnyState) -> None:
    rulings: Model = before.rulings
    for event in events:
        match event:
            case ev.Ruled(switches):
                # One number may be allowed only because an earlier step changed another.
                rulings = rulings.changed(switches)
                if rulings.picked(switches) != switches:
                    raise ClinchError("A switch is not written as Clinch saves it.")
            case _:
                _check_event(rules, event)


def _check_event(rules: AnyRules, event: ev.Event) -> None:
    game = rules.game.title
    match event:
        case ev.Held() if event.level not in rules.levels_by_id:
            raise ClinchError(f"{game} has no hold called {quoted(event.level)}.")
        case ev.Held() if event.rounds < 0:
            raise ClinchError("A hold has lasted a negative number of rounds.")
        case ev.Held() if event.mutual and not rules.mutual_holds:
            raise ClinchError(f"Two fighters hold each other, which {game} does not allow.")
        case ev.Affected() if event.condition not in rules.conditions_by_id:
            raise ClinchError(f"{game} has no condition called {quoted(event.condition)}.")
        case ev.Wounded(name, (damage, real, carry)):
            if min(damage, real, carry) < 0:
                raise ClinchError(f"{quoted(name)} has negative damage.")
            if damage > limits.DAMAGE:
                raise ClinchError(f"{quoted(name)} has more than {limits.DAMAGE:,} damage.")
            if real > damage:
                raise ClinchError(f"{quoted(name)} has more real damage than total damage.")
            if real < damage and not rules.has_temporary_damage:
                raise ClinchError(f"{quoted(name)} has temporary damage, but {game} has none.")
        case ev.Marked() if not 0 <= event.value <= _LARGEST_MARK:
            raise ClinchError(
                f"A count kept for {quoted(event.name)} is not from 0 to {_LARGEST_MARK:,}."
            )
        case ev.Added(name, fields) | ev.Edited(name, fields):
            if not _in_stored_form(rules.sheet, fields):
                raise ClinchError(f"A field of {quoted(name)} is not written as Clinch saves it.")
        case ev.EffectAdded(name, effect) if read_effect(rules, *effect) != effect:
            raise ClinchError(f"An effect on {quoted(name)} is not written as Clinch saves it.")


def _in_stored_form(model: type[Model], fields: Mapping[str, Any]) -> bool:
    return model.read(fields).picked(fields) == fields


def check_state(rules: AnyRules, state: AnyState) -> None:
    for fighter in state.fighters:
        if fighter.conditions >= {DEAD, UNCONSCIOUS}:
            raise ClinchError(f"{fighter.name} is both dead and unconscious.")
        if fighter.down and state.holds_by(fighter.name):
            raise ClinchError(f"{fighter.name} holds someone while out of the fight.")
    if any(hold.rounds >= state.round + limits.NUMBER for hold in state.holds):
        raise ClinchError("A hold has lasted far longer than the fight.")
    marks = [each.marks for each in state.fighters] + [hold.marks for hold in state.holds]
    if any(len(each) > _MOST_MARKS for each in marks):
        raise ClinchError(f"A fighter or a hold has more than {_MOST_MARKS} counts.")
    for contradiction in turns.contradictions(rules, state):
        raise ClinchError(contradiction)
    for contradiction in rules.contradictions(state):
        raise ClinchError(contradiction)


def check_step(step: Step, before: AnyState) -> None:
    command = step.command
    for value in command.options.values():
        items = value if isinstance(value, list) else [value]
        if any(isinstance(item, list | dict) for item in items):
            raise ClinchError("An option of a move is neither a single value nor a list of names.")
    if command.verb == "move":
        names = {fighter.name for fighter in before.fighters}
        if command.actor not in names:
            raise ClinchError(f"{quoted(command.actor)} makes a move but is not in the fight.")
        if command.target == command.actor:
            raise ClinchError(f"{command.actor} both makes a move and is its target.")
        if command.target and command.target not in names:
            raise ClinchError(f"A move targets {quoted(command.target)}, who is not in the fight.")
    elif command.target:
        raise ClinchError("A step has a target but is not a move.")
    elif command.verb not in RESOLVED and (step.answers or not step.finished):
        raise ClinchError("A change by the game master is unfinished, or has dice or choices.")
