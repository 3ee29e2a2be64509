"""Initiative: a d10 every round, lowest first, for each fighter or for each side."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    DICE,
    FOES,
    PARTY,
    Initiative,
    InitiativeRoll,
    Pool,
    Roll,
    Term,
    effect_terms,
    terms,
)
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.position import Position
from clinch.rules.adnd.rulings import Rulings

_CLAUSE = "order.roll"
_D10 = Pool(1, 10)
_FOR_SIDE = {
    PARTY: "{name} rolls {dice} for the party's initiative.",
    FOES: "{name} rolls {dice} for the foes' initiative.",
}


def _effects(state: Position, name: str) -> tuple[Term, ...]:
    return effect_terms(state, name, "initiative", sign=-1)


def _by_fighter(state: Position) -> Iterator[InitiativeRoll]:
    for name in (fighter.name for fighter in state.fighters if not fighter.down):
        label = f"{name}'s weapon speed or casting time"
        speed = terms(Term(state.sheet(name).initiative, label, _CLAUSE, "Speed"))
        sentence = f"{name} rolls {DICE} for initiative, lowest first."
        roll = Roll(name, _D10, sentence, (*speed, *_effects(state, name)))
        yield InitiativeRoll(roll, field="initiative")


def _by_side(state: Position) -> Iterator[InitiativeRoll]:
    for side, sentence in _FOR_SIDE.items():
        if names := [each.name for each in state.fighters if each.side == side and not each.down]:
            roll = Roll(names[0], _D10, sentence.format(name=names[0], dice=DICE))
            yield InitiativeRoll(roll, {name: _effects(state, name) for name in names})


def _rolls(state: Position) -> Iterator[InitiativeRoll]:
    return _by_side(state) if state.rulings.initiative_by == "side" else _by_fighter(state)


INITIATIVE: Initiative[Sheet, Rulings] = Initiative(
    clause=_CLAUSE, rolls=_rolls, every_round=True, lowest_first=True
)
