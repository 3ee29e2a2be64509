"""One fighter's damage, carried beside the position.

Given all that has happened, the two fighters' wounds are independent. So a forecast keeps a spread
of wounds for each, not every pair of them, and works out what a blow does to a spread only once.
Wounds, spreads, harms and effects are all numbered, because numbers are quick to look up.
"""

from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

from clinch.engine.model.state import DEAD, Wounds
from clinch.forecast.budget import Budget, Work
from clinch.forecast.damage_free_scene import Harm, Vital
from clinch.forecast.matchup import MatchUp
from clinch.forecast.turns import Effect

T = TypeVar("T", bound=Hashable)

GRAIN = 1e-14
"""Two spreads whose chances all round to the same multiple of this are taken as one."""

FORGOTTEN = 0
"""The wounds of the dead, and the spread that has only those. They can no longer matter."""

_WORK_OF_A_RULE = 12
_ROWS_AT_A_TIME = 8


class Change(NamedTuple):
    chance: float
    spread: int
    damage: float
    """What it adds on average, given that it happens."""


class _Row(NamedTuple):
    """Where a harm takes one set of wounds, among the results with one vital state."""

    chances: list[tuple[int, float]]
    damage: float


_NEVER = Change(0.0, FORGOTTEN, 0.0)


class _Numbering(Generic[T]):
    def __init__(self, *first: T) -> None:
        self.items = list(first)
        self._numbers: dict[Hashable, int] = {item: number for number, item in enumerate(first)}

    def number(self, item: T, key: Hashable = None) -> int:
        """Items with one key are taken as the same."""
        number = self._numbers.setdefault(key or item, len(self.items))
        if number == len(self.items):
            self.items.append(item)
        return number


