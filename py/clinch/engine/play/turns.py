"""Sides, initiative and whose turn it is. Turn order refuses no move."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from clinch import limits
from clinch.dice.rolls import Term, added
from clinch.engine.authoring.initiative import InitiativeRoll
from clinch.engine.authoring.questions import Amount, Choice, Option, Resolution, amount, choose
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model import events as ev
from clinch.engine.model.state import ACTED, FOES, PARTY, AnyState, Fighter
from clinch.errors import ClinchError, quoted
from clinch.text.parsing import number_between, one_of

ROLL, KEEP = "roll", "keep"
_ROLL_OR_KEEP = (Option(ROLL, "Roll initiative"), Option(KEEP, "Keep the order"))
_TITLE = "Initiative"
_LARGEST_TOTAL = 10**8
"""More than any roll can come to, with every answer spent on a modifier."""


def next_to_act(state: AnyState) -> str:
    """Who follows this turn. Empty if ending it would end the round."""
    if state.turn:
        return _first_standing(state, state.order[state.order.index(state.turn) + 1 :])
    return _first_standing(state, (n for n in state.order if not state.fighter(n).mark(ACTED)))


def _first_standing(state: AnyState, names: Iterable[str]) -> str:
    return next((name for name in names if not state.fighter(name).down), "")


def give_turn(scene: AnyScene, name: str) -> None:
    if scene.state.turn != name:
        scene.emit(ev.TurnBegan(name))


def end_turn(scene: AnyScene) -> None:
    state = scene.state
    if not state.order:
        raise ClinchError("Turn order is off. Roll or set initiative first, or end the round.")
    if state.turn:
        scene.mark(state.turn, ACTED)
    give_turn(scene, next_to_act(state))


def first_turn(scene: AnyScene) -> None:
    give_turn(scene, _first_standing(scene.state, scene.state.order))


def order_new_round(scene: AnyScene) -> Resolution[None]:
    state, initiative = scene.state, scene.rules.initiative
    if initiative and initiative.every_round and _first_standing(state, state.order):
        question = f"Roll initiative for round {state.round}?"
        clause = initiative.clause
        choice = Choice("The game master", question, _ROLL_OR_KEEP, ROLL, clause, noted=False)
        if (yield from choose(choice)) == ROLL:
            yield from roll_initiative(scene)
        else:
            scene.note("The turn order stays as it was.", clause)
    first_turn(scene)


def asks_roll_or_keep(choice: Choice | None) -> bool:
    return choice is not None and choice.options == _ROLL_OR_KEEP


def roll_initiative(scene: AnyScene) -> Resolution[None]:
    initiative = scene.rules.initiative
    if not initiative:
        raise ClinchError(f"{scene.rules.game.title} has no initiative roll. Set the totals.")
    if not scene.state.fighters:
        raise ClinchError("There is nobody to roll initiative for. Add a fighter first.")
    give_turn(scene, "")
    totals: dict[str, int] = {}
    # All are worked out first, so that the app asks about every guess among them at once.
    for each in tuple(initiative.rolls(scene.state)):
        totals |= yield from _roll(scene, each, initiative.clause)
    for fighter in scene.state.fighters:
        if fighter.initiative != totals.get(fighter.name):
            scene.emit(ev.InitiativeSet(fighter.name, totals.get(fighter.name)))
    _sort(scene, already_said=())
    first_turn(scene)


def _roll(scene: AnyScene, each: InitiativeRoll, clause: str) -> Resolution[dict[str, int]]:
    total = yield from amount(Amount(_TITLE, each.roll, clause))
    assert total is not None
    shared_by = each.shared_by or {each.roll.who: ()}
    for name, own in shared_by.items():
        if own:
            terms = (Term(total, f"{each.roll.who}'s roll", clause), *own)
            sums = (ev.Sum(f"{name}'s initiative", terms, signed=False),)
            scene.emit(
                ev.Rolled(_TITLE, (ev.RolledSide(name, (), added(terms), sums),), "", clause)
            )
    return {name: total + added(own) for name, own in shared_by.items()}


def contradictions(rules: AnyRules, state: AnyState) -> Iterator[str]:
    """Each reason why these sides and this order cannot have come about."""
    for fighter in state.fighters:
        if fighter.side not in {PARTY, FOES}:
            yield f"{fighter.name} is on a side called {quoted(fighter.side)}."
        if abs(fighter.initiative or 0) > _LARGEST_TOTAL:
            yield f"{fighter.name}'s initiative is beyond ±{_LARGEST_TOTAL:,}."
    ranks = [_rank(rules, state.fighter(name)) for name in state.order]
    if ranks != sorted(ranks):
        yield "The turn order does not follow the initiative totals."


def _rank(rules: AnyRules, fighter: Fighter[Any]) -> tuple[bool, int]:
    """Sorts fighters by their totals alone, with those who have none last."""
    lowest_first = rules.initiative is not None and rules.initiative.lowest_first
    total = fighter.initiative or 0
    return fighter.initiative is None, total if lowest_first else -total


def _sort(scene: AnyScene, already_said: tuple[str, ...]) -> None:
    initiative = scene.rules.initiative

    def place(fighter: Fighter[Any]) -> tuple[bool, int, int]:
        edge = (
            initiative.tie_break(fighter.sheet)
            if initiative and fighter.initiative is not None
            else 0
        )
        return *_rank(scene.rules, fighter), -edge

    scene.emit(ev.Ordered(tuple(each.name for each in sorted(scene.state.fighters, key=place))))
    if initiative:
        for note in initiative.notes(scene.state):
            if note not in already_said:
                scene.note(note, initiative.clause)


# Changes by hand.


def set_side(scene: AnyScene, name: str, side: object) -> None:
    fighter, known = scene.state.fighter(name), one_of(side, (PARTY, FOES), "side")
    if fighter.side != known:
        scene.emit(ev.Sided(fighter.name, known))


def read_total(name: str, total: object) -> int:
    return number_between(total, -limits.NUMBER, limits.NUMBER, f"{name}'s initiative")


def set_totals(scene: AnyScene, totals: Mapping[str, int | None]) -> None:
    """None leaves a fighter with no total."""
    before, initiative = scene.state, scene.rules.initiative
    for name, total in totals.items():
        if (fighter := before.fighter(name)).initiative != total:
            scene.emit(ev.InitiativeSet(fighter.name, total))
    if scene.state is not before:
        _sort(scene, already_said=tuple(initiative.notes(before)) if initiative else ())
        give_turn(scene, _turn_after_reordering(before, scene.state))


def _turn_after_reordering(before: AnyState, after: AnyState) -> str:
    if not before.order:
        return _first_standing(after, after.order)
    if not before.turn:
        return next_to_act(after)
    place = before.order.index(before.turn)
    if not any(before.fighter(name).mark(ACTED) for name in before.order[:place]):
        return _first_standing(after, after.order)  # no turn has ended yet
    if before.fighter(before.turn).initiative == after.fighter(before.turn).initiative:
        return before.turn
    # Someone who holds back must not cost those whom they fall behind their turns.
    return _first_standing(after, (n for n in after.order if n in before.order[place:]))


def clear_initiative(scene: AnyScene) -> None:
    if scene.state.order:
        scene.emit(ev.Ordered())
        for fighter in scene.state.fighters:
            if fighter.initiative is not None:
                scene.emit(ev.InitiativeSet(fighter.name, None))
