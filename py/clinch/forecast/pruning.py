"""Stops following wounds that are all but sure not to matter, and counts what that may cost."""

from collections.abc import Callable, Mapping, Sequence

from clinch.engine.model.state import DEAD
from clinch.forecast.budget import Work
from clinch.forecast.damage_ahead import DamageAhead, Leaving
from clinch.forecast.matchup import MatchUp
from clinch.forecast.transitions import Transitions
from clinch.forecast.wound_distribution import WoundDistributions
from clinch.forecast.wound_pairs import Pairs, marginal

MOST_ERROR = 1e-9  # in any chance

# Looking ahead takes time too, so a small forecast is left alone until it passes one of these.
_FEW_PAIRS = 200
_FEW_WOUNDS = 60

Risks = dict[int, dict[int, float]]
"""By state and then by one side's distribution: the chance of being there and yet dropping."""


class Pruner:
    """It serves one pass over the rounds. Each round may spend an equal part of `MOST_ERROR`."""

    def __init__(
        self,
        match: MatchUp,
        transitions: Transitions,
        wounds: Sequence[WoundDistributions],
        leaving: Callable[[int, int], Leaving],
    ) -> None:
        self.error = 0.0  # no chance is out by more than this
        self._match, self._transitions, self._wounds = match, transitions, wounds
        self._leaving = leaving
        self._ahead: dict[frozenset[int], DamageAhead] = {}
        self._share = MOST_ERROR / match.rounds / 3  # for unlikely pairs, and for each side

    def prune(self, joint: dict[int, Pairs], left: int) -> Work[list[Risks]]:
        """Take the unlikeliest pairs out of `joint`. Return each side's newly safe wounds."""
        if not any(side.can_drop for side in self._wounds):
            return [{}, {}]
        count = sum(len(row) for pairs in joint.values() for row in pairs.values())
        few = count <= _FEW_PAIRS and all(side.count <= _FEW_WOUNDS for side in self._wounds)
        if few or not count:
            return [{}, {}]
        yield from self._drop_unlikely(joint, self._share / count)
        if not self._match.playbook.drops_by_total:
            return [{}, {}]
        first = yield from self._not_yet_safe(joint, 0)
        open_cases = first, (yield from self._not_yet_safe(joint, 1))
        # A side that is safe throughout never drops, which leaves fewer states to look through.
        droppers = frozenset[int]()
        while True:
            safe = []
            for side, cases in enumerate(open_cases):
                safe.append((yield from self._safe(cases, side, left, droppers)))
            unsafe = {side for side in (0, 1) if _count(safe[side]) < _count(open_cases[side])}
            if unsafe <= droppers:
                break
            droppers |= unsafe
        self.error += sum(sum(risks.values()) for side in safe for risks in side.values())
        return safe

    def _drop_unlikely(self, joint: dict[int, Pairs], least: float) -> Work[None]:
        for state, pairs in list(joint.items()):
            for first, row in list(pairs.items()):
                for second in [second for second, chance in row.items() if chance < least]:
                    self.error += row.pop(second)
                if not row:
                    del pairs[first]
            if not pairs:
                del joint[state]
            yield

    def _not_yet_safe(
        self, joint: dict[int, Pairs], side: int
    ) -> Work[dict[int, dict[int, float]]]:
        """The chance of each state with each distribution that might still drop this side."""
        wounds, found = self._wounds[side], {}
        for state, pairs in joint.items() if wounds.can_drop else ():
            if DEAD not in self._fighter_conditions(state, side):
                chances = marginal(pairs, side).items()
                if unsafe := {each: p for each, p in chances if not wounds.is_safe(each)}:
                    found[state] = unsafe
            yield
        return found

    def _safe(
        self, cases: Mapping[int, dict[int, float]], side: int, left: int, droppers: frozenset[int]
    ) -> Work[Risks]:
        if droppers not in self._ahead:
            self._ahead[droppers] = DamageAhead(
                self._match, self._transitions, self._wounds, self._leaving, droppers
            )
        wounds, most, safe = self._wounds[side], self._share / (_count(cases) or 1), Risks()
        for state, chances in cases.items():
            if self._transitions.states[state].vitals[side]:
                continue  # already down, and may yet wake or die
            both = yield from self._ahead[droppers].after_round(state, left)
            half = len(both) // 2
            ahead, safe[state] = both[half:] if side else both[:half], {}
            for distribution, chance in chances.items():
                if (risk := chance * wounds.risk(distribution, ahead)) <= most:
                    safe[state][distribution] = risk
                yield
        return safe

    def _fighter_conditions(self, state: int, side: int) -> frozenset[str]:
        return self._transitions.states[state].state.fighter(self._match.names[side]).conditions


def _count(cases: Mapping[int, dict[int, float]]) -> int:
    return sum(map(len, cases.values()))
