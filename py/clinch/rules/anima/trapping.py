"""Trap: taking a hold, or tightening one."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    DICE,
    FAILURE,
    Margin,
    Move,
    Refusal,
    Resolution,
    Term,
    Verdict,
    roll,
    ruled,
    ruled_words,
)
from clinch.rules.anima import counterattacks, grandstand
from clinch.rules.anima.holding import free_escape, may_slip_free
from clinch.rules.anima.maneuvers import (
    OPTION_USES,
    USES,
    Maneuver,
    Maneuvering,
    close_in,
    do_damage,
    hint,
    offered,
    option_refusals,
    resisting_side,
    trained,
)
from clinch.rules.anima.opposed import Side, grip, opposed_test
from clinch.rules.anima.position import STRANGLING, Position, Scene
from clinch.rules.anima.rulings import Rulings
from clinch.rules.anima.tables import FULLY, IMMOBILIZED, LEVELS, MOSTLY, PARTIAL

_HOLDS = {level: Verdict(level, IMMOBILIZED[level].capitalize(), 0) for level in LEVELS}
_TRAP_STAKES = {
    None: (
        "Win by 1 to hold partially, by {mostly} mostly, by {fully} fully.",
        "Lose by 1 to be held partially, by {mostly} mostly, by {fully} fully.",
    ),
    PARTIAL: (
        "Win by {mostly} to hold mostly, by {fully} fully.",
        "Lose by {mostly} to be held mostly, by {fully} fully.",
    ),
    MOSTLY: ("Win by {fully} to hold fully.", "Lose by {fully} to be held fully."),
    FULLY: ("The hold can get no tighter.",) * 2,
}
"""By the level at which the attacker already holds the target."""


def _trap_penalty(state: Position, name: str) -> tuple[Term, ...]:
    penalty = ruled(state.rulings, "trap_penalty", "Trap", "Trap")
    return trained(penalty, state.sheet(name).trap_training)


def _trap(scene: Scene, attempt: Maneuver) -> Resolution[None]:
    actor, target, _ = attempt
    # A holder who traps again gives a free escape, as for any attack on the held.
    escape_due = may_slip_free(scene.state, actor, target)
    escape_follows = escape_due and scene.rulings.free_escape == "after"
    counter = yield from counterattacks.take(scene, attempt)
    bonus = yield from grandstand.style_bonus(scene, attempt)
    further = (*_trap_penalty(scene.state, actor), *counter)
    sentence = f"{actor} rolls {DICE} to trap {target}."
    contact = yield from close_in(scene, attempt, "Trap", sentence, further, bonus)
    if contact.hit:
        test = _trap_test(scene.state, actor, target, contact.edge(scene.rulings))
        level = (yield from roll(test)).verdict.id
        if level in LEVELS:
            _tighten(scene, actor, target, level)
    if not escape_follows:
        _settle_on_level(scene, actor, target)
    yield from do_damage(scene, contact)
    if escape_follows:
        yield from free_escape(scene, attempt, "after")
        _settle_on_level(scene, actor, target)


def _trap_test(state: Position, actor: str, target: str, edge: tuple[Term, ...]) -> Margin:
    old = state.hold(actor, target)
    mine, theirs = _trap_stakes(state.rulings, old.level if old else None)
    score = grip(state, actor, "maneuver.hit")
    slipping = f"{target} rolls {DICE} to slip the hold."
    resisting = f"{target} rolls {DICE} to stop the hold tightening." if old else slipping
    sides = (
        Side(actor, f"{actor} rolls {DICE} to hold {target}.", mine, score, edge),
        resisting_side(state, target, resisting, theirs),
    )
    # A win that does not better the hold is all that the held fighter can hope for.
    idle = LEVELS[: LEVELS.index(old.level) + 1] if old else ()
    bands = tuple(
        (margin, _HOLDS[level]._replace(favours=1) if level in idle else _HOLDS[level])
        for level, margin in state.rulings.hold_margins.items()
    )
    return opposed_test(state, "Test", "trap.level", sides, bands)


def _trap_stakes(rulings: Rulings, level: str | None) -> Iterator[str]:
    if not level and PARTIAL not in rulings.hold_margins:
        level = PARTIAL  # any win is already past that
    mostly, fully = ruled_words(rulings, "mostly_from"), ruled_words(rulings, "fully_from")
    return (each.format(mostly=mostly, fully=fully) for each in _TRAP_STAKES[level])


def _settle_on_level(scene: Scene, holder: str, held: str) -> None:
    hold = scene.state.hold(holder, held)
    scene.settle(hold.level if hold else FAILURE)


def _tighten(scene: Scene, holder: str, held: str, level: str) -> None:
    old = scene.state.hold(holder, held)
    if not old:
        scene.set_hold(holder, held, level, "trap.level")
    elif LEVELS.index(level) > LEVELS.index(old.level):
        scene.set_hold(holder, held, level, "trap.again")
        scene.mark_hold(holder, held, STRANGLING, old.mark(STRANGLING))
    else:
        scene.note(f"That is no better than the hold that {holder} has.", "trap.again")


def _trap_refusals(state: Position, attempt: Maneuver) -> Iterator[Refusal]:
    actor, target, _ = attempt
    if state.hold(target, actor):
        reason = f"{target} is holding {actor}."
        yield Refusal(reason, "table.holds", "Escape first.", waivable=True)
    sheet = state.sheet(actor)
    if sheet.armed and not sheet.weapon_grip:
        reason = f"{actor}'s weapon does not have the trapping quality."
        remedy = f"Edit {actor} to go unarmed, or give the weapon its trapping Strength."
        yield Refusal(reason, "trap.penalty", remedy, waivable=True)
    yield from option_refusals(state, attempt)


TRAP = Move(
    id="trap",
    label="Trap",
    clause="trap.penalty",
    resolve=_trap,
    refusals=_trap_refusals,
    hint=lambda state, attempt: hint(state, attempt, _trap_penalty(state, attempt.actor)),
    successes={PARTIAL: "Partially", MOSTLY: "Mostly", FULLY: "Fully"},
    options=Maneuvering,
    offered=offered,
    implies={"grandstand": "damage"},
    uses=USES,
    option_uses=OPTION_USES,
)
