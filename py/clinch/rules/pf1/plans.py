"""What a Pathfinder fighter can be after, for the forecast."""

from collections.abc import Iterator
from dataclasses import replace

from clinch.engine.authoring.plans import COMMON_GOALS, FREE, WAIT, Candidate, Goal, Plan
from clinch.rules.d20.arms import Arm
from clinch.rules.d20.plans import CommonPlans, Moves, Policy
from clinch.rules.d20.position import GRAPPLED, PINNED, SWALLOWED, TIED, has, held_at
from clinch.rules.d20.wounds import notes_on_wounds
from clinch.rules.pf1 import turn
from clinch.rules.pf1.attacking import could_grab
from clinch.rules.pf1.blows import ARMS
from clinch.rules.pf1.fighter import Sheet
from clinch.rules.pf1.position import Position, is_pinned
from clinch.rules.pf1.rulings import Rulings


def _attacks(arms: list[Arm]) -> Moves:
    """The turn has room for each only in its place."""
    for arm in arms:
        yield Candidate("attack", {"using": arm.name} if arm.place else {})
        yield from (Candidate("attack", {"nth": nth}) for nth in range(2, len(arm.bonuses) + 1))


def _as_a_turn(policy: Policy[Sheet, Rulings]) -> Policy[Sheet, Rulings]:
    """Every plan stops once the foe is down, and otherwise finishes a full attack first."""

    def whole(state: Position, me: str, foe: str) -> Moves:
        if state.fighter(foe).down:
            return
        if turn.attacks_made(state, me):
            yield from _attacks(ARMS.of_a_turn(state, me))
        yield from policy(state, me, foe)

    return whole


def _close(state: Position, me: str, foe: str) -> Moves:
    grabbing = [arm for arm in ARMS.of_a_turn(state, me) if could_grab(state, me, foe, arm)]
    yield from _attacks(grabbing) if grabbing else ("grapple",)


def _get_free(_state: Position, _me: str, _foe: str) -> Moves:
    yield from (Candidate("slip_ropes", {"by": "cmb"}), "escape", "release")


def _take_control(state: Position, me: str, foe: str) -> Moves:
    """For a fighter who is not holding the foe."""
    if state.hold(foe, me) or has(state, me, TIED):
        yield "reverse"
        yield from _get_free(state, me, foe)
    else:
        yield from _close(state, me, foe)


def _pin(state: Position, me: str, foe: str) -> Moves:
    if hold := state.hold(me, foe):
        yield "pin" if hold.level == GRAPPLED else "hold"
    else:
        yield from _take_control(state, me, foe)


def _tie_up(state: Position, me: str, foe: str) -> Moves:
    if has(state, foe, TIED):
        return
    hold = state.hold(me, foe)
    yield from ("tie",) if hold and hold.level == PINNED else _pin(state, me, foe)


def _hurt(state: Position, me: str, foe: str) -> Moves:
    yield from (
        ("swallow", "damage", "rake") if state.hold(me, foe) else _take_control(state, me, foe)
    )


def _fight_back(state: Position, me: str, foe: str) -> Moves:
    if state.hold(me, foe):
        yield from _hurt(state, me, foe)
    else:
        yield from _attacks(ARMS.of_a_turn(state, me))
        yield from _get_free(state, me, foe)


def _unless_holdable(state: Position, me: str, foe: str) -> str:
    immune = state.sheet(foe).grapple_immune and not state.hold_between(me, foe)
    return f"{foe} cannot be grappled." if immune else ""


def _without_escape_artist(state: Position, me: str, _foe: str) -> str:
    if not has(state, me, TIED):
        return ""
    return f"{me} tries the ropes by CMB alone, since Escape Artist takes a minute."


_FREE: Goal[Sheet, Rulings] = replace(
    FREE, reached=lambda state, me, foe: not (state.hold(foe, me) or has(state, me, TIED))
)
_PINNED: Goal[Sheet, Rulings] = Goal(
    "{foe} pinned",
    lambda state, _me, foe: is_pinned(state, foe),
    still="{foe} still pinned",
    label="pin",
)
_TIED: Goal[Sheet, Rulings] = Goal(
    "{foe} tied up",
    lambda state, _me, foe: has(state, foe, TIED),
    still="{foe} still tied up",
    label="tie up",
)


class Pf1Plans(CommonPlans[Sheet, Rulings]):
    plans = (
        Plan(
            id="pin",
            label="Goes for a pin",
            summary="grabs or grapples, pins, and holds on; when held, tries to reverse the hold",
            then="go for a pin",
            policy=_as_a_turn(_pin),
            goal=_PINNED,
            obstacle=_unless_holdable,
            caveat=_without_escape_artist,
        ),
        Plan(
            id="tie_up",
            label="Ties up",
            summary="grabs or grapples, pins, ties the foe up and then waits; when held, tries to "
            "reverse the hold",
            then="pin and tie up",
            policy=_as_a_turn(_tie_up),
            goal=_TIED,
            obstacle=_unless_holdable,
            caveat=_without_escape_artist,
        ),
        Plan(
            id="hurt",
            label="Holds and hurts",
            summary="grabs or grapples, then swallows if able or else does damage, and rakes if "
            "able; when held, tries to reverse the hold",
            then="take hold and do damage",
            policy=_as_a_turn(_hurt),
            obstacle=_unless_holdable,
            caveat=_without_escape_artist,
        ),
        Plan(
            id="get_free",
            label="Gets free",
            summary="slips any ropes, escapes a hold or lets go of one; otherwise waits",
            then="keep trying to get free",
            policy=_as_a_turn(_get_free),
            goal=_FREE,
            caveat=_without_escape_artist,
        ),
        Plan(
            id="fight_back",
            label="Fights back",
            summary="makes every attack until the foe is down; when holding, hurts the held; with "
            "no attack open, tries to get free",
            then="keep attacking",
            policy=_as_a_turn(_fight_back),
            caveat=_without_escape_artist,
        ),
        WAIT,
    )
    suggested = (("pin", "fight_back"), ("get_free",))
    goals = COMMON_GOALS | {"free": _FREE, "pin": _PINNED, "tie": _TIED}
    usual_goal = "pin"
    wound_notes = ("Nobody is staggered.",)

    has_room = staticmethod(turn.has_room)
    notes_on_wounds = staticmethod(notes_on_wounds)

    def turn_begun(self, state: Position, name: str) -> bool:
        free = map(state.fighter(name).mark, (turn.RAKED, turn.RELEASED))
        return bool(turn.moves_made(state, name)) or any(free)

    def pile_notes(self, state: Position, pair: tuple[str, str]) -> Iterator[str]:
        for holder, held, level, *_ in state.holds:
            if holder not in pair and level != SWALLOWED:
                yield f"{holder} still rolls to keep hold of {held} as each round ends."
        for name in pair:
            if (inside := held_at(state, name, SWALLOWED)) and inside.holder not in pair:
                yield f"{name} still takes damage inside {inside.holder} as each round ends."


PLAYBOOK = Pf1Plans()
