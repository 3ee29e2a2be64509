"""The base game's tables."""

from bisect import bisect_left
from typing import Literal, NamedTuple

Size = Literal["T", "S", "M", "L", "H", "G"]
SIZES: dict[Size, str] = {
    "T": "Tiny", "S": "Small", "M": "Medium", "L": "Large", "H": "Huge", "G": "Gargantuan",
}  # fmt: skip


class Strength(NamedTuple):
    score: int
    percentile: int = 0
    """1 to 100 for exceptional Strength."""


class StrengthBonus(NamedTuple):
    to_hit: int
    damage: int


STRENGTH_BONUSES = {
    Strength(1): StrengthBonus(-5, -4),
    Strength(2): StrengthBonus(-3, -2),
    Strength(3): StrengthBonus(-3, -1),
    Strength(5): StrengthBonus(-2, -1),
    Strength(7): StrengthBonus(-1, 0),
    Strength(15): StrengthBonus(0, 0),
    Strength(16): StrengthBonus(0, 1),
    Strength(17): StrengthBonus(1, 1),
    Strength(18): StrengthBonus(1, 2),
    Strength(18, 50): StrengthBonus(1, 3),
    Strength(18, 75): StrengthBonus(2, 3),
    Strength(18, 90): StrengthBonus(2, 4),
    Strength(18, 99): StrengthBonus(2, 5),
    Strength(18, 100): StrengthBonus(3, 6),
    Strength(19): StrengthBonus(3, 7),
    Strength(20): StrengthBonus(3, 8),
    Strength(21): StrengthBonus(4, 9),
    Strength(22): StrengthBonus(4, 10),
    Strength(23): StrengthBonus(5, 11),
    Strength(24): StrengthBonus(6, 12),
    Strength(25): StrengthBonus(7, 14),
}
"""Keyed by the top of each range."""

DEXTERITY_ADJUSTMENTS = {
    2: 5, 3: 4, 4: 3, 5: 2, 6: 1, 14: 0, 15: -1, 16: -2, 17: -3, 20: -4, 23: -5, 25: -6,
}  # fmt: skip
"""To AC, keyed by the top of each range."""

MISSILE_ADJUSTMENTS = {
    1: -6, 2: -4, 3: -3, 4: -2, 5: -1, 15: 0, 16: 1, 18: 2, 20: 3, 23: 4, 25: 5,
}  # fmt: skip
"""Dexterity's bonus to hit with a missile, keyed by the top of each range."""

ARMOUR = {
    "none": 10,
    "padded": 8,
    "leather": 8,
    "studded": 7,
    "ring": 7,
    "hide": 6,
    "brigandine": 6,
    "scale": 6,
    "chain": 5,
    "splint": 4,
    "banded": 4,
    "bronze plate": 4,
    "plate": 3,
    "field plate": 2,
    "full plate": 1,
}

WEAPONS = {
    "knife": "1d3/1d2",
    "dagger": "1d4/1d3",
    "club": "1d6/1d3",
    "hand axe": "1d6/1d4",
    "battle axe": "1d8/1d8",
    "mace": "1d6+1/1d6",
    "flail": "1d6+1/2d4",
    "morning star": "2d4/1d6+1",
    "warhammer": "1d4+1/1d4",
    "short sword": "1d6/1d8",
    "long sword": "1d8/1d12",
    "broad sword": "2d4/1d6+1",
    "scimitar": "1d8/1d8",
    "bastard sword": "1d8/1d12",
    "spear": "1d6/1d8",
    "two-handed sword": "1d10/3d6",
    "quarterstaff": "1d6/1d6",
    "halberd": "1d10/2d6",
}
"""Against small and medium targets, then against large ones."""
MISSILES = {
    "short bow": "1d6/1d6",
    "long bow": "1d6/1d6",
    "light crossbow": "1d4/1d4",
    "heavy crossbow": "1d4+1/1d6+1",
    "sling": "1d4+1/1d6+1",
    "dart": "1d3/1d2",
}
ALL_WEAPONS = WEAPONS | MISSILES
TWO_HANDED = frozenset({
    "two-handed sword", "quarterstaff", "halberd",
    "short bow", "long bow", "light crossbow", "heavy crossbow",
})  # fmt: skip
KNIVES = frozenset({"knife", "dagger"})

ClassGroup = Literal["warrior", "priest", "rogue", "wizard"]

_STRENGTH_TOPS = list(STRENGTH_BONUSES)
_DEXTERITY_TOPS = list(DEXTERITY_ADJUSTMENTS)


def strength_bonus(strength: Strength) -> StrengthBonus:
    return STRENGTH_BONUSES[_STRENGTH_TOPS[bisect_left(_STRENGTH_TOPS, strength)]]


def dexterity_adjustment(dexterity: int) -> int:
    return DEXTERITY_ADJUSTMENTS[_DEXTERITY_TOPS[bisect_left(_DEXTERITY_TOPS, dexterity)]]


def missile_adjustment(dexterity: int) -> int:
    return next(bonus for top, bonus in MISSILE_ADJUSTMENTS.items() if dexterity <= top)


def size_class(size: Size) -> int:
    return "TSMLHG".index(size)


def thac0_for_level(group: ClassGroup, level: int) -> int:
    rates = {"warrior": (1, 1), "priest": (2, 3), "rogue": (1, 2), "wizard": (1, 3)}
    points, levels = rates[group]
    return 20 - points * ((level - 1) // levels)


class HitDice(NamedTuple):
    dice: int
    """0 for a fraction of a die."""
    bonus: int = 0

    @property
    def effective(self) -> int:
        """A bonus of +3 or more is another die, and 1−1 is less than one."""
        if self.dice <= 1 and self.bonus < 0:
            return 0
        return self.dice + (self.bonus >= 3)


def thac0_for_hit_dice(hit_dice: HitDice) -> int:
    return 19 - 2 * ((hit_dice.effective - 1) // 2) if hit_dice.effective else 20


def estimated_strength(size: Size, hit_dice: HitDice) -> int:
    return {"T": 3, "S": 7, "M": 10}.get(size) or min(14 + hit_dice.dice, 25)
