"""Initiative: an open d100 every round, highest first, with its own fumbles and surprise."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from clinch.engine.authoring import (
    DICE,
    Distribution,
    Initiative,
    InitiativeRoll,
    OpenDie,
    Roll,
    Term,
    added,
    effect_terms,
    listed,
    terms,
)
from clinch.rules.anima.contests import open_die
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.penalties import all_actions, hindrances
from clinch.rules.anima.position import Position
from clinch.rules.anima.rulings import Rulings

_CLAUSE = "order.roll"
_FUMBLES = {1: -125, 2: -100, 3: -75}
_SURPRISE = 150
_SURPRISE_NOTES = {
    True: "{name} has surprise on {whom}, with a lead of {lead} or more.",
    False: "{name} would have surprise on {whom}, of the same side.",
}
"""By whether the two are opposed. Sides may never have been set, so no lead goes unsaid."""


@dataclass(frozen=True)
class _InitiativeDie(OpenDie):
    """A fumble counts as a fixed figure, in place of the die."""

    def value(self, faces: tuple[int, ...]) -> int:
        return _FUMBLES[faces[0]] if faces and self.fumbled(faces[0]) else sum(faces)

    def can_come_to(self, value: int) -> bool:
        return value > self.fumbles or value in self.distribution()

    def distribution(self) -> Distribution:
        return _with_fumbles(OpenDie(self.sides, self.opens_at, self.fumbles))


@cache
def _with_fumbles(die: OpenDie) -> Distribution:
    weights = {_FUMBLES[v] if die.fumbled(v) else v: weight for v, weight in die.distribution()}
    return Distribution(weights, exact=False)


def _half_of_all_actions(state: Position, name: str) -> tuple[Term, ...]:
    """They add up before they are halved, and a bonus on the whole does nothing."""
    parts = all_actions(state, name)
    if added(parts) >= 0:
        return ()
    causes = ", ".join(part.short for part in parts)
    label = f"Half of {name}'s penalty to all actions ({causes})"
    return terms(Term(-(-added(parts) // 2), label, _CLAUSE, causes))


def initiative_modifiers(state: Position, name: str) -> tuple[Term, ...]:
    """All that changes a fighter's Initiative."""
    return (
        *hindrances(state, name, "initiative"),
        *effect_terms(state, name, "initiative"),
        *_half_of_all_actions(state, name),
    )


def _rolls(state: Position) -> Iterator[InitiativeRoll]:
    for name in (fighter.name for fighter in state.fighters if not fighter.down):
        ability = state.sheet(name).initiative
        usual = open_die(ability)
        die = _InitiativeDie(usual.sides, usual.opens_at, usual.fumbles)
        own = Term(ability, f"{name}'s Initiative", _CLAUSE, "Initiative")
        sentence = f"{name} rolls {DICE} for initiative."
        roll = Roll(name, die, sentence, (own, *initiative_modifiers(state, name)))
        yield InitiativeRoll(roll, field="initiative")


def _surprises(state: Position) -> Iterator[str]:
    standing = (fighter for fighter in state.fighters if not fighter.down)
    totals = {each.name: each.initiative for each in standing if each.initiative is not None}
    for opposed, sentence in _SURPRISE_NOTES.items():
        for name in (name for name in state.order if name in totals):
            caught = [
                other
                for other, total in totals.items()
                if totals[name] - total >= _SURPRISE and _opposed(state, name, other) == opposed
            ]
            if caught:
                yield sentence.format(name=name, whom=listed(caught, "and"), lead=_SURPRISE)


def _opposed(state: Position, one: str, other: str) -> bool:
    apart = state.fighter(one).side != state.fighter(other).side
    return apart or state.hold_between(one, other) is not None


def has_initiative(state: Position, name: str, over: str) -> bool | None:
    """None while the table keeps initiative on paper, or has given neither a total."""
    if not state.order or all(state.fighter(each).initiative is None for each in (name, over)):
        return None
    return state.order.index(name) < state.order.index(over)


INITIATIVE: Initiative[Sheet, Rulings] = Initiative(
    clause=_CLAUSE,
    rolls=_rolls,
    every_round=True,
    tie_break=lambda sheet: sheet.initiative,
    uses=("initiative",),
    notes=_surprises,
)
