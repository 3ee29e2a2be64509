"""Arithmetic on the chances of pairs of wound distributions, one for each fighter."""

from clinch.forecast.wound_distribution import Posterior

Pairs = dict[int, dict[int, float]]
"""Chances by the number of the first side's wound distribution, then the second's."""
Posteriors = dict[int, Posterior]


def whole(pairs: Pairs) -> float:
    return sum(sum(row.values()) for row in pairs.values())


def marginal(pairs: Pairs, side: int) -> dict[int, float]:
    """The chance of each of one side's wound distributions."""
    if not side:
        return {first: sum(row.values()) for first, row in pairs.items()}
    summed: Pairs = {}
    for row in pairs.values():
        add_row(summed, 0, row, 1)
    return summed[0]


def coupling(first: dict[int, float], second: dict[int, float]) -> Pairs:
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


def support(pairs: Pairs, side: int) -> set[int]:
    return set[int]().union(*pairs.values()) if side else set(pairs)


def updated_row(row: dict[int, float], posteriors: Posteriors) -> tuple[dict[int, float], float]:
    """A row after an update to the second side's wounds, and the expected damage added."""
    updated: dict[int, float] = {}
    damage = 0.0
    for old in row.keys() & posteriors.keys():
        chance, new, added = posteriors[old]
        chance *= row[old]
        updated[new] = updated.get(new, 0) + chance
        damage += chance * added
    return updated, damage


def add_row(pairs: Pairs, first: int, row: dict[int, float], share: float) -> None:
    if target := pairs.get(first):
        for second, weight in row.items():
            target[second] = target.get(second, 0) + weight * share
    else:
        pairs[first] = {second: weight * share for second, weight in row.items()}
