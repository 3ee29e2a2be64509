"""How a fighter stands, in words."""

from typing import Any

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import AnyState, Fighter
from clinch.text.numbers import figure


def health(rules: AnyRules, fighter: Fighter[Any]) -> str:
    """What is left of their hit points; with those on paper, any damage that they carry."""
    full, damage = rules.health(fighter.sheet), fighter.wounds.damage
    if full:
        return f"{figure(full - damage)}/{full} {rules.health_unit}"
    return f"{damage} damage" if damage else ""


def tags(rules: AnyRules, state: AnyState, fighter: Fighter[Any]) -> list[str]:
    """Conditions, the limits in force, and temporary damage."""
    conditions = [each.label for each in rules.conditions if each.id in fighter.conditions]
    temporary = fighter.wounds.damage - fighter.wounds.real
    healing = [f"{temporary} temporary damage"] if temporary else []
    return [*conditions, *rules.restrictions(state, fighter.name), *healing]
