"""Spending fatigue on a roll."""

from clinch.engine.authoring import Reserve, Result, Term
from clinch.rules.anima.penalties import fatigue_left
from clinch.rules.anima.position import FATIGUE_SPENT, FATIGUE_THIS_ROUND, Position, Scene
from clinch.rules.anima.tables import FATIGUE_A_ROUND, FATIGUE_BONUS

_CLAUSE = "roll.fatigue"


def reserve(state: Position, name: str) -> Reserve | None:
    """What an Attack, Block, Dodge or Style roll can draw on."""
    left = fatigue_left(state, name)
    if left is None:
        return None
    allowance = max(FATIGUE_A_ROUND - state.fighter(name).mark(FATIGUE_THIS_ROUND), 0)
    if allowance <= left:
        limit = f"{name} can spend at most {FATIGUE_A_ROUND} fatigue points a round."
    else:
        limit = f"{name} does not have that much fatigue left."
    point = Term(FATIGUE_BONUS, f"{name} spends fatigue", _CLAUSE, "Fatigue")
    return Reserve(point, left, min(left, allowance), limit)


def charge(scene: Scene, result: Result) -> None:
    """Take the points that were spent at this check's prompts."""
    for roll in result.check.rolls:
        if roll.reserve and (points := roll.reserve.spent):
            name, fighter = roll.who, scene.state.fighter(roll.who)
            for key in (FATIGUE_SPENT, FATIGUE_THIS_ROUND):
                scene.mark(name, key, fighter.mark(key) + points)
            left = roll.reserve.held - points
            scene.note(f"{name} spends {points} fatigue, and has {left} left.", _CLAUSE)
