"""A fighter's status, in words."""

from typing import Any

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import AnyState, Effect, Fighter, Wounds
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


def balance(rules: AnyRules, full: int | None, wounds: Wounds) -> str:
    """How a fighter stands after a change of wounds."""
    damage, real, _ = wounds
    if damage == real or not rules.temporary_apart:
        return f"{figure(full - damage)} {rules.health_unit} left" if full else f"{damage} in all"
    apart = f"{damage - real} {rules.temporary_word} in all"
    if full:
        return f"{figure(full - real)} {rules.health_unit} left, {apart}"
    return f"{real} {rules.real_word} and {apart}" if real else f"{damage} in all"


def recovered(rules: AnyRules, full: int | None, before: Wounds, after: Wounds) -> str:
    """How much damage went, with each kind by itself where they are counted apart."""
    total, real = before.damage - after.damage, before.real - after.real
    if rules.heals_from_zero and full and after.damage < full < before.damage:
        return str(full - after.damage)
    if not (rules.temporary_apart and 0 <= real < total):
        return str(total)
    apart = f"{total - real} {rules.temporary_word} damage"
    return f"from {real} {rules.real_word} and {apart}" if real else f"from {apart}"


def tags(rules: AnyRules, state: AnyState, fighter: Fighter[Any]) -> list[str]:
    """Conditions, the limits in force, and temporary damage."""
    return [*conditions(rules, fighter), *limits(rules, state, fighter)]


def conditions(rules: AnyRules, fighter: Fighter[Any]) -> list[str]:
    return [each.label for each in rules.conditions if each.id in fighter.conditions]


def limits(rules: AnyRules, state: AnyState, fighter: Fighter[Any]) -> list[str]:
    own, temporary = rules.restrictions(state, fighter.name), temporary_damage(rules, fighter)
    # A tile has room for few, and damage that the hit points leave out shows nowhere else.
    return [*temporary, *own] if rules.temporary_apart else [*own, *temporary]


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
