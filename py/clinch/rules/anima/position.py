"""This game's conditions and marks, and the questions that every move asks of a position."""

from collections.abc import Iterable, Iterator
from typing import Any

from clinch.engine import authoring
from clinch.engine.authoring import (
    THIS_ROUND,
    Attempt,
    Hold,
    NoOptions,
    Refusal,
    State,
    ruled_words,
)
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.rulings import Rulings
from clinch.rules.anima.tables import FULLY, LEVELS, PARTIAL

Position = State[Sheet, Rulings]
Scene = authoring.Scene[Sheet, Rulings]
PlainAttempt = Attempt[NoOptions]

KNOCKED_DOWN, STRANGLED = "knocked_down", "strangled"

# Marks on a fighter.
DEFENCES = THIS_ROUND + "defences"
AIR_CLOCK = "air_clock"
"""How many rounds must start before the next air check."""
AIR_PENALTY = "air_penalty"
"""What past air checks have built up, as a positive figure."""
FATIGUE_SPENT = "fatigue_spent"
FATIGUE_THIS_ROUND = THIS_ROUND + "fatigue"
ON_THE_DEFENSIVE = THIS_ROUND + "defensive"
COUNTER = THIS_ROUND + "counter"
"""By how much their defence won, while they may counterattack."""
COUNTER_CALLED = THIS_ROUND + "counter_called"
"""In place of `COUNTER`, when the table called a miss and the gap is unknown."""
EXPOSED = THIS_ROUND + "exposed"
"""On the attacker. One move has one attacker, so every open counterattack is against them."""
REMINDERS = frozenset({FATIGUE_THIS_ROUND, ON_THE_DEFENSIVE, COUNTER, COUNTER_CALLED, EXPOSED})
"""The marks that bear on no plan, since none counterattacks or spends fatigue."""

# A mark on a hold.
STRANGLING = "strangling"


def tightest(holds: Iterable[Hold]) -> Hold | None:
    """Among equals, the one that was taken first."""
    return max(holds, key=lambda hold: LEVELS.index(hold.level), default=None)


def fully_held(state: Position, name: str) -> bool:
    return any(hold.level == FULLY for hold in state.holds_on(name))


def unless_holding(state: Position, attempt: Attempt[Any], clause: str) -> Iterator[Refusal]:
    if not state.hold(attempt.actor, attempt.target):
        reason = f"{attempt.actor} is not holding {attempt.target}."
        caught = state.hold(attempt.target, attempt.actor)
        remedy = (
            f"Escape, then trap {attempt.target}." if caught else f"Trap {attempt.target} first."
        )
        yield Refusal(reason, clause, remedy)


def unless_tight(state: Position, holds: Iterable[Hold], clause: str) -> Iterator[Refusal]:
    """For a move that needs someone mostly or fully immobilized."""
    hold = tightest(holds)
    if hold and hold.level == PARTIAL:
        reason = f"{hold.holder} has {hold.held} only partially immobilized."
        margin = ruled_words(state.rulings, "mostly_from")
        remedy = f"Trap {hold.held} again, and win by {margin} or more."
        yield Refusal(reason, clause, remedy, waivable=True)


def unless_holding_tight(state: Position, attempt: Attempt[Any], clause: str) -> Iterator[Refusal]:
    yield from unless_holding(state, attempt, clause)
    if hold := state.hold(attempt.actor, attempt.target):
        yield from unless_tight(state, (hold,), clause)


def unless_house_rules(state: Position, reason: str) -> Iterator[Refusal]:
    if not state.rulings.house_maneuvers:
        yield Refusal(
            reason, "house.maneuvers", "Turn on house maneuvers under House rules.", waivable=True
        )
