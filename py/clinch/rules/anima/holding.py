"""Inside a hold: escaping, the free escape that an attack gives, crushing and letting go."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clinch.engine.authoring import (
    BOUND,
    DICE,
    Attempt,
    Choice,
    Form,
    Model,
    Move,
    Option,
    Refusal,
    Resolution,
    Term,
    choose,
    measure,
    nothing,
    roll,
)
from clinch.rules.anima import grandstand
from clinch.rules.anima.grandstand import Grandstand
from clinch.rules.anima.initiative import has_initiative
from clinch.rules.anima.opposed import Side, best, grip, opposed_test
from clinch.rules.anima.position import (
    PlainAttempt,
    Position,
    Scene,
    fully_held,
    unless_holding,
    unless_holding_tight,
)
from clinch.rules.anima.tables import FULLY


def _struggle(scene: Scene, held: str, holder: str) -> Resolution[bool]:
    state, clause = scene.state, "escape.test"
    trapped = Term(-3, f"{held} is trapped", clause, "Trapped")
    score = best(state, held, clause, "strength", "agility")
    winning, gripping = f"A win frees {held} from {holder}.", grip(state, holder, clause)
    losing = f"Success keeps the hold. Failure frees {held} from {holder}."
    sides = (
        Side(held, f"{held} rolls {DICE} to get free.", winning, score, (trapped,)),
        Side(holder, f"{holder} rolls {DICE} to hold on to {held}.", losing, gripping),
    )
    result = yield from roll(opposed_test(state, "Escape", clause, sides))
    if result.won:
        scene.end_hold(holder, held, clause)
    return result.won


def _escape(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    held, holder, _ = attempt
    if (ahead := has_initiative(scene.state, held, holder)) is not None:
        has = f"{held} has the initiative over {holder}."
        lacks = f"{held} does not have the initiative over {holder}, which an escape needs."
        scene.note(has if ahead else lacks, "escape.test")
    scene.settle((yield from _struggle(scene, attempt.actor, attempt.target)))


def _escape_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    held, holder, _ = attempt
    if not state.hold(holder, held):
        remedy = "Only the one who is held can escape."
        yield Refusal(f"{holder} is not holding {held}.", "escape.test", remedy)
    if fully_held(state, held):
        captor = next(hold.holder for hold in state.holds_on(held) if hold.level == FULLY)
        remedy = f"{captor} must let go, or be put out of the fight."
        yield Refusal(f"{held} is fully immobilized.", "escape.test", remedy, waivable=True)


_ESCAPE_HINTS = {
    None: "At −3; needs the initiative",
    True: "At −3; has the initiative",
    False: "At −3; lacks the initiative",
}
_ESCAPE_REMINDERS = {
    None: "Needs the initiative",
    True: "Has the initiative",
    False: "Lacks the initiative",
}

ESCAPE = Move(
    id="escape",
    label="Escape",
    clause="escape.test",
    resolve=_escape,
    refusals=_escape_refusals,
    hint=lambda state, attempt: _ESCAPE_HINTS[has_initiative(state, *attempt[:2])],
    reminder=lambda state, attempt: _ESCAPE_REMINDERS[has_initiative(state, *attempt[:2])],
    uses=(("strength", "agility"), ("strength", "dexterity")),
)


def may_slip_free(state: Position, holder: str, held: str) -> bool:
    """Whether an attack by one on the other gives a free escape."""
    fighter = state.fighter(held)
    able = not (fully_held(state, held) or fighter.down or BOUND in fighter.conditions)
    return able and state.hold(holder, held) is not None


def free_escape(scene: Scene, attempt: Attempt[Any], moment: str) -> Resolution[None]:
    """Offer the free escape, if the rulings put it at this `moment`: "before" or "after"."""
    holder, held, _ = attempt
    if scene.rulings.free_escape != moment or not may_slip_free(scene.state, holder, held):
        return
    options = (Option("escape", "Try to escape"), Option("pass", "Pass"))
    question = f"{holder}'s attack gives {held} a free try at escaping."
    if (yield from choose(Choice(held, question, options, "escape", "held.attack"))) == "escape":
        yield from _struggle(scene, held, holder)


def cramped(state: Position, attempt: Attempt[Any]) -> tuple[Term, ...]:
    """The further penalty for attacking someone while keeping hold of them."""
    if not state.hold(attempt.actor, attempt.target):
        return ()
    return (Term(-20, f"Attacking {attempt.target} without letting go", "held.attack", "In hold"),)


class Crushing(Model):
    while_acting: Annotated[
        bool,
        Field(title="While acting", description="Beside another action, at −3."),
        Form(clause="crush.test"),
    ] = False
    grandstand: Grandstand = False


def _crush(scene: Scene, attempt: Attempt[Crushing]) -> Resolution[None]:
    holder, held, options = attempt
    state, clause = scene.state, "crush.test"
    bonus = yield from grandstand.style_bonus(scene, attempt, flat=True)
    busy = Term(-3 * options.while_acting, f"{holder} is doing something else", clause, "Busy")
    armour = Term(state.sheet(held).impact_at, f"{held}'s Impact AT", clause, "AT")
    mine, theirs = (best(state, name, clause, "strength") for name in (holder, held))
    winning = f"A win costs {held} 10 damage a point, or 20 a point from a margin of 7."
    losing = f"Failure costs {held} 10 damage a point, or 20 a point from a margin of 7."
    sides = (
        Side(holder, f"{holder} rolls {DICE} to crush {held}.", winning, mine, (busy,)),
        Side(held, f"{held} rolls {DICE} to bear it.", losing, theirs, (armour,)),
    )
    result = yield from roll(opposed_test(state, "Crush", clause, sides, margin_counts=True))
    scene.settle(result.won)
    if result.won:
        margin = yield from measure(result, int)
        each = 20 if margin > 6 else 10
        styled = f"A win by {margin}, at {each} a point, and {bonus} for Style."
        scene.note(styled if bonus else f"A win by {margin}, at {each} a point.", "crush.damage")
        scene.hurt(held, margin * each + bonus, "crush.damage")


CRUSH = Move(
    id="crush",
    label="Crush",
    clause="crush.test",
    resolve=_crush,
    refusals=lambda state, attempt: (
        *unless_holding_tight(state, attempt, "crush.test"),
        *grandstand.unless_allowed(state, attempt),
    ),
    hint=lambda _state, _attempt: "Strength; 10 or 20 damage a point",
    options=Crushing,
    offered=lambda state, _attempt: ("while_acting", *grandstand.if_allowed(state)),
    uses=(("strength",), ("strength", "impact_at")),
    option_uses=grandstand.USES,
)


def _release(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    scene.settle(True)
    scene.end_hold(attempt.actor, attempt.target, "trap.release")
    return nothing()


RELEASE = Move(
    id="release",
    label="Release",
    clause="trap.release",
    resolve=_release,
    refusals=lambda state, attempt: unless_holding(state, attempt, "trap.release"),
    hint=lambda _state, _attempt: "Let go",
)
