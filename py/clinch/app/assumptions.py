"""Which of a fighter's numbers are only guesses, and which moves rest on them."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import AnyState, Fighter
from clinch.engine.play.legality import Legality

Guesses = dict[str, set[str]]
"""By fighter, some of the fields that are only assumed."""


@cache
def fields_in_use(rules: AnyRules) -> frozenset[str]:
    """The fields whose default is a guess. Any other default means that there is no such thing."""
    uses = (each for move in rules.moves for each in (move.uses, *move.option_uses.values()))
    return frozenset(field for sides in uses for side in sides for field in side)


def assumed_fields(rules: AnyRules, fighter: Fighter[Any]) -> frozenset[str]:
    """Defaults, estimates and stand-ins that the table has neither given nor accepted."""
    for_order = rules.initiative.uses if rules.initiative else ()
    unseen = fields_in_use(rules).union(for_order, fighter.sheet.model_fields_set) - fighter.known
    return unseen.union(fighter.sheet.stand_ins())


def has_guesses(rules: AnyRules, fighter: Fighter[Any]) -> bool:
    return not fields_in_use(rules) <= fighter.known or bool(fighter.sheet.stand_ins())


def guesses_behind(state: AnyState, legality: Legality) -> Guesses:
    """The assumed fields that this move is likely to use, which are asked for together."""
    guesses, here = {}, legality.move.uses_here
    uses = (here and here(state, legality.attempt)) or legality.uses
    for name, fields in zip(legality.attempt[:2], uses, strict=True):
        if name:
            fighter = state.fighter(name)
            guesses[name] = set(fields) - fighter.known.difference(fighter.sheet.stand_ins())
    return {name: fields for name, fields in guesses.items() if fields}


def with_related(rules: AnyRules, state: AnyState, legality: Legality, guesses: Guesses) -> Guesses:
    """If the actor or the target is asked about, so is all that their next moves would ask."""
    usual = {field for move in rules.moves for side in move.uses for field in side}
    related = dict(guesses)
    for name in guesses.keys() & legality.attempt[:2]:
        fighter = state.fighter(name)
        if guesses[name] - fighter.sheet.stand_ins().keys():  # not just a new weapon's figure
            related[name] = guesses[name] | (usual - fighter.known)
    return related


def as_known(rules: AnyRules, fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields, with defaults filled in so that no move has to ask for a number."""
    sheet = rules.sheet.read(fields)
    known: dict[str, Any] = sheet.picked((*fields_in_use(rules), *fields))
    return known
