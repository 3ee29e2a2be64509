"""Whether a fighter has met a goal. `Chain.reached` gives the chance of it, round by round."""

from typing import Any, NamedTuple

from clinch.engine.authoring.plans import DOWN, WAIT, Goal
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError
from clinch.forecast.matchup import MatchUp


class Aim(NamedTuple):
    """One fighter's goal against one foe."""

    goal: Goal[Any, Any]
    me: str
    foe: str

    def met(self, state: AnyState) -> bool:
        goal, me, foe = self
        return (goal.or_down and state.fighter(foe).down) or goal.reached(state, me, foe)


def aim_of(match: MatchUp, side: int) -> Aim:
    """What this side's plan is after."""
    plan, me, foe = match.plans[side], match.names[side], match.names[1 - side]
    if plan is WAIT:
        raise ClinchError(f"{me} only waits, so has no goal to reach.")
    return Aim(plan.goal or DOWN, me, foe)


def leading_side(match: MatchUp) -> int | None:
    """The first side named that does not just wait. A forecast's headline is about its plan."""
    return next((side for side in match.sides if match.plans[side] is not WAIT), None)
