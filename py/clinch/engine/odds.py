"""Exact odds, from the resolver that plays the move: it is run once for each path of verdicts."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from clinch.dice.checks import Check, Margin
from clinch.dice.distribution import Chance, share
from clinch.engine.asking import Amount, Choice, Fork, Measure, Number, Question, Resolution, Result
from clinch.engine.commands import AnyScene
from clinch.engine.legality import AnyState, Ruling
from clinch.engine.moves import FAILURE
from clinch.engine.registry import AnyRules
from clinch.engine.scene import Scene
from clinch.errors import ClinchError

CERTAIN: Chance = Fraction(1)

Replies = Sequence[tuple[object, Chance]]


@dataclass(frozen=True)
class Odds:
    success: Chance
    outcomes: Mapping[str, Chance]
    """By outcome id, with `failure` for all that is not a success. They sum to 1."""


class Path(NamedTuple):
    chance: Chance
    scene: AnyScene
    checks: tuple[Check, ...]


def default_replies(question: Question) -> Replies:
    """Each reply that a question can get when every choice is left at its default."""
    match question:
        case Check():
            return [(Result(question, v), chance) for v, chance in question.chances().items()]
        case Choice():
            return [(question.default, CERTAIN)]
        case Fork(choice, checks):
            picked = choice.default
            return [((picked, r), chance) for r, chance in default_replies(checks[picked])]
        case Measure(result, grade):
            assert isinstance(result.check, Margin)
            return list(result.check.graded(result.verdict, grade).items())
        case Amount(_, roll):
            rolled = roll.dice.distribution()
            return [(roll.total(die), share(weight, rolled)) for die, weight in rolled]
        case Number():
            if question.default is None:
                raise ClinchError(f"The odds depend on a missing figure. {question.question}")
            return [(question.default, CERTAIN)]


def paths(
    begin: Callable[[], tuple[AnyScene, Resolution[None]]],
    *,
    until_settled: bool,
    replies_to: Callable[[Question], Replies] = default_replies,
) -> Iterator[Path]:
    """Every way in which a resolver can run. A generator cannot be copied, so each is replayed."""
    waiting: list[tuple[tuple[object, ...], Chance]] = [((), CERTAIN)]
    while waiting:
        replies, chance = waiting.pop()
        scene, resolver = begin()
        question, depth, checks = next(resolver, None), 0, []
        while question is not None and not (until_settled and scene.outcome):
            if depth == len(replies):
                (reply, likelihood), *others = replies_to(question)
                waiting.extend(((*replies, other), chance * rest) for other, rest in others)
                replies, chance = (*replies, reply), chance * likelihood
            if isinstance(question, Check):
                checks.append(question)
            elif isinstance(question, Fork):
                checks.append(question.checks[question.choice.default])
            try:
                question = resolver.send(replies[depth])
            except StopIteration:
                question = None
            depth += 1
        yield Path(chance, scene, tuple(checks))


def odds_of(rules: AnyRules, state: AnyState, ruling: Ruling) -> tuple[Odds, tuple[Check, ...]]:
    """The odds with default choices, and the checks on the likeliest way to succeed."""

    def begin() -> tuple[AnyScene, Resolution[None]]:
        scene = Scene(rules, state)
        scene.outcome_only = True
        return scene, ruling.move.resolve(scene, ruling.attempt)

    outcomes: dict[str, Chance] = dict.fromkeys((*ruling.move.successes, FAILURE), Fraction(0))
    deciding: tuple[Check, ...] = ()
    likeliest = (False, CERTAIN * 0)
    for chance, scene, checks in paths(begin, until_settled=True):
        succeeded = scene.outcome in ruling.move.successes
        outcomes[scene.outcome if succeeded and scene.outcome else FAILURE] += chance
        if (succeeded, chance) > likeliest:
            deciding, likeliest = checks, (succeeded, chance)
    success = sum((outcomes[outcome] for outcome in ruling.move.successes), CERTAIN * 0)
    return Odds(min(success, CERTAIN), outcomes), deciding
