"""The log in a game master's words."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from clinch.dice.rolls import added
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model import events as ev
from clinch.engine.model.fields import Model, Spec
from clinch.engine.model.fold import apply
from clinch.engine.model.state import ACTED, DEAD, UNCONSCIOUS, AnyState
from clinch.engine.play.commands import Command
from clinch.engine.play.timeline import Step, Timeline
from clinch.text.numbers import figure, signed

_TITLES = {
    "next_round": "End of the round",
    "skip": "On to the next check",
    "rest": "Rest",
    "add": "New fighter",
    "edit": "Numbers changed",
    "confirm": "Numbers confirmed",
    "remove": "Fighter removed",
    "hold": "Hold set",
    "condition": "Condition set",
    "damage": "Damage set",
    "count": "Count set",
    "rulings": "Rulings changed",
}
_EFFECTS = (ev.Held, ev.Freed, ev.Wounded, ev.Affected)
_BY_THE_RULES = frozenset({"move", "next_round", "skip", "rest", "add", "confirm"})


class Line(NamedTuple):
    text: str
    clause: str = ""
    sums: tuple[ev.Sum, ...] = ()
    effect: bool = False
    """It tells of a hold, a wound or a condition, rather than of how that came about."""


class Entry(NamedTuple):
    round: int
    title: str
    by_hand: bool
    lines: list[Line]


def entries(timeline: Timeline, start: int = 0) -> Iterator[Entry]:
    """Every step from `start` that has not been undone, with the one under way."""
    for index in range(start, timeline.done):
        yield entry(timeline.rules, timeline.states[index], timeline.steps[index])
    if step := timeline.under_way:
        yield entry(timeline.rules, timeline.settled, step)


def entry(rules: AnyRules, before: AnyState, step: Step) -> Entry:
    by_hand = step.command.verb not in _BY_THE_RULES or step.command.allowed
    told: list[Line] = []
    state = before
    for event in step.events:
        by_hand = by_hand or (isinstance(event, ev.Rolled) and event.called)
        if isinstance(event, ev.Advanced) and told[-1:] == [_round_line(state.round)]:
            told.pop()  # a round in which nothing happened
        if line := _line(rules, state, event, step.command):
            told.append(line._replace(effect=True) if isinstance(event, _EFFECTS) else line)
        state = apply(state, event, rules.sheet)
    return Entry(before.round, title(rules, step.command), by_hand, told)


def title(rules: AnyRules, command: Command) -> str:
    if command.verb != "move":
        return _TITLES[command.verb]
    on = f" → {command.target}" if command.target else ""
    return f"{command.actor}{on}: {move_label(rules, command)}"


def move_label(rules: AnyRules, command: Command) -> str:
    if command.verb != "move":
        return _TITLES[command.verb]
    move = rules.moves_by_id.get(command.move)
    return move.label if move else command.move


def as_text(timeline: Timeline, *, with_sums: bool = False) -> str:
    text, current = [], None
    if timeline.forgotten:
        text.append("(Earlier steps are not kept here.)")
    for each in entries(timeline):
        if each.round != current:
            current = each.round
            text.extend(("", f"Round {current}"))
        text.append(f"  {each.title}{' [game master]' if each.by_hand else ''}")
        for line in each.lines:
            text.append(f"    {line.text}")
            text.extend(f"      {sum_as_text(one)}" for one in line.sums if with_sums)
    return "\n".join(text).strip("\n")


def sum_total(one: ev.Sum) -> str:
    return (signed if one.signed else figure)(added(one.terms))


def term_values(one: ev.Sum) -> list[str]:
    """A target starts from a plain figure; every modifier shows its sign."""
    return [
        signed(term.value) if one.signed or index else figure(term.value)
        for index, term in enumerate(one.terms)
    ]


def sum_as_text(one: ev.Sum) -> str:
    parts = (
        f"{value} {term.label}" + (f" [{term.clause}]" if term.clause else "")
        for value, term in zip(term_values(one), one.terms, strict=True)
    )
    return f"{one.label} {sum_total(one)}: {', '.join(parts)}"


def hold_words(rules: AnyRules, holder: str, held: str, level_id: str) -> tuple[str, str]:
    """A hold as a sentence, split before the words that name its level."""
    level = rules.levels_by_id[level_id]
    return f"{holder} has {held} {level.joiner}".strip(), level.words


def value_words(spec: Spec, value: Any) -> str:
    if value is None:
        return spec.form.blank or "not set"
    if spec.kind == "toggle":
        return "yes" if value else "no"
    if spec.kind == "cells":
        labels = {cell.key: cell.label for cell in spec.form.cells}
        return ", ".join(f"{labels.get(k, k)} = {v}" for k, v in value.items()) or "none given"
    if spec.kind == "select":
        return spec.choices[value]
    return figure(value) if isinstance(value, int) else str(value)


def _fields(model: type[Model], values: Mapping[str, Any]) -> str:
    specs = ((model.spec(key), value) for key, value in values.items())
    return "; ".join(f"{spec.title}: {value_words(spec, value)}" for spec, value in specs)


def _line(rules: AnyRules, state: AnyState, event: ev.Event, command: Command) -> Line | None:
    match event:
        case ev.Rolled():
            return _rolled(event)
        case ev.Noted(text, clause):
            return Line(text, clause)
        case ev.Held(holder, held, level, clause):
            return Line(" ".join(hold_words(rules, holder, held, level)) + ".", clause)
        case ev.Freed(holder, held, clause):
            return Line(f"{held} is free of {holder}.", clause)
        case ev.Wounded():
            return _wounded(rules, state, event)
        case ev.Affected(name, condition, on, clause):
            if condition == UNCONSCIOUS and DEAD in state.fighter(name).conditions:
                return None
            words = rules.conditions_by_id[condition]
            return Line(f"{name} {words.begins if on else words.ends}.", clause)
        case ev.Marked():
            return _marked(rules, event) if command.verb in {"count", "edit"} else None
        case ev.Advanced(rounds):
            return _round_line(state.round + rounds)
        case ev.Added(name):
            return Line(f"{name} joins the fight.")
        case ev.Edited(name, fields, clause):
            # A rule that edits a sheet says why in a note of its own.
            return None if clause else Line(f"{name} — {_fields(rules.sheet, fields)}.")
        case ev.Renamed(name, to):
            return Line(f"{name} is now called {to}.")
        case ev.Removed(name):
            return Line(f"{name} leaves the fight.")
        case ev.Ruled(rulings):
            return Line(f"From now on — {_fields(rules.rulings, rulings)}.")


def _round_line(number: int) -> Line:
    return Line(f"Round {number} begins.")


def throw_words(who: str, faces: tuple[int, ...], total: int) -> str:
    if not faces:
        return f"{who} has {figure(total)}"
    shown = f"{who} rolls {', '.join(map(str, faces))}"
    return shown if faces == (total,) else f"{shown} (total {figure(total)})"


def _rolled(event: ev.Rolled) -> Line:
    throws = "; ".join(throw_words(*throw[:3]) for throw in event.throws) or "called at the table"
    sums = tuple(one for throw in event.throws for one in throw.sums)
    verdict = f" {event.verdict}." if event.verdict else ""
    return Line(f"{event.title}: {throws}.{verdict}", event.clause, sums)


def _wounded(rules: AnyRules, state: AnyState, event: ev.Wounded) -> Line:
    fighter = state.fighter(event.name)
    change, full = event.wounds.damage - fighter.wounds.damage, rules.health(fighter.sheet)
    kind = f"{event.kind} " if event.kind else ""
    if change:
        what = f"takes {change} {kind}damage" if change > 0 else f"recovers {-change}"
    else:
        what = f"has {event.wounds.real} real damage"
    left = f"{figure(full - event.wounds.damage)} {rules.health_unit} left" if full else ""
    return Line(f"{event.name} {what} ({left or f'{event.wounds.damage} in all'}).", event.clause)


def _marked(rules: AnyRules, event: ev.Marked) -> Line | None:
    if event.key == ACTED:
        return Line(f"{event.name} has {'' if event.value else 'not '}acted this round.")
    label = next((counter.label for counter in rules.counters if counter.key == event.key), None)
    return Line(f"{event.name} — {label}: {event.value}.") if label else None
