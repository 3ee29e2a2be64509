"""The log in a game master's words."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from clinch.dice.rolls import added
from clinch.engine.authoring.numbers import numbers_of
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model import events as ev
from clinch.engine.model.fields import FieldSpec, Model
from clinch.engine.model.fold import apply
from clinch.engine.model.memo import Same
from clinch.engine.model.state import ACTED, DEAD, PARTY, UNCONSCIOUS, AnyState
from clinch.engine.play.commands import RESOLVED, Command
from clinch.engine.play.timeline import Step, Timeline
from clinch.text.numbers import figure, signed
from clinch.wording import status
from clinch.wording.effects import effect_sentences

_TITLES = {
    "next_round": "End of the round",
    "last_turn": "End of the round",
    "next_turn": "End of the turn",
    "initiative": "Initiative",
    "order": "Turn order set",
    "side": "Sides set",
    "skip": "On to the next check",
    "rest": "Rest",
    "add": "New fighter",
    "edit": "Numbers changed",
    "confirm": "Numbers confirmed",
    "remove": "Fighter removed",
    "hold": "Hold set",
    "condition": "Condition set",
    "damage": "Damage set",
    "hurt": "Damage",
    "heal": "Healing",
    "count": "Count set",
    "effect": "New effect",
    "end_effect": "Effect ended",
    "rulings": "House rules changed",
}
_EFFECTS = (ev.Held, ev.Freed, ev.Wounded, ev.Affected)
_BY_THE_RULES = RESOLVED | {"add", "confirm"}


class Hit(NamedTuple):
    amount: int
    kind: str
    balance: str


class Line(NamedTuple):
    text: str
    clause: str = ""
    sums: tuple[ev.Sum, ...] = ()
    effect: bool = False
    """It reports a change to a hold, a wound or a condition, not the roll behind it."""
    called: bool = False
    """The game master gave the roll's verdict, or a modifier."""
    opens: int = 0
    """The round whose start it announces."""
    event: ev.Event | None = None
    on_paper: bool = False
    """It gives damage or a distance that no tile shows."""
    hit: Hit | None = None
    """The parts of a line that tells of new damage."""


class Entry(NamedTuple):
    round: int
    title: str
    by_hand: bool
    lines: list[Line]
    rulings: Model
    """Those that its lines were settled under."""


def entries(timeline: Timeline, start: int = 0) -> Iterator[Entry]:
    """Every step from `start` that has not been undone, with the one under way."""
    return (entry(timeline.rules, *each) for each in _steps(timeline, start))


def by_round(timeline: Timeline, start: int = 0, count: int | None = None) -> Iterator[Entry]:
    """The entries of `count` steps. One that runs on into later rounds has a part in each."""
    for before, step in islice(_steps(timeline, start), count):
        whole = entry(timeline.rules, before, step)
        runs_on = step.command.verb in {"next_round", "last_turn", "skip"}
        yield from _parts(whole) if runs_on else [whole]


def _steps(timeline: Timeline, start: int) -> Iterator[tuple[AnyState, Step]]:
    for index in range(start, timeline.done):
        yield timeline.states[index], timeline.steps[index]
    if step := timeline.under_way:
        yield timeline.settled, step


def _parts(whole: Entry) -> Iterator[Entry]:
    rounds: dict[int, list[Line]] = {whole.round: []}
    now = whole.round
    for line in whole.lines:
        rounds.setdefault(now, []).append(line)
        now = line.opens or now
    for number, lines in rounds.items():
        heading = "Start of the round" if whole.round < number == now else whole.title
        yield Entry(number, heading, any(line.called for line in lines), lines, whole.rulings)


def entry(rules: AnyRules, before: AnyState, step: Step) -> Entry:
    """The latest are kept, since every screen tells of the last few steps."""
    return _entry(rules, Same(before), Same(step))


