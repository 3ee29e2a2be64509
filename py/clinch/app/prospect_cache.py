"""Keeps the latest positions' prospects, so that a dialog or an undo need not work them out."""

from functools import lru_cache

from clinch.analysis.prospects import Prospect, prospect_of
from clinch.engine.model.state import AnyState
from clinch.engine.play.legality import Legality
from clinch.engine.play.referee import Referee
from clinch.errors import ClinchError


class _Worked:
    """One state's prospects. It is looked up by identity, since comparing sheets is slow."""

    def __init__(self, state: AnyState) -> None:
        self.state = state
        self.prospects: dict[tuple[str, ...], Prospect | None] = {}

    def __hash__(self) -> int:
        return id(self.state)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Worked) and other.state is self.state


@lru_cache(maxsize=4)
def _kept(worked: _Worked) -> _Worked:
    return worked


def prospect_now(referee: Referee, legality: Legality) -> Prospect | None:
    """None if the odds depend on a figure that is still to be asked for."""
    prospects = _kept(_Worked(referee.state)).prospects
    key = (legality.move.id, repr(legality.attempt))
    if key not in prospects:
        try:
            prospects[key] = prospect_of(referee.rules, referee.state, legality)
        except ClinchError:
            prospects[key] = None
    return prospects[key]
