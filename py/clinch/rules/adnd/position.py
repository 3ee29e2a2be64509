"""This game's hold levels and marks, and the questions that every move asks of a position."""

from collections.abc import Iterator

from clinch.engine import authoring
from clinch.engine.authoring import THIS_ROUND, Attempt, Hold, NoOptions, Refusal, State
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.rulings import Rulings

Position = State[Sheet, Rulings]
Scene = authoring.Scene[Sheet, Rulings]
PlainAttempt = Attempt[NoOptions]

BASIC, SECURE, LOCK, PIN = "basic", "secure", "lock", "pin"

# Marks on a fighter.
DROPPED_SHIELD = "dropped_shield"
"""How much a printed AC was worsened when the shield was dropped."""
OPPORTUNITIES = THIS_ROUND + "opportunities"
SUBDUED = THIS_ROUND + "subdued"

# Marks on a hold.
SQUEEZES = "squeezes"
SQUEEZED = THIS_ROUND + "squeezed"
TRIED_PIN = THIS_ROUND + "tried_pin"


def held_at(state: Position, name: str, level: str) -> bool:
    return any(hold.level == level for hold in state.holds_on(name))


def in_pin(state: Position, name: str) -> bool:
    """On either side of one."""
    return any(hold.level == PIN for hold in state.holds_with(name))


def own_hold(state: Position, attempt: PlainAttempt) -> Hold:
    """The hold between the two, for a move that is only legal when there is one."""
    hold = state.hold_between(attempt.actor, attempt.target)
    assert hold
    return hold


def unless_pinned(state: Position, name: str) -> Iterator[Refusal]:
    if held_at(state, name, PIN):
        yield Refusal(
            f"{name} is pinned.", "pin.escape", "Wrestle out of the pin first.", waivable=True
        )


def unless_holding(
    state: Position,
    attempt: PlainAttempt,
    levels: tuple[str, ...],
    what: str,
    clause: str,
    remedy: str,
) -> Iterator[Refusal]:
    hold = state.hold(attempt.actor, attempt.target)
    if not hold or hold.level not in levels:
        yield Refusal(f"{attempt.actor} does not have {attempt.target} in {what}.", clause, remedy)
    yield from unless_pinned(state, attempt.actor)
