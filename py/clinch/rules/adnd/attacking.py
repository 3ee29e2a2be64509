"""The move Attack: which of a fighter's attacks it uses, and how many have been made."""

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
    Uses,
    listed,
    quoted,
    ruled_words,
)
from clinch.rules.adnd import blows
from clinch.rules.adnd.arms import (
    FISTS,
    Arm,
    arm_named,
    arm_of,
    arm_regardless,
    arms_of,
    can_use,
    in_hand,
    knife_only,
)
from clinch.rules.adnd.hands import hands_off_holds, make_room, unless_hands
from clinch.rules.adnd.high_low import fighters_at_risk
from clinch.rules.adnd.position import ATTACKS_MADE, PIN, Position, Scene, restrained, unless_pinned
from clinch.rules.adnd.seizing import can_seize, seizing_words


class AttackOptions(Model):
    using: Annotated[
        str | None, Field(title="Attack with", max_length=60), Form(blank="the usual attack")
    ] = None


Strike = Attempt[AttackOptions]


def _stuck_shooting(state: Position, name: str) -> bool:
    """Whether the fighter is in a hold with a missile weapon in hand."""
    weapon = in_hand(state.sheet(name))
    return bool(weapon and weapon.shoots and state.holds_with(name))


def _meant(state: Position, attempt: Strike) -> Arm | None:
    """The attack that was named, or a shot that must not silently turn into a punch."""
    actor, _, options = attempt
    if options.using:
        return arm_named(state.sheet(actor), options.using)
    if _stuck_shooting(state, actor) and arm_of(state, actor) in {None, FISTS}:
        return in_hand(state.sheet(actor))
    return None


def _arm(state: Position, attempt: Strike) -> Arm | None:
    return _meant(state, attempt) or arm_of(state, attempt.actor)


def _attack(scene: Scene, attempt: Strike) -> Resolution[None]:
    actor, target, _ = attempt
    meant = _meant(scene.state, attempt)
    punching = meant == FISTS if meant else not arm_of(scene.state, actor)
    may_drop = punching and not any(_refusals(scene.state, attempt))
    if may_drop and not (yield from make_room(scene, actor, 1)):
        return
    arm = meant or arm_regardless(scene.state, actor)
    hit = yield from blows.aim(scene, "Attack", actor, target, arm)
    scene.settle(bool(hit and hit.victim == target))
    if hit:
        yield from blows.wound(scene, actor, hit.victim, arm, seizes=hit.seizes)
    for tally in filter(None, (ATTACKS_MADE, arm.tally)):
        scene.mark(actor, tally, scene.state.fighter(actor).mark(tally) + 1)


def _refusals(state: Position, attempt: Strike) -> Iterator[Refusal]:
    actor, _, options = attempt
    meant = _meant(state, attempt)
    if options.using and not meant:
        names = [arm.name for arm in arms_of(state.sheet(actor))]
        remedy = f"Choose {listed(names)}." if names else f"Edit {actor} to add one."
        reason = f"{actor} has no attack called {quoted(options.using)}."
        yield Refusal(reason, "attack.list", remedy)
        return
    yield from unless_pinned(state, actor)
    if can_use(state, actor, meant) if meant else arm_of(state, actor):
        return
    instead = listed(usable) if (usable := _usable(state, actor)) else ""
    if meant and meant.shoots and state.holds_with(actor):
        reason = f"{actor} is in a hold, and nobody in a hold can shoot."
        remedy = f"Attack using {instead}." if instead else "End the hold first."
        yield Refusal(reason, "attack.missile", remedy, waivable=True)
        return
    if (clause := knife_only(state, actor)) and not (meant and meant.is_knife):
        reason = f"Held like this, {actor} can strike only with a knife or dagger."
        remedy = f"Attack using {instead}." if instead else f"Edit {actor} to draw one."
        yield Refusal(reason, clause, remedy, waivable=True)
    hands = max(meant.hands, 1) if meant else 1
    if hands > 1 and state.holds_with(actor):
        reason = f"{actor} is in a hold, and cannot use a two-handed weapon there."
        yield Refusal(reason, "hands.spare", "End the hold first.", waivable=True)
    else:
        yield from unless_hands(state, actor, hands, "hands.count")


