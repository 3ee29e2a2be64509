"""The Best move dialog's requests. Each does one slice of the work."""

from clinch import limits
from clinch.app import aims
from clinch.app.advice_job import job_for
from clinch.app.best_move import BEST_MOVES
from clinch.app.context import Context, Values
from clinch.app.dialogs import advice as dialogs
from clinch.app.library import SavedFight
from clinch.engine.play.referee import FINISH_FIRST
from clinch.errors import ClinchError
from clinch.forecast.plans import playbook_of
from clinch.text.parsing import number_between, one_of

SLICE_SECONDS = 0.015


def advise(context: Context, values: Values | None = None, by_round: bool = False) -> None:
    fight, library = context.fight, context.library
    if fight.referee.pending:
        raise ClinchError(FINISH_FIRST)
    if values:
        _take_picks(fight, values)
        if isinstance(on := values.get("advice"), bool) and on != library.settings.advice:
            library.settings = library.settings._replace(advice=on)
    job = job_for(fight)
    if not library.settings.advice:
        BEST_MOVES.pop(fight, None)
        context.dialog = dialogs.switched_off(fight, job)
        return
    job.work(fight, SLICE_SECONDS)
    if by_round and job.adviser and not job.refusal:
        job.follow_first()
        context.dialog = dialogs.round_by_round(job, job.adviser)
    else:
        context.dialog = dialogs.best_move(fight, job)


def _take_picks(fight: SavedFight, values: Values) -> None:
    """Every field comes back at each change, so only one that differs was picked."""
    job, playbook = job_for(fight), playbook_of(fight.referee.rules)
    asked, most = job.asked, limits.FORECAST_ROUNDS
    goal = one_of(values.get("goal", asked.goal), playbook.goals, "aim")
    plan = playbook.plan(values.get("plan", asked.plan)).id
    rounds = number_between(values.get("rounds", job.rounds), 1, most, "The rounds to look ahead")
    if goal != asked.goal:
        aims.pick_goal(fight, asked, goal)
    if plan != asked.plan:
        aims.pick_plan(fight, asked, plan)
    if rounds != job.rounds:
        aims.pick_rounds(fight, rounds)
