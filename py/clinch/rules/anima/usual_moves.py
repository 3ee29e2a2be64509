"""Which moves a table reaches for first, in each position."""

from clinch.rules.anima.position import Position
from clinch.rules.anima.tables import PARTIAL


def usual_moves(state: Position, actor: str, target: str) -> tuple[str, ...]:
    hold = state.hold_between(actor, target)
    if not hold:
        return ("stand_up", "trap", "attack", "take_down")
    if hold.held == actor:
        return ("escape", "attack", "stand_up", "take_down")
    if hold.level == PARTIAL:
        return ("trap", "strangle", "attack", "stand_up", "take_down", "full_attack", "release")
    return ("crush", "strangle", "throw", "attack", "stand_up", "trap", "full_attack", "release")
