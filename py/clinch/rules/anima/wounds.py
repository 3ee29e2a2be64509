"""From a lead to damage: armour, the human shield and its overflow, and going down."""

from typing import NamedTuple

from clinch.dice.checks import Verdict
from clinch.engine.asking import Number, Resolution, Result, measure, number
from clinch.engine.ruleset import Fields
from clinch.engine.state import DEAD, UNCONSCIOUS, Wounds
from clinch.rules.anima import tables
from clinch.rules.anima.contests import HIT, SHIELDED, Bands, Exchange, attack_total
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.position import Fight, Position
from clinch.rules.anima.rulings import Rulings

SOAKED = Verdict("soaked", "Stopped by armour", 1)
"""A hit that would hurt if the weapon met a lower AT."""


class Blow(NamedTuple):
    base: int
    clause: str
    armed: bool = False
    """Made with a weapon, so the table may name another AT."""


def fatal_damage(life_points: int, sheet: Sheet, rulings: Rulings) -> int:
    return life_points + (5 * sheet.constitution if rulings.death_at == "minus_five_con" else 0)


def vital_state(sheet: Sheet, rulings: Rulings, wounds: Wounds) -> str | None:
    if sheet.life_points is None or wounds.damage < sheet.life_points:
        return None
    return DEAD if wounds.damage >= fatal_damage(sheet.life_points, sheet, rulings) else UNCONSCIOUS


def change_weapon(fight: Fight, name: str, old: Sheet, given: Fields) -> None:
    """A weapon's base damage goes with the weapon, and a bare hand's does not pass to one."""
    sheet = fight.state.sheet(name)
    if "base_damage" in given or sheet.armed == old.armed:
        return
    if sheet.armed:
        fight.note(f"{name}'s base damage is still {sheet.blow}. Set the weapon's.", "roll.percent")
    elif old.base_damage is not None:
        fight.note(f"{name}'s base damage of {old.blow} goes with the weapon.", "roll.percent")
        fight.edit(name, "roll.percent", base_damage=None)


def life_left(state: Position, name: str) -> int | None:
    fighter = state.fighter(name)
    full = fighter.sheet.life_points
    return None if full is None else full - fighter.wounds.damage


def blow_bands(state: Position, victim: str, blow: Blow) -> Bands:
    table = state.rulings.damage_table
    bare = tables.lead_for(table, 10, 0)
    armoured = tables.lead_for(table, 10, state.sheet(victim).impact_at)
    soaked = ((bare, SOAKED),) if blow.armed and armoured > bare else ()
    return (*soaked, (armoured, HIT))


def land(fight: Fight, exchange: Exchange, blow: Blow) -> Resolution[None]:
    """All that follows an attack on `blow_bands`. It succeeds at 10% or more after armour."""
    victim, result = exchange.defender, exchange.result
    if result.verdict not in {HIT, SOAKED}:
        fight.settle(False)
        yield from hit_shield(fight, exchange, blow)
        return
    armour = yield from _armour(fight, victim, blow)
    if armour == fight.state.sheet(victim).impact_at:
        fight.settle(result.verdict == HIT)
    share = yield from by_lead(fight, result, victim, blow, armour)
    fight.settle(share > 0)


def by_lead(
    fight: Fight, result: Result, victim: str, blow: Blow, armour: int | None = None
) -> Resolution[int]:
    """Deal the share of the base damage that the lead earns, and give that share."""
    table = fight.rulings.damage_table
    against = fight.state.sheet(victim).impact_at if armour is None else armour
    share = yield from measure(result, lambda lead: tables.percent(table, lead, against), "Lead")
    damage = blow.base * share // 100
    fight.note(f"Against AT {against}, {share}% of {blow.base} is {damage}.", "roll.percent")
    wound(fight, victim, damage, blow.clause)
    return share


def wound(fight: Fight, victim: str, damage: int, clause: str) -> None:
    left = life_left(fight.state, victim)
    fight.hurt(victim, damage, clause)
    critical = left is not None and 0 < left <= 2 * damage
    if critical and DEAD not in fight.state.fighter(victim).conditions:
        fight.note(f"A critical: it takes half or more of what {victim} had left.", "roll.notes")


def hit_shield(fight: Fight, exchange: Exchange, blow: Blow) -> Resolution[None]:
    """If a human shield was got into the way, they take the blow, and the holder any overflow."""
    if exchange.result.verdict != SHIELDED:
        return
    holder, shield, share = exchange.defender, exchange.captive, 100
    if fight.rulings.shield_damage == "undefended":
        total = yield from attack_total(exchange.result, "shield.result")
        armour = yield from _armour(fight, shield, blow)
        share = tables.percent(fight.rulings.damage_table, total, armour)
    damage = blow.base * share // 100
    fight.note(f"{shield} takes the blow: {share}% of {blow.base} is {damage}.", "shield.result")
    if not damage:
        return
    beyond = damage - (yield from _enough_to_kill(fight, shield))
    wound(fight, shield, damage, "shield.result")
    if beyond > 0:
        words = f"That is {beyond} more than kills {shield}, and half goes through to {holder}."
        fight.note(words, "shield.overflow")
        wound(fight, holder, beyond // 2, "shield.overflow")


def _enough_to_kill(fight: Fight, name: str) -> Resolution[int]:
    fighter = fight.state.fighter(name)
    if DEAD in fighter.conditions:
        return 0
    full = fighter.sheet.life_points
    if full is None:
        question = f"How many life points does {name} have when unhurt?"
        wanted = Number(question, f"{name}'s life points", 1, 99_999, "shield.overflow")
        full = yield from number(wanted)
        fight.edit(name, "shield.overflow", life_points=full)
    return max(fatal_damage(full, fighter.sheet, fight.rulings) - fighter.wounds.damage, 0)


def _armour(fight: Fight, victim: str, blow: Blow) -> Resolution[int]:
    impact = fight.state.sheet(victim).impact_at
    if not blow.armed:
        return impact
    question = f"What is {victim}'s AT against this weapon?"
    return (yield from number(Number(question, f"{victim}'s AT", 0, 50, "roll.percent", impact)))
