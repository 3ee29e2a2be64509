"""When a hit offers a grab, in Pathfinder and 3.5."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from clinch.engine.authoring import Attempt, NoOptions, Refusal
from clinch.rules.d20.arms import Arm, Arms
from clinch.rules.d20.position import AnyAttempt, AnyPosition


class Grabs(NamedTuple):
    arms: Arms
    refusals: Callable[[AnyPosition, AnyAttempt], Iterator[Refusal]]
    """What forbids starting a grapple."""

    def could_grab(
        self, state: AnyPosition, actor: str, target: str, arm: Arm | None = None
    ) -> bool:
        """Whether a hit that left the target conscious would offer a grab."""
        sheet = state.sheet(actor)
        able = sheet.grab and (arm or self.arms.arm_of(state, actor)).grabs
        if not able or state.fighter(target).down:
            return False
        refused = any(self.refusals(state, Attempt(actor, target, NoOptions())))
        return not refused and sheet.can_grab(state.sheet(target).size)

    def stakes(self, state: AnyPosition, actor: str, target: str, arm: Arm) -> str:
        grab = self.could_grab(state, actor, target, arm)
        return (
            f"A hit does damage and may let {actor} grab {target}."
            if grab
            else "A hit does damage."
        )
