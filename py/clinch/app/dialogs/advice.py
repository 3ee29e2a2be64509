"""The ranking of a fighter's moves, and the first of them round by round."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch import limits
from clinch.app.aims import at_peace, open_plans
from clinch.app.offers import play_arguments
from clinch.app.widgets.forms import choices, fields_block, typed
from clinch.app.widgets.parts import button, stressed, text
from clinch.errors import listed
from clinch.forecast.advice_wording import aim_line, goal_words, verdict
from clinch.forecast.plans import playbook_of
from clinch.forecast.wording import round_numbers
from clinch.text.numbers import counted, percent

if TYPE_CHECKING:
    from clinch.app.advice_job import Job
    from clinch.app.library import SavedFight
    from clinch.app.views.dialogs import Block, ChartBlock, Dialog, Ranked
    from clinch.app.views.parts import Button
    from clinch.forecast.advice import Advice, Adviser

_WORKING = "Working it out…"


def best_move(fight: SavedFight, job: Job) -> Dialog:
    if job.adviser:
        return _dialog(fight, job, _ranking(job, job.adviser))
    if job.refusal:
        return _dialog(fight, job, [text(job.refusal, "warning")])
    return {**_dialog(fight, job, [text(_WORKING)]), "poll": {"do": "advise"}}


def switched_off(fight: SavedFight, job: Job) -> Dialog:
    said = "No move is marked or ranked, in any fight on this device, until you switch it on."
    return _dialog(fight, job, [text("Advice is off", "lead"), text(said, "note")], on=False)


def round_by_round(job: Job, adviser: Adviser) -> Dialog:
    """The same move and plan as in the ranking, so the last column is its figure there."""
    first, match = adviser.advice[0], adviser.match
    when = "after" if adviser.aim.met(match.state) else "by the end of"
    label, values = adviser.name_of(first), [round(chance, 6) for chance in job.by_round]
    caption = f"{goal_words(match, adviser.aim)}: % chance {when} each round"
    chart: ChartBlock = {
        "kind": "chart",
        "caption": caption if values else _WORKING,
        "columns": [f"R{number}" for number in round_numbers(match)],
        "series": [{"label": label, "glyph": "triangle", "values": values}] if values else [],
        "figures": [percent(chance) for chance in job.by_round],
    }
    way = ", ".join(filter(None, (label, _then(adviser, first))))
    lead = _lead(adviser, f"{way}: {percent(first.chance)}%")
    made: Dialog = {
        "id": "advice_by_round",
        "title": "Round by round",
        "subtitle": f"{job.asked.actor} on {job.asked.opponent}",
        "blocks": [lead, chart, *_guesses(job), *_assumptions(adviser)],
        "footer": [button("Back", "advise"), _making(job, adviser)],
    }
    if job.working:
        made["poll"] = {"do": "advise", "by_round": True}
    return made


def _dialog(fight: SavedFight, job: Job, blocks: list[Block], *, on: bool = True) -> Dialog:
    """The pickers and the footer keep their places while the answer fills in."""
    adviser = job.adviser if on and job.adviser and job.adviser.leaders else None
    by_round = button("Round by round", "advise", {"by_round": True}, disabled=not adviser)
    move = _making(job, adviser) if adviser else button("Make the move", "advise", disabled=True)
    return {
        "id": "advice",
        "title": "Best move",
        "subtitle": f"{job.asked.actor} on {job.asked.opponent}",
        "blocks": [*blocks, _pickers(fight, job, on=on)],
        "footer": [by_round, move],
        "live": {"do": "advise"},
        "kept": True,
    }


def _ranking(job: Job, adviser: Adviser) -> list[Block]:
    if not adviser.leaders:
        further = job.rounds < limits.FORECAST_ROUNDS
        remedy = "Pick another aim, or look further ahead." if further else "Pick another aim."
        lead = text(adviser.takeaway, "lead")
        return [lead, text(remedy), *_guesses(job), *_assumptions(adviser)]
    rows: list[Ranked] = [
        {
            "label": adviser.name_of(each),
            "detail": _then(adviser, each),
            "figure": f"{percent(each.chance)}%",
            "best": each is job.best,
        }
        for each in adviser.ranking
    ]
    leaders = [adviser.name_of(each) for each in adviser.leaders]
    return [
        _lead(adviser, verdict(leaders, adviser.advice[0].chance)),
        text(aim_line(adviser.match, adviser.aim), "note"),
        *_friends(job),
        *_guesses(job),
        {"kind": "ranking", "title": "Moves, best first", "rows": rows},
        *_assumptions(adviser),
    ]


def _lead(adviser: Adviser, words: str) -> Block:
    figure = f"{percent(adviser.advice[0].chance)}%"
    return stressed(words, [figure] if len(adviser.leaders) == 1 else [])


def _then(adviser: Adviser, advice: Advice) -> str:
    """A plan makes no difference to a move that cannot reach the aim, nor to a single round."""
    then = adviser.then_of(advice)
    return f"then {then}" if then and advice.chance and adviser.match.rounds > 1 else ""


def _friends(job: Job) -> list[Block]:
    if not at_peace(job.state, job.asked):
        return []
    actor, opponent = job.asked[:2]
    return [text(f"{actor} and {opponent} are on the same side. This is if they fight.", "note")]


def _guesses(job: Job) -> list[Block]:
    if not job.guessed:
        return []
    return [text(f"Some numbers for {listed(job.guessed, 'and')} are only assumed.", "note")]


def _assumptions(adviser: Adviser) -> list[Block]:
    notes = (text(line, "note") for line in adviser.assumptions)
    return [text("What is assumed", "heading"), *notes]


def _making(job: Job, adviser: Adviser) -> Button:
    """The first in the ranking, with the accent only if it is clearly best."""
    first = adviser.advice[0]
    label, tone = adviser.name_of(first), "main" if job.best else None
    if legality := job.legality(first):
        return button(label, "play", play_arguments(legality), tone=tone)
    pair = {"actor": job.asked.actor, "target": job.asked.opponent}
    return button(label, "focus", pair, tone=tone)


def _pickers(fight: SavedFight, job: Job, *, on: bool) -> Block:
    actor, opponent, goal, plan, _ = job.asked
    goals = playbook_of(fight.referee.rules).goals
    aims = {key: each.label.capitalize() for key, each in goals.items()}
    horizons = {n: counted(n, "round") for n in range(1, limits.FORECAST_ROUNDS + 1)}
    plans = {each.id: each.label for each in open_plans(fight, actor, opponent)}
    fields = [
        typed("goal", "Aim", goal, "select", choices=choices(aims)),
        typed("rounds", "How far ahead", str(job.rounds), "select", choices=choices(horizons)),
        typed("plan", f"{opponent}'s plan", plan, "select", choices=choices(plans)),
        typed("advice", "Give advice", on, "toggle"),
    ]
    return {**fields_block(fields), "pinned": True}
