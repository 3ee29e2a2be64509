"""A move's exact odds, from the resolver that plays it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from clinch.analysis.amounts import Amounts, bundling
from clinch.analysis.paths import CERTAIN, Path, Unknown, paths
from clinch.dice.checks import Check
from clinch.dice.distribution import Chance
from clinch.engine.authoring.moves import FAILURE
from clinch.engine.authoring.questions import Fork, Resolution
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import AnyScene, Scene
from clinch.engine.model import events as ev
from clinch.engine.model.fields import Model
from clinch.engine.model.fold import apply
from clinch.engine.model.memo import per_position
from clinch.engine.model.state import AnyState
from clinch.engine.play.legality import Legality

_HASHABLE = frozenset({ev.Marked, ev.Held, ev.Freed, ev.Affected})


@dataclass(frozen=True)
class Odds:
    success: Chance
    outcomes: Mapping[str, Chance]
    """By outcome id, with `failure` for all that is not a success. They sum to 1."""


class _Branch(NamedTuple):
    """The outcomes of all the paths that start with the same replies."""

    outcomes: dict[str, Chance]
    likeliest: tuple[bool, Chance]
    """Whether any path succeeds, and the chance of the likeliest. A success outranks a failure."""
    checks: tuple[Check, ...]
    """The checks on that likeliest path."""


def odds_of(rules: AnyRules, state: AnyState, legality: Legality) -> tuple[Odds, tuple[Check, ...]]:
    """The odds with default choices, and the checks that decide the likeliest way to succeed."""

    def begin() -> tuple[AnyScene, Resolution[None]]:
        scene = BundledScene(rules, state)
        return scene, legality.move.resolve(scene, legality.attempt)

    found = bundling(lambda replies: list(paths(begin, until_settled=True, replies_to=replies)))
    return odds_over(found, legality.move.successes)


def odds_over(
    found: Sequence[Path], successes: Mapping[str, str]
) -> tuple[Odds, tuple[Check, ...]]:
    """The same, from paths that stop where their outcome is settled."""
    root = _merge(found, 0, successes)
    outcomes = {key: root.outcomes.get(key, Fraction(0)) for key in (*successes, FAILURE)}
    success = sum((outcomes[outcome] for outcome in successes), CERTAIN * 0)
    return Odds(min(success, CERTAIN), outcomes), root.checks


def _merge(found: Sequence[Path], depth: int, successes: Mapping[str, str]) -> _Branch:
    """Sum up paths that share their first `depth` replies."""
    scene, questions, _ = found[0]
    if depth == len(questions):
        outcome = scene.outcome if scene.outcome and scene.outcome in successes else FAILURE
        return _Branch({outcome: CERTAIN}, (outcome != FAILURE, CERTAIN), ())
    groups = [list(group) for _, group in groupby(found, lambda path: id(path.replies[depth]))]
    branches = [(each[0].replies[depth][1], _merge(each, depth + 1, successes)) for each in groups]
    first = branches[0][1]
    alike = len(branches) > 1 and all(branch.outcomes == first.outcomes for _, branch in branches)
    if alike and all(branch.checks for _, branch in branches):
        return first  # a roll with no bearing on the outcome must not turn fractions into floats
    outcomes: dict[str, Chance] = {}
    for chance, branch in branches:
        for outcome, share in branch.outcomes.items():
            outcomes[outcome] = outcomes.get(outcome, 0) + chance * share
    likeliest, checks = max(
        (((b.likeliest[0], chance * b.likeliest[1]), b.checks) for chance, b in branches),
        key=lambda each: each[0],
    )
    asked = questions[depth]
    check = asked.checks[asked.choice.default] if isinstance(asked, Fork) else asked
    return _Branch(outcomes, likeliest, (check, *checks) if isinstance(check, Check) else checks)


@per_position
def _after(state: AnyState, _kind: type, event: ev.Event, sheet: type[Model]) -> AnyState:
    return apply(state, event, sheet)


class BundledScene(Scene[Any, Any]):
    def emit(self, event: ev.Event) -> None:
        """Paths that begin alike share their states, and so all that is kept `per_position`."""
        if type(event) in _HASHABLE:
            self.state = _after(self.state, type(event), event, self.rules.sheet)
            self.events.append(event)
        else:
            super().emit(event)

    def hurt(self, name: str, amount: int | Amounts, clause: str, kind: str = "") -> None:
        """Amounts that leave a fighter in the same vital state can stay together."""
        if not isinstance(amount, Amounts):
            super().hurt(name, amount, clause, kind)
            return
        rules, fighter = self.rules, self.state.fighter(name)

        def effect(damage: int) -> object:
            wounds = rules.wounded(fighter.sheet, fighter.wounds, damage, kind, self.rulings)
            worse = wounds.damage > fighter.wounds.damage
            return worse, rules.vital_state(fighter.sheet, self.rulings, wounds)

        amount.agree(effect)
        super().hurt(name, amount.values[0], clause, kind)
        several: Any = Unknown(TypeError("These wounds stand for several amounts."))
        self.emit(ev.Wounded(name, several))
