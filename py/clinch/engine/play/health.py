"""Damage and healing that the game master deals out by an amount."""

from clinch import limits
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model.state import DEAD
from clinch.errors import ClinchError, listed
from clinch.text.parsing import number_between

_CLAUSE = "table.health"


def hurt(scene: AnyScene, name: str, amount: object) -> None:
    fighter = scene.state.fighter(name)
    name, damage = fighter.name, number_between(amount, 1, limits.DAMAGE, "Damage")
    if fighter.wounds.damage + damage > limits.DAMAGE:
        raise ClinchError(f"{name} can carry at most {limits.DAMAGE:,} damage.")
    scene.hurt(name, damage, _CLAUSE)
    if scene.rules.hits_loosen_holds and (holds := scene.state.holds_by(name)):
        held = listed((hold.held for hold in holds), "and")
        scene.note(f"That is not a hit, so {name} keeps hold of {held}.", _CLAUSE)


def heal(scene: AnyScene, name: str, amount: object) -> None:
    fighter = scene.state.fighter(name)
    name, healing = fighter.name, number_between(amount, 1, limits.DAMAGE, "Healing")
    if DEAD in fighter.conditions:
        raise ClinchError(f"{name} is dead. To heal {name}, first take that condition off.")
    if not fighter.wounds.damage:
        raise ClinchError(f"{name} has no damage to heal.")
    rules, full = scene.rules, scene.rules.health(fighter.sheet)
    if rules.heals_from_zero and full:
        healing += max(fighter.wounds.damage - full, 0)
    wounds = rules.healed(fighter.wounds, healing)
    scene.set_wounds(name, wounds, _CLAUSE)
    if not rules.temporary_apart and (temporary := wounds.damage - wounds.real):
        scene.note(f"{name} still has {temporary} {rules.temporary_word} damage.", _CLAUSE)
    if scene.state.fighter(name).down:
        scene.note(f"{name} is still unconscious.", _CLAUSE)
