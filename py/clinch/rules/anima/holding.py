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
    beside_source,
    choose,
    measure,
    nothing,
    roll,
    ruled,
    ruled_words,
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
from clinch.rules.anima.rulings import Rulings
from clinch.rules.anima.tables import FULLY


def _struggle(scene: Scene, held: str, holder: str) -> Resolution[bool]:
    state, clause = scene.state, "escape.test"
    trapped = ruled(state.rulings, "escape_penalty", f"{held} is trapped", "Trapped")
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
    None: "At {penalty}; needs the initiative",
    True: "At {penalty}; has the initiative",
    False: "At {penalty}; lacks the initiative",
}
_ESCAPE_REMINDERS = {
    None: "Needs the initiative",
    True: "Has the initiative",
    False: "Lacks the initiative",
}


def _escape_hint(state: Position, attempt: PlainAttempt) -> str:
    penalty = ruled_words(state.rulings, "escape_penalty")
    return _ESCAPE_HINTS[has_initiative(state, *attempt[:2])].format(penalty=penalty)


ESCAPE = Move(
    id="escape",
    label="Escape",
    clause="escape.test",
    resolve=_escape,
    refusals=_escape_refusals,
    hint=_escape_hint,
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
    label = f"Attacking {attempt.target} without letting go"
    return (ruled(state.rulings, "held_attack_penalty", label, "In hold"),)


class Crushing(Model):
    while_acting: Annotated[
        bool,
        Field(title="While acting", description="Beside another action, which counts in the test."),
        Form(clause="crush.test"),
    ] = False
    grandstand: Grandstand = False


# Each has the words for two rates of damage, and for one.
_CRUSH_STAKES = (
    (
        (
            "A win hurts {held} for {light} damage a point, or {heavy} a point from a margin of "
            "{margin}."
        ),
        "A win hurts {held} for {only} damage a point.",
    ),
    (
        (
            "Failure hurts {held} for {light} damage a point, or {heavy} a point from a margin of "
            "{margin}."
        ),
        "Failure hurts {held} for {only} damage a point.",
    ),
)
_CRUSH_HINTS = ("Strength; {light} or {heavy} damage a point", "Strength; {only} damage a point")


def _crush_words(rulings: Rulings, templates: tuple[str, str], held: str = "") -> str:
    light, heavy, margin = (
        ruled_words(rulings, each)
        for each in ("crush_damage", "heavy_crush_damage", "heavy_crush_from")
    )
    if rulings.crush_has_two_rates:
        return templates[0].format(held=held, light=light, heavy=heavy, margin=margin)
    printed = " or ".join(
        str(Rulings.spec(each).default) for each in ("crush_damage", "heavy_crush_damage")
    )
    return templates[1].format(
        held=held, only=beside_source(str(rulings.heavy_crush_damage), printed)
    )


def _printed_rates(state: Position, _attempt: Attempt[Crushing]) -> str:
    """For the move's average damage, where the table has changed what goes into it."""
    keys = ("crush_damage", "heavy_crush_damage", "heavy_crush_from")
    light, heavy, margin = printed = tuple(Rulings.spec(key).default for key in keys)
    if printed == tuple(getattr(state.rulings, key) for key in keys):
        return ""
    return f"{light} a point, {heavy} from {margin}"


def _crush(scene: Scene, attempt: Attempt[Crushing]) -> Resolution[None]:
    holder, held, options = attempt
    state, clause = scene.state, "crush.test"
    bonus = yield from grandstand.style_bonus(scene, attempt, flat=True)
    rulings, doing = state.rulings, f"{holder} is doing something else"
    busy = ruled(rulings, "crush_acting_penalty", doing, "Busy", times=options.while_acting)
    armour = Term(state.sheet(held).impact_at, f"{held}'s Impact AT", clause, "AT")
    mine, theirs = (best(state, name, clause, "strength") for name in (holder, held))
    winning, losing = (_crush_words(rulings, each, held) for each in _CRUSH_STAKES)
    sides = (
        Side(holder, f"{holder} rolls {DICE} to crush {held}.", winning, mine, (busy,)),
        Side(held, f"{held} rolls {DICE} to bear it.", losing, theirs, (armour,)),
    )
    result = yield from roll(opposed_test(state, "Crush", clause, sides, margin_counts=True))
    scene.settle(result.won)
    if result.won:
        margin = yield from measure(result, int)
        rate = rulings.crush_rate(margin)
        damage, each = margin * getattr(rulings, rate), ruled_words(rulings, rate)
        bonus = bonus if damage else 0
        styled = f"A win by {margin}, at {each} a point, and {bonus} for Style."
        scene.note(styled if bonus else f"A win by {margin}, at {each} a point.", "crush.damage")
        scene.hurt(held, damage + bonus, "crush.damage")


CRUSH = Move(
    id="crush",
    label="Crush",
    clause="crush.test",
    resolve=_crush,
    refusals=lambda state, attempt: (
        *unless_holding_tight(state, attempt, "crush.test"),
        *grandstand.unless_allowed(state, attempt),
    ),
    hint=lambda state, _attempt: _crush_words(state.rulings, _CRUSH_HINTS),
    printed_damage=_printed_rates,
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
