"""What a fighter can strike with, given their hands and the holds that they are in."""

from typing import NamedTuple

from clinch.engine.authoring import ListedAttack, per_position, spelling
from clinch.rules.adnd import tables
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.hands import free_hands, hands_off_holds
from clinch.rules.adnd.position import LOCK, SECURE, USED, Position, held_at, restrained
from clinch.rules.adnd.spellings import read_damage


class Arm(NamedTuple):
    name: str
    dice: str
    clause: str
    bonus: int = 0
    is_knife: bool = False
    subdues: bool = False
    hands: int = 0
    """How many a weapon needs."""
    seizes: int = 0
    """The lowest die on which a hit seizes, or 0."""
    times: int = 1
    """How many there are in a round."""
    tally: str = ""
    """For a listed attack, the mark that counts its uses."""

    @property
    def shoots(self) -> bool:
        return self.name in tables.MISSILES


FISTS = Arm("fists", "1d2", "roll.fists", subdues=True)


def knife_only(state: Position, name: str) -> str:
    """The clause that limits a fighter to a knife, if one does."""
    if held_at(state, name, SECURE):
        return "secure.knife"
    limited = state.rulings.weapons_in_lock == "knife" and held_at(state, name, LOCK)
    return "lock.broken" if limited else ""


def can_use(state: Position, name: str, arm: Arm) -> bool:
    """Whether the fighter's hands and holds allow it, with nothing dropped."""
    if knife_only(state, name) and not arm.is_knife:
        return False
    if arm == FISTS:
        return free_hands(state, name) > 0
    if not arm.hands:
        return True
    too_awkward = (arm.hands > 1 or arm.shoots) and state.holds_with(name)
    return arm.hands <= hands_off_holds(state, name) and not too_awkward


@per_position
def arm_of(state: Position, name: str) -> Arm | None:
    """The best that the rules let them use now: weapon, then natural attack, then fists."""
    if state.fighter(name).down or restrained(state, name):
        return None
    if (weapon := in_hand(state.sheet(name))) and can_use(state, name, weapon):
        return weapon
    return _natural(state, name) or (FISTS if can_use(state, name, FISTS) else None)


def arm_regardless(state: Position, name: str) -> Arm:
    """For an attack that the game master has allowed."""
    return arm_of(state, name) or in_hand(state.sheet(name)) or _natural(state, name) or FISTS


def knife_of(state: Position, name: str) -> Arm | None:
    arm = arm_of(state, name)
    return arm if arm and arm.is_knife else arm and _natural(state, name)


def arms_of(sheet: Sheet) -> list[Arm]:
    """Everything that the fighter could name, usable or not. Fists come last."""
    found = (in_hand(sheet), _claws(sheet), *listed_arms(sheet), FISTS if sheet.hands else None)
    by_name: dict[str, Arm] = {}
    for arm in filter(None, found):
        by_name.setdefault(spelling(arm.name), arm)
    return list(by_name.values())


@per_position
def arm_named(sheet: Sheet, typed: str) -> Arm | None:
    """By its name, singular or plural. "weapon" and "natural" stand for those two fields."""
    wanted, arms = spelling(typed), arms_of(sheet)
    exact = (arm for arm in arms if spelling(arm.name) == wanted)
    near = (arm for arm in arms if spelling(arm.name).rstrip("s") == wanted.rstrip("s"))
    fields = {"weapon": in_hand(sheet), "natural": _claws(sheet), "naturalattack": _claws(sheet)}
    return next(exact, None) or next(near, None) or fields.get(wanted)


def in_hand(sheet: Sheet) -> Arm | None:
    """The weapon in hand. If the list names it too, the list gives its count and any seizing."""
    if not sheet.weapon:
        return None
    name, kind = sheet.weapon_name, sheet.weapon_kind
    plain = Arm(name, kind, "roll.damage", is_knife=kind in tables.KNIVES)
    arm = next((arm for arm in listed_arms(sheet) if arm.name == name), plain)
    return arm._replace(bonus=arm.bonus or sheet.bonus_in_hand, hands=sheet.weapon_hands)


def listed_arms(sheet: Sheet) -> list[Arm]:
    return [_listed(place, attack) for place, attack in enumerate(sheet.listed_attacks)]


def _listed(place: int, attack: ListedAttack) -> Arm:
    name, dice, times, bonus, seizes = attack
    is_weapon = name in tables.ALL_WEAPONS
    return Arm(
        name,
        dice or name,
        "attack.list",
        bonus,
        is_knife=name in tables.KNIVES or not is_weapon,
        hands=2 if name in tables.TWO_HANDED else int(is_weapon),
        seizes=seizes,
        times=times,
        tally=f"{USED}{place}",
    )


def _listed_natural(sheet: Sheet) -> list[Arm]:
    return [arm for arm in listed_arms(sheet) if not arm.hands]


def _claws(sheet: Sheet) -> Arm | None:
    """The natural attack. If the first listed one has the same dice, they are one attack."""
    if not (dice := sheet.natural_attack):
        return None
    own = _listed_natural(sheet)
    if own and read_damage(own[0].dice) == read_damage(dice):
        return own[0]
    return Arm("claws or bite", dice, "roll.natural", is_knife=True)


def _natural(state: Position, name: str) -> Arm | None:
    """A natural attack that is not listed, or else the next listed one with a use left."""
    fighter = state.fighter(name)
    if (claws := _claws(fighter.sheet)) and not claws.tally:
        return claws
    own = _listed_natural(fighter.sheet)
    return next((arm for arm in own if fighter.mark(arm.tally) < arm.times), next(iter(own), None))
