"""Wrestling, locks and pins."""

from collections.abc import Iterator
from dataclasses import replace

from clinch.engine.authoring import (
    ACTED,
    DICE,
    Chance,
    Check,
    Choice,
    Hold,
    Move,
    Option,
    Refusal,
    Resolution,
    choose,
    listed,
    ordinal,
    roll,
    ruled,
    ruled_words,
)
from clinch.rules.adnd import blows, checks
from clinch.rules.adnd.arms import knife_of
from clinch.rules.adnd.hands import free_hands, give_up, in_the_way, make_room, unless_hands
from clinch.rules.adnd.position import (
    BASIC,
    LOCK,
    PIN,
    SECURE,
    TRIED_PIN,
    PlainAttempt,
    Position,
    Scene,
    own_hold,
    restrained,
    shift_hold,
    unless_holding,
    unless_pinned,
)
from clinch.rules.adnd.rulings import Rulings, as_ruled
from clinch.rules.adnd.squeezing import printed_squeeze, spent, squeeze, unless_squeeze_left

# For a winner who cannot take a lock, one whose hands are full, and one who is ready.
_WINNING = (
    "A win changes nothing.",
    "A win lets {name} free both hands for a lock.",
    "A win gives {name} a lock.",
)
_WON = (
    "The hold stays as it is.",
    "{name} may free both hands to put {loser} in a lock.",
    "{name} puts {loser} in a lock.",
)
_LOSING = (
    "A loss changes nothing.",
    "A loss lets {name} free both hands for a lock.",
    "A loss gives {name} a lock.",
)

_TO_WRESTLE = ("thac0", "strength", "dexterity", "armour", "size")


def _hands_for_lock(hold: Hold, name: str) -> int:
    """Free hands wanted, beyond those already on this hold."""
    if name == hold.held:
        return 2
    return 1 if hold.level == BASIC else 0


