"""What the d20 games' playbooks share."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from clinch.engine.authoring import Model, State, Wounds
from clinch.engine.authoring.plans import Candidate, Playbook

S = TypeVar("S", bound=Model)
R = TypeVar("R", bound=Model)

Moves = Iterator[str | Candidate]
Policy = Callable[[State[S, R], str, str], Moves]


class CommonPlans(Playbook[S, R]):
    """A turn has several moves, and no rule reads a hold's age or wounds that drop nobody."""

    drops_by_total = True
    several_moves = True

    def simplify(self, state: State[S, R], _mover: str, /) -> State[S, R]:
        return state._replace(holds=tuple(hold._replace(rounds=0) for hold in state.holds))

    def simplify_wounds(self, _wounds: Wounds, _rounds: int, _rulings: R, /) -> Wounds:
        return Wounds()
