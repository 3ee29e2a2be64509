"""Starting a hold, by the move or by a grab, and letting go of one."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    DICE,
    Choice,
    Move,
    Option,
    Refusal,
    Resolution,
    Term,
    Uses,
    choose,
    nothing,
    terms,
)
from clinch.rules.d20.blows import PASS
from clinch.rules.d20.position import SWALLOWED, AnyAttempt, begin_hold, held_at, unless_holdable
from clinch.rules.d20.rolls import Terms
from clinch.rules.pf1 import blows, checks
from clinch.rules.pf1.blows import BLOWS
from clinch.rules.pf1.position import Position, Scene, at_mercy, unless_free, unless_holding
from clinch.rules.pf1.turn import taking


def needs_no_roll(scene: Scene, target: str) -> bool:
    if helpless := at_mercy(scene.state, target):
        scene.note(f"{target} is helpless, so the check needs no roll.", "state.helpless")
    return helpless


def _start(
    scene: Scene, actor: str, target: str, title: str, edges: Terms = (), *, limb: bool = False
) -> Resolution[None]:
    caught = needs_no_roll(scene, target) or (
        yield from checks.make_effort(
            scene,
            actor,
            checks.grappling(scene.state, actor, target, edges, limb=limb),
            title=title,
            clause="start.check",
            sentence=f"{actor} rolls {DICE} to grapple {target}.",
            stakes=f"Success gives a hold on {target}.",
        )
    )
    scene.settle(caught)
    if caught:
        begin_hold(scene, actor, target, "start.check", limb=limb)
        yield from BLOWS.constrict(scene, actor, target, "constrict.damage")


def _provokes(state: Position, actor: str) -> bool:
    sheet = state.sheet(actor)
    return not (sheet.improved_grapple or sheet.grab)


def _grapple(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    actor, target, _ = attempt
    hurt = 0
    if _provokes(scene.state, actor):
        hurt = yield from blows.opportunity(scene, target, actor, hinders=True)
    if scene.state.fighter(actor).down:
        scene.settle(False)
        return
    penalty = Term(-hurt, f"Damage from {target}'s attack", "start.opportunity", "Damage taken")
    yield from _start(scene, actor, target, "Grapple", terms(penalty))


def grapple_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    actor, target, _ = attempt
    yield from unless_free(state, attempt, waivable=False)
    if state.hold(actor, target):
        yield Refusal(f"{actor} already holds {target}.", "start.check", "Maintain that hold.")
    elif state.hold(target, actor):
        yield Refusal(f"{target} holds {actor}.", "escape.check", "Reverse the hold, or escape.")
    elif others := state.holds_on(target):
        holder = others[0].holder
        reason = f"{holder} already holds {target}, and only the first grappler does."
        yield Refusal(reason, "aid.roll", f"Aid {holder} instead.", waivable=True)
    yield from unless_holdable(state, target)


def _grapple_hint(state: Position, attempt: AnyAttempt) -> str:
    actor, target, _ = attempt
    if at_mercy(state, target):
        return f"No roll: {target} is helpless"
    if _provokes(state, actor) and blows.has_opportunity(state, target):
        return f"{target} may strike first"
    return "CMB −4 against CMD" if state.sheet(actor).hands_full else "CMB against CMD"


def _grapple_uses(state: Position, attempt: AnyAttempt) -> Uses:
    """The target's weapon only says whether there is an attack of opportunity."""
    actor, target, _ = attempt
    if at_mercy(state, target):
        return (), ()
    return ("cmb", "weapon"), ("cmd", *("weapon",) * _provokes(state, actor))


GRAPPLE = Move(
    id="grapple",
    label="Grapple",
    clause="start.check",
    resolve=taking("grapple", _grapple),
    refusals=grapple_refusals,
    hint=_grapple_hint,
    uses=(("cmb", "cmd", "weapon"), ("cmb", "cmd", "weapon")),
    uses_here=_grapple_uses,
)

_GRABS = (
    Option("grapple", "Grapple", "Both are grappled"),
    Option("limb", "Hold with one limb", "At −20, and only the prey is grappled"),
    PASS,
)


def offer_grab(scene: Scene, actor: str, prey: str) -> Resolution[None]:
    choice = Choice(actor, f"{actor} may grab {prey}.", _GRABS, "grapple", "grab.start")
    if (picked := (yield from choose(choice))) != "pass":
        yield from _start(scene, actor, prey, "Grab", limb=picked == "limb")


def _release(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    scene.settle(True)
    scene.end_hold(attempt.actor, attempt.target, "turn.actions")
    return nothing()


RELEASE = Move(
    id="release",
    label="Release",
    clause="turn.actions",
    resolve=taking("release", _release),
    refusals=lambda state, attempt: unless_holding(state, attempt, "turn.actions"),
    hint=lambda _state, _attempt: "Let go; a free action",
    label_here=lambda state, attempt: (
        "Spit out" if held_at(state, attempt.target, SWALLOWED) else ""
    ),
)
