"""Ranks a fighter's moves by the chance of reaching a goal. `docs/advice.md` describes it."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from clinch import limits
from clinch.engine.authoring.plans import DOWN, WAIT
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import ACTED, DEAD, AnyState
from clinch.engine.play.legality import Legality, legality_of
from clinch.errors import ClinchError
from clinch.forecast import advice_wording as words
from clinch.forecast.budget import Work
from clinch.forecast.candidates import candidates
from clinch.forecast.goals import Aim
from clinch.forecast.induction import Induction
from clinch.forecast.matchup import AnyPlan, likely_plans, match_up, obstacle
from clinch.forecast.plans import has_room, playbook_of, turn_has_passed
from clinch.forecast.transitions import TimingNeededError
from clinch.text.parsing import number_between, one_of

USUAL_ROUNDS = 3
CLEAR_LEAD = 0.005
"""A move that leads by less than half a point is not clearly the best."""
_DIGITS = 12  # chances that differ only by floating point are a tie


@dataclass(frozen=True)
class Advice:
    """A move to make now, or None for doing nothing, and the plan to follow it with."""

    move: str | None
    target: str | None
    options: Mapping[str, Any]
    then: str
    chance: float
    caveat: str = field(default="", kw_only=True, compare=False)
    """What `chance` leaves out, for want of a figure that only the table knows."""


def usual_goal(rules: AnyRules, state: AnyState, actor: str, opponent: str) -> str:
    """To get free of an opponent's hold, and otherwise the game's usual goal."""
    me, foe = state.fighter(actor).name, state.fighter(opponent).name
    return "free" if state.hold(foe, me) else playbook_of(rules).goal_for(state, me, foe)


class Adviser:
    """Refuses a bad request at once. `advice` and the words are ready once `run` is done."""

    def __init__(
        self,
        rules: AnyRules,
        state: AnyState,
        actor: str,
        opponent: str,
        goal: str,
        rounds: object = USUAL_ROUNDS,
        opponent_plan: str | None = None,
    ) -> None:
        playbook = playbook_of(rules)
        me, foe = state.fighter(actor).name, state.fighter(opponent).name
        self.goal = one_of(goal, playbook.goals, "goal")
        self.aim = Aim(playbook.goals[self.goal], me, foe)
        rounds = number_between(rounds, 1, limits.FORECAST_ROUNDS, "The rounds to look ahead")
        _check(rules, state, self.aim)
        if opponent_plan is None:
            opponent_plan = likely_plans(rules, state, me, foe)[foe]
        first = next((name for name in state.order if name in {me, foe}), me)
        self.match = match_up(rules, state, {me: WAIT.id, foe: opponent_plan}, rounds, first)
        self.advice: list[Advice] = []
        self.as_good: dict[str, list[Legality]] = {}
        """By move: every way of making it that ties with the one advised, under the same plan."""
        self._foe_falls = False  # in any way that the fight can go
        self._state = state
        self._mid_turn = False  # the actor has moved, and the turn has room for more
        self._no_room: set[str] = set()  # the moves that the rest of that turn does not allow
        self._foe_moves = _still_to_move(state, foe)
        # Of plans that do equally well, name one that is after the same goal.
        self._plans = sorted(
            (plan for plan in playbook.plans if not obstacle(self.match.state, plan, me, foe)),
            key=lambda plan: plan is WAIT or (plan.goal or DOWN) is not self.aim.goal,
        )

    def run(self) -> Work[None]:
        """Leaving the timing out gives far fewer states. If a rule needs it, start again."""
        try:
            try:
                yield from self._rank(timed=False)
            except TimingNeededError:
                yield from self._rank(timed=True)
        except RecursionError:  # the induction goes a level deeper with each move
            raise ClinchError(
                "There are too many moves in these rounds to weigh. Look fewer rounds ahead."
            ) from None

    def finish(self) -> "Adviser":
        """All of `run` at once."""
        deque(self.run(), maxlen=0)
        return self

    @property
    def ranking(self) -> list[Advice]:
        """`advice` without the moves that wait on the table's figures, such as a human shield.

        In the middle of a turn, it also leaves out those that the turn has no room for.
        """
        moves = self.match.rules.moves_by_id
        fitting = (each for each in self._hostile if each.move not in self._no_room)
        return [each for each in fitting if not (each.move and moves[each.move].requires)]

    @property
    def _hostile(self) -> list[Advice]:
        """Helping the opponent is legal, but no way to an aim against them."""
        moves = self.match.rules.moves_by_id
        return [each for each in self.advice if not (each.move and moves[each.move].friendly)]

    @property
    def leaders(self) -> list[Advice]:
        """The best, and any that are about as good. Empty if the goal is out of reach."""
        ranking = self.ranking
        best = ranking[0].chance
        return [each for each in ranking if each.chance and best - each.chance < CLEAR_LEAD]

    @property
    def takeaway(self) -> str:
        """One line: what is best, or that nothing clearly is, or that the goal is out of reach."""
        names = [self.name_of(each) for each in self.leaders]
        best = self.ranking[0]
        return words.takeaway(self.match, self.aim, names, best.then, best.chance)

    @property
    def assumptions(self) -> list[str]:
        ranking = self.ranking
        caveats = [each.caveat for each in ranking]
        left_out = [each for each in self._hostile if each not in ranking]
        extra = [self.name_of(each) for each in left_out if each.move in self._no_room]
        caveats += (
            words.not_ranked(self.name_of(a)) for a in left_out if a.move not in self._no_room
        )
        caveats.append(words.no_room(self.aim.me, extra))
        caveats += (self._caveat(plan, self.match.lead) for plan in self._plans)
        lines = words.assumptions(
            self.match,
            self.aim,
            foe_moves=self._foe_moves,
            foe_falls=self._foe_falls,
            mid_turn=self._mid_turn,
        )
        return list(dict.fromkeys([*lines, *filter(None, caveats)]))

    def name_of(self, advice: Advice) -> str:
        """Such as "Trap (do damage)"."""
        return words.move_name(self.match, advice.move, advice.options)

    def then_of(self, advice: Advice) -> str:
        """Such as "go for a pin"."""
        return words.then_words(self.match, self.aim, advice.then)

    def by_round(self, advice: Advice) -> Work[list[float]]:
        """The chance of the same move and plan for each horizon, up to the one asked for."""
        match, way, chances = self.match, None, []
        if advice.move is not None:
            made = (advice.move, advice.target, advice.options)
            way = legality_of(match.rules, match.state, self.aim.me, *made)
        for rounds in range(1, match.rounds):
            nearer = match._replace(rounds=rounds)
            induction = Induction(nearer, self.aim, foe_moves=self._foe_moves, timed=self._timed)
            chances.append((yield from induction.chance(way, match.playbook.plan(advice.then))))
        return [*(round(min(chance, 1.0), _DIGITS) for chance in chances), advice.chance]

    def _rank(self, *, timed: bool) -> Work[None]:
        self._timed = timed
        induction = Induction(self.match, self.aim, foe_moves=self._foe_moves, timed=timed)
        nothing = yield from self._best(induction, [None])
        found = [nothing]
        moves = list(candidates(self.match, self._plans))
        self._see_what_fits([ways[0] for ways in moves])
        for ways in moves:
            best = yield from self._weigh(induction, ways, nothing)
            if best.move in self._no_room:
                best = replace(best, caveat=f"{words.extra(self.aim.me)} {best.caveat}".strip())
            found.append(best)
        states = induction.transitions.states
        self._foe_falls = any(state.fighter(self.aim.foe).down for state, _ in states)
        self.advice = sorted(found, key=self._place)

    def _see_what_fits(self, ways: list[Legality]) -> None:
        """Once a turn has no room to act, any move is an extra one, and all are ranked."""
        playbook, state = self.match.playbook, self._state
        if playbook.several_moves and state.fighter(self.aim.me).mark(ACTED):
            fitting = [way for way in ways if has_room(playbook, state, way)]
            self._mid_turn = any(way.move.acts for way in fitting)
            if self._mid_turn:
                self._no_room = {way.move.id for way in ways if way not in fitting}

    def _place(self, advice: Advice) -> tuple[float, bool]:
        """In a tie, doing nothing comes first, and a move that takes no action last."""
        idle = advice.move is not None and not self.match.rules.moves_by_id[advice.move].acts
        return -advice.chance, idle

    def _weigh(self, induction: Induction, ways: list[Legality], nothing: Advice) -> Work[Advice]:
        """One move at its best. A way of making it that needs a missing figure is left out."""
        usable, left_out = list[Legality | None](), list[tuple[Legality, ClinchError]]()
        for way in ways:
            try:
                yield from induction.transitions.opening(self._plans[0], way)
            except ClinchError as missing:
                left_out.append((way, missing))
            else:
                usable.append(way)
            yield
        if not usable:
            move, (_, target, _), _, _ = ways[0]
            caveat = words.not_weighed(move.label, left_out[0][1])
            return replace(nothing, move=move.id, target=target or None, caveat=caveat)
        best = yield from self._best(induction, usable)
        if left_out:
            way, why = left_out[0]
            name = words.move_name(self.match, way.move.id, way.attempt.options.given())
            best = replace(best, caveat=f"{words.not_tried(name, why)} {best.caveat}".strip())
        return best

    def _best(self, induction: Induction, ways: list[Legality | None]) -> Work[Advice]:
        chances: list[tuple[float, Legality | None, AnyPlan]] = []
        for way in ways:
            for plan in self._plans:
                chance = yield from induction.chance(way, plan)
                chances.append((round(min(chance, 1.0), _DIGITS), way, plan))
        chance, way, plan = max(chances, key=lambda each: each[0])
        me, foe = self.match.sides
        caveats = [self._caveat(plan, me), self._caveat(self.match.plans[foe], foe)]
        if way and self._can_drop(foe):
            on_paper = (yield from induction.transitions.opening(plan, way)).on_paper
            caveats[0] = caveats[0] or words.on_paper(way.move.label, on_paper)
        caveat = " ".join(filter(None, caveats))
        if not way:
            return Advice(None, None, {}, plan.id, chance, caveat=caveat)
        self.as_good[way.move.id] = [w for c, w, p in chances if w and c == chance and p is plan]
        _, target, options = way.attempt
        return Advice(way.move.id, target or None, options.given(), plan.id, chance, caveat=caveat)

    def _caveat(self, plan: AnyPlan, side: int) -> str:
        """Damage that a plan leaves out matters only if it could drop the other fighter."""
        names, matters = self.match.names, self._can_drop(1 - side)
        return plan.caveat(self.match.state, names[side], names[1 - side]) if matters else ""

    def _can_drop(self, side: int) -> bool:
        return self.match.rules.health(self.match.state.fighters[side].sheet) is not None


def _check(rules: AnyRules, state: AnyState, aim: Aim) -> None:
    actor, foe = state.fighter(aim.me), state.fighter(aim.foe)
    if actor is foe:
        raise ClinchError(f"Advice needs an opponent other than {actor.name}.")
    if actor.down:
        how = "dead" if DEAD in actor.conditions else "unconscious"
        raise ClinchError(
            f"{actor.name} is {how}, so has no move to make. "
            "Take that condition off, or pick a fighter who is standing."
        )
    if aim.goal is DOWN and not foe.down and rules.health(foe.sheet) is None:
        raise ClinchError(
            f"Clinch cannot tell when damage drops {foe.name}. "
            f"Set {foe.name}'s {rules.health_unit}, or pick another goal."
        )


def _still_to_move(state: AnyState, name: str) -> bool:
    """In this round. Someone whose turn has gone by gets none, whether or not it was used."""
    return not state.fighter(name).mark(ACTED) and not turn_has_passed(state, name)
