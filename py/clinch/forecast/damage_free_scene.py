"""A scene for the forecast. It records damage instead of applying it, so wounds cannot be read."""

from typing import Any, NamedTuple

from clinch.analysis.amounts import Amounts, Bundle
from clinch.engine.authoring.scene import Scene
from clinch.engine.model import events as ev
from clinch.engine.model.fold import apply
from clinch.engine.model.state import ACTED, DEAD, UNCONSCIOUS, AnyState
from clinch.errors import ClinchError
from clinch.forecast.matchup import MatchUp

Vital = str | None
"""`UNCONSCIOUS`, `DEAD` or neither, going by a fighter's wounds alone."""

_WORSENING: tuple[Vital, ...] = (None, UNCONSCIOUS, DEAD)


class ChainState(NamedTuple):
    state: AnyState  # with its fighters in the fight's order, in which rules go through them
    vitals: tuple[Vital, ...]  # by side


class Damage(NamedTuple):
    amounts: tuple[tuple[int, float], ...]  # rising, each with its chance; healing is negative
    kind: str


class DamageEvent(NamedTuple):
    side: int
    damage: Damage
    vital: Vital  # this run of the resolver assumes that the damage leaves the fighter so
    already_dead: bool
    alternatives: tuple[Vital, ...]  # each needs a run of its own
    replies_before: int


class DamageFreeScene(Scene[Any, Any]):
    def __init__(self, match: MatchUp, start: ChainState, assumed: tuple[Vital, ...]) -> None:
        """`assumed` is the vital state after each damage event. Further events change none."""
        super().__init__(match.rules, start.state)
        self._match, self._pair = match, match.names
        self.vitals = list(start.vitals)
        self.dealt: list[DamageEvent] = []
        self.replies: list[tuple[object, float]] = []
        self.edited: list[tuple[int, Any]] = []  # each side whose sheet changed, and the new sheet
        self.moments = [start.state]  # every state passed through, up to the round's end
        self._assumed = assumed
        self._bundles: list[Bundle] = []

    def emit(self, event: ev.Event) -> None:
        if isinstance(event, (ev.Wounded, ev.Ruled, ev.Added, ev.Removed, ev.Renamed)):
            raise ClinchError(
                "A forecast cannot follow a rule that sets wounds outright, "
                "changes a ruling or changes who is in the fight."
            )
        if isinstance(event, ev.Affected) and event.condition == DEAD and not event.on:
            raise ClinchError("A forecast cannot follow a rule that raises the dead.")
        number: Any = self.state.round
        if isinstance(event, ev.Advanced) and type(number) is not int:  # the round stays hidden
            advanced = apply(self.state._replace(round=1), event, self.rules.sheet)
            self.state = advanced._replace(round=number)
        else:
            super().emit(event)
        if not isinstance(event, (ev.Advanced, ev.Noted, ev.Rolled)):
            self.moments.append(self.state)
        if isinstance(event, ev.Edited) and event.name in self._pair:
            self.edited.append((self._side(event.name), self.state.sheet(event.name)))

    def mark(self, name: str, key: str, value: int = 1) -> None:
        if key == ACTED and value == 1:  # the old value may be hidden, and is not needed
            self.emit(ev.Marked(name, key, value))
        else:
            super().mark(name, key, value)

    def vital_state(self, name: str) -> Vital:
        if name in self._pair:
            return self.vitals[self._side(name)]
        wounds = self._match.state.fighter(name).wounds
        return self.rules.vital_state(self.state.sheet(name), self.rulings, wounds)

    def hurt(self, name: str, amount: int | Amounts, clause: str, kind: str = "") -> None:  # noqa: ARG002
        if name not in self._pair or not amount:  # a bystander's damage is not counted
            return
        fighter, side, heals = self.state.fighter(name), self._side(name), amount < 0
        dead, before, count = DEAD in fighter.conditions, self.vitals[side], len(self.dealt)
        if dead and heals:
            raise ClinchError("A forecast cannot follow a rule that heals the dead.")
        others: tuple[Vital, ...] = ()
        if not dead and self.rules.health(fighter.sheet) is not None:
            rank = _WORSENING.index(before)
            others = _WORSENING[:rank] if heals else _WORSENING[rank + 1 :]
        vital = self.vitals[side] = self._assumed[count] if count < len(self._assumed) else before
        damage = Damage(self._distribution(amount), kind)
        self.dealt.append(DamageEvent(side, damage, vital, dead, others, len(self.replies)))
        if not heals or vital != before:
            self.follow_vital_state(name, before)

    def _distribution(self, amount: int | Amounts) -> tuple[tuple[int, float], ...]:
        if not isinstance(amount, Amounts):
            return ((amount, 1.0),)
        if amount.bundle in self._bundles:  # `bundling` then runs each result on its own
            raise TypeError("Two amounts from one roll are not independent.")
        self._bundles.append(amount.bundle)
        return tuple(sorted(amount.chances().items()))

    def _side(self, name: str) -> int:
        return self._pair.index(name)