def _usable(state: Position, name: str) -> tuple[str, ...]:
    """The attacks open to a fighter, counting fists that have something to drop first."""
    if restrained(state, name):
        return ()
    punches = hands_off_holds(state, name) > 0 and not knife_only(state, name)
    arms = arms_of(state.sheet(name))
    return tuple(a.name for a in arms if (punches if a == FISTS else can_use(state, name, a)))


def _offered(state: Position, attempt: Strike) -> tuple[str, ...]:
    actor, _, options = attempt
    choosing = options.using or state.sheet(actor).other_attacks or _stuck_shooting(state, actor)
    return ("using",) if choosing else ()


def _choices(state: Position, attempt: Strike) -> dict[str, tuple[str, ...]]:
    """Fists are left out while a weapon in hand or a claw would be used in their place."""
    actor, sheet = attempt.actor, state.sheet(attempt.actor)
    unarmed = arm_of(state, actor) in {None, FISTS}
    names = (name for name in _usable(state, actor) if unarmed or arm_named(sheet, name) != FISTS)
    return dict.fromkeys(_offered(state, attempt), tuple(names))


def _title(arm: Arm) -> str:
    return arm.name[0].upper() + arm.name[1:]


def _hint(state: Position, attempt: Strike) -> str:
    actor, target, _ = attempt
    arm = _arm(state, attempt)
    if not arm or (arm == FISTS and not can_use(state, actor, arm)):
        parts = ["Free a hand, then fists"]
    else:
        parts = [_title(arm)]
    if arm and can_seize(state, actor, target, arm):
        parts.append(seizing_words(arm))
    if hold := state.hold_between(actor, target):
        bonus = "pinned_target_bonus" if hold.level == PIN else "hold_attack_bonus"
        parts.append(f"{ruled_words(state.rulings, bonus)} in a hold")
    elif fighters_at_risk(state, actor, target):
        parts.append("may hit another")
    return ", ".join(parts)


def _label(state: Position, attempt: Strike) -> str:
    """An attack that was picked from a list goes by its own name."""
    arm = _meant(state, attempt) or arm_of(state, attempt.actor)
    if not arm or (attempt.options.using and arm != FISTS):
        return ""
    if arm == FISTS:
        return "Punch"
    return "Shoot" if arm.shoots else "Stab" if arm.is_knife and arm.hands else ""


def attacks_made(state: Position, name: str) -> str:
    """The tile's count. A fighter's only attack needs none, since the tile shows them as acted."""
    made = state.fighter(name).mark(ATTACKS_MADE)
    if not made:
        return ""
    sheet = state.sheet(name)
    arms = [arm for arm in arms_of(sheet) if arm != FISTS]
    if made == 1 and (not sheet.other_attacks or sum(arm.times for arm in arms) == 1):
        return ""
    # Several weapons are alternatives, so their counts do not add up to a routine.
    routine = sum(arm.times for arm in arms) if sum(bool(arm.hands) for arm in arms) < 2 else 0
    if made <= routine > 1:
        return f"{made} of {routine} attacks made"
    return "1 attack made" if made == 1 else f"{made} attacks made"


_TO_BE_HIT = ("armour", "dexterity", "shield", "size")


def _uses_here(state: Position, attempt: Strike) -> Uses | None:
    arm = _arm(state, attempt)
    return (("thac0", "dexterity", "weapon"), _TO_BE_HIT) if arm and arm.shoots else None


ATTACK = Move(
    id="attack",
    label="Attack",
    clause="basic.attack",
    resolve=_attack,
    refusals=_refusals,
    hint=_hint,
    label_here=_label,
    options=AttackOptions,
    offered=_offered,
    choices=_choices,
    uses=(("thac0", "strength", "weapon"), _TO_BE_HIT),
    uses_here=_uses_here,
)
