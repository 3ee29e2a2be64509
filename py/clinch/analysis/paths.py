"""Every way in which a resolver can run, with its chance."""

from collections.abc import Callable, Iterator, Sequence
from copy import copy
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, NoReturn

from clinch.analysis.measures import grades
from clinch.dice.checks import Check
from clinch.dice.distribution import Chance, share
from clinch.dice.kinds import Dice
from clinch.engine.authoring.questions import (
    Amount,
    Choice,
    Fork,
    Measure,
    Number,
    Question,
    Resolution,
    Result,
    send,
)
from clinch.engine.authoring.scene import AnyScene
from clinch.errors import ClinchError

CERTAIN: Chance = Fraction(1)

Replies = Sequence[tuple[object, Chance]]
"""Replies to questions, each with its chance."""


class Path(NamedTuple):
    scene: AnyScene
    questions: Sequence[Question]
    replies: Replies


class Unknown:
    """Stands in for a value that is not known. It can be passed on, but any use of it raises."""

    def __init__(self, error: Exception) -> None:
        self._error = error

    def _raise(self, *_: object) -> NoReturn:
        # A raised error keeps every frame that it passed, and this one may sit in a cache.
        raise copy(self._error)

    __getattr__ = __iter__ = __getitem__ = __bool__ = __index__ = __hash__ = __neg__ = _raise
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = _raise
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __floordiv__ = _raise
    __rfloordiv__ = __truediv__ = __rtruediv__ = __mod__ = __rmod__ = __divmod__ = _raise
    __pow__ = __rpow__ = __and__ = __rand__ = __abs__ = __len__ = _raise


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
        case Measure():
            return grades(question)
        case Amount(_, roll):
            return [(roll.total(die), chance) for die, chance in _chances(roll.dice)]
        case Number():
            missing = ClinchError(f"The odds depend on a missing figure. {question.question}")
            return [(Unknown(missing) if question.default is None else question.default, CERTAIN)]


@lru_cache(maxsize=64)
def _chances(dice: Dice) -> Sequence[tuple[int, Chance]]:
    rolled = dice.distribution()
    return [(die, share(weight, rolled)) for die, weight in rolled]


def paths(
    begin: Callable[[], tuple[AnyScene, Resolution[None]]],
    *,
    until_settled: bool,
    replies_to: Callable[[Question], Replies] = default_replies,
) -> Iterator[Path]:
    """Depth first. A generator cannot be copied, so each path is replayed from its start."""
    waiting: list[Replies] = [()]
    while waiting:
        replies = waiting.pop()
        scene, resolver = begin()
        question, asked = next(resolver, None), list[Question]()
        while question is not None and not (until_settled and scene.outcome):
            if len(asked) == len(replies):
                first, *others = replies_to(question)
                waiting.extend((*replies, other) for other in others)
                replies = (*replies, first)
            asked.append(question)
            try:
                question = send(resolver, replies[len(asked) - 1][0])
            except ClinchError:
                if not (
                    until_settled and scene.outcome
                ):  # after that, a missing figure is harmless
                    raise
        yield Path(scene, asked, replies)
