"""What an AD&D fighter can be after, for the forecast."""

from collections.abc import Iterator

from clinch.engine.authoring import ANY_HIT, Hold, Wounds
from clinch.engine.authoring.plans import (
    COMMON_GOALS,
    FREE,
    HOLD,
    WAIT,
    Candidate,
    Goal,
    Plan,
    Playbook,
)
from clinch.rules.adnd import piles
from clinch.rules.adnd.arms import FISTS, in_hand, listed_arms
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.position import (
    ATTACKS_MADE,
    LOCK,
    OPPORTUNITIES,
    PIN,
    USED,
    Position,
    held_at,
)
from clinch.rules.adnd.rulings import Rulings
from clinch.rules.adnd.ways_out import ways_out

Moves = Iterator[str | Candidate]

_INVITING = ("drop", "grab.opportunity:pass")  # a foe's grab is the quickest way to a wrestle


def _take_hold(state: Position, me: str, foe: str) -> Moves:
    """An attack that seizes on any hit beats a grab, which beats one that seizes only sometimes."""
    if state.hold_between(me, foe):
        return
    seizing = sorted((arm.seizes, arm.name) for arm in listed_arms(state.sheet(me)) if arm.seizes)
    yield from (Candidate("attack", {"using": name}) for die, name in seizing if die == ANY_HIT)
    yield "grab"
    yield from (Candidate("attack", {"using": name}) for die, name in seizing if die > ANY_HIT)


def _pin(state: Position, me: str, foe: str) -> Moves:
    hold = state.hold(me, foe)
    if hold and held_at(state, foe, PIN):
        return
    yield from _take_hold(state, me, foe)
    # Hugging from a looser hold would never lead to a lock. The round's end still offers the hug.
    yield from ("pin", "squeeze") if hold and hold.level == LOCK else ()
    yield from ("wrestle", "break_free")


def _lock(state: Position, me: str, foe: str) -> Moves:
    if not _locked(state, me, foe):
        yield from _out_of_lock(state, me, foe)
        yield from _pin(state, me, foe)


def _bide(state: Position, me: str, foe: str) -> Moves:
    """A knife is the best answer to a pin, but a foe who starts to wrestle has to drop it."""
    hold, weapon = state.hold_between(me, foe), in_hand(state.sheet(foe))
    if hold and hold.level not in {LOCK, PIN} and weapon and weapon.is_knife:
        return
    yield from _out_of_lock(state, me, foe)
    yield from _pin(state, me, foe)


def _out_of_lock(state: Position, me: str, foe: str) -> list[str]:
    hold = state.hold(foe, me)
    return ways_out(state, me, foe) if hold and hold.level == LOCK else []


def _turn_tables(state: Position, me: str, foe: str) -> Moves:
    yield from ways_out(state, me, foe)
    yield from _take_hold(state, me, foe)


def _hurt(state: Position, me: str, foe: str) -> Moves:
    yield from _take_hold(state, me, foe)
    yield from ("squeeze", "wrestle", "break_free")


def _hold(state: Position, me: str, foe: str) -> Moves:
    yield from _take_hold(state, me, foe)
    yield "secure"
    yield from _get_free(state, me, foe)


def _get_free(state: Position, me: str, foe: str) -> Iterator[str]:
    if state.hold(foe, me):
        yield from ("break_free", "wrestle")


def _fight_back(state: Position, me: str, foe: str) -> Moves:
    if not state.fighter(foe).down:
        yield "attack"
        sheet = state.sheet(me)
        yield from (Candidate("attack", {"using": arm.name}) for arm in listed_arms(sheet))
        if (weapon := in_hand(sheet)) and weapon.shoots:
            yield Candidate("attack", {"using": FISTS.name})
        yield "squeeze"
        yield from _get_free(state, me, foe)


def _locked(state: Position, me: str, foe: str) -> bool:
    hold = state.hold(me, foe)
    return hold is not None and hold.level in {LOCK, PIN}


def _pinned(state: Position, _me: str, foe: str) -> bool:
    return held_at(state, foe, PIN)


def _unless_two_hands(state: Position, me: str, _foe: str) -> str:
    return "A lock takes two hands." if state.sheet(me).hands < 2 else ""


def _unless_a_hand(state: Position, me: str, _foe: str) -> str:
    sheet = state.sheet(me)
    seizes = any(attack.seizes for attack in sheet.listed_attacks)
    return "" if sheet.hands or seizes else "A grab takes a hand."


def _unless_able_to_squeeze(state: Position, me: str, foe: str) -> str:
    if not state.sheet(me).hug:
        return _unless_two_hands(state, me, foe)
    return "" if state.hold(me, foe) else _unless_a_hand(state, me, foe)


def _unless_armed(state: Position, me: str, _foe: str) -> str:
    sheet = state.sheet(me)
    natural = sheet.natural_attack or any(not arm.hands for arm in listed_arms(sheet))
    return "" if sheet.hands or natural else "An attack takes a hand, claw or bite."


