"""The move Attack: at anyone in reach, or from inside a swallower."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    Attempt,
    Form,
    Model,
    Move,
    Refusal,
    Resolution,
    counted,
    ordinal,
    signed,
)
from clinch.rules.d20.blows import Blow, HarmOption
from clinch.rules.d20.fields import UsingOption
from clinch.rules.d20.grabs import Grabs
from clinch.rules.d20.notation import MOST_BONUSES
from clinch.rules.d20.position import is_inside, unless_able
from clinch.rules.pf1 import blows
from clinch.rules.pf1.blows import ARMS, BLOWS
from clinch.rules.pf1.grappling import grapple_refusals, offer_grab
from clinch.rules.pf1.position import CUT_OPEN, Position, Scene, unless_free, unless_unpinned
from clinch.rules.pf1.turn import ATTACKS, attacks_made, taking


class AttackOptions(Model):
    nth: Annotated[
        int,
        Field(title="Which attack of the turn", ge=1, le=MOST_BONUSES),
        Form(labels={nth: f"{ordinal(nth).title()} attack" for nth in range(2, MOST_BONUSES + 1)}),
    ] = 1
    harm: HarmOption = "usual"
    using: UsingOption = None


Strike = Attempt[AttackOptions]

_GRABS = Grabs(ARMS, grapple_refusals)
could_grab = _GRABS.could_grab


def _blow(state: Position, attempt: Strike) -> Blow:
    actor, target, options = attempt
    arm, inside = ARMS.arm_for(state, actor, options.using), is_inside(state, actor, target)
    lethal = inside or blows.is_lethal(state.sheet(actor), arm, options.harm)
    return Blow(actor, target, arm, lethal, options.nth, inside)


def _provokes(state: Position, blow: Blow) -> bool:
    return blow.arm.kind == "unarmed" and not state.sheet(blow.attacker).improved_unarmed


def _attack(scene: Scene, attempt: Strike) -> Resolution[None]:
    blow = _blow(scene.state, attempt)
    actor, target, arm, *_ = blow
    if blow.inside:
        if (yield from BLOWS.cut(scene, blow)):
            scene.set_condition(target, CUT_OPEN, on=True, clause="swallow.inside")
        return
    if _provokes(scene.state, blow):
        yield from blows.opportunity(scene, target, actor, hinders=False)
    times = 0
    if not scene.state.fighter(actor).down:
        stakes = _GRABS.stakes(scene.state, actor, target, arm)
        times = yield from BLOWS.strike(scene, blow, "Attack", "attack.roll", stakes, settles=True)
    scene.settle(bool(times))
    if times:
        yield from BLOWS.deal(scene, blow, "attack.roll", times)
        if could_grab(scene.state, actor, target, arm):
            yield from offer_grab(scene, actor, target)


def _refusals(state: Position, attempt: Strike) -> Iterator[Refusal]:
    actor, target, options = attempt
    if unknown := list(ARMS.unless_known(state, actor, options.using)):
        yield from unknown
        return
    arm = ARMS.arm_for(state, actor, options.using)
    if not is_inside(state, actor, target):
        yield from unless_free(state, attempt, waivable=True)
    else:
        yield from unless_able(state, actor)
        yield from unless_unpinned(state, actor, waivable=True)
        if arm.kind not in {"light", "natural"}:
            reason = f"{actor} needs a light or natural weapon to cut a way out."
            remedy = f"Escape, or edit {actor} to draw one."
            yield Refusal(reason, "swallow.inside", remedy, waivable=True)
    if ARMS.is_unusable(state, actor, arm.kind):
        reason = f"{actor} is grappled, and cannot use a ranged attack."
        yield Refusal(reason, "state.grappled", "End the hold first.", waivable=True)
    if options.nth > len(arm.bonuses):
        reason = f"{actor}'s {arm.name} has no {ordinal(options.nth)} attack bonus."
        yield Refusal(reason, "attack.roll", f"It has {counted(len(arm.bonuses), 'attack')}.")


def _offered(state: Position, attempt: Strike) -> tuple[str, ...]:
    """An option that was given stays, so that it is judged by the rules and not just refused."""
    actor, target, options = attempt
    arm = ARMS.arm_for(state, actor, options.using)
    fixed_harm = arm.kind == "ranged" or is_inside(state, actor, target)
    applies = {
        "nth": len(arm.bonuses) > 1 or options.nth > 1,
        "harm": not fixed_harm or options.harm != "usual",
        "using": options.using or state.sheet(actor).other_attacks,
    }
    return tuple(option for option, on in applies.items() if on)


def _hint(state: Position, attempt: Strike) -> str:
    blow = _blow(state, attempt)
    actor, target, arm, lethal, *_ = blow
    parts = [arm.damage.printed if lethal else f"{arm.damage.printed} nonlethal"]
    if blow.inside:
        parts.append("from inside")
    elif _provokes(state, blow) and blows.has_opportunity(state, target):
        parts.append(f"{target} may strike first")
    if penalty := blows.into_grapple(state, blow):
        parts.append(f"{signed(penalty)} into a hold")
    if could_grab(state, actor, target, arm):
        parts.append("then grab")
    return ", ".join(parts)


def _next_bonus(state: Position, attempt: Strike) -> dict[str, int]:
    """The next attack of a full attack."""
    actor, _, options = attempt
    arm, made = ARMS.arm_for(state, actor, options.using), state.fighter(actor).mark(ATTACKS)
    return {"nth": made + 1} if 0 < made < len(arm.bonuses) else {}


def attack_count(state: Position, name: str) -> str:
    """The tile's count. A fighter's only attack needs none, since the tile shows them as acted."""
    if not (made := attacks_made(state, name)):
        return ""
    routine = sum(len(arm.bonuses) * arm.times for arm in ARMS.all_of(state, name))
    if made > routine:
        return f"{made} attacks made"
    if state.sheet(name).other_attacks:  # they may be alternatives, and not one routine
        return f"{counted(made, 'attack')} made"
    return f"{made} of {routine} attacks made" if routine > 1 else ""


ATTACK = Move(
    id="attack",
    label="Attack",
    clause="attack.roll",
    resolve=taking("attack", _attack),
    refusals=_refusals,
    hint=_hint,
    label_here=ARMS.label,
    suggests=_next_bonus,
    options=AttackOptions,
    offered=_offered,
    choices=ARMS.choices,
    uses=(("weapon", "attack", "damage"), ("ac",)),
)
