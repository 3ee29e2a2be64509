"""Everything that can come of one turn, or of a round's end, from a position without damage."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from clinch.analysis.amounts import bundling
from clinch.analysis.paths import Replies, default_replies, paths
from clinch.dice.checks import Judged
from clinch.engine.authoring.questions import (
    Choice,
    Fork,
    Question,
    Resolution,
    relay,
)
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model.state import ACTED, DEAD, AnyState, Fighter, with_mark
from clinch.engine.play.commands import make_move, next_round
from clinch.forecast.damage_free_scene import Harm, Position, Sketch, Vital
from clinch.forecast.matchup import MatchUp
from clinch.forecast.plans import planned_move

ROUND_END = 2
"""A step is a side's turn, 0 or 1, or this."""

Begin = Callable[[AnyScene], Resolution[None]]
Source = Callable[[Question], Replies]
Given = tuple[tuple[object, float], ...]


class Effect(NamedTuple):
    """What a step does to one fighter's wounds."""

    blows: tuple[tuple[Harm, Vital, bool], ...] = ()
    """Each with what it leaves, and whether the fighter was dead already."""
    dead: bool = False


class Outcome(NamedTuple):
    """Its chance is that of the dice. The fighters' wounds must also fit its effects."""

    end: int
    effects: tuple[Effect, ...]
    answered: bool
    """The other fighter spent their action on the answer."""


class Turns:
    """Positions are numbered as they are met; the start is 0."""

    def __init__(self, match: MatchUp) -> None:
        self.positions: list[Position] = []
        self._match = match
        self._numbers: dict[Hashable, int] = {}
        self._contests: dict[Hashable, Replies] = {}
        rules, state = match.rules, match.state
        vitals = [rules.vital_state(f.sheet, state.rulings, f.wounds) for f in state.fighters]
        self._number(_bare(state), tuple(vitals))

    def outcomes(self, position: int, step: int) -> dict[Outcome, float]:
        match, start = self._match, self.positions[position]
        if step == ROUND_END:
            return self._explore(start, step, next_round)
        me, foe = match.names[step], match.names[1 - step]
        legality = planned_move(match.rules, start.state, match.plans[step], me, foe)
        if not legality:
            return {Outcome(position, (Effect(), Effect()), answered=False): 1.0}
        return self._explore(start, step, partial(make_move, legality=legality))

    def _explore(self, start: Position, step: int, begin: Begin) -> dict[Outcome, float]:
        def explore(source: Source) -> dict[Outcome, float]:
            found: dict[Outcome, float] = {}
            for chance, sketch in self._runs(start, begin, (), (), source):
                outcome = self._outcome(sketch, step)
                found[outcome] = found.get(outcome, 0) + chance
            return _pooled(found)

        return bundling(explore)

    def _runs(
        self, start: Position, begin: Begin, given: Given, script: tuple[Vital, ...], source: Source
    ) -> Iterator[tuple[float, Sketch]]:
        """Every run that starts with these replies and this script, for all that blows can do."""

        def fresh() -> tuple[AnyScene, Resolution[None]]:
            sketch = Sketch(self._match.rules, start, script)
            return sketch, _recorded(sketch, begin(sketch), given)

        def replies_to(question: Question) -> Replies:
            replies = self._replies(question, source)
            return [((reply, float(chance)), 1.0) for reply, chance in replies]

        forked: dict[Hashable, Given] = {}
        for sketch, _, _ in paths(fresh, until_settled=False, replies_to=replies_to):
            assert isinstance(sketch, Sketch)
            chance = 1.0
            for _, each in sketch.replies:
                chance *= each
            yield chance, sketch
            for count, blow in enumerate(sketch.blows[len(script) :], len(script)):
                before = tuple(sketch.replies[: blow.asked])
                fork = (count, *map(id, before))
                if blow.others and fork not in forked:
                    forked[fork] = before
                    so_far = [earlier.leaves for earlier in sketch.blows[:count]]
                    for other in blow.others:
                        yield from self._runs(start, begin, before, (*so_far, other), source)

    def _replies(self, question: Question, source: Source) -> Replies:
        match question:
            case Judged():
                # Its odds try every pair of faces, and most positions share their contests.
                rolls = (roll._replace(passes=None) for roll in question.rolls)
                key = (question.title, question.clause, question.verdicts, *rolls)
                if key not in self._contests:
                    self._contests[key] = default_replies(question)
                return self._contests[key]
            case Choice():
                return [(self._match.answer(question), 1.0)]
            case Fork(choice):
                picked = choice._replace(default=self._match.answer(choice))
                return default_replies(question._replace(choice=picked))
            case _:
                return source(question)

    def _outcome(self, sketch: Sketch, step: int) -> Outcome:
        state, turn = sketch.state, step != ROUND_END
        effects = tuple(
            Effect(
                tuple((b.harm, b.leaves, b.on_the_dead) for b in sketch.blows if b.side == side),
                DEAD in fighter.conditions,
            )
            for side, fighter in enumerate(state.fighters)
        )
        answered = turn and bool(state.fighters[1 - step].mark(ACTED))
        simple = self._match.playbook.simplify(state, self._match.names[step] if turn else "")
        return Outcome(self._number(_bare(simple), tuple(sketch.vitals)), effects, answered)

    def _number(self, state: AnyState, vitals: tuple[Vital, ...]) -> int:
        key = (state.round, state.fighters, state.holds, vitals)
        number = self._numbers.setdefault(key, len(self.positions))
        if number == len(self.positions):
            self.positions.append(Position(state, vitals))
        return number


