"""What an AD&D fighter can be after, for the forecast."""

from collections.abc import Iterator

from clinch.engine.authoring import Hold, Wounds, with_mark
from clinch.engine.authoring.plans import FREE, HOLD, WAIT, Goal, Plan, Playbook
from clinch.rules.adnd.fighter import Sheet
from clinch.rules.adnd.position import LOCK, OPPORTUNITIES, PIN, Position, held_at
from clinch.rules.adnd.rulings import Rulings
from clinch.rules.adnd.wrestling import ROUNDS_BEFORE_PIN


def _pin(state: Position, me: str, foe: str) -> Iterator[str]:
    if state.hold(me, foe) and held_at(state, foe, PIN):
        return
    yield from ("grab", "pin", "squeeze", "wrestle", "break_free")


def _hurt(_state: Position, _me: str, _foe: str) -> Iterator[str]:
    yield from ("grab", "squeeze", "wrestle", "break_free")


def _hold(state: Position, me: str, foe: str) -> Iterator[str]:
    yield from ("grab", "secure")
    yield from _get_free(state, me, foe)


def _get_free(state: Position, me: str, foe: str) -> Iterator[str]:
    if state.hold(foe, me):
        yield from ("break_free", "wrestle")


def _fight_back(state: Position, me: str, foe: str) -> Iterator[str]:
    if not state.fighter(foe).down:
        yield from ("attack", "squeeze")
        yield from _get_free(state, me, foe)


def _pinned(state: Position, _me: str, foe: str) -> bool:
    return held_at(state, foe, PIN)


def _unless_two_hands(state: Position, me: str, _foe: str) -> str:
    return "A lock takes two hands." if state.sheet(me).hands < 2 else ""


def _unless_a_hand(state: Position, me: str, _foe: str) -> str:
    return "" if state.sheet(me).hands else "A grab takes a hand."


def _unless_armed(state: Position, me: str, _foe: str) -> str:
    sheet = state.sheet(me)
    return "" if sheet.hands or sheet.natural_attack else "An attack takes a hand, claw or bite."


class AdndPlans(Playbook[Sheet, Rulings]):
    plans = (
        Plan(
            id="pin",
            label="Goes for a pin",
            summary="grabs, wrestles for a lock, squeezes until a pin is allowed, then tries for "
            "it each round; when held, wrestles back",
            policy=_pin,
            prefers=("drop",),
            goal=Goal("{foe} pinned", _pinned, still="{foe} still pinned"),
            obstacle=_unless_two_hands,
        ),
        Plan(
            id="hurt",
            label="Squeezes",
            summary="grabs, wrestles for a lock and squeezes every round; when held, wrestles back",
            policy=_hurt,
            prefers=("drop",),
            obstacle=_unless_two_hands,
        ),
        Plan(
            id="hold",
            label="Holds on",
            summary="grabs, secures the hold and keeps it; when held, tries to get free",
            policy=_hold,
            goal=HOLD,
            obstacle=_unless_a_hand,
        ),
        Plan(
            id="get_free",
            label="Gets free",
            summary="breaks free by Strength, or wrestles out of a lock or pin; otherwise waits",
            policy=_get_free,
            goal=FREE,
        ),
        Plan(
            id="fight_back",
            label="Fights back",
            summary="attacks until the foe is down; with no attack open, squeezes or gets free",
            policy=_fight_back,
            obstacle=_unless_armed,
        ),
        WAIT,
    )
    suggested = (("pin", "fight_back"), ("get_free",))

    def simplify(self, state: Position, _mover: str) -> Position:
        fighters = state.fighters
        if state.rulings.opportunity_attacks == "unlimited":
            fighters = tuple(
                each._replace(marks=with_mark(each.marks, OPPORTUNITIES, 0)) for each in fighters
            )
        return state._replace(fighters=fighters, holds=tuple(map(_ageless, state.holds)))

    def simplify_wounds(self, wounds: Wounds, rounds: int) -> Wounds:
        # One point heals each round, so temporary damage beyond `rounds` makes no difference.
        temporary = wounds.damage - wounds.real
        return Wounds(rounds) if temporary >= rounds else Wounds(temporary, 0, wounds.carry)


def _ageless(hold: Hold) -> Hold:
    return hold._replace(rounds=min(hold.rounds, ROUNDS_BEFORE_PIN) if hold.level == LOCK else 0)


PLAYBOOK = AdndPlans()
