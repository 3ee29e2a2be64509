"""What a move would do, from the resolver that plays it: holds, damage and what it provokes."""

from __future__ import annotations

from math import prod
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from clinch.analysis.amounts import Amounts, bundling
from clinch.analysis.odds import BundledScene, Odds, odds_over
from clinch.analysis.paths import Path, Unknown, paths
from clinch.dice.checks import Check
from clinch.engine.authoring.moves import FAILURE
from clinch.engine.authoring.questions import Choice, Fork, Number, send
from clinch.engine.model import events as ev
from clinch.engine.model.state import DEAD, UNCONSCIOUS

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Mapping, Sequence

    from clinch.analysis.paths import Replies
    from clinch.dice.distribution import Chance
    from clinch.engine.authoring.questions import Question, Resolution
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.authoring.scene import AnyScene
    from clinch.engine.model.state import AnyState
    from clinch.engine.play.legality import Legality

_MOST_OPPONENTS = 4


class HoldChange(NamedTuple):
    holder: str
    held: str
    level: str | None
    """None if the hold ends."""


class Damage(NamedTuple):
    average: float
    varies: bool
    kind: str = ""
    """As given to `Scene.hurt`, if all of it is of one kind."""


class Reaction(NamedTuple):
    """A roll that the move lets its target make."""

    kind: Literal["strike", "escape", "other"]
    first: bool
    """It comes before the actor rolls."""


class Prospect(NamedTuple):
    """With every choice at its default. What follows from someone going down is left out."""

    odds: Odds
    checks: tuple[Check, ...]
    """Those that decide the likeliest way to succeed."""
    gains: tuple[str, ...]
    """The successful outcomes, less any that only keep the hold that the actor has."""
    damage: Damage | None
    """To the target, given a gain."""
    holds: tuple[HoldChange, ...]
    """What every gain does."""
    possible_holds: Mapping[HoldChange, float]
    """What only some gains do, each with its chance over the whole move."""
    conditions: tuple[str, ...]
    """Those that every gain puts on the target."""
    risks: tuple[HoldChange, ...]
    """What a failure may do."""
    strays: tuple[str, ...]
    """The third fighters whom a failure may hurt."""
    reaction: Reaction | None
    preparation: str
    """What the actor does to their own sheet before any roll, such as "Drops the sword"."""
    complete: bool
    """False if the end of the move needs a figure that only the table knows, or too many rolls."""

    @property
    def chance(self) -> Chance:
        return min(sum(self.odds.outcomes[outcome] for outcome in self.gains), self.odds.success)


class _Run(BundledScene):
    """One way through the move, which notes the order in which things happen."""

    def __init__(self, rules: AnyRules, state: AnyState, legality: Legality) -> None:
        super().__init__(rules, state)
        self.legality = legality
        self.asked = 0
        self.deciding = 0
        """How many questions came before the outcome was settled."""
        self.dealt: list[tuple[str, Damage]] = []
        self.reacted_at: int | None = None
        """How many events came before the target's reaction."""
        self.reacted_first = self.reacted_last = False
        self.preparation = ""
        self.complete = True

    def hurt(self, name: str, amount: int | Amounts, clause: str, kind: str = "") -> None:
        amounts = amount.chances() if isinstance(amount, Amounts) else {amount: 1.0}
        if max(amounts) > 0:
            average = sum(each * chance for each, chance in amounts.items())
            self.dealt.append((name, Damage(average, len(amounts) > 1, kind)))
        # Of a blow that strays, only whom it reaches is told.
        if self.outcome == FAILURE and name not in self.legality.attempt[:2]:
            return
        # Whether a further wound drops someone would take every pair of amounts, and is left out.
        if not (self.outcome and isinstance(self.state.fighter(name).wounds, Unknown)):
            super().hurt(name, amount, clause, kind)

    def play(self) -> Resolution[None]:
        actor, target, _ = attempt = self.legality.attempt
        resolver = self.legality.move.resolve(self, attempt)
        question, rolled, offered = next(resolver, None), False, False
        while question is not None:
            if self.outcome and _out_of_reach(question):
                self.complete = False
                return
            roller, before = _first_roller(question), len(self.events)
            if offered and roller == target and self.reacted_at is None:
                self.reacted_at, self.reacted_last = before, bool(self.outcome)
                self.reacted_first = not rolled and not self.outcome
            rolled = rolled or roller == actor
            choice = question if isinstance(question, Choice) else None
            offered = choice is not None and choice.who == target and not choice.defence
            self.asked += 1
            self.deciding = self.deciding if self.outcome else self.asked
            answered, question = question, send(resolver, (yield question))
            if isinstance(answered, Choice) and answered.who == actor and not rolled:
                self._note_preparation(answered, self.events[before:])

    def _note_preparation(self, choice: Choice, events: Sequence[ev.Event]) -> None:
        if any(isinstance(event, ev.Edited) and event.name == choice.who for event in events):
            label = next(each.label for each in choice.options if each.id == choice.default)
            told = next((event.text for event in events if isinstance(event, ev.Noted)), label)
            label = told.removeprefix(f"{choice.who} ").removesuffix(".")
            label = label[0].upper() + label[1:]
            self.preparation = f"{self.preparation}. {label}" if self.preparation else label

    @property
    def own_events(self) -> Sequence[ev.Event]:
        """Without those of a reaction that comes once the move has done its work."""
        return self.events[: self.reacted_at] if self.reacted_last else self.events


