"""Plans: what a fighter is after, as a short policy. Each game keeps its own in `plans.py`."""

# The default hooks do nothing, and so ignore their arguments.
# ruff: noqa: ARG002

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from clinch.engine.authoring.moves import Attempt
from clinch.engine.authoring.questions import Choice
from clinch.engine.model.state import ACTED, THIS_ROUND, R, S, State, Wounds
from clinch.text.parsing import one_of


class Candidate(NamedTuple):
    move: str
    options: Mapping[str, object] = {}


@dataclass(frozen=True)
class Goal(Generic[S, R]):
    words: str
    """Completes "… by round 5", with `{me}` and `{foe}` for the names."""
    reached: Callable[[State[S, R], str, str], bool]
    or_down: bool = True
    """A foe who is down counts too."""
    still: str = ""
    """Completes "… after round 5", for a goal that is already met. By default, `words` does."""
    label: str = ""
    """Completes "Aim: …". Every goal in `Playbook.goals` has one."""
    in_pile: tuple[str, str] | None = None
    """`words` and `still` for a pile, if another's hold would make those read as untrue."""


FREE: Goal[Any, Any] = Goal(
    "{me} free",
    lambda state, me, foe: not state.hold(foe, me),
    or_down=False,
    still="{me} still free",
    label="get free",
    in_pile=("{me} free of {foe}", "{me} still free of {foe}"),
)
HOLD: Goal[Any, Any] = Goal(
    "{foe} held",
    lambda state, me, foe: bool(state.hold(me, foe)),
    still="{foe} still held",
    label="hold",
    in_pile=("{foe} in {me}'s hold", "{foe} still in {me}'s hold"),
)
DOWN: Goal[Any, Any] = Goal(
    "{foe} down",
    lambda state, _me, foe: state.fighter(foe).down,
    or_down=False,
    still="{foe} still down",
    label="knock out",
)
COMMON_GOALS: dict[str, Goal[Any, Any]] = {"free": FREE, "hold": HOLD, "down": DOWN}


@dataclass(frozen=True, kw_only=True)
class Plan(Generic[S, R]):
    """Each function takes the state, the fighter and the foe. Only `obstacle` may read wounds."""

    id: str
    label: str
    summary: str
    """Follows the fighter's name."""
    then: str = ""
    """Completes "… then …" in advice, such as "keep fighting back"."""
    then_until_goal: str = ""
    """In place of `then` where advice stops at the plan's own goal, if `then` goes past it."""
    policy: Callable[[State[S, R], str, str], Iterable[str | Candidate]]
    """Moves, best first. The first that is legal is made."""
    prefers: tuple[str, ...] = ()
    """Answers to give in place of a choice's default. "clause:answer" is for one clause only."""
    goal: Goal[S, R] | None = None
    """With none, the goal is `DOWN`."""
    obstacle: Callable[[State[S, R], str, str], str] = lambda _state, _me, _foe: ""
    """Why the fighter cannot follow it at all."""
    caveat: Callable[[State[S, R], str, str], str] = lambda _state, _me, _foe: ""
    """What the figures leave out when the fighter follows it."""

    def answer(self, choice: Choice) -> str:
        offered = [option.id for option in choice.options]
        wanted = (each.removeprefix(f"{choice.clause}:") for each in self.prefers)
        return next((each for each in wanted if each in offered), choice.default)


WAIT: Plan[Any, Any] = Plan(
    id="wait",
    label="Waits",
    summary="makes no move, but takes the default answer to every prompt",
    then="wait",
    policy=lambda _state, _me, _foe: (),
)


class Playbook(Generic[S, R]):
    """A game's plans. The optional `simplify` hooks speed a forecast up by merging states."""

    plans: tuple[Plan[S, R], ...]
    suggested: tuple[tuple[str, ...], tuple[str, ...]]
    """Plan ids for the holder, then for the other. The first with no obstacle is offered."""
    goals: Mapping[str, Goal[S, R]] = COMMON_GOALS
    """What advice can aim for, by id: `COMMON_GOALS`, and the game's own."""
    usual_goal: str = "hold"
    """The aim of a fighter who is not held."""
    drops_by_total: bool = False
    """Wounds drop nobody until their `damage` reaches the fighter's `health`, and no blow adds
    more than its amount. If so, a forecast stops following wounds that will stay short of that."""
    wound_notes: tuple[str, ...] = ()
    """Sentences on what wounds do in play but not in a forecast, apart from `RuleSet.dying`."""
    several_moves: bool = False
    """A turn goes on, with the policy asked afresh after each move, until it gives no legal move
    that `has_room`. The game counts what the turn has used in marks that end with the round."""

    def goal_for(self, state: State[S, R], me: str, foe: str, /) -> str:
        """`usual_goal`, unless that is too far off for this fighter to steer by."""
        return self.usual_goal

    def notes_on_wounds(self, state: State[S, R], name: str, /) -> Iterator[str]:
        """Why damage that a plan deals may not drop this fighter, who has hit points."""
        yield from ()

    def has_room(
        self, state: State[S, R], name: str, attempt: Attempt[Any], move_id: str, /
    ) -> bool:
        """With `several_moves`, whether what is left of this fighter's turn allows the move."""
        return True

    def turn_begun(self, state: State[S, R], name: str, /) -> bool:
        """Whether the game has counted a move of this turn. One who has acted without is done."""
        return any(k.startswith(THIS_ROUND) and k != ACTED for k, _ in state.fighter(name).marks)

    def plan(self, plan_id: object) -> Plan[S, R]:
        by_id = {plan.id: plan for plan in self.plans}
        return by_id[one_of(plan_id, by_id, "plan")]

    def simplify(self, state: State[S, R], mover: str, /) -> State[S, R]:
        """Clear the counts that can no longer matter. `mover` is empty after a round's end.

        With `several_moves` it follows each move, so it must keep what the turn has used.
        """
        return state

    def simplify_pile(self, state: State[S, R], pair: tuple[str, str], /) -> State[S, R]:
        """Clear whatever of the bystanders and their holds cannot matter to the pair."""
        return state

    def pile_notes(self, state: State[S, R], pair: tuple[str, str], /) -> Iterable[str]:
        """Sentences on what goes on in this pile, though its bystanders make no move."""
        return ()

    def simplify_wounds(self, wounds: Wounds, rounds: int, rulings: R, /) -> Wounds:
        """Simpler wounds that gain and heal alike for `rounds`. Used if they drop nobody."""
        return wounds
