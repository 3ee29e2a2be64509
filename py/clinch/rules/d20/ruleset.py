"""The hooks that Pathfinder's and 3.5's rule sets share."""

from abc import ABC, abstractmethod
from typing import TypeVar

from clinch.engine.authoring import (
    DEAD,
    DOWN_CONDITIONS,
    UNCONSCIOUS,
    Clause,
    ClinchError,
    Condition,
    Level,
    Model,
    Resolution,
    RuleSet,
    Scene,
    Wounds,
)
from clinch.rules.d20.initiative import initiative
from clinch.rules.d20.position import (
    FLAT_FOOTED,
    GRAPPLED,
    HELPLESS,
    PINNED,
    STABLE,
    SWALLOWED,
    TIED,
)
from clinch.rules.d20.sheet import CommonSheet
from clinch.rules.d20.wounds import dying, healed, vital_state, wounded, wounds_changed

S = TypeVar("S", bound=CommonSheet)
R = TypeVar("R", bound=Model)

_TABLE_CLAUSES = (
    Clause(
        "table.health",
        "ruling",
        "Damage and healing by hand",
        "Damage that the game master deals by hand is lethal. Healing works as a cure spell does: "
        "it restores hit points, up to full health, and takes off as much nonlethal damage too. "
        "It wakes a fighter whom wounds alone kept down, and does nothing for the dead.",
    ),
    Clause(
        "table.carry",
        "ruling",
        "The party's next fight",
        "The living of the party keep their wounds and any effect with no set end, and the "
        "unconscious and the stable stay so. All else is over.",
    ),
)


def conditions(*own: Condition) -> tuple[Condition, ...]:
    return (
        Condition(
            FLAT_FOOTED, "Flat-footed", "{name} is flat-footed.", "{name} is no longer flat-footed."
        ),
        Condition(TIED, "Tied up", "{name} is tied up.", "{name} is out of the ropes."),
        Condition(HELPLESS, "Helpless", "{name} is helpless.", "{name} is no longer helpless."),
        *own,
        Condition(STABLE, "Stable", "{name} is stable.", "{name} is no longer stable."),
        *DOWN_CONDITIONS,
    )


class CommonRules(RuleSet[S, R], ABC):
    levels = (
        Level(GRAPPLED, "Grappled", "{holder} has {held} *grappled*.", "grappling {held}"),
        Level(PINNED, "Pinned", "{holder} has {held} *pinned*.", "pinning {held}"),
        Level(SWALLOWED, "Swallowed", "{holder} has *swallowed* {held}.", "swallowed {held}"),
    )
    conditions = conditions()
    initiative = initiative()
    has_temporary_damage = True
    real_word, temporary_word = "lethal", "nonlethal"
    temporary_apart = True
    hits_loosen_holds = False
    lasting_conditions = (UNCONSCIOUS, STABLE)
    table_clauses = _TABLE_CLAUSES
    down_clause = "hp.down"
    nonlethal_overflows = False
    """Whether nonlethal damage past full hit points is lethal."""

    @abstractmethod
    def stabilizes(self, scene: Scene[S, R], name: str, /) -> Resolution[bool]:
        """A dying fighter's roll."""

    def health(self, sheet: S) -> int | None:
        return sheet.hp

    def wounded(self, sheet: S, wounds: Wounds, amount: int, kind: str, _rulings: R, /) -> Wounds:
        return wounded(sheet, wounds, amount, kind, overflows=self.nonlethal_overflows)

    def healed(self, wounds: Wounds, amount: int, /) -> Wounds:
        return healed(wounds, amount)

    def vital_state(self, sheet: S, _rulings: R, wounds: Wounds, /) -> str | None:
        return vital_state(sheet, wounds)

    def condition_changed(self, scene: Scene[S, R], name: str, condition: str, on: bool) -> None:
        if on and condition == DEAD:
            scene.set_condition(name, STABLE, on=False, clause="hp.dying")
        elif on and condition == STABLE and DEAD in scene.state.fighter(name).conditions:
            raise ClinchError(f"{name} is dead, and cannot be stable.")

    def wounds_changed(self, scene: Scene[S, R], name: str, before: Wounds, /) -> None:
        wounds_changed(scene, name, before)

    def dying(self, scene: Scene[S, R], /) -> Resolution[None]:
        return dying(scene, self.stabilizes)
