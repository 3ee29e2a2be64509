"""Real and subdual damage, recovery, and going down."""

from collections.abc import Iterator

from clinch.engine.authoring import DEAD, UNCONSCIOUS, Wounds
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.position import SUBDUED, Position, Scene
from clinch.rules.adnd.rulings import Rulings

SUBDUAL = "subdual"


def wounded(wounds: Wounds, amount: int, kind: str) -> Wounds:
    """`carry` is the subdual damage taken since its last quarter became real."""
    if amount < 0:
        return wounds._replace(damage=max(wounds.damage + amount, wounds.real))
    if kind != SUBDUAL:
        return Wounds(wounds.damage + amount, wounds.real + amount, wounds.carry)
    real, carry = divmod(wounds.carry + amount, 4)
    return Wounds(wounds.damage + amount, wounds.real + real, carry)


def contradictions(state: Position) -> Iterator[str]:
    for fighter in state.fighters:
        if fighter.wounds.carry >= 4:
            yield f"{fighter.name} carries subdual damage that should have become real."


def vital_state(sheet: Sheet, rulings: Rulings, wounds: Wounds) -> str | None:
    if sheet.hp is None:
        return None
    if sheet.hp - wounds.real <= (0 if rulings.death_at == "zero" else -10):
        return DEAD
    return UNCONSCIOUS if wounds.damage >= sheet.hp else None


def subdue(scene: Scene, name: str, amount: int) -> None:
    if amount:
        scene.mark(name, SUBDUED)
        scene.hurt(name, amount, "subdual.split", SUBDUAL)


def recover(scene: Scene) -> None:
    every_round = scene.rulings.subdual_recovery == "every_round"
    for fighter in scene.state.fighters:
        if DEAD not in fighter.conditions and (every_round or not fighter.mark(SUBDUED)):
            scene.hurt(fighter.name, -1, "subdual.recovery")
