"""What a forecast needs to know of the bystanders in an Anima pile."""

from collections.abc import Iterator

from clinch.engine.authoring import Hold
from clinch.rules.anima.position import STRANGLED, STRANGLING, Position


def _holds_that_matter(state: Position, pair: tuple[str, str]) -> tuple[Hold, ...]:
    """The pair's own, and each stranglehold that could make one of their holders let go."""
    found = [hold for hold in state.holds if hold.holder in pair or hold.held in pair]
    for hold in found:
        choking = (each for each in state.holds_on(hold.holder) if each.mark(STRANGLING))
        found.extend(each for each in choking if each not in found)
    return tuple(hold for hold in state.holds if hold in found)


def simplify_pile(state: Position, pair: tuple[str, str]) -> Position:
    """The air of a bystander who holds nobody makes no difference to the pair."""
    holds = _holds_that_matter(state, pair)
    followed = {*pair, *(hold.holder for hold in holds)}
    fighters = tuple(
        each if each.name in followed else each._replace(conditions=frozenset(), marks=())
        for each in state.fighters
    )
    holds = tuple(hold if hold.held in followed else hold._replace(marks=()) for hold in holds)
    return state._replace(fighters=fighters, holds=holds)


def pile_notes(state: Position, pair: tuple[str, str]) -> Iterator[str]:
    pile = simplify_pile(state, pair)
    for hold in pile.holds:
        if hold.mark(STRANGLING) and not hold.joins(*pair):
            yield f"{hold.holder} goes on strangling {hold.held} while the hold lasts."
    for each in pile.fighters:
        if each.name not in pair and STRANGLED in each.conditions:
            yield f"{each.name} makes air checks, and lets go on failing one."
