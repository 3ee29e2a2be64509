"""What an Anima fighter can be after, for the forecast."""

from collections.abc import Iterator

from clinch.engine.authoring import DEAD, Fighter, Wounds, listed, with_mark
from clinch.engine.authoring.plans import COMMON_GOALS, FREE, WAIT, Goal, Plan, Playbook
from clinch.rules.anima import piles
from clinch.rules.anima.fighter import Sheet
from clinch.rules.anima.impacts import missing_grades
from clinch.rules.anima.position import DEFENCES, KNOCKED_DOWN, REMINDERS, STRANGLED, Position
from clinch.rules.anima.rulings import Rulings
from clinch.rules.anima.tables import PARTIAL


def _get_free(state: Position, me: str, foe: str) -> Iterator[str]:
    yield "escape" if state.hold(foe, me) else "stand_up"


def _trap(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from _get_free(state, me, foe)
    if not _held_tight(state, me, foe):
        yield "trap"


def _strangle(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from _get_free(state, me, foe)
    if DEAD not in state.fighter(foe).conditions:
        yield "strangle" if state.hold(me, foe) else "trap"


def _choke(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from (move for move in _strangle(state, me, foe) if move != "stand_up")
    if not (state.fighter(foe).down or _held_tight(state, me, foe)):
        yield "trap"


def _hurt(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from _get_free(state, me, foe)
    if not state.fighter(foe).down:
        yield from ("crush", "trap")


def _throw(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from _get_free(state, me, foe)
    if not state.fighter(foe).down:
        yield from ("throw", "trap")


def _take_down(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from _get_free(state, me, foe)
    if not state.fighter(foe).down:
        yield "attack" if _knocked_down(state, me, foe) else "take_down"


def _topple(state: Position, me: str, foe: str) -> Iterator[str]:
    if not state.fighter(foe).down:
        yield "strangle"  # a foe who passes out needs no taking down
        yield "attack" if _knocked_down(state, me, foe) else "take_down"


def _fight_back(state: Position, _me: str, foe: str) -> Iterator[str]:
    if not state.fighter(foe).down:
        yield "attack"


def _held_tight(state: Position, me: str, foe: str) -> bool:
    hold = state.hold(me, foe)
    return hold is not None and hold.level != PARTIAL


def _knocked_down(state: Position, _me: str, foe: str) -> bool:
    return KNOCKED_DOWN in state.fighter(foe).conditions


def _strangled(state: Position, _me: str, foe: str) -> bool:
    return STRANGLED in state.fighter(foe).conditions


def _unless_able_to_trap(state: Position, me: str, foe: str) -> str:
    sheet = state.sheet(me)
    unable = sheet.armed and not sheet.weapon_grip and not state.hold(me, foe)
    return "A Trap takes bare hands or a trapping weapon." if unable else ""


def _unless_able_to_throw(state: Position, me: str, foe: str) -> str:
    if not state.rulings.house_maneuvers:
        return "The throw is a house maneuver, and this table has those off."
    return _unless_able_to_trap(state, me, foe)


def _impacts_left_out(state: Position, me: str, _foe: str) -> str:
    if not (grades := missing_grades(state, me)):
        return ""
    return (
        f"No impact damage is entered for grade {listed(grades)}, so such a throw by {me} counts "
        "as doing no damage. Enter the figures under House rules."
    )


_HELD_TIGHT = Goal(
    "{foe} held tight",
    _held_tight,
    still="{foe} still held tight",
    label="hold tight",
    in_pile=("{foe} in {me}'s tight hold", "{foe} still in {me}'s tight hold"),
)
_STRANGLED = Goal("{foe} strangled", _strangled, still="{foe} still strangled", label="strangle")
_ON_THE_GROUND = Goal(
    "{foe} on the ground", _knocked_down, still="{foe} still on the ground", label="take down"
)


class AnimaPlans(Playbook[Sheet, Rulings]):
    plans = (
        Plan(
            id="trap",
            label="Traps",
            summary="traps until the foe is at least mostly immobilized, then holds on; escapes or "
            "stands up first",
            then="go for a tight hold",
            policy=_trap,
            goal=_HELD_TIGHT,
            obstacle=_unless_able_to_trap,
        ),
        Plan(
            id="strangle",
            label="Strangles",
            summary="traps, then strangles and keeps it up; escapes or stands up first",
            then="go for a strangle",
            policy=_strangle,
            goal=_STRANGLED,
            obstacle=_unless_able_to_trap,
        ),
        Plan(
            id="hurt",
            label="Crushes",
            summary="traps until a crush is allowed, then crushes until the foe is down; escapes "
            "or stands up first",
            then="hold tight and crush",
            policy=_hurt,
            obstacle=_unless_able_to_trap,
        ),
        Plan(
            id="take_down",
            label="Takes down",
            summary="tries a Take Down, and attacks a foe who is on the ground; escapes or stands "
            "up first",
            then="go for a Take Down",
            policy=_take_down,
            goal=_ON_THE_GROUND,
        ),
        Plan(
            id="get_free",
            label="Gets free",
            summary="escapes when held, and stands up when free; otherwise waits",
            then="keep trying to get free",
            policy=_get_free,
            goal=FREE,
        ),
        Plan(
            id="fight_back",
            label="Fights back",
            summary="attacks, even when held or on the ground, until the foe is down",
            then="keep attacking",
            policy=_fight_back,
        ),
        Plan(
            id="throw",
            label="Throws",
            summary="traps until a throw is allowed, throws, and starts again; escapes or stands "
            "up first",
            then="hold tight and throw",
            policy=_throw,
            goal=_ON_THE_GROUND,
            obstacle=_unless_able_to_throw,
            caveat=_impacts_left_out,
        ),
        Plan(
            id="topple",
            label="Takes down from anywhere",
            summary="strangles a foe who is already held; then tries a Take Down, even when held "
            "or on the ground, and attacks a foe who is on the ground",
            then="strangle if holding, or else try a Take Down",
            policy=_topple,
            goal=_ON_THE_GROUND,
        ),
        Plan(
            id="choke",
            label="Strangles from anywhere",
            summary="traps, strangles, then traps again until the hold is tight; escapes first, "
            "but never stands up",
            then="strangle and tighten, never standing up",
            policy=_choke,
            goal=_STRANGLED,
            obstacle=_unless_able_to_trap,
        ),
        WAIT,
    )
    suggested = (("trap", "take_down"), ("get_free",))
    goals = COMMON_GOALS | {
        "trap": _HELD_TIGHT,
        "take_down": _ON_THE_GROUND,
        "strangle": _STRANGLED,
    }
    usual_goal = "trap"
    drops_by_total = True

    simplify_pile = staticmethod(piles.simplify_pile)
    pile_notes = staticmethod(piles.pile_notes)

    def goal_for(self, state: Position, me: str, foe: str) -> str:
        if not _unless_able_to_trap(state, me, foe):
            return "trap"
        return "take_down" if state.sheet(foe).life_points is None else "down"

    def simplify(self, state: Position, mover: str) -> Position:
        fighters = tuple(_simplified(fighter, mover) for fighter in state.fighters)
        holds = tuple(hold._replace(rounds=0) for hold in state.holds)
        return state._replace(fighters=fighters, holds=holds)

    def simplify_wounds(self, _wounds: Wounds, _rounds: int, _rulings: Rulings) -> Wounds:
        return Wounds()


def _simplified(fighter: Fighter[Sheet], mover: str) -> Fighter[Sheet]:
    if DEAD in fighter.conditions:
        return fighter._replace(marks=())
    if any(key in REMINDERS for key, _ in fighter.marks):
        fighter = fighter._replace(marks=tuple(m for m in fighter.marks if m[0] not in REMINDERS))
    if fighter.name == mover:
        return fighter
    # The mover's turn is over, so the other fighter will not defend again this round.
    return fighter._replace(marks=with_mark(fighter.marks, DEFENCES, 0))


PLAYBOOK = AnimaPlans()
