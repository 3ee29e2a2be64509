"""The move Attack: at anyone in reach, into a grapple, or from inside a swallower."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Classified,
    Move,
    Pool,
    Refusal,
    Resolution,
    Roll,
    Verdict,
    roll,
)
from clinch.rules.d20.blows import Blow
from clinch.rules.d20.fields import UsingOption
from clinch.rules.d20.grabs import Grabs
from clinch.rules.d20.position import SWALLOWED, held_at, is_grappled, is_inside
from clinch.rules.dnd35 import blows, turn
from clinch.rules.dnd35.blows import ARMS, BLOWS
from clinch.rules.dnd35.grappling import grapple_refusals, offer_grab
from clinch.rules.dnd35.options import PlaceAndHarm
from clinch.rules.dnd35.position import Position, Scene, pile_of
from clinch.rules.dnd35.restraints import unless_open


class AttackOptions(PlaceAndHarm):
    using: UsingOption = None


Strike = Attempt[AttackOptions]

_GRABS = Grabs(ARMS, grapple_refusals)
could_grab = _GRABS.could_grab


def _blow(state: Position, attempt: Strike) -> Blow:
    actor, target, options = attempt
    arm, inside = ARMS.arm_for(state, actor, options.using), is_inside(state, actor, target)
    return Blow(
        actor, target, arm, inside or blows.is_lethal(arm, options.harm), options.nth, inside
    )


def _provokes(state: Position, blow: Blow) -> bool:
    attacker, victim, arm, *_ = blow
    if arm.kind != "unarmed" or state.sheet(attacker).trained_unarmed:
        return False
    return not state.hold_between(attacker, victim) and blows.has_opportunity(state, victim)


def _in_the_way(state: Position, blow: Blow) -> list[str]:
    """Everyone that the attack could strike."""
    attacker, victim, arm, *_ = blow
    strays = arm.kind == "ranged" and not state.sheet(attacker).improved_precise_shot
    if not (strays and is_grappled(state, victim)):
        return [victim]
    pile = (name for name in pile_of(state, victim) if name != attacker)
    return [n for n in pile if is_grappled(state, n) and not held_at(state, n, SWALLOWED)]


def _find_victim(shooter: str, target: str, names: list[str]) -> Resolution[str]:
    verdicts = tuple(
        Verdict(f"face_{face}", f"Toward {name}", int(name != target))
        for face, name in enumerate(names, 1)
    )
    faces = ", ".join(f"{face} is {name}" for face, name in enumerate(names, 1))
    sentence = f"{shooter} rolls {DICE} for who is in the way: {faces}."
    check = Classified(
        title="Into a grapple",
        clause="attack.into",
        rolls=(Roll(shooter, Pool(1, len(names)), sentence),),
        stakes=(f"Failure sends the shot at someone other than {target}.",),
        possible=verdicts,
        classify=lambda rolled: verdicts[rolled.die - 1],
    )
    return names[verdicts.index((yield from roll(check)).verdict)]


def _attack(scene: Scene, attempt: Strike) -> Resolution[None]:
    blow = _blow(scene.state, attempt)
    actor, target, arm, *_ = blow
    if blow.inside:
        if (yield from BLOWS.cut(scene, blow)) and could_grab(scene.state, actor, target, arm):
            yield from offer_grab(scene, actor, target)
        return
    if _provokes(scene.state, blow):
        yield from blows.opportunity(scene, target, actor, foils=False)
        if scene.state.fighter(actor).down:
            scene.settle(False)
            return
    if (names := _in_the_way(scene.state, blow))[1:]:
        blow = blow._replace(victim=(yield from _find_victim(actor, target, names)))
        if blow.victim != target:
            scene.settle(False)
    stakes = _GRABS.stakes(scene.state, actor, target, arm)
    times = yield from BLOWS.strike(scene, blow, "Attack", "roll.attack", stakes, settles=True)
    scene.settle(bool(times))
    if times:
        yield from BLOWS.deal(scene, blow, "roll.attack", times)
        if could_grab(scene.state, actor, target, arm):
            yield from offer_grab(scene, actor, target)


def _one_natural(state: Position, blow: Blow) -> bool:
    limited = blow.arm.kind == "natural" and state.rulings.natural_weapons == "one"
    return limited and is_grappled(state, blow.attacker)


def _refusals(state: Position, attempt: Strike) -> Iterator[Refusal]:
    actor, target, options = attempt
    yield from ARMS.unless_known(state, actor, options.using)
    yield from unless_open(state, attempt, "attack")
    if not is_grappled(state, actor):
        return
    blow, clause = _blow(state, attempt), "grapple.attack"
    if not state.hold_between(actor, target):
        reason = f"{actor} is grappling, and not with {target}."
        yield Refusal(reason, clause, "Escape first.", waivable=True)
    if blow.inside and blow.arm.kind not in {"light", "natural"}:
        reason = f"{actor} needs a light or natural weapon to cut a way out."
        yield Refusal(reason, "swallow.inside", "Draw one, or escape.", waivable=True)
    elif blow.arm.kind == "ranged":
        reason = f"{actor} is grappling, and cannot make a ranged attack."
        yield Refusal(reason, clause, "Escape first.", waivable=True)
    if options.nth > 1 and _one_natural(state, blow):
        reason = f"{actor} has only one natural attack while grappling."
        yield Refusal(reason, "turn.actions", "A house rule can allow them all.", waivable=True)


def _offered(state: Position, attempt: Strike) -> tuple[str, ...]:
    """An option that was given stays, so that it is judged by the rules and not just refused."""
    (actor, _, options), blow = attempt, _blow(state, attempt)
    hidden = {
        "harm": (blow.inside or blow.arm.kind == "ranged") and options.harm == "usual",
        "using": not (options.using or state.sheet(actor).other_attacks),
    }
    return tuple(key for key in turn.offered(state, attempt) if not hidden.get(key))


def _hint(state: Position, attempt: Strike) -> str:
    blow = _blow(state, attempt)
    actor, target, arm, lethal, *_ = blow
    parts = {
        arm.damage.printed + ("" if lethal else " nonlethal"): True,
        "at −4": is_grappled(state, actor),
        "from inside": blow.inside,
        f"{target} may strike first": _provokes(state, blow),
        "may stray": len(_in_the_way(state, blow)) > 1,
        "then grab": could_grab(state, actor, target, arm),
    }
    return ", ".join(part for part, applies in parts.items() if applies)


def _reminder(state: Position, attempt: Strike) -> str:
    spent = state.fighter(attempt.actor).mark(turn.NATURAL)
    return "Only one natural attack" if spent and _one_natural(state, _blow(state, attempt)) else ""


ATTACK = Move(
    id="attack",
    label="Attack",
    clause="roll.attack",
    resolve=turn.taking("attack", _attack),
    refusals=_refusals,
    hint=_hint,
    label_here=ARMS.label,
    reminder=_reminder,
    options=AttackOptions,
    offered=_offered,
    suggests=turn.next_place,
    choices=ARMS.choices,
    uses=(("weapon", "attack", "damage"), ("ac",)),
)
