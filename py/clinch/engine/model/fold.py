"""State is a fold of events; `changes` goes the other way."""

from collections.abc import Iterable, Iterator
from typing import Any

from clinch import limits
from clinch.engine.model import events as ev
from clinch.engine.model.state import (
    FOES,
    PARTY,
    THIS_ROUND,
    Effect,
    Fighter,
    Hold,
    Marks,
    R,
    S,
    State,
    with_mark,
)
from clinch.errors import ClinchError, FieldError, quoted
from clinch.text.parsing import clean_name


def fold(state: State[S, R], events: Iterable[ev.Event], sheet: type[S]) -> State[S, R]:
    for event in events:
        state = apply(state, event, sheet)
    return state


def apply(state: State[S, R], event: ev.Event, sheet: type[S]) -> State[S, R]:
    """The state after an event. One that cannot have happened is refused."""
    match event:
        case ev.Noted() | ev.Rolled():
            return state
        case ev.Marked():
            return _marked(state, event)
        case ev.Wounded(name, wounds):
            return _with(state, name, wounds=wounds)
        case ev.Affected(name, condition, on):
            others = state.fighter(name).conditions - {condition}
            return _with(state, name, conditions=others | {condition} if on else others)
        case ev.Held():
            return _held(state, event)
        case ev.Freed(holder, held):
            ended = _existing(state, holder, held)
            return state._replace(holds=tuple([hold for hold in state.holds if hold is not ended]))
        case ev.Advanced(rounds):
            return _advanced(state, rounds)
        case ev.Ruled(rulings):
            return state._replace(rulings=state.rulings.changed(rulings, "switch"))
        case ev.Added():
            return _added(state, event, sheet)
        case ev.Edited(name, fields):
            fighter = state.fighter(name)
            known = fighter.known.union(fields)
            return _with(state, name, sheet=fighter.sheet.changed(fields), known=known)
        case ev.Renamed(name, to):
            return _renamed(state, state.fighter(name).name, to)
        case ev.Removed(name):
            return _removed(state, state.fighter(name).name)
        case _:
            return _apply_to_table(state, event)


def _apply_to_table(state: State[S, R], event: ev.OfTable) -> State[S, R]:
    match event:
        case ev.Sided(name, side):
            return _with(state, name, side=side)
        case ev.InitiativeSet(name, total):
            return _with(state, name, initiative=total)
        case ev.Ordered(names):
            if names and sorted(names) != sorted(fighter.name for fighter in state.fighters):
                raise ClinchError("A turn order must name each fighter once.")
            return state._replace(order=names, turn=state.turn if names else "")
        case ev.TurnBegan(name):
            if name and name not in state.order:
                raise ClinchError(f"{quoted(name)} is not in the turn order.")
            return state._replace(turn=name)
        case ev.EffectAdded(name, effect):
            effects = (*state.fighter(name).effects, effect)
            if len(effects) > limits.EFFECTS:
                raise ClinchError(f"{name} can have at most {limits.EFFECTS} effects.")
            return _with(state, name, effects=effects)
        case ev.EffectRemoved(name, label):
            return _with(state, name, effects=_other_effects(state, name, label))


def _other_effects(state: State[S, R], name: str, label: str) -> tuple[Effect, ...]:
    return tuple(each for each in state.fighter(name).effects if each.label != label)


def _removed(state: State[S, R], name: str) -> State[S, R]:
    return state._replace(
        fighters=tuple(fighter for fighter in state.fighters if fighter.name != name),
        holds=tuple(hold for hold in state.holds if name not in (hold.holder, hold.held)),
        order=tuple(other for other in state.order if other != name),
        turn="" if state.turn == name else state.turn,
    )


def _with(state: State[S, R], name: str, /, **parts: Any) -> State[S, R]:
    old = state.fighter(name)
    new = old._replace(**parts)
    return state._replace(fighters=tuple([new if each is old else each for each in state.fighters]))


def _swapped(state: State[S, R], old: Hold, new: Hold) -> State[S, R]:
    return state._replace(holds=tuple([new if hold is old else hold for hold in state.holds]))


def _existing(state: State[S, R], holder: str, held: str) -> Hold:
    hold = state.hold(holder, held)
    if not hold:
        raise ClinchError(f"{quoted(holder)} has no hold on {quoted(held)}.")
    return hold


def _marked(state: State[S, R], event: ev.Marked) -> State[S, R]:
    if event.held:
        hold = _existing(state, event.name, event.held)
        marked = hold._replace(marks=with_mark(hold.marks, event.key, event.value))
        return _swapped(state, hold, marked)
    marks = with_mark(state.fighter(event.name).marks, event.key, event.value)
    return _with(state, event.name, marks=marks)