_LOCKED = Goal(
    "{foe} in a lock",
    _locked,
    still="{foe} still in a lock",
    label="lock",
    in_pile=("{foe} in {me}'s lock", "{foe} still in {me}'s lock"),
)
_PINNED = Goal("{foe} pinned", _pinned, still="{foe} still pinned", label="pin")


class AdndPlans(Playbook[Sheet, Rulings]):
    plans = (
        Plan(
            id="pin",
            label="Goes for a pin",
            summary="grabs, wrestles for a lock, squeezes until a pin is allowed, then tries for "
            "it each round; when held, wrestles back",
            then="go for a pin",
            policy=_pin,
            prefers=("drop",),
            goal=_PINNED,
            obstacle=_unless_two_hands,
        ),
        Plan(
            id="hurt",
            label="Squeezes",
            summary="takes hold and squeezes every round, wrestling for a lock first unless a hug "
            "needs none; when held, wrestles back",
            then="wrestle and squeeze",
            policy=_hurt,
            prefers=("drop",),
            obstacle=_unless_able_to_squeeze,
        ),
        Plan(
            id="hold",
            label="Holds on",
            summary="grabs, secures the hold and keeps it; when held, tries to get free",
            then="get a hold and keep it",
            policy=_hold,
            goal=HOLD,
            obstacle=_unless_a_hand,
        ),
        Plan(
            id="get_free",
            label="Gets free",
            summary="breaks free by Strength, or wrestles out of a lock or pin; otherwise waits",
            then="keep trying to get free",
            policy=_get_free,
            goal=FREE,
        ),
        Plan(
            id="fight_back",
            label="Fights back",
            summary="attacks until the foe is down; with no attack open, squeezes or gets free",
            then="keep attacking",
            policy=_fight_back,
            obstacle=_unless_armed,
        ),
        Plan(
            id="lock",
            label="Keeps a lock",
            summary="grabs or lets the foe grab, wrestles for a lock and keeps it; when in a "
            "lock, takes the likeliest way out",
            then="go for a lock, and let any grab come",
            policy=_lock,
            prefers=_INVITING,
            goal=_LOCKED,
            obstacle=_unless_two_hands,
        ),
        Plan(
            id="bide",
            label="Bides for a pin",
            summary="grabs or lets the foe grab, leaves a foe with a knife to start the wrestling, "
            "and goes for a pin; when in a lock, takes the likeliest way out",
            then="go for a pin, let any grab come, and wait out a knife",
            policy=_bide,
            prefers=_INVITING,
            goal=_PINNED,
            obstacle=_unless_two_hands,
        ),
        Plan(
            id="turn_tables",
            label="Turns the tables",
            summary="takes the likeliest way out of a hold, by Strength, a blow or wrestling, and "
            "grabs once free",
            then="get out, and grab once free",
            then_until_goal="take the likeliest way out",
            policy=_turn_tables,
            prefers=("drop",),
            goal=FREE,
        ),
        WAIT,
    )
    suggested = (("pin", "fight_back"), ("get_free",))
    goals = COMMON_GOALS | {"lock": _LOCKED, "pin": _PINNED}
    usual_goal = "pin"
    drops_by_total = True

    simplify_pile = staticmethod(piles.simplify_pile)
    pile_notes = staticmethod(piles.pile_notes)

    def goal_for(self, state: Position, me: str, foe: str) -> str:
        # A pin takes two rounds of a lock first, so from further off its chance is next to none.
        if _locked(state, me, foe):
            return "pin"
        return "hold" if _unless_two_hands(state, me, foe) else "lock"

    def simplify(self, state: Position, _mover: str) -> Position:
        # A forecast gives a fighter one move a round, so the attacks made need no counting.
        idle: tuple[str, ...] = (ATTACKS_MADE, USED)
        if state.rulings.opportunity_attacks == "unlimited":
            idle += (OPPORTUNITIES,)
        fighters = tuple(
            each._replace(marks=tuple(mark for mark in each.marks if not mark[0].startswith(idle)))
            for each in state.fighters
        )
        holds = tuple(_ageless(hold, state.rulings) for hold in state.holds)
        return state._replace(fighters=fighters, holds=holds)

    def simplify_wounds(self, wounds: Wounds, rounds: int, rulings: Rulings) -> Wounds:
        # Temporary damage beyond what these rounds can heal makes no difference.
        temporary, healable = wounds.damage - wounds.real, rounds * rulings.recovery
        return Wounds(healable) if temporary >= healable else Wounds(temporary, 0, wounds.carry)


def _ageless(hold: Hold, rulings: Rulings) -> Hold:
    oldest = rulings.rounds_before_pin if hold.level == LOCK else 0
    return hold._replace(rounds=min(hold.rounds, oldest))


PLAYBOOK = AdndPlans()