@lru_cache(maxsize=128)
def _entry(rules: AnyRules, start: Same[AnyState], taken: Same[Step]) -> Entry:
    before, step = start.it, taken.it
    by_hand = step.command.verb not in _BY_THE_RULES or step.command.allowed
    told: list[Line] = []
    state, idle = before, False
    for index, event in enumerate(step.events):
        by_hand = by_hand or (isinstance(event, ev.Rolled) and event.called)
        if sentences := effect_sentences(rules, state, step.events, index):
            told += (Line(sentence, "table.effects", effect=True) for sentence in sentences)
            idle = False
        if isinstance(event, ev.Advanced) and idle:
            told.pop()  # a round in which nothing happened
        if line := _line(rules, state, event, step.command):
            if line.clause == rules.flight_clause and told and isinstance(told[-1].event, ev.Freed):
                line = line._replace(on_paper=True)
            told.append(
                line._replace(effect=line.effect or isinstance(event, _EFFECTS), event=event)
            )
            idle = isinstance(event, ev.Advanced)
        elif isinstance(event, ev.Edited) and told:
            told[-1] = told[-1]._replace(effect=True)  # the note that tells of this edit
        state = apply(state, event, rules.sheet)
    return Entry(before.round, title(rules, step.command), by_hand, told, state.rulings)


def title(rules: AnyRules, command: Command) -> str:
    label, who = move_label(rules, command), filter(None, (command.actor, command.target))
    return f"{' → '.join(who)}: {label}" if command.verb == "move" else label


def move_label(rules: AnyRules, command: Command) -> str:
    if command.verb != "move":
        return _TITLES[command.verb]
    move = rules.moves_by_id.get(command.move)
    return move.label if move else command.move


def as_text(timeline: Timeline, *, with_sums: bool = False) -> str:
    text, current = [], None
    if timeline.forgotten:
        text.append("(Earlier steps are not kept here.)")
    for each in by_round(timeline):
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


def term_marks(one: ev.Sum) -> list[str]:
    """What follows each term's label: the source's figure, where the table had changed it."""
    return [
        source_mark(term.source, with_sign=one.signed or index > 0)
        for index, term in enumerate(one.terms)
    ]


def source_mark(source: int | None, *, with_sign: bool = True) -> str:
    return (
        ""
        if source is None
        else f" (source {(signed if with_sign and source else figure)(source)})"
    )


def sum_as_text(one: ev.Sum) -> str:
    parts = (
        f"{value} {term.label}{mark}" + (f" [{term.clause}]" if term.clause else "")
        for value, term, mark in zip(term_values(one), one.terms, term_marks(one), strict=True)
    )
    return f"{one.label} {sum_total(one)}: {', '.join(parts)}"


def hold_sentence(rules: AnyRules, holder: str, held: str, level: str) -> str:
    return rules.levels_by_id[level].sentence.replace("*", "").format(holder=holder, held=held)


def hold_words(rules: AnyRules, holder: str, held: str, level: str) -> tuple[str, str]:
    """A hold's sentence for a heading: the words before the stressed ones, and the rest."""
    before, rest = rules.levels_by_id[level].sentence.removesuffix(".").split("*", 1)
    names = {"holder": holder, "held": held}
    return before.format(**names).strip(), rest.replace("*", "").format(**names)


def value_words(spec: FieldSpec, value: Any) -> str:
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


def _ruled(before: Model, values: Mapping[str, Any]) -> str:
    """Each change. Of a table of numbers, only the cells that changed are told."""
    told = []
    for key, value in values.items():
        spec = before.spec(key)
        own = [n for n in numbers_of(type(before)).values() if n.id.partition(":")[0] == spec.id]
        if not own:
            told.append(f"{spec.title}: {value_words(spec, value)}")
        for number in own:
            cell = number.id.partition(":")[2]
            now = value.get(cell, number.source) if cell else value
            if not cell or now != number.under(before):
                back = ", as in the source" if now == number.source else ""
                told.append(f"{number.title}: {number.beside_source(now)}{back}")
    return "; ".join(told) or "the same numbers"


def _line(rules: AnyRules, state: AnyState, event: ev.Event, command: Command) -> Line | None:
    match event:
        case ev.Rolled():
            return _rolled(event)
        case ev.Noted(text, clause):
            effect = _follows_from_order(rules, state, event)
            return Line(text, clause, effect=effect, on_paper=clause == rules.paper_clause)
        case ev.Held(holder, held, level, clause):
            return Line(hold_sentence(rules, holder, held, level), clause)
        case ev.Freed():
            return _freed(event)
        case ev.Wounded():
            return _wounded(rules, state, event)
        case ev.Affected(name, condition, on, clause):
            if condition == UNCONSCIOUS and DEAD in state.fighter(name).conditions:
                return None
            words = rules.conditions_by_id[condition]
            return Line((words.begins if on else words.ends).format(name=name), clause)
        case ev.Marked():
            return _marked(rules, event) if command.verb in {"count", "edit"} else None
        case ev.Advanced(rounds):
            return Line(f"Round {state.round + rounds} begins.", opens=state.round + rounds)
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
            return Line(f"From now on — {_ruled(state.rulings, rulings)}.")
        case _:
            return _table_line(state, event)


