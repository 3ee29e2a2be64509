"""Starting a hold, by the four steps or by a grab, and letting go of one."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Choice,
    Model,
    Move,
    Option,
    Refusal,
    Resolution,
    Roll,
    Uses,
    choose,
    effect_terms,
    nothing,
    roll,
)
from clinch.rules.d20.blows import PASS
from clinch.rules.d20.effects import ATTACKS
from clinch.rules.d20.position import (
    GRAPPLED,
    LIMB,
    AnyAttempt,
    begin_hold,
    is_grappled,
    is_inside,
    unless_holdable,
)
from clinch.rules.d20.rolls import D20, Terms, d20_check, to_hit
from clinch.rules.d20.sizes import larger_by
from clinch.rules.dnd35 import blows, checks, turn
from clinch.rules.dnd35.armour import touch_terms
from clinch.rules.dnd35.checks import MELEE, Bout, Hurts
from clinch.rules.dnd35.contests import Stakes, grapple_terms, melee_terms, place_terms
from clinch.rules.dnd35.options import PlaceAndHarm
from clinch.rules.dnd35.position import Position, Scene, is_helpless, partners_of
from clinch.rules.dnd35.restraints import unless_at_partner, unless_open

_ROOM = 8
"""In halves of a grappler of the target's own size."""


def _provokes(state: Position, actor: str, target: str) -> bool:
    return not state.sheet(actor).improved_grapple and blows.has_opportunity(state, target)


def _needs_touch(state: Position, target: str) -> bool:
    return not (is_grappled(state, target) or is_helpless(state, target))


def _touch(scene: Scene, actor: str, target: str, nth: int) -> Resolution[bool]:
    state, clause = scene.state, "start.touch"
    own = (*melee_terms(state, actor, clause), *place_terms(nth))
    modifiers = (*own, *effect_terms(state, actor, ATTACKS))
    sentence = f"{actor} rolls {DICE} to touch {target}."
    touch = Roll(actor, D20, sentence, modifiers, touch_terms(state, target, actor))
    check = d20_check("Touch attack", clause, touch, "A hit leads to the grapple check.", to_hit())
    return (yield from roll(check)).won


def _take_hold(
    scene: Scene, actor: str, target: str, hurts: Hurts, edges: Terms = (), *, limb: bool = False
) -> Resolution[bool]:
    won = (f"gives {actor} a hold on {target}", *(f"hurts {target}",) * hurts.due)
    bout = Bout("Grapple check", "start.check", f"to grapple {target}", Stakes(won))
    modifiers = (*grapple_terms(scene.state, actor, limb=limb), *edges)
    caught = yield from checks.win_against(scene, actor, [target], bout, modifiers)
    if caught:
        scene.settle(True)
        begin_hold(scene, actor, target, "start.check", limb=limb)
        if limb:
            scene.note(f"{actor} uses one limb, so only {target} counts as grappling.", "grab.limb")
        yield from hurts.inflict(scene, actor, target)
    return caught


def _grapple(scene: Scene, attempt: Attempt[PlaceAndHarm]) -> Resolution[None]:
    (actor, target, options), state = attempt, scene.state
    if is_grappled(state, target):
        scene.note(f"{target} is already grappling, so {actor} needs no touch.", "start.join")
    if _provokes(state, actor, target) and (
        yield from blows.opportunity(scene, target, actor, foils=True)
    ):
        scene.note(f"The hit ends {actor}'s attempt to grapple.", "start.opportunity")
        return
    if _needs_touch(state, target) and not (yield from _touch(scene, actor, target, options.nth)):
        scene.settle(False)
        return
    hurts, cost = checks.harming(state, actor, target, options.harm)
    if (yield from _take_hold(scene, actor, target, hurts, (*place_terms(options.nth), *cost))):
        scene.note(f"{actor} must step into {target}'s space to keep the hold.", "start.enter")


def _bulk(state: Position, name: str, target: str) -> int:
    above = larger_by(state.sheet(name).size, state.sheet(target).size)
    return 1 if above < 0 else 2 << min(above, 2)


