"""This game's hold levels and marks, and the questions that every move asks of a position."""

from collections.abc import Iterator

from clinch.engine import authoring
from clinch.engine.authoring import BOUND, THIS_ROUND, Attempt, Hold, NoOptions, Refusal, State
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.rulings import Rulings

Position = State[Sheet, Rulings]
Scene = authoring.Scene[Sheet, Rulings]
PlainAttempt = Attempt[NoOptions]

BASIC, SECURE, LOCK, PIN = "basic", "secure", "lock", "pin"
ANY_LEVEL = (BASIC, SECURE, LOCK, PIN)

_NOT_HOLDING: dict[tuple[str, ...], str] = {
    (BASIC,): "{actor} does not have {target} in a basic hold.",
    (SECURE,): "{actor} does not have {target} in a secure hold.",
    (LOCK,): "{actor} does not have {target} in a lock.",
    (LOCK, PIN): "{actor} does not have {target} in a lock or pin.",
    ANY_LEVEL: "{actor} does not have {target} in a hold.",
}

# Marks on a fighter.
DROPPED_SHIELD = "dropped_shield"
"""How much a printed AC was worsened when the shield was dropped."""
OPPORTUNITIES = THIS_ROUND + "opportunities"
SUBDUED = THIS_ROUND + "subdued"
ATTACKS_MADE = THIS_ROUND + "attacks"
USED = THIS_ROUND + "used."
"""With an attack's place in `other_attacks`, from 0: how often that one has been made."""

# Marks on a hold.
SQUEEZES = "squeezes"
SQUEEZED = THIS_ROUND + "squeezed"
TRIED_PIN = THIS_ROUND + "tried_pin"


def held_at(state: Position, name: str, level: str) -> bool:
    return any(hold.level == level for hold in state.holds_on(name))


def in_pin(state: Position, name: str) -> bool:
    """Whether the fighter is pinned, or is pinning someone."""
    return any(hold.level == PIN for hold in state.holds_with(name))


def is_bound(state: Position, name: str) -> bool:
    return BOUND in state.fighter(name).conditions


def exposed(state: Position, name: str) -> bool:
    """Whether the fighter is attacked as `outside.pin` says."""
    return in_pin(state, name) or is_bound(state, name)


def restrained(state: Position, name: str) -> bool:
    """Whether the fighter is pinned or bound, and so cannot strike, grab or squeeze."""
    return held_at(state, name, PIN) or is_bound(state, name)


def shift_hold(scene: Scene, holder: str, held: str, level: str, clause: str) -> None:
    """Change a hold's level. A hug is made at any level, so one that is spent stays spent."""
    old = scene.state.hold(holder, held)
    scene.set_hold(holder, held, level, clause)
    if old and scene.state.sheet(holder).hug:
        for key in (SQUEEZED, TRIED_PIN):
            scene.mark_hold(holder, held, key, old.mark(key))


def own_hold(state: Position, attempt: PlainAttempt) -> Hold:
    """The hold between the two, for a move that is only legal when there is one."""
    hold = state.hold_between(attempt.actor, attempt.target)
    assert hold
    return hold


def unless_pinned(state: Position, name: str) -> Iterator[Refusal]:
    if held_at(state, name, PIN):
        remedy = "Wrestle out of the pin first."
        yield Refusal(f"{name} is pinned.", "pin.escape", remedy, waivable=True)


def unless_holding(
    state: Position, attempt: PlainAttempt, levels: tuple[str, ...], clause: str, remedy: str
) -> Iterator[Refusal]:
    actor, target, _ = attempt
    if not (hold := state.hold(actor, target)) or hold.level not in levels:
        yield Refusal(_NOT_HOLDING[levels].format(actor=actor, target=target), clause, remedy)
    yield from unless_pinned(state, actor)
