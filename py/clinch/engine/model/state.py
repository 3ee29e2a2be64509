"""A position: who is there, who holds whom, and every count that the rules keep. Immutable."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

from clinch.engine.model.fields import Model
from clinch.engine.model.memo import Same
from clinch.errors import ClinchError, listed, quoted
from clinch.text.parsing import plain

S = TypeVar("S", bound=Model)
"""A rule set's fighter sheet."""
R = TypeVar("R", bound=Model)
"""A rule set's rulings."""

UNCONSCIOUS = "unconscious"
DEAD = "dead"
BOUND = "bound"

PARTY, FOES = "party", "foes"

THIS_ROUND = "round."
"""A mark whose key starts with this is cleared as the round ends."""
ACTED = THIS_ROUND + "acted"

Marks = tuple[tuple[str, int], ...]
"""Named counts, sorted by key. A count of 0 is left out."""


def read_mark(marks: Marks, key: str) -> int:
    for name, value in marks:
        if name == key:
            return value
    return 0


def with_mark(marks: Marks, key: str, value: int) -> Marks:
    others = [mark for mark in marks if mark[0] != key]
    return tuple(sorted([*others, (key, value)] if value else others))


class Wounds(NamedTuple):
    damage: int = 0
    """All that the fighter now carries."""
    real: int = 0
    """The part that does not heal during a fight."""
    carry: int = 0
    """A remainder that the rule set keeps for its own rounding."""


class Effect(NamedTuple):
    """A lasting modifier, or with no value a tag. A positive value helps its bearer."""

    label: str
    value: int = 0
    on: str | None = None
    """One of the rule set's scopes."""
    rounds: int | None = None
    """How many more round ends it lasts. None: until it is removed."""


class Fighter(NamedTuple, Generic[S]):
    name: str
    sheet: S
    known: frozenset[str] = frozenset()
    """The fields that the table gave or accepted. The rest are assumed."""
    wounds: Wounds = Wounds()
    conditions: frozenset[str] = frozenset()
    marks: Marks = ()
    side: str = FOES
    initiative: int | None = None
    """The total that placed them in the turn order."""
    effects: tuple[Effect, ...] = ()

    @property
    def down(self) -> bool:
        return UNCONSCIOUS in self.conditions or DEAD in self.conditions

    def mark(self, key: str) -> int:
        return read_mark(self.marks, key)


class Hold(NamedTuple):
    holder: str
    held: str
    level: str
    rounds: int = 0
    """Rounds that have ended with the hold at this level."""
    marks: Marks = ()

    def mark(self, key: str) -> int:
        return read_mark(self.marks, key)

    def joins(self, one: str, other: str) -> bool:
        return (self.holder, self.held) in {(one, other), (other, one)}

    def partner(self, name: str) -> str:
        return self.held if name == self.holder else self.holder


_FEW_HOLDS = 12


@lru_cache(maxsize=8)
def _by_fighter(holds: Same[tuple[Hold, ...]]) -> dict[str, list[Hold]]:
    found: dict[str, list[Hold]] = {}
    for hold in holds.it:
        found.setdefault(hold.holder, []).append(hold)
        found.setdefault(hold.held, []).append(hold)
    return found


class State(NamedTuple, Generic[S, R]):
    rulings: R
    round: int = 1
    fighters: tuple[Fighter[S], ...] = ()
    """In the order they were added."""
    holds: tuple[Hold, ...] = ()
    order: tuple[str, ...] = ()
    """Every fighter's name in acting order, or none while turn order is off."""
    turn: str = ""
    """Whose turn it is."""

    def fighter(self, name: str) -> Fighter[S]:
        for fighter in self.fighters:
            if fighter.name == name:
                return fighter
        if found := self.named_like(name):
            return found
        names = listed((fighter.name for fighter in self.fighters), "and")
        present = f"The fighters are {names}." if self.fighters else "Add one first."
        raise ClinchError(f"There is no fighter called {quoted(name)}. {present}")

    def named_like(self, name: object) -> Fighter[S] | None:
        """The fighter with this name, whatever its case and spacing."""
        wanted = plain(name[:1000]) if isinstance(name, str) else None
        return next((each for each in self.fighters if plain(each.name) == wanted), None)

    def sheet(self, name: str) -> S:
        return self.fighter(name).sheet

    def hold(self, holder: str, held: str) -> Hold | None:
        """The hold in this direction."""
        for hold in self.holds:
            if hold.holder == holder and hold.held == held:
                return hold
        return None

    def hold_between(self, one: str, other: str) -> Hold | None:
        """A hold in either direction: that of `one`, if each holds the other."""
        found = None
        for hold in self._near(one):
            if hold.held == other and hold.holder == one:
                return hold
            if hold.holder == other and hold.held == one:
                found = hold
        return found

    def holds_by(self, name: str) -> list[Hold]:
        return [hold for hold in self._near(name) if hold.holder == name]

    def holds_on(self, name: str) -> list[Hold]:
        return [hold for hold in self._near(name) if hold.held == name]

    def holds_with(self, name: str) -> list[Hold]:
        return [hold for hold in self._near(name) if name in (hold.holder, hold.held)]

    def _near(self, name: str) -> Sequence[Hold]:
        """Some of the holds, in order, with all of this fighter's among them."""
        holds = self.holds
        return holds if len(holds) <= _FEW_HOLDS else _by_fighter(Same(holds)).get(name, ())

    def linked(self, name: str, levels: tuple[str, ...]) -> list[str]:
        """Everyone joined to a fighter by holds of these levels, in the order they were added."""
        pairs = [(hold.holder, hold.held) for hold in self.holds if hold.level in levels]
        reached = {name}
        while further := [pair for pair in pairs if (pair[0] in reached) != (pair[1] in reached)]:
            reached.update(*further)
        return [fighter.name for fighter in self.fighters if fighter.name in reached]


AnyState = State[Any, Any]
