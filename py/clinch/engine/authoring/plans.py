"""Plans: what a fighter is after, as a short policy. Each game keeps its own in `plans.py`."""

# The default hooks do nothing, and so ignore their arguments.
# ruff: noqa: ARG002

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from clinch.engine.authoring.questions import Choice
from clinch.engine.model.state import R, S, State, Wounds
from clinch.text.parsing import one_of


class Wish(NamedTuple):
    move: str
    options: Mapping[str, object] = {}


@dataclass(frozen=True)
class Goal(Generic[S, R]):
    words: str
    """Completes "… by round 5", with `{me}` and `{foe}` for the names."""
    reached: Callable[[State[S, R], str, str], bool]
    or_down: bool = True
    """A foe who is down counts too."""


@dataclass(frozen=True, kw_only=True)
class Plan(Generic[S, R]):
    """Each function takes the position, the fighter and the foe. None of them sees damage."""

    id: str
    label: str
    summary: str
    """Follows the fighter's name."""
    wishes: Callable[[State[S, R], str, str], Iterable[str | Wish]]
    """Moves, best first. The first that is legal is made."""
    prefers: tuple[str, ...] = ()
    """Answers to give in place of a choice's default."""
    goal: Goal[S, R] | None = None
    """With none, the plan is judged by the damage that it does."""
    obstacle: Callable[[State[S, R], str, str], str] = lambda _state, _me, _foe: ""
    """Why the fighter cannot follow it at all."""

    def answer(self, choice: Choice) -> str:
        offered = [option.id for option in choice.options]
        return next((wanted for wanted in self.prefers if wanted in offered), choice.default)


WAIT: Plan[Any, Any] = Plan(
    id="wait",
    label="Waits",
    summary="makes no move, but takes the default answer to every prompt",
    wishes=lambda _state, _me, _foe: (),
)


class Playbook(Generic[S, R]):
    """A game's plans, and what a forecast of them may forget. Forgetting only saves time."""

    plans: tuple[Plan[S, R], ...]
    suggested: tuple[tuple[str, ...], tuple[str, ...]]
    """For the fighter on top and for the other: the first that can apply is offered."""

    def plan(self, plan_id: object) -> Plan[S, R]:
        by_id = {plan.id: plan for plan in self.plans}
        return by_id[one_of(plan_id, by_id, "plan")]

    def simplify(self, state: State[S, R], mover: str, /) -> State[S, R]:
        """The position without what no plan's move can read, after `mover`'s turn or a round."""
        return state

    def simplify_wounds(self, wounds: Wounds, rounds: int, /) -> Wounds:
        """For a fighter with no hit points: wounds that change as these do for so many rounds."""
        return wounds
