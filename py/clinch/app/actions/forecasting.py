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
            matches = matchup.variants(match, picks.switch).values() if comparing else [match]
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
    context: Context, values: Values | None = None, comparing: bool = False, choosing: bool = False
) -> None:
    """With `choosing`, it lists the rulings that can be compared."""
    fight = context.fight
    rules, state = fight.referee.rules, fight.referee.timeline.settled
    job = _JOBS.get(fight)
    picks = _picks(fight, job, values)
    if choosing and picks.switch:
        context.dialog = forecast_dialog.rulings_dialog(rules, state, picks)
        return
    comparing = comparing and bool(picks.switch)
    _JOBS.clear()  # keep only the latest job, and none if this slice raises
    if not job or job.state is not state or (job.picks, job.comparing) != (picks, comparing):
        job = _Job(fight, picks, comparing)
    job.work(SLICE_SECONDS)
    _JOBS[fight] = job
    context.dialog = forecast_dialog.dialog(rules, state, picks, job.chains, job.refusal, comparing)


def _picks(fight: SavedFight, job: _Job | None, values: Values | None) -> Picks:
    """The values of the dialog's fields. On opening, the last ones used for this pair."""
    rules, state = fight.referee.rules, fight.referee.timeline.settled
    one, other = _likely_pair(fight, state)
    names = [fighter.name for fighter in state.fighters]
    plans = matchup.likely_plans(rules, state, one, other)
    switches = [spec.id for spec in matchup.comparable(rules)] or [""]
    picks = Picks(one, other, plans[one], plans[other], "", str(matchup.USUAL_ROUNDS), switches[0])
    if job and {job.picks.one, job.picks.other} <= set(names if values else (one, other)):
        picks = job.picks
    last = picks
    picks = last._replace(**{k: str(v) for k, v in (values or {}).items() if k in Picks._fields})
    if not {picks.one, picks.other} <= set(names):
        picks = picks._replace(one=one, other=other)
    if picks.one == picks.other:  # picking the opponent swaps the two
        picks = picks._replace(one=last.other, other=last.one)
    if job and (picks.one, picks.other) != (last.one, last.other):
        plans = matchup.likely_plans(rules, state, picks.one, picks.other)
        picks = picks._replace(plan=plans[picks.one], other_plan=plans[picks.other])
    return picks._replace(
        first=picks.first if picks.first in {picks.one, picks.other} else "",
        switch=one_of(picks.switch, switches, "switch") if switches[0] else "",
    )


def _likely_pair(fight: SavedFight, state: AnyState) -> tuple[str, str]:
    """The actor and target on screen if neither is in a hold; otherwise a suggested pair."""
    actor, target = actor_and_target(fight)
    if target and not state.holds_with(actor) and not state.holds_with(target):
        return actor, target
    return matchup.likely_pair(state, actor)
