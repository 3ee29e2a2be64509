"""Which of a fighter's numbers are only guesses, and which moves rest on them."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import AnyState, Fighter
from clinch.engine.play.legality import Legality


@cache
def fields_in_use(rules: AnyRules) -> frozenset[str]:
    uses = (each for move in rules.moves for each in (move.uses, *move.option_uses.values()))
    return frozenset(field for sides in uses for side in sides for field in side)


def has_guesses(rules: AnyRules, fighter: Fighter[Any]) -> bool:
    return not fields_in_use(rules) <= fighter.known


def guesses_behind(state: AnyState, legality: Legality) -> dict[str, list[str]]:
    """By fighter, the assumed fields that this move would use."""
    sides = zip(legality.attempt[:2], legality.uses, strict=True)
    guesses = {
        name: [field for field in fields if field not in state.fighter(name).known]
        for name, fields in sides
        if name
    }
    return {name: fields for name, fields in guesses.items() if fields}


def as_known(rules: AnyRules, fields: Mapping[str, Any]) -> dict[str, Any]:
    """The fields, with defaults filled in so that no move has to ask for a number."""
    sheet = rules.sheet.read(fields)
    known: dict[str, Any] = sheet.picked((*fields_in_use(rules), *fields))
    return known
