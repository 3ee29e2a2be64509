"""The forecast's requests. Each does one slice of the work, so that no tap waits for long."""

from collections.abc import Iterator
from time import perf_counter
from weakref import WeakKeyDictionary

from clinch.app.context import Context, Values
from clinch.app.dialogs import forecast as forecast_dialog
from clinch.app.dialogs.forecast import Picks
from clinch.app.focus import actor_and_target
from clinch.app.library import SavedFight
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError
from clinch.forecast import matchup
from clinch.forecast.chain import Chain
from clinch.forecast.variants import variables, variants
from clinch.text.parsing import one_of

SLICE_SECONDS = 0.015


class _Job:
    """It runs only while the open dialog asks for more, so closing the dialog cancels it."""

    def __init__(self, fight: SavedFight, picks: Picks, comparing: bool) -> None:
        self.state = state = fight.referee.timeline.settled
        self.picks, self.comparing = picks, comparing
        self.chains: list[Chain] = []
        self.refusal = ""
        self._work: Iterator[None] | None = None
        try:
            plans = {picks.one: picks.plan, picks.other: picks.other_plan}
            rules, first = fight.referee.rules, picks.first or None
            match = matchup.match_up(rules, state, plans, picks.rounds, first)
            matches = variants(match, picks.switch).values() if comparing else [match]
        except ClinchError as refusal:
            self.refusal = str(refusal)
        else:
            self.chains = [Chain(each) for each in matches]
            self._work = (pause for chain in self.chains for pause in chain.run())

    def work(self, seconds: float) -> None:
        deadline = perf_counter() + seconds
        work, self._work = self._work, None
        try:
            for _ in work or ():
                if perf_counter() >= deadline:
                    self._work = work
                    return
        except ClinchError as refusal:
            self.refusal = str(refusal)


_JOBS: WeakKeyDictionary[SavedFight, _Job] = WeakKeyDictionary()


def forecast(
    context: Context,
    values: Values | None = None,
    comparing: bool = False,
    choosing: bool = False,
    edited: bool = False,
    group: str = "",
) -> None:
    """`values` are any of `Picks`, so another dialog can open this one on a pair and their plans.

    They are `edited` if a picker has just changed. With `choosing`, it lists the rulings instead:
    the numbers of one `group`, or else the switches and the groups.
    """
    fight = context.fight
    rules, state = fight.referee.rules, fight.referee.timeline.settled
    job = _JOBS.get(fight)
    picks = _picks(fight, job, values or {}, edited=edited)
    if choosing and picks.switch:
        context.dialog = forecast_dialog.rulings_dialog(rules, state, picks, group)
        return
    comparing = comparing and bool(picks.switch)
    _JOBS.clear()  # keep only the latest job, and none if this slice raises
    if not job or job.state is not state or (job.picks, job.comparing) != (picks, comparing):
        job = _Job(fight, picks, comparing)
    job.work(SLICE_SECONDS)
    _JOBS[fight] = job
    context.dialog = forecast_dialog.dialog(rules, state, picks, job.chains, job.refusal, comparing)


def _picks(fight: SavedFight, job: _Job | None, values: Values, *, edited: bool) -> Picks:
    """The dialog's fields. Those left out are as last used for this pair, or else suggested."""
    rules, state = fight.referee.rules, fight.referee.timeline.settled
    given = {key: str(value) for key, value in values.items() if key in Picks._fields}
    switches = [each.id for each in variables(rules)] or [""]
    last = job.picks if job else Picks("", "", "", "", "", str(matchup.USUAL_ROUNDS), switches[0])
    one, other = _pair(fight, state, given, last)
    if edited and job and (one, other) != (last.one, last.other):  # the plans shown are another's
        given = {key: value for key, value in given.items() if key not in {"plan", "other_plan"}}
    plans = {last.one: last.plan, last.other: last.other_plan}
    if plans.keys() != {one, other}:
        plans = matchup.likely_plans(rules, state, one, other)
    picks = last._replace(plan=plans[one], other_plan=plans[other])._replace(**given)
    return picks._replace(
        one=one,
        other=other,
        first=picks.first if picks.first in {one, other} else "",
        switch=one_of(picks.switch, switches, "switch") if switches[0] else "",
    )


def _pair(
    fight: SavedFight, state: AnyState, given: dict[str, str], last: Picks
) -> tuple[str, str]:
    """As asked, or else the actor and target on screen."""
    names = {fighter.name for fighter in state.fighters}
    one, other = given.get("one", last.one), given.get("other", last.other)
    if one == other:  # picking the opponent swaps the two
        one, other = last.other, last.one
    if given and {one, other} <= names:
        return one, other
    actor, target = actor_and_target(fight)
    return (actor, target) if target else matchup.likely_pair(state)
