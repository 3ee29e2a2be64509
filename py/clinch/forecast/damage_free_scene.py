"""A scene with no damage in it: blows are written down, and what they do is given in advance."""

from typing import Any, NamedTuple

from clinch.analysis.amounts import Amounts, Bundle
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import Scene
from clinch.engine.model import events as ev
from clinch.engine.model.state import DEAD, UNCONSCIOUS, AnyState

Vital = str | None
"""What a fighter's wounds alone make them."""

_WORSENING: tuple[Vital, ...] = (None, UNCONSCIOUS, DEAD)


class Position(NamedTuple):
    state: AnyState
    """Of the two fighters alone, with no wounds, and with nobody marked as having acted."""
    vitals: tuple[Vital, ...]


class Harm(NamedTuple):
    amounts: tuple[tuple[int, float], ...]
    """Rising, each with its chance. All are damage, or all are healing."""
    kind: str


class Blow(NamedTuple):
    side: int
    harm: Harm
    leaves: Vital
    """A run of the resolver stands only for the wounds and amounts that come to this."""
    on_the_dead: bool
    others: tuple[Vital, ...]
    """What else it could leave."""
    asked: int
    """How many questions came before it."""


class Sketch(Scene[Any, Any]):
    def __init__(self, rules: AnyRules, position: Position, script: tuple[Vital, ...]) -> None:
        """`script` is what the first blows leave. Later ones leave a fighter as they were."""
        super().__init__(rules, position.state)
        self.vitals = list(position.vitals)
        self.blows: list[Blow] = []
        self.replies: list[tuple[object, float]] = []
        self._script = script
        self._dealt: list[Bundle] = []

    def emit(self, event: ev.Event) -> None:
        if isinstance(event, ev.Wounded):
            raise AssertionError("A forecast follows only damage that goes through `hurt`.")
        super().emit(event)

    def vital_state(self, name: str) -> Vital:
        return self.vitals[self._side(name)]

    def hurt(self, name: str, amount: int | Amounts, clause: str, kind: str = "") -> None:  # noqa: ARG002
        if not amount:
            return
        fighter, side, harms = self.state.fighter(name), self._side(name), amount > 0
        dead, before = DEAD in fighter.conditions, self.vitals[side]
        others: tuple[Vital, ...] = ()
        if not dead and self.rules.health(fighter.sheet) is not None:
            rank = _WORSENING.index(before)
            others = _WORSENING[rank + 1 :] if harms else _WORSENING[:rank]
        scripted = len(self.blows) < len(self._script)
        leaves = self.vitals[side] = self._script[len(self.blows)] if scripted else before
        harm = Harm(self._spelled_out(amount), kind)
        self.blows.append(Blow(side, harm, leaves, dead, others, len(self.replies)))
        if harms or leaves != before:
            self.follow_vital_state(name, before)

    def _spelled_out(self, amount: int | Amounts) -> tuple[tuple[int, float], ...]:
        if not isinstance(amount, Amounts):
            return ((amount, 1.0),)
        if amount.bundle in self._dealt:
            raise TypeError("Two blows from one bundle are not independent.")
        self._dealt.append(amount.bundle)
        return tuple(sorted(amount.chances().items()))

    def _side(self, name: str) -> int:
        return 0 if self.state.fighters[0].name == name else 1
