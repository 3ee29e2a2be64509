"""From a lead to damage: armour, the human shield and its overflow, and going down."""

from clinch.engine.authoring import (
    DEAD,
    UNCONSCIOUS,
    Fields,
    Number,
    Resolution,
    Result,
    Verdict,
    Wounds,
    measure,
    number,
)
from clinch.rules.anima import tables
from clinch.rules.anima.armour import Blow, armour_met, known_armour, likely_armour
from clinch.rules.anima.contests import HIT, SHIELDED, Bands, Exchange, attack_total
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.position import Position, Scene
from clinch.rules.anima.rulings import Rulings

SOAKED = Verdict("soaked", "Stopped by armour", 1)
"""A hit that would hurt if the weapon met a lower AT."""


def fatal_damage(life_points: int, sheet: Sheet, rulings: Rulings) -> int:
    return life_points + (5 * sheet.constitution if rulings.death_at == "minus_five_con" else 0)


def vital_state(sheet: Sheet, rulings: Rulings, wounds: Wounds) -> str | None:
    if sheet.life_points is None or wounds.damage < sheet.life_points:
        return None
    return DEAD if wounds.damage >= fatal_damage(sheet.life_points, sheet, rulings) else UNCONSCIOUS


def change_weapon(scene: Scene, name: str, old: Sheet, given: Fields) -> None:
    """Clear the base damage when a weapon is put away, and ask for it when one is drawn."""
    sheet = scene.state.sheet(name)
    if "base_damage" in given or sheet.armed == old.armed or sheet.weapon_damage is not None:
        return
    if sheet.armed:
        scene.note(f"{name}'s base damage is still {sheet.blow}. Set the weapon's.", "roll.percent")
    elif old.base_damage is not None:
        scene.note(f"{name}'s base damage of {old.blow} goes with the weapon.", "roll.percent")
        scene.edit(name, "roll.percent", base_damage=None)


def blow_bands(state: Position, victim: str, blow: Blow) -> Bands:
    table = state.rulings.damage_table
    bare = tables.lead_for(table, 10, 0)
    armoured = tables.lead_for(table, 10, likely_armour(state, victim, blow))
    unsure = known_armour(state, victim, blow) is None
    soaked = ((bare, SOAKED),) if unsure and armoured > bare else ()
    return (*soaked, (armoured, HIT))


def blow_stakes(state: Position, victim: str, blow: Blow) -> tuple[str, str]:
    armour = likely_armour(state, victim, blow)
    lead = tables.lead_for(state.rulings.damage_table, 10, armour)
    if blow.damage_type:  # a weapon may meet another AT than Impact
        through = f"A lead of {lead} does 10% damage or more against AT {armour}."
        return through, f"Failure means 10% damage or more against AT {armour}."
    return f"A lead of {lead} does 10% damage or more.", "Failure means 10% damage or more."


def land(scene: Scene, exchange: Exchange, blow: Blow) -> Resolution[None]:
    """Resolve an attack graded by `blow_bands`. It succeeds at 10% or more after armour."""
    victim, result = exchange.defender, exchange.result
    if result.verdict.id not in {HIT.id, SOAKED.id}:
        scene.settle(False)
        yield from hit_shield(scene, exchange, blow)
        return
    armour = yield from armour_met(scene, victim, blow)
    if armour == likely_armour(scene.state, victim, blow):
        scene.settle(result.verdict == HIT)
    share = yield from by_lead(scene, result, victim, blow, armour)
    scene.settle(share > 0)


def by_lead(
    scene: Scene, result: Result, victim: str, blow: Blow, armour: int | None = None
) -> Resolution[int]:
    """Deal the share of the base damage that the lead earns, and return that share."""
    table = scene.rulings.damage_table
    against = scene.state.sheet(victim).impact_at if armour is None else armour
    share = yield from measure(result, lambda lead: tables.percent(table, lead, against), "Lead")
    if blow.on_paper:
        scene.note(f"Against AT {against}, the lead is worth {share}%.", "roll.percent")
        if share:
            scene.note(f"{victim} takes {share}% of {_unknown(blow)}, on paper.", "throw.paper")
        return share
    damage = _damage(scene, blow, share)
    scene.note(f"Against AT {against}, {share}% of {blow.base} is {damage}.", "roll.percent")
    scene.hurt(victim, damage, blow.clause)
    return share


def _damage(scene: Scene, blow: Blow, share: int) -> int:
    if blow.made_of:
        scene.note(blow.made_of, "roll.effects")
    return blow.base * share // 100


def _unknown(blow: Blow) -> str:
    return f"(impact damage + {blow.base})" if blow.base else "the impact damage"


def note_critical(scene: Scene, victim: str, before: Wounds, damage: int) -> None:
    fighter = scene.state.fighter(victim)
    full = fighter.sheet.life_points
    if full and 0 < full - before.damage <= 2 * damage and DEAD not in fighter.conditions:
        scene.note(f"A critical: it takes half or more of what {victim} had left.", "roll.notes")


def hit_shield(scene: Scene, exchange: Exchange, blow: Blow) -> Resolution[None]:
    """If the human shield worked, the captive takes the blow, and the holder any overflow."""
    if exchange.result.verdict != SHIELDED:
        return
    holder, shield, share = exchange.defender, exchange.captive, 100
    if scene.rulings.shield_damage == "undefended":
        total = yield from attack_total(exchange.result, "shield.result")
        armour = yield from armour_met(scene, shield, blow)
        share = tables.percent(scene.rulings.damage_table, total, armour)
    if blow.on_paper:
        scene.note(
            f"{shield} takes the blow: {share}% of {_unknown(blow)}, on paper.", "throw.paper"
        )
        return
    damage = _damage(scene, blow, share)
    scene.note(f"{shield} takes the blow: {share}% of {blow.base} is {damage}.", "shield.result")
    if not damage:
        return
    beyond = damage - (yield from _enough_to_kill(scene, shield))
    scene.hurt(shield, damage, "shield.result")
    if beyond > 0:
        words = f"That is {beyond} more than kills {shield}, and half goes through to {holder}."
        scene.note(words, "shield.overflow")
        scene.hurt(holder, beyond // 2, "shield.overflow")


def _enough_to_kill(scene: Scene, name: str) -> Resolution[int]:
    fighter = scene.state.fighter(name)
    if DEAD in fighter.conditions:
        return 0
    full = fighter.sheet.life_points
    if full is None:
        question = f"How many life points does {name} have when unhurt?"
        wanted = Number(question, f"{name}'s life points", 1, 99_999, "shield.overflow")
        full = yield from number(wanted)
        scene.edit(name, "shield.overflow", life_points=full)
    return max(fatal_damage(full, fighter.sheet, scene.rulings) - fighter.wounds.damage, 0)
