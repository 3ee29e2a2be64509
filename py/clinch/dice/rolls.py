"""One side of a check: who rolls what, with which labelled modifiers."""

from collections import Counter
from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from clinch.dice.kinds import Dice

DICE = "\x1a"
"""The place for the dice in a roll's sentence. It is a control code, so no name contains it."""
_VALUE: Callable[["Term"], int] = attrgetter("value")


class Term(NamedTuple):
    """One figure in a sum, with the clause behind it."""

    value: int
    label: str
    clause: str
    short: str = ""
    source: int | None = None
    """What the source would make it, if the table has changed the number behind it."""


def terms(*candidates: Term | None) -> tuple[Term, ...]:
    """The modifiers that make a difference."""
    return tuple(term for term in candidates if term and (term.value or term.source))


def added(figures: Iterable[Term]) -> int:
    return sum(map(_VALUE, figures))


class Tally(NamedTuple):
    """What a side's dice came to, and the sum of its modifiers."""

    die: int
    bonus: int

    @property
    def total(self) -> int:
        return self.die + self.bonus


class Reserve(NamedTuple):
    """Points that the roller may spend at the prompt. The resolver then charges for them."""

    point: Term
    """What each one adds."""
    held: int
    most: int
    """How many of them this roll can take."""
    limit: str
    """The sentence that refuses any more."""
    spent: int = 0


class Toggle(NamedTuple):
    """A value for one of the move's options, which the table can still give at this roll."""

    option: str
    value: str
    label: str


class Roll(NamedTuple):
    who: str
    dice: Dice
    sentence: str
    """Such as `f"{actor} rolls {DICE} to grab {target}."`"""
    modifiers: tuple[Term, ...] = ()
    target: tuple[Term, ...] = ()
    target_label: str = "Hits at"
    floor: int | None = None
    """No total is below this."""
    under: bool = False
    """The modifiers make a score to roll at or under, so there is no total."""
    passes: Callable[[Tally], bool] | None = None
    """In a contest, this side's own test, if it has one."""
    reserve: Reserve | None = None
    toggles: tuple[Toggle, ...] = ()
    """Their options may change nothing that the move has asked before this roll."""

    @property
    def purpose(self) -> str:
        """The sentence after the dice, for a screen that shows who rolls what as a heading."""
        return self.sentence.partition(DICE)[2].strip().removesuffix(".")

    @property
    def bonus(self) -> int:
        return added(self.modifiers)

    def total(self, die: int) -> int:
        total = die if self.under else die + self.bonus
        return total if self.floor is None else max(total, self.floor)

    def plus(self, term: Term) -> "Roll":
        return self._replace(modifiers=(*self.modifiers, term))

    def changed_as(self, before: "Roll", after: "Roll") -> "Roll":
        """With the change of modifiers that made `after` out of `before`."""
        own, gained = Counter(self.modifiers), Counter(after.modifiers)
        gained.subtract(before.modifiers)
        own.update(gained)
        return self._replace(modifiers=tuple(own.elements()))

    def spending(self, points: int) -> "Roll":
        """All the points spent on a roll make one term."""
        assert self.reserve
        point, spent = self.reserve.point, self.reserve.spent + points
        others = (term for term in self.modifiers if term[1:] != point[1:])
        return self._replace(
            modifiers=(*others, point._replace(value=point.value * spent)),
            reserve=self.reserve._replace(spent=spent),
        )
