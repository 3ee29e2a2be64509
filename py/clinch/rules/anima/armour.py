"""A blow's base damage, and the Armour Type that it meets."""

from typing import NamedTuple

from clinch.engine.authoring import Number, Resolution, added, effect_terms, listed, number, signed
from clinch.rules.anima.fighter import DamageType
from clinch.rules.anima.position import Position, Scene


class Blow(NamedTuple):
    base: int
    clause: str
    damage_type: DamageType | None = None
    """A weapon's. Any other blow meets Impact AT."""
    made_of: str = ""
    """A sentence that names the effects in the base damage, if there are any."""
    on_paper: bool = False
    """The impact damage was left out of `base`."""


def own_blow(state: Position, name: str, bonus: int, *, halved: bool = False) -> Blow:
    """A fighter's attack, or `halved` their maneuver. The `bonus` for Style comes last."""
    sheet, effects = state.sheet(name), effect_terms(state, name, "damage")
    base = max(sheet.blow + added(effects), 0)
    named = listed((f"{signed(each.value)} {each.short}" for each in effects), "and")
    made_of = f"With {named}, {name}'s base damage of {sheet.blow} is {base}." if effects else ""
    if halved:
        return Blow((base + 1) // 2 + bonus, "maneuver.damage", made_of=made_of)
    return Blow(base + bonus, "roll.percent", sheet.damage_type if sheet.armed else None, made_of)


def known_armour(state: Position, victim: str, blow: Blow) -> int | None:
    if blow.damage_type == "ask":
        return None
    armour: int | None = getattr(state.sheet(victim), f"{blow.damage_type or 'impact'}_at")
    return armour


def likely_armour(state: Position, victim: str, blow: Blow) -> int:
    """Impact AT stands in until the table names another."""
    known = known_armour(state, victim, blow)
    return state.sheet(victim).impact_at if known is None else known


def armour_met(scene: Scene, victim: str, blow: Blow) -> Resolution[int]:
    known = known_armour(scene.state, victim, blow)
    if known is not None:
        return known
    question = f"What is {victim}'s AT against this weapon?"
    likely = likely_armour(scene.state, victim, blow)
    return (yield from number(Number(question, f"{victim}'s AT", 0, 50, "roll.percent", likely)))
