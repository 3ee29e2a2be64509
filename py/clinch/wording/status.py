"""A fighter's status, in words."""

from typing import Any

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import AnyState, Effect, Fighter
from clinch.text.numbers import counted, figure, signed


def health_lost(rules: AnyRules, fighter: Fighter[Any]) -> int:
    return fighter.wounds.real if rules.temporary_apart else fighter.wounds.damage


def health_figure(rules: AnyRules, fighter: Fighter[Any]) -> str:
    """The hit points left or, if Clinch was given none, the damage taken."""
    full, damage = rules.health(fighter.sheet), health_lost(rules, fighter)
    return figure(full - damage if full else damage)


def health(rules: AnyRules, fighter: Fighter[Any]) -> str:
    """The hit points left, or the damage taken if hit points are kept on paper."""
    full, damage = rules.health(fighter.sheet), health_lost(rules, fighter)
    if full:
        return f"{health_figure(rules, fighter)}/{full} {rules.health_unit}"
    return f"{damage} damage" if damage else ""


def tags(rules: AnyRules, state: AnyState, fighter: Fighter[Any]) -> list[str]:
    """Conditions, the limits in force, and temporary damage."""
    return [*conditions(rules, fighter), *limits(rules, state, fighter)]


def conditions(rules: AnyRules, fighter: Fighter[Any]) -> list[str]:
    return [each.label for each in rules.conditions if each.id in fighter.conditions]


def limits(rules: AnyRules, state: AnyState, fighter: Fighter[Any]) -> list[str]:
    return [*rules.restrictions(state, fighter.name), *temporary_damage(rules, fighter)]


def temporary_damage(rules: AnyRules, fighter: Fighter[Any]) -> list[str]:
    damage, word = fighter.wounds.damage, rules.temporary_word
    if not (temporary := damage - fighter.wounds.real):
        return []
    if rules.temporary_apart or rules.health(fighter.sheet):
        return [f"{temporary} {word} damage"]
    # Beside "8 damage", "6 temporary damage" would read as 6 more.
    return [f"{temporary} of {damage} {word}"]


def effect_list(rules: AnyRules, fighter: Fighter[Any]) -> str:
    return " · ".join(effect_words(rules, effect) for effect in fighter.effects)


def effect_words(rules: AnyRules, effect: Effect) -> str:
    """Such as "Bless (+1 on attacks, 6 rounds)"."""
    parts = effect_parts(rules, effect)
    return f"{effect.label} ({parts})" if parts else effect.label


def effect_parts(rules: AnyRules, effect: Effect) -> str:
    on = rules.scopes[effect.on] if effect.on and effect.value else ""
    parts = [f"{signed(effect.value)} on {on}"] if on else []
    parts += [counted(effect.rounds, "round")] if effect.rounds else []
    return ", ".join(parts)
