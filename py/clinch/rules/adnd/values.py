"""What a sheet accepts in its written fields, and the form in which it keeps each."""

from functools import lru_cache

from clinch.engine.authoring import (
    ListedAttack,
    listed,
    quoted,
    read_attacks,
    spelling,
    whole_number,
    write_attacks,
)
from clinch.rules.adnd import spellings, tables

_LONGEST = 60
_NOTHING = {"none", "nothing", "unarmed", "fists", "fist", "no", ""}


def _text(value: object) -> str:
    number = whole_number(value)
    if number is not None:
        return str(number) if abs(number) < 1000 else "?"
    return value if isinstance(value, str) and len(value) <= _LONGEST else "?"


def _is_nothing(value: object) -> bool:
    return value is None or (isinstance(value, str) and spelling(_text(value)) in _NOTHING)


def strength(value: object) -> int | str:
    score = spellings.read_strength(_text(value))
    if not score:
        raise ValueError(f"Strength must be 1 to 25, or 18/01 to 18/00, not {quoted(value)}.")
    return spellings.write_strength(score)


def armour(value: object) -> int | str:
    natural = whole_number(value)
    if natural is not None and -10 <= natural <= 10:
        return natural
    if natural is None and (name := spellings.read_armour(_text(value))):
        return name
    raise ValueError(
        f"Armour cannot be {quoted(value)}. Give its natural AC, from 10 to −10, "
        f"or choose {listed(tables.ARMOUR)}."
    )


def _dice(value: object) -> str | None:
    damage = spellings.read_damage(_text(value))
    return "/".join(map(str, damage)) if damage else None


def weapon(value: object) -> str | None:
    if _is_nothing(value):
        return None
    if named := spellings.read_weapon_and_bonus(_text(value)):
        name, bonus = named
        return f"{name} {bonus:+}" if bonus else name
    if dice := _dice(value):
        return dice
    raise ValueError(
        f"The weapon {quoted(value)} is not known. Give its dice, such as 1d8+1, 2-7 or "
        f"1d8/1d12, or choose {listed(tables.ALL_WEAPONS)}."
    )


def natural_attack(value: object) -> str | None:
    if _is_nothing(value):
        return None
    if dice := _dice(value):
        return dice
    raise ValueError(f"A natural attack is dice, such as 1d6+1 or 2-8, not {quoted(value)}.")


def hug(value: object) -> str | None:
    if _is_nothing(value):
        return None
    if dice := _dice(value):
        return dice
    raise ValueError(f"A hug is dice, such as 2d6 or 2-8, not {quoted(value)}.")


def other_attacks(value: object) -> str | None:
    if _is_nothing(value):
        return None
    return write_attacks(map(_listed_attack, read_attacks(value))) or None


def _listed_attack(attack: ListedAttack) -> ListedAttack:
    """With its dice, and a weapon's name, spelled as the tables spell them."""
    singular = spelling(attack.name).replace("knives", "knife").removesuffix("s")
    known = spellings.read_weapon(attack.name) or spellings.read_weapon(singular)
    name, dice = quoted(attack.name), _dice(attack.dice)
    if attack.dice and not dice:
        raise ValueError(f"{name} needs dice such as 1d6+1 or 2-8, not {quoted(attack.dice)}.")
    if not (dice or known):
        raise ValueError(f"{name} is no weapon that Clinch knows. Give its dice, as in bite 1d6.")
    if abs(attack.bonus) > spellings.MOST_BONUS:
        raise ValueError(f"The bonus of {name} must be from −20 to +20.")
    if attack.seizes and known in tables.MISSILES:
        raise ValueError(f"A {known} strikes from a distance, so it cannot seize.")
    return attack._replace(name=known or attack.name, dice=dice or "")


@lru_cache(maxsize=256)
def attacks_in(written: str | None) -> tuple[ListedAttack, ...]:
    return read_attacks(written or "")
