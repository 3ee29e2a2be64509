"""Advice for the pair on screen, worked out a slice at a time for the chip and the dialog alike."""

from __future__ import annotations

from dataclasses import replace
from time import perf_counter
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from clinch.app.aims import Asked, asked_now, at_peace
from clinch.app.assumptions import has_guesses
from clinch.app.best_move import BEST_MOVES, BestMove
from clinch.app.offers import Offer, offers
from clinch.app.screens.moves import aim_chip
from clinch.errors import ClinchError
from clinch.forecast import matchup
from clinch.forecast.advice import USUAL_ROUNDS, Advice, Adviser
from clinch.forecast.plans import playbook_of
from clinch.text.numbers import counted, percent

if TYPE_CHECKING:
    from clinch.app.library import SavedFight
    from clinch.app.views.moves import AdviceView
    from clinch.engine.play.legality import Legality
    from clinch.engine.play.referee import Referee
    from clinch.forecast.budget import Work

_HOPELESS = 0.01
_FAR_OFF = 0.1
"""Below this chance, an aim such as a pin takes longer than usual, so advice looks further."""


class Job:
    """It runs only while the page asks for more, so any tap drops it."""

    def __init__(self, referee: Referee, asked: Asked) -> None:
        self.referee, self.state, self.asked = referee, referee.state, asked
        self.rounds = asked.rounds or USUAL_ROUNDS
        self.adviser: Adviser | None = None
        """Set once it has ranked the moves."""
        self.by_round: list[float] = []
        self.refusal = ""
        self._work: Work[None] | None = self._rank()

    @property
    def working(self) -> bool:
        return self._work is not None

    @property
    def best(self) -> Advice | None:
        """Only if it is clearly so."""
        leaders = self.adviser.leaders if self.adviser else []
        return leaders[0] if len(leaders) == 1 else None

    @property
    def guessed(self) -> list[str]:
        """Who in the pile has numbers that are only assumed."""
        if not self.adviser:
            return []
        rules, state = self.referee.rules, self.adviser.match.state
        return [each.name for each in state.fighters if has_guesses(rules, state, each)]

    def legality(self, advice: Advice) -> Legality | None:
        if advice.move is None:
            return None
        actor = self.asked.actor
        return self.referee.legality_of(actor, advice.move, advice.target, advice.options)

    def work(self, fight: SavedFight, seconds: float) -> None:
        deadline = perf_counter() + seconds
        _JOBS.clear()  # keep only the latest job, and none if this slice raises
        try:
            for _ in self._work or ():
                if perf_counter() >= deadline:
                    break
            else:
                self._work = None
        except ClinchError as refusal:
            self._work, self.refusal = None, str(refusal)
        _JOBS[fight] = self

    def follow_first(self) -> None:
        """Also work out the first move's chance for each round on the way."""
        if self.adviser and not (self.working or self.by_round or self.refusal):
            self._work = self._follow(self.adviser)

    def _follow(self, adviser: Adviser) -> Work[None]:
        self.by_round = yield from adviser.by_round(adviser.advice[0])

    def _rank(self) -> Work[None]:
        adviser = yield from self._within(self.rounds)
        if not self.asked.rounds and adviser.advice[0].chance < _FAR_OFF:
            try:
                adviser = yield from self._within(matchup.USUAL_ROUNDS)
            except ClinchError:
                self.rounds = USUAL_ROUNDS  # too much work, so the nearer answer stands
        adviser.advice = [self._with_choice(adviser, each) for each in adviser.advice]
        self.adviser = adviser

    def _with_choice(self, adviser: Adviser, advice: Advice) -> Advice:
        """Advice may leave an attack to its default, where each tile names one."""
        for way in adviser.as_good.get(advice.move or "", ()):
            keys = way.move.choices(self.state, way.attempt).keys() if way.move.choices else set()
            if (given := way.attempt.options.given()).keys() >= keys:
                return replace(advice, options=given)
        return advice

    def _within(self, rounds: int) -> Work[Adviser]:
        self.rounds, (actor, opponent, goal, plan, _) = rounds, self.asked
        adviser = Adviser(self.referee.rules, self.state, actor, opponent, goal, rounds, plan)
        yield
        yield from adviser.run()
        return adviser


_JOBS: WeakKeyDictionary[SavedFight, Job] = WeakKeyDictionary()


def job_for(fight: SavedFight) -> Job:
    """The one under way or done, if the question has not changed."""
    job, asked = _JOBS.get(fight), asked_now(fight)
    if job and job.state is fight.referee.state and job.asked == asked:
        return job
    BEST_MOVES.pop(fight, None)
    return Job(fight.referee, asked)


def chip_view(fight: SavedFight, job: Job) -> AdviceView:
    """From now on More knows of the best move too. Nobody is urged to go for a friend."""
    if at_peace(job.state, job.asked):
        return {**aim_chip("No aim"), "working": False, "note": "On the same side"}
    view = aim_chip(f"Aim: {playbook_of(job.referee.rules).goals[job.asked.goal].label}")
    if not job.adviser and job.working:
        return view
    view["working"], view["note"] = False, _note(job)
    if job.adviser and job.best and (legality := job.legality(job.best)):
        actor, opponent = job.asked[:2]
        tiles = [offer for offer in offers(fight, actor, opponent) if not offer.legality.refusal]
        made = BestMove(job.state, (actor, opponent), _as_offered(legality, tiles))
        view["best"] = f"Best: {job.adviser.name_of(job.best)}"
        if (place := BEST_MOVES.setdefault(fight, made).place_among(tiles)) is not None:
            view["tile"] = place
    return view


def _as_offered(legality: Legality, tiles: list[Offer]) -> Offer:
    """Under the name of the tile that makes it with other options."""
    for tile in tiles:
        mine, its = (each.attempt.options for each in (legality, tile.legality))
        own = tile.own_options
        if tile.legality.move is legality.move and mine.picked(own) == its.picked(own):
            return tile._replace(legality=legality)
    return Offer(legality, legality.move.label)


def _note(job: Job) -> str:
    if not job.adviser:
        return "No move to make" if job.state.fighter(job.asked.actor).down else "Cannot be judged"
    mark = "*" if job.guessed else ""
    if not job.adviser.leaders:
        return f"Out of reach{mark}"
    if not job.best:
        hopeless = job.adviser.advice[0].chance < _HOPELESS
        return f"Next to no chance{mark}" if hopeless else f"No clear best{mark}"
    if job.best.move is None:
        return f"Best to wait{mark}"
    if mark:
        return "Numbers assumed"
    if any(each.caveat for each in job.adviser.ranking):
        return "Figures missing"
    when = "after" if job.adviser.aim.met(job.state) else "in"
    return f"{percent(job.best.chance)}% {when} {counted(job.rounds, 'round')}"
