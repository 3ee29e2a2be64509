"""Damage from a hold: the squeeze of a lock or pin, and a creature's hug."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    Choice,
    Hold,
    Move,
    Option,
    Refusal,
    Resolution,
    choose,
    figure,
    ordinal,
)
from clinch.rules.adnd import blows
from clinch.rules.adnd.arms import Arm
from clinch.rules.adnd.position import (
    ANY_LEVEL,
    LOCK,
    PIN,
    SQUEEZED,
    SQUEEZES,
    TRIED_PIN,
    PlainAttempt,
    Position,
    Scene,
    own_hold,
    restrained,
    unless_holding,
)
from clinch.rules.adnd.rulings import Rulings, as_ruled, source
from clinch.rules.adnd.tables import strength_bonus
from clinch.rules.adnd.wounds import subdue


def squeezing_levels(state: Position, holder: str) -> tuple[str, ...]:
    return ANY_LEVEL if state.sheet(holder).hug else (LOCK, PIN)


def next_squeeze(state: Position, hold: Hold, rulings: Rulings) -> int:
    bonus = strength_bonus(state.sheet(hold.holder).strength_rating).damage
    return max((hold.mark(SQUEEZES) + 1) * rulings.squeeze_step + bonus, 0)


def squeeze_words(state: Position, hold: Hold) -> str:
    return as_ruled(state.rulings, lambda each: figure(next_squeeze(state, hold, each)))


def printed_squeeze(state: Position, hold: Hold) -> str:
    """For a move's damage, where the table's step makes it differ from the source's."""
    if state.rulings.squeeze_step == source().squeeze_step or state.sheet(hold.holder).hug:
        return ""
    played, printed = (next_squeeze(state, hold, each) for each in (state.rulings, source()))
    return "" if played == printed else figure(printed)


def squeeze(scene: Scene, holder: str, held: str) -> Resolution[None]:
    hold = scene.state.hold(holder, held)
    assert hold
    if dice := scene.state.sheet(holder).hug:
        scene.note(f"{holder} hugs {held}.", "attack.hug")
        scene.mark_hold(holder, held, SQUEEZED)
        yield from blows.roll_damage(scene, holder, held, Arm("hug", dice, "attack.hug"))
        return
    damage, step = next_squeeze(scene.state, hold, scene.rulings), hold.mark(SQUEEZES) + 1
    clause = "lock.damage" if hold.level == LOCK else "pin.damage"
    does = f"{holder}'s {ordinal(step)} squeeze does {squeeze_words(scene.state, hold)} damage"
    plain = damage == step * scene.rulings.squeeze_step
    scene.note(f"{does}." if plain else f"{does}, counting Strength.", clause)
    scene.mark_hold(holder, held, SQUEEZES, step)
    scene.mark_hold(holder, held, SQUEEZED)
    subdue(scene, held, damage)


def spent(hold: Hold) -> bool:
    """Whether the holder has squeezed or tried a pin this round."""
    return bool(hold.mark(SQUEEZED) or hold.mark(TRIED_PIN))


def offer_squeezes(scene: Scene) -> Resolution[None]:
    """As a round ends, ask each holder who has neither squeezed nor tried a pin."""
    for holder, held, *_ in scene.state.holds:
        state = scene.state
        hold = state.hold(holder, held)  # an earlier squeeze may have knocked this holder out
        if not hold or hold.level not in squeezing_levels(state, holder):
            continue
        if spent(hold) or restrained(state, holder):
            continue
        if dice := state.sheet(holder).hug:
            question, clause = f"{holder} has not hugged {held} this round.", "attack.hug"
            label = f"Hug for {dice}"
        else:
            question, clause = f"{holder} has not squeezed {held} this round.", "lock.damage"
            label = f"Squeeze for {squeeze_words(state, hold)}"
        options = (Option("squeeze", label), blows.PASS)
        default = "pass" if hold.level == PIN else "squeeze"
        if (yield from choose(Choice(holder, question, options, default, clause))) != "pass":
            yield from squeeze(scene, holder, held)


def _squeeze(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    scene.settle(True)
    yield from squeeze(scene, attempt.actor, attempt.target)


def unless_squeeze_left(hold: Hold | None, clause: str) -> Iterator[Refusal]:
    if hold and hold.mark(SQUEEZED):
        reason = f"{hold.holder} has already squeezed this round."
        yield Refusal(reason, clause, "Go to the next round.", waivable=True)
    elif hold and hold.level != PIN and hold.mark(TRIED_PIN):
        reason = f"{hold.holder} has spent this round's squeeze trying for a pin."
        yield Refusal(reason, "pin.when", "Go to the next round.", waivable=True)


def _refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    holder, held, _ = attempt
    clause, remedy = "lock.damage", "Win a wrestling check first."
    if state.sheet(holder).hug:
        clause, remedy = "attack.hug", f"Grab or seize {held} first."
    yield from unless_holding(state, attempt, squeezing_levels(state, holder), clause, remedy)
    yield from unless_squeeze_left(state.hold(holder, held), clause)


def _hint(state: Position, attempt: PlainAttempt) -> str:
    if dice := state.sheet(attempt.actor).hug:
        return f"Hug for {dice} real damage"
    return f"{squeeze_words(state, own_hold(state, attempt))} subdual damage"


SQUEEZE = Move(
    id="squeeze",
    label="Squeeze",
    clause="lock.damage",
    resolve=_squeeze,
    refusals=_refusals,
    hint=_hint,
    printed_damage=lambda state, attempt: printed_squeeze(state, own_hold(state, attempt)),
    label_here=lambda state, attempt: "Hug" if state.sheet(attempt.actor).hug else "",
    uses=(("strength",), ()),
)
