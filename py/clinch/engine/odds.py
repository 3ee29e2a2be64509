"""Exact odds, from the resolver that plays the move: it is run once for each path of verdicts."""

from collections.abc import Callable, Iterator, Mapping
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

Policy = Callable[[AnyScene, Choice], str]


@dataclass(frozen=True)
class Odds:
    success: Chance
    outcomes: Mapping[str, Chance]
    """By outcome id, with `failure` for all that is not a success. They sum to 1."""


class Path(NamedTuple):
    chance: Chance
    scene: AnyScene
    last_check: Check | None


def by_default(_scene: AnyScene, choice: Choice) -> str:
    return choice.default


def paths(
    begin: Callable[[], tuple[AnyScene, Resolution[None]]],
    *,
    until_settled: bool,
    policy: Policy = by_default,
) -> Iterator[Path]:
    """Every way in which a resolver can run. A generator cannot be copied, so each is replayed."""
    waiting: list[tuple[tuple[object, ...], Chance]] = [((), CERTAIN)]
    while waiting:
        replies, chance = waiting.pop()
        scene, resolver = begin()
        question, depth, last_check = next(resolver, None), 0, None
        while question is not None and not (until_settled and scene.outcome):
            if depth == len(replies):
                (reply, likelihood), *others = _replies(scene, question, policy)
                waiting.extend(((*replies, other), chance * rest) for other, rest in others)
                replies, chance = (*replies, reply), chance * likelihood
            if isinstance(question, Check):
                last_check = question
            elif isinstance(question, Fork):
                last_check = question.checks[question.choice.default]
            try:
                question = resolver.send(replies[depth])
            except StopIteration:
                question = None
            depth += 1
        yield Path(chance, scene, last_check)


def _replies(scene: AnyScene, question: Question, policy: Policy) -> list[tuple[object, Chance]]:
    match question:
        case Check():
            return [(Result(question, v), chance) for v, chance in question.chances().items()]
        case Choice():
            return [(policy(scene, question), CERTAIN)]
        case Fork(choice, checks):
            picked = policy(scene, choice)
            return [((picked, r), chance) for r, chance in _replies(scene, checks[picked], policy)]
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


def odds_of(rules: AnyRules, state: AnyState, ruling: Ruling) -> tuple[Odds, Check | None]:
    """The odds with default choices, and the last check on the likeliest way to succeed."""

    def begin() -> tuple[AnyScene, Resolution[None]]:
        scene = Scene(rules, state)
        return scene, ruling.move.resolve(scene, ruling.attempt)

    outcomes: dict[str, Chance] = dict.fromkeys((*ruling.move.successes, FAILURE), Fraction(0))
    deciding, likeliest = None, (False, CERTAIN * 0)
    for chance, scene, last_check in paths(begin, until_settled=True):
        succeeded = scene.outcome in ruling.move.successes
        outcomes[scene.outcome if succeeded and scene.outcome else FAILURE] += chance
        if (succeeded, chance) > likeliest:
            deciding, likeliest = last_check, (succeeded, chance)
    success = sum((outcomes[outcome] for outcome in ruling.move.successes), CERTAIN * 0)
    return Odds(min(success, CERTAIN), outcomes), deciding