class Ledger:
    def __init__(self, match: MatchUp, side: int, budget: Budget) -> None:
        self.spreads: list[dict[int, float]] = []
        self.known: dict[tuple[int, int], Change] = {}
        """What `after` has found, by spread and effect."""
        self._match = match
        self._budget = budget
        self._sheet = match.state.fighters[side].sheet
        self.can_drop = match.rules.health(self._sheet) is not None
        self._spread_numbers: dict[Hashable, int] = {}
        self._wounds = _Numbering(Wounds())
        self._harms: _Numbering[Harm] = _Numbering()
        self._effects: _Numbering[tuple[tuple[tuple[int, Vital, bool], ...], bool]]
        self._effects = _Numbering(((), False))
        self._reached: dict[Wounds, tuple[int, Vital]] = {}
        self._rows: dict[tuple[int, int], dict[Vital, _Row]] = {}
        self._tails: dict[tuple[int, int], tuple[float, float]] = {}
        self._struck: dict[tuple[int, int], dict[Vital, Change]] = {}
        self._simpler: dict[int, dict[int, int]] = {}
        self._points: dict[int, int] = {}
        self.point(FORGOTTEN)
        self.start = self.point(self._reach(match.state.fighters[side].wounds)[0])

    def effect(self, effect: Effect) -> int:
        """The effect that does nothing is 0."""
        blows = tuple(
            (self._harms.number(harm, (harm.kind, _rounded(harm.amounts))), leaves, on_the_dead)
            for harm, leaves, on_the_dead in effect.blows
        )
        return self._effects.number((blows, effect.dead))

    def point(self, wounds: int) -> int:
        """The spread in which these wounds are certain."""
        if wounds not in self._points:
            self._points[wounds] = self._spread({wounds: 1.0}, 1.0)
        return self._points[wounds]

    def after(self, spread: int, effect: int) -> Work[Change]:
        blows, dead = self._effects.items[effect]
        chance, now, damage = 1.0, spread, 0.0
        for harm, leaves, on_the_dead in blows:
            if on_the_dead:
                damage += sum(row.damage for row in self._row(FORGOTTEN, harm).values())
                continue
            step = (yield from self._strike(now, harm)).get(leaves, _NEVER)
            chance, now, damage = chance * step.chance, step.spread, damage + step.damage
        change = self.known[spread, effect] = Change(chance, FORGOTTEN if dead else now, damage)
        return change

    def simplified(self, spread: int, rounds: int) -> int:
        """The spread, as far as it matters with this many rounds to go."""
        return spread if self.can_drop else self._spread(self._mixed({spread: 1}, rounds), 1.0)

    def one_by_one(self, spreads: dict[int, float], rounds: int) -> dict[int, float]:
        """The same chances, simplified, over spreads that each have one set of wounds."""
        return {self.point(w): chance for w, chance in self._mixed(spreads, rounds).items()}

    def _mixed(self, spreads: dict[int, float], rounds: int) -> dict[int, float]:
        simpler, chances = self._simpler.setdefault(rounds, {}), dict[int, float]()
        for spread, weight in spreads.items():
            for wounds, chance in self.spreads[spread].items():
                if wounds not in simpler:
                    simple = self._match.playbook.simplify_wounds(
                        self._wounds.items[wounds], rounds
                    )
                    simpler[wounds] = self._wounds.number(simple)
                chances[simpler[wounds]] = chances.get(simpler[wounds], 0) + weight * chance
        return chances

    def _strike(self, spread: int, harm: int) -> Work[dict[Vital, Change]]:
        if known := self._struck.get((spread, harm)):
            return known
        parts: dict[Vital, dict[int, float]] = {}
        damage: dict[Vital, float] = {}
        start = self._budget.steady
        for done, (wounds, weight) in enumerate(self.spreads[spread].items()):
            if not done % _ROWS_AT_A_TIME:
                each = (self._budget.steady - start) / (done or 1)
                self._budget.check(each * (len(self.spreads[spread]) - done) / 2)
                yield
            for vital, row in self._row(wounds, harm).items():
                part = parts.setdefault(vital, {})
                for reached, chance in row.chances:
                    part[reached] = part.get(reached, 0) + weight * chance
                damage[vital] = damage.get(vital, 0) + weight * row.damage
                self._budget.steady += len(row.chances) + 3
        struck = self._struck[spread, harm] = {
            vital: Change(chance, self._spread(part, chance), damage[vital] / chance)
            for vital, part in parts.items()
            if (chance := sum(part.values()))
        }
        return struck

    def _row(self, wounds: int, harm: int) -> dict[Vital, _Row]:
        if known := self._rows.get((wounds, harm)):
            return known
        before, (amounts, kind) = self._wounds.items[wounds], self._harms.items[harm]
        parts: dict[Vital, dict[int, float]] = {}
        damage: dict[Vital, float] = {}
        for index, (amount, chance) in enumerate(amounts):
            now = self._match.rules.wounded(before, amount, kind)
            reached, vital = self._reached.get(now) or self._reach(now)
            added = now.damage - before.damage
            self._budget.steady += _WORK_OF_A_RULE
            if vital == DEAD and amount > 0:  # and so is every larger amount
                likelihood, beyond = self._tail(harm, index)
                parts[vital], damage[vital] = {FORGOTTEN: likelihood}, likelihood * added + beyond
                break
            part = parts.setdefault(vital, {})
            part[reached] = part.get(reached, 0) + chance
            damage[vital] = damage.get(vital, 0) + chance * added
        row = {vital: _Row(list(part.items()), damage[vital]) for vital, part in parts.items()}
        self._rows[wounds, harm] = row
        return row

    def _tail(self, harm: int, index: int) -> tuple[float, float]:
        """The chance of this amount or more, and how far the amounts go past it, by chance."""
        if (harm, index) not in self._tails:
            tail = self._harms.items[harm].amounts[index:]
            beyond = sum(chance * (amount - tail[0][0]) for amount, chance in tail)
            self._tails[harm, index] = sum(chance for _, chance in tail), beyond
        return self._tails[harm, index]

    def _reach(self, wounds: Wounds) -> tuple[int, Vital]:
        match = self._match
        simple = wounds if self.can_drop else match.playbook.simplify_wounds(wounds, match.rounds)
        vital = match.rules.vital_state(self._sheet, match.state.rulings, wounds)
        self._reached[wounds] = self._wounds.number(simple), vital
        return self._reached[wounds]

    def _spread(self, weights: dict[int, float], whole: float) -> int:
        chances = {wounds: weight / whole for wounds, weight in weights.items()}
        number = self._spread_numbers.setdefault(_rounded(chances.items()), len(self.spreads))
        if number == len(self.spreads):
            self.spreads.append(chances)
        self._budget.steady += 4 * len(chances)
        return number


def _rounded(chances: Iterable[tuple[int, float]]) -> Hashable:
    return frozenset([(value, round(chance / GRAIN)) for value, chance in chances])
