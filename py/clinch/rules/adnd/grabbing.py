"""Taking, tightening and losing a hold: grab, secure, loosen, break free, release."""

from collections.abc import Iterator

from clinch.engine.authoring import (
    ACTED,
    DICE,
    Choice,
    Move,
    Option,
    Refusal,
    Resolution,
    Term,
    choose,
    nothing,
    roll,
    ruled,
    ruled_words,
)
from clinch.rules.adnd import blows, checks
from clinch.rules.adnd.arms import Arm, arm_of
from clinch.rules.adnd.hands import free_hands, make_room, unless_hands
from clinch.rules.adnd.position import (
    ANY_LEVEL,
    BASIC,
    LOCK,
    OPPORTUNITIES,
    SECURE,
    PlainAttempt,
    Position,
    Scene,
    own_hold,
    restrained,
    shift_hold,
    unless_holding,
    unless_pinned,
)

_TO_GRAB = (("thac0", "strength"), ("dexterity", "shield"))
# A grab also asks for what wrestling needs, so that the table is asked only once.
_TO_GRAPPLE = ("thac0", "strength", "dexterity", "armour", "weapon", "shield", "size")


def _grab(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    if (yield from make_room(scene, attempt.actor, 1)):
        yield from _reach_for(scene, attempt.actor, attempt.target)


def _reach_for(scene: Scene, grabber: str, target: str) -> Resolution[None]:
    if not scene.state.sheet(target).surprised:
        edge = ruled(scene.rulings, "opportunity_bonus", f"{grabber} is reaching in", "Opportunity")
        bonus = ruled_words(scene.rulings, "opportunity_bonus")
        question, stakes = f"{target} may strike first, at {bonus}.", "A hit stops the grab."
        if arm := (yield from _opportunity(scene, target, grabber, edge, question, stakes)):
            scene.settle(False)
            scene.note(f"The blow stops {grabber}'s grab.", "grab.opportunity")
            yield from blows.wound(scene, target, grabber, arm)
            return
    sentence, stakes = f"{grabber} rolls {DICE} to grab {target}.", "A hit gives a basic hold."
    caught = yield from _grab_roll(scene, "Grab", grabber, target, sentence, stakes)
    scene.settle(caught)
    if caught:
        scene.set_hold(grabber, target, BASIC, "grab.roll")
        blows.shake_holder(scene, target)


def _grab_roll(
    scene: Scene, title: str, grabber: str, target: str, sentence: str, stakes: str
) -> Resolution[bool]:
    if scene.state.fighter(target).down:
        return True
    grab = checks.grab_roll(scene.state, grabber, target, sentence)
    return (yield from roll(checks.single_roll(title, "grab.roll", grab, stakes))).won


def _opportunity(
    scene: Scene, attacker: str, victim: str, edge: Term | None, question: str, stakes: str
) -> Resolution[Arm | None]:
    """Offer an attack of opportunity. Returns its weapon if it is made and hits."""
    arm = blows.opportunity_arm(scene.state, attacker)
    if not arm:
        return None
    clause = edge.clause if edge else "free.opportunity"
    choice = Choice(attacker, question, (blows.attack_option(arm), blows.PASS), "attack", clause)
    if (yield from choose(choice)) != "attack":
        return None
    scene.mark(attacker, OPPORTUNITIES)
    title = "Attack of opportunity"
    hit = yield from blows.roll_to_hit(scene, title, attacker, victim, arm, edge, stakes)
    return arm if hit else None


def _grab_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    actor, target, _ = attempt
    if state.hold_between(actor, target):
        yield Refusal(f"{actor} and {target} already share a hold.", "table.holds", "End it first.")
    yield from unless_pinned(state, actor)
    yield from unless_hands(state, actor, 1, "grab.hand")


def _grab_hint(state: Position, attempt: PlainAttempt) -> str:
    if free_hands(state, attempt.actor) < 1:
        return "Must drop something first"
    ready = not state.sheet(attempt.target).surprised
    provokes = ready and blows.opportunity_arm(state, attempt.target)
    return f"{attempt.target} may strike first" if provokes else "Take a basic hold"


GRAB = Move(
    id="grab",
    label="Grab",
    clause="grab.roll",
    resolve=_grab,
    refusals=_grab_refusals,
    hint=_grab_hint,
    uses=(_TO_GRAPPLE, _TO_GRAPPLE),
)


def _secure(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    holder, held, _ = attempt
    if not (yield from make_room(scene, holder, 1)):
        return
    sentence = f"{holder} rolls {DICE} to get both hands on {held}."
    stakes = "A miss keeps the basic hold."
    secured = scene.rulings.secure_hold == "automatic" or (
        yield from _grab_roll(scene, "Secure hold", holder, held, sentence, stakes)
    )
    scene.settle(secured)
    if secured:
        shift_hold(scene, holder, held, SECURE, "basic.secure")


def _secure_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    remedy = "Only a basic hold can be secured."
    yield from unless_holding(state, attempt, (BASIC,), "basic.secure", remedy)
    yield from unless_hands(state, attempt.actor, 1, "basic.secure")


SECURE_HOLD = Move(
    id="secure",
    label="Secure hold",
    clause="basic.secure",
    resolve=_secure,
    refusals=_secure_refusals,
    hint=lambda _state, _attempt: "Get both hands on",
    uses=_TO_GRAB,
)


def _loosen(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    scene.settle(True)
    shift_hold(scene, attempt.actor, attempt.target, BASIC, "secure.loosen")
    return nothing()


LOOSEN = Move(
    id="loosen",
    label="Loosen",
    clause="secure.loosen",
    resolve=_loosen,
    refusals=lambda state, attempt: unless_holding(
        state, attempt, (SECURE,), "secure.loosen", "Only a secure hold can be loosened."
    ),
    hint=lambda _state, _attempt: "Free a hand; takes no action",
    acts=False,
)


def _without_hold(state: Position, one: str, other: str) -> Position:
    return state._replace(holds=tuple(hold for hold in state.holds if not hold.joins(one, other)))


def _break_free(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    held, holder, _ = attempt
    edge = checks.breaking_free(scene.state, own_hold(scene.state, attempt))
    armed = blows.opportunity_arm(_without_hold(scene.state, holder, held), holder)
    parting = f"Success frees {held} from {holder}, who may then attack."
    stakes = (
        parting if armed else f"Success frees {held} from {holder}.",
        f"Success keeps the hold. Failure frees {held} from {holder}.",
    )
    sentence = f"{held} rolls {DICE} to break free."
    contest = checks.strength_contest(scene.state, held, holder, edge, sentence, stakes)
    freed = (yield from roll(contest)).won
    scene.settle(freed)
    if freed:
        scene.end_hold(holder, held, edge.clause)
        question = f"{holder} may attack as {held} gets away."
        blow = blows.hit_stakes(scene.state, held)
        if arm := (yield from _opportunity(scene, holder, held, None, question, blow)):
            yield from blows.wound(scene, holder, held, arm)


def _break_free_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    held, holder, _ = attempt
    hold = state.hold(holder, held)
    if not hold:
        remedy = "Only the one who is held can break free."
        yield Refusal(f"{holder} is not holding {held}.", "basic.break-free", remedy)
    yield from unless_pinned(state, held)
    if hold and hold.level == LOCK:
        remedy = "Win a wrestling check, or hit the holder."
        yield Refusal("Strength does not break a lock.", "lock.broken", remedy, waivable=True)


def _break_free_hint(state: Position, attempt: PlainAttempt) -> str:
    if own_hold(state, attempt).level == BASIC:
        return f"Strength at {ruled_words(state.rulings, 'break_basic_bonus')}"
    if state.rulings.break_secure_bonus:
        return f"Strength at {ruled_words(state.rulings, 'break_secure_bonus')}"
    return "Strength against Strength"


BREAK_FREE = Move(
    id="break_free",
    label="Break free",
    clause="basic.break-free",
    resolve=_break_free,
    refusals=_break_free_refusals,
    hint=_break_free_hint,
    uses=(("strength",), ("strength",)),
)


def _free_attacks(state: Position, holder: str, freed: str) -> Iterator[Option]:
    """The free attacks open to a fighter who has just been released."""
    fighter = state.fighter(freed)
    if not fighter.mark(ACTED) or fighter.down or restrained(state, freed):
        return
    if arm := arm_of(state, freed):
        yield blows.attack_option(arm)
    if free_hands(state, freed) > 0:
        yield Option("grab", f"Grab {holder}")


def _release(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    holder, freed, _ = attempt
    scene.settle(True)
    scene.end_hold(holder, freed, "release.free-attack")
    arm = arm_of(scene.state, freed)
    options = (*_free_attacks(scene.state, holder, freed), blows.PASS)
    question = f"{freed} has already acted, and gets a free attack."
    default = "attack" if arm else "pass"
    picked = yield from choose(Choice(freed, question, options, default, "release.free-attack"))
    if picked == "grab":
        yield from _reach_for(scene, freed, holder)
    elif arm and picked == "attack":
        hit = yield from blows.aim(scene, "Free attack", freed, holder, arm)
        if hit:
            yield from blows.wound(scene, freed, hit.victim, arm, seizes=hit.seizes)


def _release_hint(state: Position, attempt: PlainAttempt) -> str:
    holder, freed, _ = attempt
    after = _without_hold(state, holder, freed)
    return f"{freed} gets a free attack" if any(_free_attacks(after, holder, freed)) else "Let go"


RELEASE = Move(
    id="release",
    label="Release",
    clause="release.free-attack",
    resolve=_release,
    refusals=lambda state, attempt: unless_holding(
        state, attempt, ANY_LEVEL, "release.free-attack", "Only a holder can let go."
    ),
    hint=_release_hint,
)
