"""Carries the distribution of states from round to round, pausing often."""

from collections import defaultdict, deque
from collections.abc import Iterable

from clinch.engine.model.state import ACTED
from clinch.errors import ClinchError
from clinch.forecast.budget import Budget, Work
from clinch.forecast.matchup import MatchUp
from clinch.forecast.projection import Projection, RoundEnd
from clinch.forecast.transitions import ROUND_END, TimingNeededError, Transitions
from clinch.forecast.wound_distribution import Posterior, WoundDistributions

Pairs = dict[int, dict[int, float]]
"""Chances by the number of the first side's wound distribution, then the second's."""
Joint = defaultdict[int, Pairs]
"""The joint distribution of state and wounds, by the state's number."""
Posteriors = dict[int, Posterior]
Updated = Posteriors | None  # None for a side whose wounds stay as they are

_WORK_OF_A_ROW = 6
_WORK_OF_A_TURN = 2_000
_DISTRIBUTIONS_PER_WOUND = 2


def project(match: MatchUp) -> Projection:
    """The whole forecast at once."""
    chain = Chain(match)
    deque(chain.run(), maxlen=0)
    return Projection(match, chain.ends)


class Chain:
    def __init__(self, match: MatchUp) -> None:
        self.match = match
        self.ends: list[RoundEnd] = []  # of the rounds done so far

    def run(self) -> Work[None]:
        """Leaving the timing out gives far fewer states. If a rule needs it, start again."""
        try:
            yield from self._run(timed=False)
        except TimingNeededError:
            self.ends.clear()
            yield from self._run(timed=True)

    def _run(self, *, timed: bool) -> Work[None]:
        match = self.match
        self._budget, self._transitions = Budget(match), Transitions(match, timed=timed)
        self._wounds = first, second = [WoundDistributions(match, s, self._budget) for s in (0, 1)]
        self._known: dict[tuple[int, int], list[tuple[float, int, list[int], bool]]] = {}
        self._damage = [float(fighter.wounds.damage) for fighter in match.state.fighters]
        joint: Joint = defaultdict(dict, {0: {first.start: {second.start: 1.0}}})
        acted = [not timed and bool(fighter.mark(ACTED)) for fighter in match.state.fighters]
        for left in reversed(range(match.rounds)):
            joint = yield from self._round(joint, acted)
            self.ends.append(self._round_end(joint))
            self._budget.end_round(left)
            acted = [False, False]
            if left:
                shrink = self._compact if first.can_drop or second.can_drop else self._decouple
                yield from shrink(joint, left)

    def _round_end(self, joint: Joint) -> RoundEnd:
        for side, sheet in self._transitions.edited:
            self._wounds[side].check_edit(sheet)
        known, now = self._transitions.states, self.match.state.round + len(self.ends) + 1
        states = [
            (known[state].state._replace(round=now), sum(_marginal(pairs, 0).values()))
            for state, pairs in joint.items()
        ]
        if sum(chance for _, chance in states) < 1 - 1e-9:  # some wounds fitted no transition
            raise ClinchError("A forecast cannot follow how damage drops a fighter in this game.")
        return RoundEnd(states, tuple(self._damage))

    def _round(self, joint: Joint, acted: list[bool]) -> Work[Joint]:
        match = self.match
        openers = [match.names.index(match.first)] if match.first else [0, 1]
        moved: Joint = defaultdict(dict)
        for opener in openers:
            share, waiting = 1 / len(openers), joint
            if not acted[opener]:
                waiting = defaultdict(dict)
                yield from self._step(joint, opener, share, waiting, moved)
                share = 1
            if acted[1 - opener]:
                for state, pairs in waiting.items():
                    for a, row in pairs.items():
                        _add(moved[state], a, row, share)
            else:
                yield from self._step(waiting, 1 - opener, share, moved, moved)
        ended: Joint = defaultdict(dict)
        yield from self._step(moved, ROUND_END, 1, ended, ended)
        return ended

    def _step(
        self, joint: Joint, step: int, share: float, into: Joint, if_both_acted: Joint
    ) -> Work[None]:
        for state, pairs in joint.items():
            for chance, end, (a, b), foe_acted in self._leaving(state, step):
                target = if_both_acted if foe_acted else into
                first = (yield from self._updated(0, pairs, a)) if a else None
                second = (yield from self._updated(1, _support(pairs, 1), b)) if b else None
                if first != {} and second != {}:
                    self._carry(pairs, first, second, share * chance, target[end])
                    if not target[end]:
                        del target[end]
                yield
            self._budget.check()

    def _leaving(self, state: int, step: int) -> list[tuple[float, int, list[int], bool]]:
        """Each transition after its chance, with its wound updates numbered."""
        if (state, step) not in self._known:
            self._budget.cached += _WORK_OF_A_TURN
            self._known[state, step] = [
                (chance, end, list(map(WoundDistributions.update, self._wounds, updates)), acted)
                for (end, updates, acted), chance in self._transitions.leaving(state, step).items()
            ]
        return self._known[state, step]

    def _updated(self, side: int, priors: Iterable[int], update: int) -> Work[Posteriors]:
        """The posterior of each wound distribution in which the update is possible."""
        wounds, found = self._wounds[side], {}
        for prior in priors:
            after = wounds.known.get((prior, update)) or (yield from wounds.after(prior, update))
            if after.chance:
                found[prior] = after
        return found

    def _carry(
        self, pairs: Pairs, first: Updated, second: Updated, chance: float, into: Pairs
    ) -> None:
        """Add one transition's share of `pairs` to `into`."""
        for a in first or pairs:
            chance_a, new_a, added_a = first[a] if first else (1, a, 0)
            row, share = pairs[a], chance * chance_a
            self._budget.growing += _WORK_OF_A_ROW + len(row)
            if second is not None:
                self._budget.growing += len(row)
                row, added_b = _updated_row(row, second)
                self._damage[1] += share * added_b
            if row:
                _add(into, new_a, row, share)
            if added_a:
                self._damage[0] += share * added_a * sum(row.values())

    def _decouple(self, joint: Joint, rounds: int) -> Work[None]:
        """If nobody can drop, only each side's marginal matters, so keep the fewest pairs."""
        for state, pairs in joint.items():
            first, second = (
                wounds.as_points(_marginal(pairs, side), rounds)
                for side, wounds in enumerate(self._wounds)
            )
            joint[state] = _coupling(first, second)
            yield

    def _compact(self, joint: Joint, rounds: int) -> Work[None]:
        """Merge equivalent distributions. If they far outnumber the wounds, use point masses."""
        for side, wounds in enumerate(self._wounds):
            simple, listed = dict[int, int](), wounds.distributions
            for state, pairs in joint.items():
                present = _support(pairs, side)
                for old in present - simple.keys():
                    simple[old] = wounds.simplified(old, rounds)
                    yield
                kept = {simple[old] for old in present}
                values = set[int]().union(*(listed[new] for new in kept))
                if len(kept) > _DISTRIBUTIONS_PER_WOUND * len(values):
                    parts = {
                        old: {wounds.point(w): p for w, p in listed[simple[old]].items()}
                        for old in present
                    }
                elif kept != present:
                    parts = {old: {simple[old]: 1.0} for old in present}
                else:
                    continue
                joint[state] = yield from self._replaced(pairs, side, parts)

    def _replaced(self, pairs: Pairs, side: int, parts: dict[int, dict[int, float]]) -> Work[Pairs]:
        replaced: Pairs = {}
        for a, row in pairs.items():
            if side:
                for b, weight in row.items():
                    _add(replaced, a, parts[b], weight)
                    self._budget.growing += len(parts[b])
            else:
                for new, chance in parts[a].items():
                    _add(replaced, new, row, chance)
                    self._budget.growing += len(row)
            self._budget.check()
            yield
        return replaced


