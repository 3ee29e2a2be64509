"""What a 3.5 fighter can be after, for the forecast."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from clinch.engine.authoring.plans import COMMON_GOALS, FREE, WAIT, Candidate, Goal, Plan
from clinch.rules.d20.arms import Arm
from clinch.rules.d20.plans import CommonPlans, Moves, Policy
from clinch.rules.d20.position import (
    PINNED,
    SWALLOWED,
    TIED,
    has,
    held_at,
    is_grappled,
    unless_holdable,
)
from clinch.rules.d20.sizes import larger_by
from clinch.rules.d20.wounds import notes_on_wounds
from clinch.rules.dnd35 import turn
from clinch.rules.dnd35.attacking import could_grab
from clinch.rules.dnd35.blows import ARMS
from clinch.rules.dnd35.fighter import Sheet
from clinch.rules.dnd35.position import PIN_KEPT, Position, holds_by_limb, is_helpless
from clinch.rules.dnd35.rulings import Rulings


def _next(state: Position, me: str, move: str) -> Candidate:
    """The move in the place of the turn's next attack."""
    nth = turn.next_nth(state, me)
    return Candidate(move, {"nth": nth} if nth > 1 else {})


def _attacks(state: Position, me: str, arms: Iterable[Arm]) -> Moves:
    for arm in arms:
        yield Candidate("attack", {"using": arm.name}) if arm.place else _next(state, me, "attack")


def _close(state: Position, me: str, foe: str) -> Moves:
    if grabbing := [arm for arm in ARMS.of_a_turn(state, me) if could_grab(state, me, foe, arm)]:
        yield from _attacks(state, me, grabbing)
    elif not is_grappled(state, me):
        yield _next(state, me, "grapple")


def _wear_down(state: Position, me: str, foe: str) -> Moves:
    """How every plan but one ends."""
    partners = state.hold_between(me, foe)
    if partners:
        yield _next(state, me, "damage")
    if held_at(state, me, PINNED) or held_at(state, me, SWALLOWED):
        yield _next(state, me, "escape")
    if partners and state.sheet(me).rake:
        yield "rake"


def _devour(state: Position, me: str, foe: str) -> Moves:
    if state.sheet(me).swallow:
        yield _next(state, me, "swallow")
    yield from _wear_down(state, me, foe)


def _pin(state: Position, me: str, foe: str) -> Moves:
    yield from _close(state, me, foe)
    hold = state.hold_between(me, foe)
    if hold and not (hold.holder == me and hold.mark(PIN_KEPT)):
        yield _next(state, me, "pin")
    yield from _wear_down(state, me, foe)


def _hurt(state: Position, me: str, foe: str) -> Moves:
    yield from _close(state, me, foe)
    yield from _devour(state, me, foe)


def _get_free(state: Position, me: str, _foe: str) -> Moves:
    yield _next(state, me, "escape")


def _fight_back(state: Position, me: str, foe: str) -> Moves:
    free = not is_grappled(state, me)
    usable = (arm for arm in ARMS.of_a_turn(state, me) if free or arm.kind in {"light", "natural"})
    yield from _attacks(state, me, usable)
    yield from _devour(state, me, foe)


def _until_helpless(policy: Policy[Sheet, Rulings]) -> Policy[Sheet, Rulings]:
    return lambda state, me, foe: iter(()) if is_helpless(state, foe) else policy(state, me, foe)


def _immune(state: Position, me: str, foe: str) -> str:
    refusals = () if state.hold_between(me, foe) else unless_holdable(state, foe)
    return "".join(refusal.reason for refusal in refusals)


def _idle(state: Position, me: str, foe: str) -> str:
    """Why the plan will make no move, where that would otherwise be a puzzle."""
    if has(state, me, TIED):
        return f"{me} stays tied up, since each try at the ropes takes a minute."
    if is_helpless(state, foe) and not state.fighter(foe).down:
        return f"{me} makes no move while {foe} is helpless."
    return ""