def _held(state: State[S, R], event: ev.Held) -> State[S, R]:
    holder, held = state.fighter(event.holder).name, state.fighter(event.held).name
    if holder == held:
        raise ClinchError(f"A hold needs two fighters; {holder} is on both sides.")
    new = Hold(holder, held, event.level, event.rounds)
    old = state.hold(holder, held)
    if event.mutual:
        _existing(state, held, holder)
    elif opposite := state.hold(held, holder):
        if old:
            raise ClinchError(f"One hold cannot replace both of those between {holder} and {held}.")
        old = opposite
    if not old and len(state.holds) >= limits.HOLDS:
        raise ClinchError(f"A fight can have at most {limits.HOLDS} holds at once.")
    return _swapped(state, old, new) if old else state._replace(holds=(*state.holds, new))


def _advanced(state: State[S, R], rounds: int) -> State[S, R]:
    def lasting(marks: Marks) -> Marks:
        return tuple(mark for mark in marks if not mark[0].startswith(THIS_ROUND))

    def left(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
        aged = (e if e.rounds is None else e._replace(rounds=e.rounds - rounds) for e in effects)
        return tuple(each for each in aged if each.rounds is None or each.rounds > 0)

    if not state.round < state.round + rounds <= limits.ROUNDS:
        raise ClinchError(f"A fight can last at most {limits.ROUNDS:,} rounds.")
    return state._replace(
        round=state.round + rounds,
        fighters=tuple(
            each._replace(marks=lasting(each.marks), effects=left(each.effects))
            for each in state.fighters
        ),
        holds=tuple(
            hold._replace(rounds=hold.rounds + rounds, marks=lasting(hold.marks))
            for hold in state.holds
        ),
    )


def _unique_name(state: State[S, R], name: str, owner: str = "") -> str:
    name = clean_name(name)
    other = state.named_like(name)
    if other and other.name != owner:
        raise FieldError(f"There is already a fighter called {other.name}.", "name")
    return name


def _added(state: State[S, R], event: ev.Added, sheet: type[S]) -> State[S, R]:
    if len(state.fighters) >= limits.FIGHTERS:
        raise ClinchError(f"A fight can have at most {limits.FIGHTERS} fighters.")
    known = frozenset(event.fields) - frozenset(event.guessed)
    fighter = Fighter(
        _unique_name(state, event.name),
        sheet.read(event.fields),
        known,
        side=_usual_side(len(state.fighters)),
    )
    order = (*state.order, fighter.name) if state.order else ()
    return state._replace(fighters=(*state.fighters, fighter), order=order)


def _usual_side(earlier_fighters: int) -> str:
    return FOES if earlier_fighters else PARTY


def _renamed(state: State[S, R], old: str, new: str) -> State[S, R]:
    new = _unique_name(state, new, owner=old)
    swap = {old: new}
    holds = tuple(
        h._replace(holder=swap.get(h.holder, h.holder), held=swap.get(h.held, h.held))
        for h in state.holds
    )
    order, turn = (
        tuple(swap.get(name, name) for name in state.order),
        swap.get(state.turn, state.turn),
    )
    return _with(state, old, name=new)._replace(holds=holds, order=order, turn=turn)


def events_for(state: State[S, R]) -> list[ev.Event]:
    """The fewest events that build a state from nothing. A checkpoint is stored as these."""
    events: list[ev.Event] = []
    if rulings := state.rulings.given():
        events.append(ev.Ruled(rulings))
    if state.round > 1:
        events.append(ev.Advanced(state.round - 1))
    for index, fighter in enumerate(state.fighters):
        fields = fighter.sheet.given()
        guessed = tuple(field for field in fields if field not in fighter.known)
        events.append(ev.Added(fighter.name, fields, guessed))
        events.extend(
            changes(Fighter(fighter.name, fighter.sheet, side=_usual_side(index)), fighter)
        )
    earlier = set()
    for hold in state.holds:
        mutual = (hold.held, hold.holder) in earlier
        earlier.add((hold.holder, hold.held))
        events.append(ev.Held(hold.holder, hold.held, hold.level, "", hold.rounds, mutual))
        events.extend(ev.Marked(hold.holder, key, value, hold.held) for key, value in hold.marks)
    if state.order:
        events += ev.Ordered(state.order), ev.TurnBegan(state.turn)
    return events


def changes(before: Fighter[S], after: Fighter[S]) -> Iterator[ev.Event]:
    """The events that turn the fighter `before` into the fighter `after`."""
    name = after.name
    if before.sheet != after.sheet:
        old, new = before.sheet.model_dump(mode="json"), after.sheet.model_dump(mode="json")
        yield ev.Edited(name, {field: new[field] for field in new if new[field] != old[field]})
    if before.wounds != after.wounds:
        yield ev.Wounded(name, after.wounds)
    for condition in sorted(before.conditions ^ after.conditions):
        yield ev.Affected(name, condition, condition in after.conditions)
    for key in sorted({key for key, _ in set(before.marks) ^ set(after.marks)}):
        yield ev.Marked(name, key, after.mark(key))
    if before.side != after.side:
        yield ev.Sided(name, after.side)
    if before.initiative != after.initiative:
        yield ev.InitiativeSet(name, after.initiative)
    if before.effects != after.effects:
        labels = dict.fromkeys(effect.label for effect in before.effects)
        yield from (ev.EffectRemoved(name, label) for label in labels)
        yield from (ev.EffectAdded(name, effect) for effect in after.effects)
