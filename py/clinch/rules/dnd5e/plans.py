"""What a fifth edition fighter can be after, for the forecast."""

from clinch.engine.authoring.plans import COMMON_GOALS, FREE, HOLD, WAIT, Candidate, Goal, Plan
from clinch.rules.d20.plans import CommonPlans, Moves
from clinch.rules.dnd5e import turn
from clinch.rules.dnd5e.fighter import Sheet
from clinch.rules.dnd5e.position import PINNED, PRONE, Position
from clinch.rules.dnd5e.rulings import Rulings

_GRAPPLES = (Candidate("grapple", {"punch": True}), "grapple")


def _stand(state: Position, me: str, foe: str) -> Moves:
    """First, and after an escape. Whoever gets free by felling the holder waits for next turn."""
    if not (state.fighter(me).mark(turn.ATTACKS_MADE) and state.fighter(foe).down):
        yield "stand"


def _hold(state: Position, me: str, foe: str) -> Moves:
    yield from (*_stand(state, me, foe), *_GRAPPLES, "attack")


def _take_down(state: Position, me: str, foe: str) -> Moves:
    yield from (*_stand(state, me, foe), *_GRAPPLES)
    if state.hold(me, foe):
        yield "shove"
    yield "attack"


def _pin(state: Position, me: str, foe: str) -> Moves:
    yield from (*_stand(state, me, foe), "pin", "grapple", "attack")


def _get_free(state: Position, me: str, foe: str) -> Moves:
    yield from (*_stand(state, me, foe), "escape")


def _fight_back(state: Position, me: str, foe: str) -> Moves:
    yield from (*_stand(state, me, foe), "attack")


def _held_down(state: Position, me: str, foe: str) -> bool:
    return bool(state.hold(me, foe)) and PRONE in state.fighter(foe).conditions


def _pinned(state: Position, me: str, foe: str) -> bool:
    hold = state.hold(me, foe)
    return hold is not None and hold.level == PINNED


def _unless_able_to_pin(state: Position, me: str, _foe: str) -> str:
    if not state.rulings.contests:
        return "Only the 2014 rules have a pin."
    return "" if state.sheet(me).grappler else "A pin takes the Grappler feat."


_HELD_DOWN = Goal(
    "{foe} held and prone",
    _held_down,
    still="{foe} still held and prone",
    label="take down",
    in_pile=("{foe} prone in {me}'s hold", "{foe} still prone in {me}'s hold"),
)
_PINNED = Goal(
    "{foe} pinned",
    _pinned,
    still="{foe} still pinned",
    label="pin",
    in_pile=("{foe} in {me}'s pin", "{foe} still in {me}'s pin"),
)


class FifthEditionPlans(CommonPlans[Sheet, Rulings]):
    plans = (
        Plan(
            id="hold",
            label="Holds on",
            summary="grapples, opening with a punch where that is allowed, and then attacks",
            then="grapple and attack",
            policy=_hold,
            goal=HOLD,
        ),
        Plan(
            id="take_down",
            label="Takes down",
            summary="grapples, shoves the held foe prone, and then attacks",
            then="grapple and shove",
            policy=_take_down,
            goal=_HELD_DOWN,
        ),
        Plan(
            id="pin",
            label="Goes for a pin",
            summary="grapples, tries for a pin each turn, and attacks once it is on",
            then="go for a pin",
            policy=_pin,
            goal=_PINNED,
            obstacle=_unless_able_to_pin,
        ),
        Plan(
            id="get_free",
            label="Gets free",
            summary="tries to escape each turn, and stands up once free; otherwise waits",
            then="keep trying to get free",
            policy=_get_free,
            goal=FREE,
        ),
        Plan(
            id="fight_back",
            label="Fights back",
            summary="makes every attack of the turn, held or not",
            then="keep attacking",
            policy=_fight_back,
        ),
        WAIT,
    )
    suggested = (("take_down",), ("get_free",))
    goals = COMMON_GOALS | {"take_down": _HELD_DOWN, "pin": _PINNED}
    usual_goal = "take_down"

    has_room = staticmethod(turn.has_room)


PLAYBOOK = FifthEditionPlans()