def _idle_or_too_small(state: Position, me: str, foe: str) -> str:
    too_small = larger_by(state.sheet(foe).size, state.sheet(me).size) > 1
    return _idle(state, me, foe) or (
        f"{me} is too small to start a grapple with {foe}." if too_small else ""
    )


def _is_clear(state: Position, me: str, foe: str) -> bool:
    hold = state.hold_between(me, foe)
    unbound = (
        hold and hold.holder == me and (hold.level == SWALLOWED or holds_by_limb(state, me, foe))
    )
    return (not hold or bool(unbound)) and not has(state, me, TIED)


def _pins(state: Position, me: str, foe: str) -> bool:
    hold = state.hold(me, foe)
    return bool(hold and hold.level == PINNED)


# A grapple binds its holder too, so being out of the foe's hold is not always being free.
_OUT_OF_HOLD: Goal[Sheet, Rulings] = replace(
    FREE,
    words="{me} out of {foe}'s hold",
    still="{me} still out of {foe}'s hold",
    label="break hold",
    in_pile=None,
)
_CLEAR: Goal[Sheet, Rulings] = replace(FREE, reached=_is_clear, label="get clear")
_PINNED: Goal[Sheet, Rulings] = Goal(
    "{foe} pinned",
    _pins,
    still="{foe} still pinned",
    label="pin",
    in_pile=("{foe} pinned by {me}", "{foe} still pinned by {me}"),
)


class ThreeFivePlans(CommonPlans[Sheet, Rulings]):
    plans = (
        Plan(
            id="pin",
            label="Goes for a pin",
            summary="grabs or grapples, wins a pin each round, then does damage, and rakes if "
            "able; when pinned or swallowed, tries to escape",
            then="go for a pin",
            policy=_until_helpless(_pin),
            goal=_PINNED,
            obstacle=_immune,
            caveat=_idle_or_too_small,
        ),
        Plan(
            id="hurt",
            label="Holds and hurts",
            summary="grabs or grapples, then swallows if able or else does damage, and rakes if "
            "able; when pinned or swallowed, tries to escape",
            then="take hold and do damage",
            policy=_until_helpless(_hurt),
            obstacle=_immune,
            caveat=_idle_or_too_small,
        ),
        Plan(
            id="get_free",
            label="Gets free",
            summary="tries to escape with every attack; otherwise waits",
            then="keep trying to get free",
            policy=_until_helpless(_get_free),
            goal=_CLEAR,
            caveat=_idle,
        ),
        Plan(
            id="fight_back",
            label="Fights back",
            summary="attacks until the foe is down; in a grapple with no light or natural weapon, "
            "does damage by grip; with neither open, tries to escape",
            then="keep attacking",
            policy=_until_helpless(_fight_back),
            caveat=_idle,
        ),
        WAIT,
    )
    suggested = (("pin", "fight_back"), ("get_free",))
    goals = COMMON_GOALS | {"free": _OUT_OF_HOLD, "clear": _CLEAR, "pin": _PINNED}
    usual_goal = "pin"
    wound_notes = ("Nobody is staggered.",)

    has_room = staticmethod(turn.has_room)
    notes_on_wounds = staticmethod(notes_on_wounds)

    def turn_begun(self, state: Position, name: str) -> bool:
        marks = (turn.ATTACKS, turn.NATURAL, turn.FILLED, turn.DRAWN, turn.RAKED)
        return any(map(state.fighter(name).mark, marks))

    def pile_notes(self, state: Position, pair: tuple[str, str]) -> Iterator[str]:
        for holder, held, level, *_ in state.holds:
            if holder not in pair and level == PINNED:
                yield f"{holder} still rolls to keep {held} pinned as each round ends."
            elif holder not in pair and level == SWALLOWED and held in pair:
                yield f"{held} still takes damage inside {holder} as each round ends."


PLAYBOOK = ThreeFivePlans()
