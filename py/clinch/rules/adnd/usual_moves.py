"""Which moves a table reaches for first, in each position."""

from clinch.rules.adnd.position import LOCK, PIN, Position


def usual_moves(state: Position, actor: str, target: str) -> tuple[str, ...]:
    hold = state.hold_between(actor, target)
    if hold and hold.held == actor:
        return ("attack", "break_free", "wrestle")
    if state.sheet(actor).other_attacks:
        return ("squeeze", "attack", "pin", "secure", "wrestle", "grab", "release")
    if hold and hold.level in {LOCK, PIN}:
        return ("squeeze", "pin", "attack", "bind", "release")
    if hold:
        return ("squeeze", "secure", "wrestle", "attack", "release")
    return ("grab", "attack")