def _wrestle(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    actor, opponent, _ = attempt
    hold = own_hold(scene.state, attempt)
    if hold.level in {LOCK, PIN}:
        yield from _wrestle_out(scene, hold)
        return
    wanted = _hands_for_lock(hold, actor)
    if wanted and not (yield from make_room(scene, actor, wanted)):
        return
    verdict = "win"
    if not scene.state.fighter(opponent).down:
        stakes = (_lock_stakes(scene.state, hold, actor), _lock_stakes(scene.state, hold, opponent))
        check = checks.wrestling_check(scene.state, actor, opponent, None, stakes)
        outcomes = (
            ("win", _won(scene.state, hold, actor)),
            ("lose", _won(scene.state, hold, opponent)),
            ("draw", _WON[0]),
        )
        verdict = (yield from roll(replace(check, outcomes=outcomes))).verdict.id
    scene.settle(verdict == "win")
    if verdict != "draw":
        yield from _take_lock(scene, hold, actor if verdict == "win" else opponent)


def _can_lock(state: Position, name: str) -> bool:
    return state.sheet(name).hands >= 2 and not restrained(state, name)


def _prize(state: Position, hold: Hold, name: str) -> int:
    if not _can_lock(state, name):
        return 0
    return 1 if free_hands(state, name) < _hands_for_lock(hold, name) else 2


def _won(state: Position, hold: Hold, winner: str) -> str:
    return _WON[_prize(state, hold, winner)].format(name=winner, loser=hold.partner(winner))


def _lock_stakes(state: Position, hold: Hold, roller: str) -> str:
    other = hold.partner(roller)
    mine, theirs = _prize(state, hold, roller), _prize(state, hold, other)
    if mine == theirs == 2:
        return "The winner gets a lock."
    return f"{_WINNING[mine].format(name=roller)} {_LOSING[theirs].format(name=other)}"


def _wrestle_out(scene: Scene, hold: Hold) -> Resolution[None]:
    pinned = hold.level == PIN
    edge = ruled(
        scene.rulings, "pin_escape_penalty", f"{hold.held} is pinned", "Pinned", times=pinned
    )
    stakes = (
        "Success breaks the lock to a basic hold.",
        "Success keeps the lock. Failure breaks the lock to a basic hold.",
    )
    if pinned:
        stakes = (
            f"Success frees {hold.held} from {hold.holder}.",
            f"Success keeps the pin. Failure frees {hold.held} from {hold.holder}.",
        )
    check = checks.wrestling_check(scene.state, hold.held, hold.holder, edge, stakes)
    won = (yield from roll(check)).won
    scene.settle(won)
    if won and pinned:
        scene.end_hold(hold.holder, hold.held, "pin.broken")
    elif won:
        shift_hold(scene, hold.holder, hold.held, BASIC, "lock.broken")


def _take_lock(scene: Scene, hold: Hold, winner: str) -> Resolution[None]:
    loser, wanted = hold.partner(winner), _hands_for_lock(hold, winner)
    if not _can_lock(scene.state, winner):
        scene.note(f"{winner} is in no position to take a lock.", "wrestle.hands-full")
        return
    if handfuls := in_the_way(scene.state, winner, wanted, keeping=loser):
        things = listed((handful.words for handful in handfuls), "and")
        options = (
            Option("keep", f"Keep {things}", "No lock: nothing changes"),
            Option("drop", f"Drop {things}", f"Put {loser} in a lock"),
        )
        question = f"{winner} wins, but a lock takes both hands."
        if (yield from choose(Choice(winner, question, options, "keep", "wrestle.lock"))) == "keep":
            return
        give_up(scene, winner, handfuls)
    shift_hold(scene, winner, loser, LOCK, "wrestle.lock")
    if (lock := scene.state.hold(winner, loser)) and not spent(lock):
        yield from squeeze(scene, winner, loser)


def _wrestle_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    actor, opponent, _ = attempt
    hold = state.hold_between(actor, opponent)
    if not hold:
        yield Refusal(f"{actor} and {opponent} share no hold.", "wrestle.hands", "Grab first.")
    elif hold.level in {LOCK, PIN} and hold.holder == actor:
        pin = f"{actor} already has {opponent} in a pin."
        reason = pin if hold.level == PIN else f"{actor} already has {opponent} in a lock."
        yield Refusal(reason, "wrestle.lock", f"Only {opponent} can wrestle now.")
    elif hold.level != PIN:
        yield from unless_pinned(state, actor)
        if hold.level in {BASIC, SECURE} and (wanted := _hands_for_lock(hold, actor)):
            yield from unless_hands(state, actor, wanted, "wrestle.hands")


def _wrestle_hint(state: Position, attempt: PlainAttempt) -> str:
    hold = own_hold(state, attempt)
    if hold.level == LOCK:
        return "Break the lock"
    if hold.level == PIN:
        return f"Break the pin, at {ruled_words(state.rulings, 'pin_escape_penalty')}"
    wanted = _hands_for_lock(hold, attempt.actor)
    full = wanted and free_hands(state, attempt.actor) < wanted
    return "Must drop something first" if full else "Winner gets a lock"


def _first_squeeze(state: Position, attempt: PlainAttempt) -> str:
    """Only wrestling for a lock does damage."""
    actor, opponent, _ = attempt
    for_lock = own_hold(state, attempt).level not in {LOCK, PIN}
    return printed_squeeze(state, Hold(actor, opponent, LOCK)) if for_lock else ""


WRESTLE = Move(
    id="wrestle",
    label="Wrestle",
    clause="wrestle.roll",
    resolve=_wrestle,
    refusals=_wrestle_refusals,
    hint=_wrestle_hint,
    printed_damage=_first_squeeze,
    uses=(_TO_WRESTLE, _TO_WRESTLE),
)


def _pin(scene: Scene, attempt: PlainAttempt) -> Resolution[None]:
    holder, held, _ = attempt
    scene.mark_hold(holder, held, TRIED_PIN)
    if not scene.state.fighter(held).down:
        if (yield from _resist_pin(scene, holder, held)):
            return
        edge = ruled(scene.rulings, "pin_penalty", "Forcing a pin", "Pin")
        sentence = f"{holder} rolls {DICE} to pin {held}."
        stakes = (
            f"Success pins {held}. Failure keeps the lock.",
            f"Success leaves {held} in the lock. Failure pins {held}.",
        )
        contest = checks.strength_contest(scene.state, holder, held, edge, sentence, stakes)
        if not (yield from roll(contest)).won:
            return
    scene.settle(True)
    scene.set_hold(holder, held, PIN, "pin.roll")
    scene.mark_hold(holder, held, TRIED_PIN)


def _resist_pin(scene: Scene, holder: str, held: str) -> Resolution[bool]:
    """The held fighter responds first. True if that breaks the lock."""
    state, rulings = scene.state, scene.rulings
    stakes = (
        "Success breaks the lock to a basic hold.",
        "Success earns the roll to pin. Failure breaks the lock to a basic hold.",
    )
    if restrained(state, held):
        return False
    edge = ruled(rulings, "pin_wrestle_bonus", "Resisting a pin", "Resisting")
    responses: dict[str, Check] = {
        "wrestle": checks.wrestling_check(state, held, holder, edge, stakes)
    }
    options = [Option("wrestle", f"Wrestle at {ruled_words(rulings, 'pin_wrestle_bonus')}")]
    if knife := knife_of(state, held):
        edge = ruled(rulings, "pin_knife_bonus", "Resisting a pin", "Resisting")
        stab = checks.attack_roll(state, held, holder, knife, edge)
        responses["knife"] = checks.single_roll("Attack", "pin.response", stab, stakes[0])
        bonus = ruled_words(rulings, "pin_knife_bonus")
        options.append(Option("knife", f"Attack with {knife.name} at {bonus}"))
    likeliest = max(responses, key=lambda response: _chance_to_win(responses[response]))
    question = f"{held} goes first against the pin."
    picked = yield from choose(
        Choice(held, question, (*options, blows.PASS), likeliest, "pin.response")
    )
    if picked == "pass":
        return False
    scene.mark(held, ACTED)
    if not (yield from roll(responses[picked])).won:
        return False
    scene.settle(False)
    if knife and picked == "knife":
        yield from blows.wound(scene, held, holder, knife)
    else:
        shift_hold(scene, holder, held, BASIC, "pin.response")
    return True


def _chance_to_win(check: Check) -> Chance:
    return check.chances()[check.verdicts[0]]  # a 20 always has a chance


def _pin_refusals(state: Position, attempt: PlainAttempt) -> Iterator[Refusal]:
    remedy = "Only a lock can become a pin."
    yield from unless_holding(state, attempt, (LOCK,), "pin.when", remedy)
    hold = state.hold(attempt.actor, attempt.target)
    if hold and hold.rounds < state.rulings.rounds_before_pin:
        reason = f"This is only the lock's {ordinal(hold.rounds + 1)} round."
        earliest = as_ruled(state.rulings, lambda each: ordinal(each.rounds_before_pin + 1))
        yield Refusal(reason, "pin.when", f"A pin can be tried from its {earliest}.", waivable=True)
    yield from unless_squeeze_left(hold, "pin.when")


def wait_for_pin(state: Position, lock: Hold) -> str:
    def when(rulings: Rulings) -> str:
        wait = rulings.rounds_before_pin - lock.rounds
        return "now" if wait < 1 else "next round" if wait == 1 else f"in {wait} rounds"

    return as_ruled(state.rulings, when)


def _pin_hint(state: Position, _attempt: PlainAttempt) -> str:
    return f"Strength at {ruled_words(state.rulings, 'pin_penalty')}, in place of a squeeze"


PIN_DOWN = Move(
    id="pin",
    label="Pin",
    clause="pin.roll",
    resolve=_pin,
    refusals=_pin_refusals,
    hint=_pin_hint,
    uses=(_TO_WRESTLE, (*_TO_WRESTLE, "weapon")),
)