def grapple_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    actor, target, _ = attempt
    yield from unless_open(state, attempt, "grapple")
    if state.hold_between(actor, target):
        yield Refusal(f"{actor} and {target} are already in a grapple.", "start.check")
        return
    if is_grappled(state, actor):
        reason = f"{actor} is already grappling."
        yield Refusal(reason, "grapple.attack", "Escape first.", waivable=True)
    yield from unless_holdable(state, target)
    if larger_by(state.sheet(target).size, state.sheet(actor).size) > 1:
        reason = f"{target} is two or more sizes larger than {actor}."
        yield Refusal(reason, "start.size", "Attack instead.", waivable=True)
    elif sum(_bulk(state, each, target) for each in (actor, *partners_of(state, target))) > _ROOM:
        reason = f"There is no room for {actor} among those grappling {target}."
        yield Refusal(reason, "start.size", "Someone must let go first.", waivable=True)


def _grapple_hint(state: Position, attempt: AnyAttempt) -> str:
    actor, target, _ = attempt
    if is_helpless(state, target):
        return f"No roll: {target} is helpless"
    if is_grappled(state, target):
        return "Only the grapple check"
    if _provokes(state, actor, target):
        return f"{target} may strike first; then touch and check"
    return "A touch attack, then a grapple check"


def _grapple_uses(state: Position, attempt: AnyAttempt) -> Uses:
    """What the target resists with is asked for once the touch has hit."""
    actor, target, _ = attempt
    if not _needs_touch(state, target):
        return MELEE, ("size", *checks.check_fields(state, target))
    theirs = ("size", *("dexterity", "ac") * (state.sheet(target).touch_ac is None))
    if state.sheet(actor).improved_grapple:
        return MELEE, theirs
    return (*MELEE, *("ac",) * _provokes(state, actor, target)), (*theirs, "weapon")


def harm_offered(state: Position, attempt: AnyAttempt) -> tuple[str, ...]:
    """Grab and constrict leave no choice of harm. One that was given stays, and is ignored."""
    actor, target, options = attempt
    fixed = options.harm == "usual" and checks.crushing(state, actor, target).due
    return tuple(key for key in turn.offered(state, attempt) if not (fixed and key == "harm"))


GRAPPLE = Move(
    id="grapple",
    label="Grapple",
    clause="start.check",
    resolve=turn.taking("grapple", _grapple),
    refusals=grapple_refusals,
    hint=_grapple_hint,
    label_here=lambda state, attempt: (
        "Join the grapple"
        if is_grappled(state, attempt.target) and not state.hold_between(*attempt[:2])
        else ""
    ),
    options=PlaceAndHarm,
    offered=harm_offered,
    suggests=turn.next_place,
    uses=(MELEE, (*MELEE, "dexterity", "ac", "weapon")),
    uses_here=_grapple_uses,
)

_GRABS = (
    Option("grapple", "Grapple", "Both are grappling"),
    Option("limb", "Hold with one limb", "At −20, and only the prey is grappling"),
    PASS,
)


def offer_grab(scene: Scene, actor: str, prey: str) -> Resolution[None]:
    choice = Choice(actor, f"{actor} may grab {prey}.", _GRABS, "grapple", "grab.start")
    if (picked := (yield from choose(choice))) != PASS.id:
        hurts = checks.crushing(scene.state, actor, prey)
        yield from _take_hold(scene, actor, prey, hurts, limb=picked == "limb")


class ReleaseOptions(Model):
    agreed: Annotated[bool, Field(title="Both agree")] = False


def _may_let_go(state: Position, actor: str, target: str) -> bool:
    """Without the other's agreement."""
    if hold := state.hold(actor, target):
        commands = hold.level != GRAPPLED or hold.mark(LIMB)
        if commands or state.rulings.letting_go == "holder":
            return True
    return is_helpless(state, target)


def _release(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    scene.settle(True)
    if hold := scene.state.hold_between(attempt.actor, attempt.target):
        scene.end_holds([hold], "hold.release")
    return nothing()


def _release_refusals(state: Position, attempt: Attempt[ReleaseOptions]) -> Iterator[Refusal]:
    actor, target, options = attempt
    yield from unless_at_partner(state, attempt, "release", "hold.release")
    free_to = options.agreed or _may_let_go(state, actor, target)
    if state.hold_between(actor, target) and not free_to:
        remedy = f"Escape, or let go if {target} agrees."
        yield Refusal(f"{target} is holding on to {actor}.", "hold.release", remedy, waivable=True)


RELEASE = Move(
    id="release",
    label="Release",
    clause="hold.release",
    resolve=turn.taking("release", _release),
    refusals=_release_refusals,
    hint=lambda _state, _attempt: "Ends the hold; a free action",
    label_here=lambda state, attempt: (
        "Spit out" if is_inside(state, attempt.target, attempt.actor) else ""
    ),
    options=ReleaseOptions,
    weighed={"agreed": ()},
    acts=False,
)
