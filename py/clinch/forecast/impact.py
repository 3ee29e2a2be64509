"""What house rules change: before and after, and one number over its range. Both can pause."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from clinch.engine.authoring.match_ups import Standard
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import Model
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError
from clinch.forecast import matchup
from clinch.forecast.budget import Work
from clinch.forecast.chain import Chain
from clinch.forecast.measures import Measure, telling
from clinch.forecast.projection import Projection
from clinch.forecast.standards import standard_match, standards_of
from clinch.forecast.variants import Variable, under, variable

THIS_FIGHT = "This fight"

_UNMOVED = "These forecasts do not use every rule, so the change may still matter in play."
_STANDARDS_SHOWN = 3
_STEPS_WITH_NO_RANGE = 10
_PLAIN_SHIFT = 0.1  # enough for a chart, so the search for a better match-up stops


class Change(NamedTuple):
    label: str
    measure: str
    """What the figures are of, such as "Orc pinned by round 6"."""
    before: str
    after: str


class _Comparison:
    def __init__(
        self, rules: AnyRules, state: AnyState | None, pair: tuple[str, str] | None
    ) -> None:
        self.done = 0.0  # roughly what share of `run` is done; 1 only when all of it is
        self.note = ""  # the plans assumed for this fight, or why it could not be forecast
        self._rules, self._state, self._pair = rules, state, pair

    def _standard(self, standard: Standard, tried: Iterable[Model]) -> Work[Measure | None]:
        projections = []
        try:
            for rulings in tried:
                kept = _kept(standard, rulings)
                if not kept:
                    match = standard_match(self._rules, standard, rulings)
                    kept.append((yield from _projected(match)))
                projections.append(kept[0])
        except ClinchError:  # extreme numbers can make it too much work
            return None
        return telling(projections)

    def _this_fight(self, tried: Iterable[Model]) -> Work[Measure | None]:
        rules, state, projections = self._rules, self._state, []
        if state is None or len(state.fighters) < 2:
            return None
        try:
            plans = matchup.likely_plans(rules, state, *(self._pair or matchup.likely_pair(state)))
            match = matchup.match_up(rules, state, plans, matchup.USUAL_ROUNDS, None)
            for rulings in tried:
                projection = yield from _projected(under(match, rulings))
                projections.append(projection)
        except ClinchError:
            self.note = "This fight is left out, since it cannot be forecast that far ahead."
            return None
        (me, mine), (foe, theirs) = ((match.names[s], match.plans[s].label) for s in match.sides)
        self.note = f"In this fight, {me}'s plan is “{mine}” and {foe}'s is “{theirs}”."
        return telling(projections)


class Impact(_Comparison):
    """Two sets of rulings, in the standard match-ups that they move most and in this fight."""

    def __init__(
        self,
        rules: AnyRules,
        before: Model,
        after: Model,
        state: AnyState | None = None,
        pair: tuple[str, str] | None = None,
    ) -> None:
        super().__init__(rules, state, pair)
        self.rows: list[Change] = []  # the standard ones come first, as this fight may be slow
        self._tried = before, after

    def run(self) -> Work[None]:
        standards, found = standards_of(self._rules), []
        for count, standard in enumerate(standards, 1):
            if measure := (yield from self._standard(standard, self._tried)):
                found.append((standard.label, measure))
            self.done = count / (len(standards) + 2)
        moved = [each for each in found if each[1].shift] or found
        most = sorted(moved, key=lambda each: -each[1].shift)[:_STANDARDS_SHOWN]
        self.rows = [_change(*each) for each in found if each in most]
        if measure := (yield from self._this_fight(self._tried)):
            self.rows.append(_change(THIS_FIGHT, measure))
            most.append((THIS_FIGHT, measure))
        if self._tried[0] != self._tried[1] and most and not any(m.shift for _, m in most):
            self.note = _UNMOVED
        self.done = 1


class Sweep(_Comparison):
    """One number over its range, with the other rulings as in `after`.

    It shows this fight if the number plainly moves that, and else the match-up that moves most.
    `measure` stays None if nothing can be forecast.
    """

    def __init__(
        self,
        rules: AnyRules,
        before: Model,
        after: Model,
        state: AnyState | None,
        pair: tuple[str, str] | None,
        number: str,
    ) -> None:
        super().__init__(rules, state, pair)
        self.number = ruling = variable(rules, number)
        wanted = {ruling.value(before), ruling.default, *_spread(ruling, after)}
        self._tried = ruling.allowed(after, sorted(wanted))
        self.values: list[int] = list(self._tried)
        self.columns = [ruling.words(value) for value in self.values]
        self.label = ""  # of the match-up
        self.measure: Measure | None = None  # with a figure for each of `values`

    def run(self) -> Work[None]:
        tried = list(self._tried.values())
        ends, standards = (tried[0], tried[-1]), standards_of(self._rules)
        shifts: dict[Standard | None, float] = {}
        for count, each in enumerate((None, *standards), 1):
            if measure := (yield from self._measured(each, ends)):
                shifts[each] = measure.shift
                if measure.shift >= _PLAIN_SHIFT:
                    break
            self.done = count / (2 * len(standards) + 2)
        for each in sorted(shifts, key=lambda each: -shifts[each]):
            if measure := (yield from self._measured(each, tried)):
                self.label, self.measure = each.label if each else THIS_FIGHT, measure
                self.note = ("" if each else self.note) if measure.shift else _UNMOVED
                break
        self.done = 1

    def _measured(self, standard: Standard | None, tried: Iterable[Model]) -> Work[Measure | None]:
        return self._standard(standard, tried) if standard else self._this_fight(tried)


def _spread(number: Variable, rulings: Model) -> Iterator[int]:
    """Both ends of what the other numbers allow, and closer values round the one in force."""
    own, step, spec = number.value(rulings), number.spec.form.step, number.spec
    yield from (own + steps * step for steps in (-3, -1, 0, 1, 3))
    for end, way in ((spec.low, -1), (spec.high, 1)):
        inside, outside = own, own + way * step * _STEPS_WITH_NO_RANGE if end is None else end
        if number.allowed(rulings, [outside]):
            inside = outside
        while abs(outside - inside) > 1:
            middle = (inside + outside) // 2
            fits = number.allowed(rulings, [middle])
            inside, outside = (middle, outside) if fits else (inside, middle)
        yield inside


def _change(label: str, measure: Measure) -> Change:
    return Change(label, measure.words, *measure.figures)


def _projected(match: matchup.MatchUp) -> Work[Projection]:
    chain = Chain(match)
    yield from chain.run()
    return chain.projection


@lru_cache(maxsize=32)
def _kept(_standard: Standard, _rulings: Model) -> list[Projection]:
    """A place for one finished forecast, so that a tap on a stepper redoes only "after"."""
    return []
