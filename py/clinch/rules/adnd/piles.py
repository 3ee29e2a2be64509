"""What a forecast needs to know of the bystanders in an AD&D pile."""

from collections.abc import Iterator

from clinch.engine.authoring import Hold, with_mark
from clinch.rules.adnd.position import LOCK, PIN, SQUEEZES, SUBDUED, Position


def simplify_pile(state: Position, pair: tuple[str, str]) -> Position:
    """Damage to a bystander is not counted, so neither is what sets its size or heals it."""
    fighters = tuple(
        each if each.name in pair else each._replace(marks=with_mark(each.marks, SUBDUED, 0))
        for each in state.fighters
    )
    holds = tuple(hold if hold.joins(*pair) else _side_hold(hold, pair) for hold in state.holds)
    return state._replace(fighters=fighters, holds=holds)


def _side_hold(hold: Hold, pair: tuple[str, str]) -> Hold:
    """Nobody will try to make it a pin, so its age does not matter."""
    marks = hold.marks if hold.held in pair else with_mark(hold.marks, SQUEEZES, 0)
    return hold._replace(rounds=0, marks=marks)


def pile_notes(state: Position, pair: tuple[str, str]) -> Iterator[str]:
    yield "Any hit, even one that strays by high-low, breaks or loosens its victim's own holds."
    for holder, held, level, *_ in state.holds:
        if holder in pair or held not in pair or level == PIN:
            continue
        if state.sheet(holder).hug:
            yield f"{holder} still hugs {held} as each round ends, if able to."
        elif level == LOCK:
            yield f"{holder} still squeezes {held} as each round ends, if able to."