def _pooled(found: dict[Outcome, float]) -> dict[Outcome, float]:
    """Outcomes that differ only in the size of their one blow become one."""
    pooled: dict[Outcome, float] = {}
    alike: dict[tuple[Outcome, int, bool], dict[int, float]] = {}
    for outcome, chance in found.items():
        struck = [side for side, effect in enumerate(outcome.effects) for _ in effect.blows]
        if len(struck) != 1:
            pooled[outcome] = chance
            continue
        side = struck[0]
        sizes = outcome.effects[side].blows[0][0].amounts
        amounts = alike.setdefault((_resized(outcome, side, ()), side, sizes[0][0] > 0), {})
        for amount, share in sizes:
            amounts[amount] = amounts.get(amount, 0) + chance * share
    for (outcome, side, _), amounts in alike.items():
        whole = sum(amounts.values())
        sizes = tuple((amount, chance / whole) for amount, chance in sorted(amounts.items()))
        pooled[_resized(outcome, side, sizes)] = whole
    return pooled


def _resized(outcome: Outcome, side: int, amounts: tuple[tuple[int, float], ...]) -> Outcome:
    effects = list(outcome.effects)
    ((harm, leaves, on_the_dead),) = effects[side].blows
    blow = (harm._replace(amounts=amounts), leaves, on_the_dead)
    effects[side] = effects[side]._replace(blows=(blow,))
    return outcome._replace(effects=tuple(effects))


def _bare(state: AnyState) -> AnyState:
    """The chain keeps damage and turns, so one position serves whoever goes first."""
    fighters = (
        Fighter(f.name, f.sheet, conditions=f.conditions, marks=with_mark(f.marks, ACTED, 0))
        for f in state.fighters
    )
    return state._replace(fighters=tuple(fighters))


def _recorded(sketch: Sketch, resolver: Resolution[None], given: Given) -> Resolution[None]:
    """Answers the first questions from `given`, and notes each reply with its chance."""

    def ask(question: Question) -> Resolution[object]:
        asked = len(sketch.replies)
        reply = given[asked] if asked < len(given) else (yield question)
        sketch.replies.append(reply)
        return reply[0]

    return relay(resolver, ask)
