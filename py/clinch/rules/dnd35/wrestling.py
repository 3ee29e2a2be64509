"""The checks against one partner: damage, pin, break a pin, swallow, and what hands can do."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from clinch.engine.authoring import (
    Attempt,
    Move,
    NoOptions,
    Refusal,
    Resolution,
    Term,
    effect_terms,
    listed,
    roll,
    terms,
)
from clinch.rules.d20.arms import Arm
from clinch.rules.d20.blows import Blow
from clinch.rules.d20.effects import ATTACKS
from clinch.rules.d20.notation import modifier
from clinch.rules.d20.position import GRAPPLED, PINNED, SWALLOWED, AnyAttempt
from clinch.rules.d20.rolls import Terms
from clinch.rules.d20.sizes import larger_by
from clinch.rules.dnd35 import checks, turn
from clinch.rules.dnd35.blows import ARMS, BLOWS, BORROWED
from clinch.rules.dnd35.checks import MELEE, Bout
from clinch.rules.dnd35.contests import (
    Stakes,
    contest,
    d20_roll,
    grapple_terms,
    melee_terms,
    note_tie,
    place_terms,
)
from clinch.rules.dnd35.fighter import Sheet
from clinch.rules.dnd35.grappling import harm_offered
from clinch.rules.dnd35.options import Place, PlaceAndHarm
from clinch.rules.dnd35.position import (
    PIN_KEPT,
    Position,
    Scene,
    break_pins,
    holds_by_limb,
    is_helpless,
    pinned_by,
    shift_hold,
)
from clinch.rules.dnd35.restraints import unless_at_partner, unless_old
from clinch.rules.dnd35.rulings import Rulings

Refusals = Callable[[Position, AnyAttempt], Iterator[Refusal]]


def _wins(
    scene: Scene,
    attempt: AnyAttempt,
    bout: Bout,
    cost: Terms = (),
    on_loss: Callable[[], None] | None = None,
) -> Resolution[bool]:
    actor, target, options = attempt
    place = place_terms(getattr(options, "nth", 1))
    modifiers = (*grapple_terms(scene.state, actor, target), *place, *cost)
    return checks.win_against(scene, actor, [target], bout, modifiers, on_loss)


def _move(
    move_id: str,
    label: str,
    clause: str,
    resolve: turn.Resolver,
    gain: Callable[[Position, AnyAttempt], str],
    refusals: Refusals | None = None,
    **parts: Any,
) -> Move[Sheet, Rulings]:
    """`gain` says in a few words what winning does."""

    def refused(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
        yield from unless_at_partner(state, attempt, move_id, clause)
        if refusals:
            yield from refusals(state, attempt)

    def hint(state: Position, attempt: AnyAttempt) -> str:
        return gain(state, attempt) + ", with no check" * is_helpless(state, attempt.target)

    usual: dict[str, Any] = {
        "options": Place,
        "offered": turn.offered,
        "suggests": turn.next_place,
        "uses": (MELEE, MELEE),
        "uses_here": checks.check_uses,
    }
    return Move(
        id=move_id,
        label=label,
        clause=clause,
        resolve=turn.taking(move_id, resolve),
        refusals=refused,
        hint=hint,
        **usual | parts,
    )


def _damage(scene: Scene, attempt: Attempt[PlaceAndHarm]) -> Resolution[None]:
    actor, target, options = attempt
    hurts, cost = checks.harming(scene.state, actor, target, options.harm)
    bout = Bout(
        "Grapple check", "grapple.damage", f"to hurt {target}", Stakes((f"hurts {target}",))
    )
    if (yield from _wins(scene, attempt, bout, cost)):
        scene.settle(True)
        yield from hurts.inflict(scene, actor, target)


def _damage_gain(state: Position, attempt: AnyAttempt) -> str:
    actor, target, options = attempt
    return f"Deals {checks.harming(state, actor, target, options.harm)[0].words(state, actor)}"


DAMAGE = _move(
    "damage", "Damage", "grapple.damage", _damage, _damage_gain,
    options=PlaceAndHarm, offered=harm_offered,
)  # fmt: skip


def _is_pinning(state: Position, attempt: AnyAttempt) -> bool:
    return attempt.target in pinned_by(state, attempt.actor)


def is_pin_due(state: Position, pinner: str, pinned: str) -> bool:
    hold = state.hold(pinner, pinned)
    return bool(hold and hold.level == PINNED and not hold.mark(PIN_KEPT))


def _pin(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    (actor, target, _), state = attempt, scene.state
    renews, due = _is_pinning(state, attempt), is_pin_due(state, actor, target)
    hurts, clause = checks.crushing(state, actor, target), "pin.upkeep" if renews else "pin.check"
    # A pin that was won this round stands either way.
    won = (f"leaves {target} pinned",) * (due or not renews) + (f"hurts {target}",) * hurts.due
    stakes = Stakes(won or (f"renews the pin on {target}",), (f"ends the pin on {target}",) * due)
    bout = Bout("Renew the pin" if renews else "Pin", clause, f"to pin {target}", stakes)
    slip = partial(shift_hold, scene, actor, target, GRAPPLED, clause) if due else None
    if (yield from _wins(scene, attempt, bout, on_loss=slip)):
        scene.settle(True)
        if renews:
            scene.mark_hold(actor, target, PIN_KEPT)
            scene.note(f"{actor} keeps {target} pinned.", clause)
        else:
            shift_hold(scene, actor, target, PINNED, clause)
        yield from hurts.inflict(scene, actor, target)


def _pin_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    for holder, held in (attempt[:2], attempt[1::-1]):
        if holds_by_limb(state, holder, held):
            reason = f"{holder} holds {held} in one limb, so neither can pin the other."
            yield Refusal(reason, "grab.limb", waivable=True)


def _pin_gain(state: Position, attempt: AnyAttempt) -> str:
    actor, target, _ = attempt
    if _is_pinning(state, attempt) and not is_pin_due(state, actor, target):
        return "Already pinned this round"
    return f"Pins {target} for a round"


PIN = _move(
    "pin", "Pin", "pin.check", _pin, _pin_gain, _pin_refusals,
    label_here=lambda state, attempt: "Renew the pin" * _is_pinning(state, attempt),
)  # fmt: skip


def _break_pin(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    target = attempt.target
    stakes = Stakes(tuple(f"ends the pin on {name}" for name in pinned_by(scene.state, target)))
    bout = Bout("Break a pin", "pin.check", f"to break {target}'s pin", stakes)
    if (yield from _wins(scene, attempt, bout)):
        scene.settle(True)
        break_pins(scene, target)


def _break_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    actor, target, _ = attempt
    if not set(pinned_by(state, target)) - {actor}:
        yield Refusal(f"{target} is not pinning anyone else.", "pin.check")


def _break_gain(state: Position, attempt: AnyAttempt) -> str:
    return f"Ends the pin on {listed(pinned_by(state, attempt.target) or ['another'], 'and')}"


BREAK_PIN = _move(
    "break_pin", "Break the pin", "pin.check", _break_pin, _break_gain, _break_refusals
)


def _swallow(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    (actor, target, _), clause = attempt, "swallow.check"
    stakes = Stakes((f"leaves {target} swallowed", f"hurts {target}"))
    if (yield from _wins(scene, attempt, Bout("Swallow", clause, f"to swallow {target}", stakes))):
        scene.settle(True)
        shift_hold(scene, actor, target, SWALLOWED, clause)
        bite = ARMS.weapon_of(scene.state.sheet(actor))
        yield from BLOWS.deal(scene, Blow(actor, target, bite), clause)


def _swallow_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    (actor, target, _), clause = attempt, "swallow.check"
    sheet = state.sheet(actor)
    if not sheet.swallow:
        yield Refusal(f"{actor} cannot swallow whole.", clause, f"Edit {actor} to add that.")
    elif not sheet.can_swallow(state.sheet(target).size):
        yield Refusal(f"{target} is too large for {actor} to swallow.", clause, waivable=True)
    yield from unless_old(state, attempt, clause)


SWALLOW = _move(
    "swallow", "Swallow", "swallow.check", _swallow,
    lambda _state, attempt: f"Bites and swallows {attempt.target}", _swallow_refusals,
    has=lambda sheet, _rulings: bool(sheet.swallow),
)  # fmt: skip


def _draw(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    actor, clause = attempt.actor, "grapple.weapon"
    stakes = Stakes((f"lets {actor} draw a light weapon",))
    if (yield from _wins(scene, attempt, Bout("Draw", clause, "to draw a light weapon", stakes))):
        scene.settle(True)
        scene.note(f"{actor} draws a light weapon. Edit {actor} to enter it.", clause)


DRAW = _move(
    "draw", "Draw a weapon", "grapple.weapon", _draw,
    lambda _state, _attempt: "Readies a light weapon",
    options=NoOptions, offered=None, suggests=None,
)  # fmt: skip


def _borrowed(state: Position, user: str, owner: str) -> Arm:
    own = ARMS.weapon_of(state.sheet(owner))
    gain = modifier(state.sheet(user).strength) - modifier(state.sheet(owner).strength)
    damage = own.damage._replace(bonus=own.damage.bonus + gain)
    return Arm(f"blow with {owner}'s weapon", "light", (), damage, own.critical, BORROWED)


def _use_weapon(scene: Scene, attempt: Attempt[Place]) -> Resolution[None]:
    actor, target, options = attempt
    stakes = Stakes((f"lets {actor} attack with {target}'s light weapon",))
    bout = Bout("Grapple check", BORROWED, f"to use {target}'s weapon", stakes)
    if not (yield from _wins(scene, attempt, bout)):
        return
    blow = Blow(actor, target, _borrowed(scene.state, actor, target), nth=options.nth)
    times = yield from BLOWS.strike(
        scene, blow, "Attack", BORROWED, "A hit does damage.", settles=True
    )
    scene.settle(bool(times))
    if times:
        yield from BLOWS.deal(scene, blow, BORROWED, times)


def _use_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    owner = attempt.target
    if state.sheet(owner).weapon != "light":
        remedy = f"Edit {owner} if one has been drawn."
        yield Refusal(f"{owner} is not holding a light weapon.", BORROWED, remedy)


USE_WEAPON = _move(
    "use_weapon", "Use foe's weapon", BORROWED, _use_weapon,
    lambda _state, attempt: f"Attacks at −4 with {attempt.target}'s weapon", _use_refusals,
    uses=(MELEE, (*MELEE, "damage", "ac")), uses_here=None, own_rolls=2,
)  # fmt: skip


def _disarming(state: Position, name: str, other: str) -> Terms:
    larger = max(larger_by(state.sheet(name).size, state.sheet(other).size), 0)
    bulk = terms(Term(4 * larger, f"{name} is the larger", "pin.snatch", "Larger"))
    return *melee_terms(state, name, "pin.snatch"), *bulk, *effect_terms(state, name, ATTACKS)


def _snatch(scene: Scene, attempt: Attempt[Place]) -> Resolution[None]:
    (actor, target, options), state, clause = attempt, scene.state, "pin.snatch"
    if taken := is_helpless(state, target):
        scene.note(f"{target} is helpless, and cannot resist.", "state.helpless")
    else:
        bare = Term(-4, f"{actor} snatches unarmed", clause, "Unarmed")
        modifiers = (*_disarming(state, actor, target), bare, *place_terms(options.nth))
        mine = d20_roll(actor, f"to take an item from {target}", modifiers)
        theirs = d20_roll(target, "to keep the item", _disarming(state, target, actor))
        stakes = Stakes((f"gives {actor} the item",))
        result = yield from roll(contest("Snatch", clause, mine, theirs, stakes))
        note_tie(scene, result)
        taken = result.won
    scene.settle(taken)
    if taken:
        scene.note(f"{actor} takes the item from {target}.", clause)


def _snatch_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    actor, target, _ = attempt
    if not _is_pinning(state, attempt):
        reason = f"{actor} is not pinning {target}."
        yield Refusal(reason, "pin.snatch", f"Pin {target} first.", waivable=True)


SNATCH = _move(
    "snatch", "Snatch an item", "pin.snatch", _snatch,
    lambda _state, _attempt: "Takes a secured item", _snatch_refusals, uses_here=None,
)  # fmt: skip
