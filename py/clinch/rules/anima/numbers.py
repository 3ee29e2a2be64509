"""The numbers that the source prints. A table can change each one."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from clinch.engine.authoring import Form, Model
from clinch.rules.anima import penalty_cells
from clinch.rules.anima.tables import FULLY, HOLD_PENALTIES, MOSTLY, PARTIAL, Skill

_TAKE_DOWN, _TRAP, _TEST = "Take Down", "Trap", "The test after a hit"
_IN_A_HOLD, _CRUSH, _AIR, _HOUSE = "In a hold", "Crush", "Strangling", "House maneuvers"


def _between(title: str, low: int, high: int) -> Any:
    return Field(title=title, ge=low, le=high)


def _on_d100(title: str) -> Any:
    return _between(title, -300, 300)


def _on_d10(title: str) -> Any:
    return _between(title, -20, 20)


def _modifier(group: str, clause: str, step: int = 1) -> Form:
    return Form(group, clause=clause, step=step, signed=True)


class Numbers(Model):
    take_down_penalty: Annotated[
        int, _on_d100("Take Down attack"), _modifier(_TAKE_DOWN, "take-down.penalty", 10)
    ] = -30
    armed_take_down_penalty: Annotated[
        int,
        _on_d100("Take Down attack, with a weapon"),
        _modifier(_TAKE_DOWN, "take-down.penalty", 10),
    ] = -60
    four_legged_bonus: Annotated[
        int, _on_d10("Four legs in a Take Down"), _modifier(_TAKE_DOWN, "take-down.legs")
    ] = 3
    trap_penalty: Annotated[
        int, _on_d100("Trap attack"), _modifier(_TRAP, "trap.penalty", 10)
    ] = -40
    mostly_from: Annotated[
        int, _between("Margin to immobilize mostly", 1, 30), Form(_TRAP, clause="trap.level")
    ] = 3
    fully_from: Annotated[
        int,
        _between("Margin to immobilize fully", 2, 40),
        Field(validate_default=True),
        Form(_TRAP, clause="trap.level"),
    ] = 11
    weak_hit_penalty: Annotated[
        int, _on_d10("Test after a weak hit"), _modifier(_TEST, "maneuver.hit")
    ] = -3
    strong_hit_bonus: Annotated[
        int, _on_d10("Test after a strong hit"), _modifier(_TEST, "maneuver.hit")
    ] = 3
    penalties: Annotated[
        dict[str, int],
        BeforeValidator(penalty_cells.read_penalties),
        Field(
            title="Penalties for being immobilized",
            description=f"Each is from −{penalty_cells.MOST} to {penalty_cells.MOST}. A blank cell "
            "keeps the source's figure.",
        ),
        Form(
            "Being immobilized",
            clause="trap.table",
            cells=penalty_cells.CELLS,
            step=10,
            signed=True,
        ),
    ] = Field(default_factory=dict)
    escape_penalty: Annotated[
        int, _on_d10("Escape test"), _modifier(_IN_A_HOLD, "escape.test")
    ] = -3
    held_attack_penalty: Annotated[
        int, _on_d100("Attacking the held"), _modifier(_IN_A_HOLD, "held.attack", 10)
    ] = -20
    crush_damage: Annotated[
        int, _between("Crush damage a point", 0, 200), Form(_CRUSH, clause="crush.damage", step=5)
    ] = 10
    heavy_crush_damage: Annotated[
        int,
        _between("Heavy crush damage a point", 0, 200),
        Form(_CRUSH, clause="crush.damage", step=5),
    ] = 20
    heavy_crush_from: Annotated[
        int, _between("Margin for a heavy crush", 1, 30), Form(_CRUSH, clause="crush.damage")
    ] = 7
    crush_acting_penalty: Annotated[
        int, _on_d10("Crushing while acting"), _modifier(_CRUSH, "crush.test")
    ] = -3
    air_difficulty: Annotated[
        int, _between("Air check difficulty", 0, 300), Form(_AIR, clause="air.check", step=10)
    ] = 80
    air_rounds: Annotated[
        int,
        _between("Rounds from one air check to the next", 1, 20),
        Form(_AIR, clause="air.check"),
    ] = 3
    air_penalty_step: Annotated[
        int, _between("Air penalty for each check", -100, 0), _modifier(_AIR, "air.penalty", 5)
    ] = -5
    air_recovery: Annotated[
        int,
        _between("Air penalty shed each round", 0, 100),
        Form(_AIR, clause="air.penalty", step=5),
    ] = 10
    shield_penalty: Annotated[
        int, _on_d100("Dodge with a human shield"), _modifier(_HOUSE, "shield.dodge", 10)
    ] = -30
    grandstand_step: Annotated[
        int,
        _between("Damage for each degree of Style", 0, 100),
        Form(_HOUSE, clause="grandstand.test", step=5),
    ] = 10

    @field_validator("fully_from")
    @classmethod
    def _above_mostly(cls, fully: int, info: ValidationInfo) -> int:
        mostly = info.data.get("mostly_from", 0)
        if fully <= mostly:
            raise ValueError(
                f"The margin to immobilize fully ({fully}) must be above the margin to immobilize "
                f"mostly ({mostly}), or nobody could be mostly immobilized."
            )
        return fully

    def hold_penalty(self, level: str, skill: Skill) -> int:
        return self.penalties.get(penalty_cells.key(level, skill), HOLD_PENALTIES[level][skill])

    def crush_rate(self, margin: int) -> str:
        """The id of the number that each point of such a win does."""
        return "heavy_crush_damage" if margin >= self.heavy_crush_from else "crush_damage"

    @property
    def crush_has_two_rates(self) -> bool:
        return self.heavy_crush_from > 1 and self.crush_damage != self.heavy_crush_damage

    @property
    def hold_margins(self) -> dict[str, int]:
        """The lowest margin of a Trap for each level that one can reach."""
        partial = {PARTIAL: 1} if self.mostly_from > 1 else {}
        return {**partial, MOSTLY: self.mostly_from, FULLY: self.fully_from}