def _marginal(pairs: Pairs, side: int) -> dict[int, float]:
    """The chance of each of one side's wound distributions."""
    if not side:
        return {first: sum(row.values()) for first, row in pairs.items()}
    summed: Pairs = {}
    for row in pairs.values():
        _add(summed, 0, row, 1)
    return summed[0]


def _coupling(first: dict[int, float], second: dict[int, float]) -> Pairs:
    """A joint distribution with these two marginals and few pairs."""
    pairs: Pairs = {}
    waiting = sorted(second.items(), key=lambda item: -item[1])
    for a, wanted in first.items():
        row, left = pairs.setdefault(a, {}), wanted
        while len(waiting) > 1 and waiting[-1][1] < left:
            b, row[b] = waiting.pop()
            left -= row[b]
        b, spare = waiting[-1]
        row[b], waiting[-1] = left, (b, max(spare - left, 0))
    return pairs


def _support(pairs: Pairs, side: int) -> set[int]:
    return set[int]().union(*pairs.values()) if side else set(pairs)


def _updated_row(row: dict[int, float], posteriors: Posteriors) -> tuple[dict[int, float], float]:
    """A row after an update to the second side's wounds, and the expected damage added."""
    updated: dict[int, float] = {}
    damage = 0.0
    for old in row.keys() & posteriors.keys():
        chance, new, added = posteriors[old]
        chance *= row[old]
        updated[new] = updated.get(new, 0) + chance
        damage += chance * added
    return updated, damage


def _add(pairs: Pairs, first: int, row: dict[int, float], share: float) -> None:
    if target := pairs.get(first):
        for second, weight in row.items():
            target[second] = target.get(second, 0) + weight * share
    else:
        pairs[first] = {second: weight * share for second, weight in row.items()}
