"""What advice is asked for the pair on screen, and how long each pick is remembered."""

from dataclasses import dataclass, field
from typing import NamedTuple
from weakref import WeakKeyDictionary

from clinch.app.focus import actor_and_target
from clinch.app.library import SavedFight
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError
from clinch.forecast.advice import usual_goal
from clinch.forecast.matchup import AnyPlan, likely_plans, obstacle
from clinch.forecast.plans import playbook_of

_FREE = "free"
_Standing = tuple[str, str, bool, bool]


class Asked(NamedTuple):
    actor: str
    opponent: str
    goal: str
    plan: str
    """The opponent's."""
    rounds: int | None
    """None until the game master picks."""


@dataclass
class _Picks:
    """These last until the page is closed. Aims are stored with the fight."""

    rounds: int | None = None
    plans: dict[_Standing, str] = field(default_factory=dict)


_PICKS: WeakKeyDictionary[SavedFight, _Picks] = WeakKeyDictionary()


def asked_now(fight: SavedFight) -> Asked:
    rules, state = fight.referee.rules, fight.referee.state
    actor, opponent = actor_and_target(fight)
    if not opponent:
        raise ClinchError("Advice needs two fighters. Add another first.")
    picks = _PICKS.setdefault(fight, _Picks())
    plan = picks.plans.get(_standing(state, actor, opponent), "")
    if plan not in {each.id for each in open_plans(fight, actor, opponent)}:
        plan = likely_plans(rules, state, actor, opponent)[opponent]
    return Asked(actor, opponent, goal_of(fight, actor, opponent), plan, picks.rounds)


def at_peace(state: AnyState, asked: Asked) -> bool:
    """The two are of one side, and neither holds the other."""
    actor, opponent = asked[:2]
    same_side = state.fighter(actor).side == state.fighter(opponent).side
    return same_side and not (state.hold(actor, opponent) or state.hold(opponent, actor))


def open_plans(fight: SavedFight, actor: str, opponent: str) -> list[AnyPlan]:
    """Those that the opponent can follow."""
    plans = playbook_of(fight.referee.rules).plans
    return [plan for plan in plans if not obstacle(fight.referee.state, plan, opponent, actor)]


def goal_of(fight: SavedFight, actor: str, opponent: str) -> str:
    """Being seized sets a picked aim aside, and getting free ends the aim of getting free."""
    rules, state = fight.referee.rules, fight.referee.state
    goal, was_held = fight.head.aims.get(actor, ("", False))
    held = bool(state.hold(opponent, actor))
    lapsed = not was_held if held else was_held and goal == _FREE
    if lapsed or goal not in playbook_of(rules).goals:
        return usual_goal(rules, state, actor, opponent)
    return goal


def pick_goal(fight: SavedFight, asked: Asked, goal: str) -> None:
    state = fight.referee.state
    here = {fighter.name for fighter in state.fighters}
    aims = {name: aim for name, aim in fight.head.aims.items() if name in here}
    held = bool(state.hold(asked.opponent, asked.actor))
    fight.remember(aims=aims | {asked.actor: (goal, held)})


def pick_rounds(fight: SavedFight, rounds: int) -> None:
    _PICKS[fight].rounds = rounds


def pick_plan(fight: SavedFight, asked: Asked, plan: str) -> None:
    _PICKS[fight].plans[_standing(fight.referee.state, asked.actor, asked.opponent)] = plan


def _standing(state: AnyState, actor: str, opponent: str) -> _Standing:
    """An opponent's plan is picked for a pair, and for who holds whom."""
    return actor, opponent, bool(state.hold(actor, opponent)), bool(state.hold(opponent, actor))
