"""What a fighter can strike with, given their hands and the holds that they are in."""

from typing import NamedTuple

from clinch.rules.adnd.hands import free_hands, hands_off_holds
from clinch.rules.adnd.position import LOCK, PIN, SECURE, Position, held_at
from clinch.rules.adnd.tables import KNIVES


class Arm(NamedTuple):
    name: str
    dice: str
    clause: str
    bonus: int = 0
    is_knife: bool = False
    subdues: bool = False


FISTS = Arm("fists", "1d2", "roll.fists", subdues=True)


def knife_only(state: Position, name: str) -> str:
    """The clause that limits a fighter to a knife, if one does."""
    if held_at(state, name, SECURE):
        return "secure.knife"
    limited = state.rulings.weapons_in_lock == "knife" and held_at(state, name, LOCK)
    return "lock.broken" if limited else ""


def arm_of(state: Position, name: str) -> Arm | None:
    """The best that the rules let them use now: weapon, then natural attack, then fists."""
    sheet = state.sheet(name)
    if state.fighter(name).down or held_at(state, name, PIN):
        return None
    limited = knife_only(state, name)
    if weapon := _weapon(state, name):
        fits_hands = sheet.weapon_hands <= hands_off_holds(state, name)
        fits_holds = sheet.weapon_hands == 1 or not state.holds_with(name)
        if fits_hands and fits_holds and (weapon.is_knife or not limited):
            return weapon
    fists = FISTS if free_hands(state, name) > 0 and not limited else None
    return _natural(state, name) or fists


def arm_regardless(state: Position, name: str) -> Arm:
    """For an attack that the game master has allowed."""
    return arm_of(state, name) or _weapon(state, name) or _natural(state, name) or FISTS


def knife_of(state: Position, name: str) -> Arm | None:
    arm = arm_of(state, name)
    return arm if arm and arm.is_knife else arm and _natural(state, name)


def _weapon(state: Position, name: str) -> Arm | None:
    sheet = state.sheet(name)
    if not sheet.weapon:
        return None
    is_knife = sheet.weapon in KNIVES
    return Arm(sheet.weapon_name, sheet.weapon, "roll.damage", sheet.weapon_bonus, is_knife)


def _natural(state: Position, name: str) -> Arm | None:
    dice = state.sheet(name).natural_attack
    return Arm("claws or bite", dice, "roll.natural", is_knife=True) if dice else None
