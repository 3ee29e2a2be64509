"""Lethal and nonlethal damage, going down, and dying, in Pathfinder and 3.5."""

from collections.abc import Callable, Iterator
from typing import Any

from clinch.engine.authoring import DEAD, UNCONSCIOUS, Fighter, Resolution, Wounds
from clinch.rules.d20.position import STABLE, AnyPosition, AnyScene
from clinch.rules.d20.sheet import CommonSheet

NONLETHAL = "nonlethal"
_DYING = "hp.dying"


def wounded(
    sheet: CommonSheet, wounds: Wounds, amount: int, kind: str, *, overflows: bool
) -> Wounds:
    """If it `overflows`, nonlethal damage past full hit points is lethal."""
    if amount <= 0:
        return wounds._replace(damage=max(wounds.damage + amount, wounds.real))
    if kind != NONLETHAL:
        return Wounds(wounds.damage + amount, wounds.real + amount)
    if sheet.lacks_constitution:
        return wounds
    room = amount
    if overflows and sheet.hp is not None:
        room = max(sheet.hp - (wounds.damage - wounds.real), 0)
    return Wounds(wounds.damage + amount, wounds.real + max(amount - room, 0))


def healed(wounds: Wounds, amount: int) -> Wounds:
    """As by a cure spell, which takes the whole amount off each kind of damage."""
    lethal, nonlethal = wounds.real, wounds.damage - wounds.real
    lethal, nonlethal = max(lethal - amount, 0), max(nonlethal - amount, 0)
    return Wounds(lethal + nonlethal, lethal)


def notes_on_wounds(state: AnyPosition, name: str) -> Iterator[str]:
    if state.sheet(name).lacks_constitution:
        yield f"{name} has no Constitution, so nonlethal damage never drops {name}."


def vital_state(sheet: CommonSheet, wounds: Wounds) -> str | None:
    if sheet.hp is None or wounds.damage < sheet.hp:
        return None
    if wounds.real >= sheet.hp and wounds.real - sheet.hp >= sheet.death_margin:
        return DEAD
    return UNCONSCIOUS if wounds.damage > sheet.hp else None


def hit_points(fighter: Fighter[Any]) -> int | None:
    hp: int | None = fighter.sheet.hp
    return None if hp is None else hp - fighter.wounds.real


def is_staggered(fighter: Fighter[Any]) -> bool:
    return not fighter.down and bool(fighter.wounds.damage == fighter.sheet.hp)


def is_dying(fighter: Fighter[Any]) -> bool:
    return (hit_points(fighter) or 0) < 0 and not fighter.conditions & {DEAD, STABLE}


def wounds_changed(scene: AnyScene, name: str, before: Wounds) -> None:
    fighter = scene.state.fighter(name)
    if STABLE in fighter.conditions:
        left = hit_points(fighter)
        mended = fighter.wounds.real < before.real and left is not None and left >= 0
        if mended or fighter.wounds.real > before.real:
            scene.set_condition(name, STABLE, on=False, clause=_DYING)


def dying(
    scene: AnyScene, stabilizes: Callable[[AnyScene, str], Resolution[bool]]
) -> Resolution[None]:
    for name in [fighter.name for fighter in scene.state.fighters]:
        if not is_dying(scene.state.fighter(name)):
            continue
        if (yield from stabilizes(scene, name)):
            scene.set_condition(name, STABLE, on=True, clause=_DYING)
        else:
            scene.hurt(name, 1, _DYING)
