"""Keeps what was drawn of the latest states, so that a pick or an undo need not redo it."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from clinch.analysis.prospects import Prospect, prospect_of
from clinch.engine.model.state import AnyState
from clinch.engine.play.legality import Legality
from clinch.engine.play.referee import Referee
from clinch.errors import ClinchError

T = TypeVar("T")

_MOST_STATES = 6
_latest: list[tuple[AnyState, dict[Hashable, Any]]] = []
"""The last used comes first. A move under way makes an equal state afresh with each answer."""


def once_for(state: AnyState, key: Hashable, work: Callable[[], T]) -> T:
    """`work` must depend only on the state and the key. Callers must not change its result."""
    worked = _worked(state)
    if key not in worked:
        worked[key] = work()
    result: T = worked[key]
    return result


def _worked(state: AnyState) -> dict[Hashable, Any]:
    if _latest and _latest[0][0] is state:
        return _latest[0][1]
    place = next((i for i, (kept, _) in enumerate(_latest) if kept == state), None)
    _latest.insert(0, (state, {} if place is None else _latest.pop(place)[1]))
    del _latest[_MOST_STATES:]
    return _latest[0][1]


def prospect_now(referee: Referee, legality: Legality) -> Prospect | None:
    """None if the odds depend on a figure that is still to be asked for."""

    def work() -> Prospect | None:
        try:
            return prospect_of(referee.rules, referee.state, legality)
        except ClinchError:
            return None

    return once_for(referee.state, (legality.move.id, repr(legality.attempt)), work)
