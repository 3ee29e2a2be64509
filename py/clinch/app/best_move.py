"""The move that advice has found best, for the screens that show it and work nothing out."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

from clinch.app.focus import actor_and_target
from clinch.app.library import SavedFight
from clinch.app.offers import Offer
from clinch.engine.model.state import AnyState
from clinch.engine.play.legality import Legality


@dataclass
class BestMove:
    state: AnyState
    pair: tuple[str, str]
    offer: Offer
    leads_more: bool = False
    """Settled as More opens, so that its list stays put while options are switched."""

    def place_among(self, offered: Sequence[Offer]) -> int | None:
        """Only an offer with the very same options counts."""
        wanted = _whole(self.offer.legality)
        return next((i for i, each in enumerate(offered) if _whole(each.legality) == wanted), None)


BEST_MOVES: WeakKeyDictionary[SavedFight, BestMove] = WeakKeyDictionary()


def best_move_now(fight: SavedFight) -> BestMove | None:
    best = BEST_MOVES.get(fight)
    current = best and best.state is fight.referee.state and best.pair == actor_and_target(fight)
    return best if current else None


def _whole(legality: Legality) -> object:
    return legality.move.id, legality.attempt[:2], legality.attempt.options.model_dump()