def _freed(event: ev.Freed) -> Line:
    holder, held, clause = event
    if clause == "table.bound":  # a captive who is being tied up is not free
        return Line(f"{holder} lets go of {held}.", clause)
    return Line(f"{held} is free of {holder}.", clause)


def _follows_from_order(rules: AnyRules, state: AnyState, note: ev.Noted) -> bool:
    rule = rules.initiative
    return rule is not None and note.clause == rule.clause and note.text in rule.notes(state)


def _table_line(state: AnyState, event: ev.OfTable) -> Line | None:
    match event:
        case ev.Sided(name, side):
            words = f"{name} is with the party." if side == PARTY else f"{name} is with the foes."
            return Line(words, "table.sides")
        case ev.Ordered(names):
            order = order_words(state, names)
            words = f"Turn order: {order}." if names else "Turn order is off."
            return Line(words, "table.turns")
        case ev.TurnBegan(name) if name:
            return Line(f"It is {name}'s turn.", "table.turns")
    return None


def order_words(state: AnyState, names: tuple[str, ...]) -> str:
    """Such as "Mirel (3), Orc (7), Wolf", where the last has no total."""
    totals = ((name, state.fighter(name).initiative) for name in names)
    return ", ".join(name if n is None else f"{name} ({figure(n)})" for name, n in totals)


def roll_words(side: ev.RolledSide) -> str:
    who, faces, total, _, kept = side
    if kept:
        rolled = f"{who} rolls {' and '.join(map(str, faces))}, and" if faces else who
        return f"{rolled} keeps {kept}" + (f" (total {figure(total)})" if total != kept else "")
    if not faces:
        return f"{who} has {figure(total)}"
    if faces == (total,):
        return f"{who} rolls {total}"
    return f"{who} rolls {', '.join(map(str, faces))} (total {figure(total)})"


def _rolled(event: ev.Rolled) -> Line:
    rolls = "; ".join(map(roll_words, event.throws))
    text = f"{event.title}: {rolls}." if rolls else f"{event.title}: called at the table."
    sums = tuple(one for side in event.throws for one in side.sums)
    told = f"{text} {event.verdict}." if event.verdict else text
    return Line(told, event.clause, sums, called=event.called)


def _wounded(rules: AnyRules, state: AnyState, event: ev.Wounded) -> Line:
    name, after, kind, clause = event
    before, full = state.fighter(name).wounds, rules.health(state.sheet(name))
    change, balance = after.damage - before.damage, status.balance(rules, full, after)
    real = after.real - before.real
    if rules.temporary_apart and not kind and change != real and max(change - real, real) > 0:
        # A correction, whose total would not say what became of the hit points.
        apart = f"{after.damage - after.real} {rules.temporary_word} damage"
        left = f" ({figure(full - after.real)} {rules.health_unit} left)" if full else ""
        return Line(f"{name} now has {after.real} {rules.real_word} and {apart}{left}.", clause)
    if change < 0:
        healed = status.recovered(rules, full, before, after)
        return Line(f"{name} recovers {healed} ({balance}).", clause)
    if change == 0:
        return Line(f"{name} has {after.real} {rules.real_word} damage ({balance}).", clause)
    what = f"{kind} damage" if kind else "damage"
    if rules.temporary_apart and kind and real:
        what += f", {'all' if real == change else real} of it counted as {rules.real_word}"
    return Line(
        f"{name} takes {change} {what} ({balance}).", clause, hit=Hit(change, kind, balance)
    )


def _marked(rules: AnyRules, event: ev.Marked) -> Line | None:
    if event.key == ACTED and event.value:
        return Line(f"{event.name} has acted this round.")
    if event.key == ACTED:
        return Line(f"{event.name} has not acted this round.")
    label = next((counter.label for counter in rules.counters if counter.key == event.key), None)
    return Line(f"{event.name} — {label}: {event.value}.") if label else None