def _out_of_reach(question: Question) -> bool:
    """A figure that is missing, or one more opponent where each doubles the ways to end."""
    if isinstance(question, Check) and (among := question.among) and not among.until_lost:
        return len(among.earlier) + len(among.later) >= _MOST_OPPONENTS
    return isinstance(question, Number) and question.default is None


def _first_roller(question: Question) -> str:
    check = question.checks[question.choice.default] if isinstance(question, Fork) else question
    return check.rolls[0].who if isinstance(check, Check) else ""


def prospect_of(
    rules: AnyRules,
    state: AnyState,
    legality: Legality,
    replies_to: Callable[[Question], Replies] | None = None,
) -> Prospect:
    """`replies_to` answers the resolver in place of the dice and the default choices."""

    def begin() -> tuple[AnyScene, Resolution[None]]:
        run = _Run(rules, state, legality)
        return run, run.play()

    found: list[Any] = bundling(
        lambda replies: list(paths(begin, until_settled=False, replies_to=replies_to or replies))
    )
    deciding = [Path(run, asked[: run.deciding], got[: run.deciding]) for run, asked, got in found]
    odds, checks = odds_over(deciding, legality.move.successes)
    actor, target, _ = legality.attempt
    gains = _gains(rules, state, legality)
    runs = [(run, prod(float(chance) for _, chance in got)) for run, _, got in found]
    won = [(run, chance) for run, chance in runs if run.outcome in gains and chance]
    lost = [run for run, chance in runs if run.outcome not in gains and chance]

    changes = [(_hold_changes(state, run.own_events), chance) for run, chance in won]
    certain = _in_all([each for each, _ in changes])
    possible: dict[HoldChange, float] = {}
    for each, chance in changes:
        possible |= {one: possible.get(one, 0) + chance for one in each if one not in certain}
    complete = all(run.complete for run, _ in won)
    hurt = {name for run in lost for name, _ in run.dealt}
    return Prospect(
        odds,
        checks,
        gains,
        _damage(won, target) if complete else None,
        certain,
        possible,
        _in_all([_conditions(rules, run.own_events, target) for run, _ in won]),
        tuple(dict.fromkeys(one for run in lost for one in _hold_changes(state, run.own_events))),
        tuple(each.name for each in state.fighters if each.name in hurt - {actor, target}),
        _reaction([run for run, _ in runs], actor, target),
        runs[0][0].preparation,
        complete,
    )


def _gains(rules: AnyRules, state: AnyState, legality: Legality) -> tuple[str, ...]:
    successes = legality.move.successes
    hold = state.hold(legality.attempt.actor, legality.attempt.target)
    if not hold or hold.level not in successes:
        return tuple(successes)
    levels = list(rules.levels_by_id)
    tighter = levels[levels.index(hold.level) + 1 :]
    return tuple(level for level in tighter if level in successes) or tuple(successes)


def _damage(won: Sequence[tuple[_Run, float]], target: str) -> Damage | None:
    blows = [[blow for name, blow in run.dealt if name == target] for run, _ in won]
    if not any(blows):
        return None
    totals = [sum(blow.average for blow in each) for each in blows]
    weighted = sum(total * chance for total, (_, chance) in zip(totals, won, strict=True))
    varies = len(set(totals)) > 1 or any(blow.varies for each in blows for blow in each)
    average = weighted / sum(chance for _, chance in won) if varies else totals[0]
    kinds = {blow.kind for each in blows for blow in each}
    return Damage(average, varies, kinds.pop() if len(kinds) == 1 else "")


def _hold_changes(before: AnyState, events: Iterable[ev.Event]) -> list[HoldChange]:
    levels: dict[tuple[str, str], str | None] = {}
    for event in events:
        if isinstance(event, ev.Held):
            levels[event.holder, event.held] = event.level
        elif isinstance(event, ev.Freed) and event.clause != "table.down":
            levels[event.holder, event.held] = None
    return [
        HoldChange(*pair, level)
        for pair, level in levels.items()
        if level != (old.level if (old := before.hold(*pair)) else None)
    ]


def _conditions(rules: AnyRules, events: Iterable[ev.Event], name: str) -> list[str]:
    """Dropping is left out, and with it what follows from that, such as falling prone."""
    begun = (e for e in events if isinstance(e, ev.Affected) and e.on and e.name == name)
    own = (event for event in begun if event.clause != rules.down_clause)
    return [event.condition for event in own if event.condition not in {UNCONSCIOUS, DEAD}]


def _in_all(lists: Sequence[Sequence[Any]]) -> tuple[Any, ...]:
    return tuple(one for one in lists[0] if all(one in each for each in lists)) if lists else ()


def _reaction(runs: Iterable[_Run], actor: str, target: str) -> Reaction | None:
    reacting = [run for run in runs if run.reacted_at is not None]
    if not reacting:
        return None
    first = all(run.reacted_first for run in reacting)
    if any(name == actor for run in reacting for name, _ in run.dealt):
        return Reaction("strike", first)
    after = (event for run in reacting for event in run.events[run.reacted_at :])
    freed = any(isinstance(event, ev.Freed) and event[:2] == (actor, target) for event in after)
    return Reaction("escape" if freed else "other", first)
