"""Does the slow part of the likeliest next taps while the table is reading the screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.focus import actor_and_target, usual_target
from clinch.app.library import SavedFight
from clinch.app.offers import offers, with_tiles
from clinch.app.routes import handler
from clinch.app.state_cache import prospect_now
from clinch.engine.play.commands import Command
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from clinch.engine.play.turns import next_to_act

if TYPE_CHECKING:
    from collections.abc import Iterator

_USUAL_REQUESTS = (
    "focus play answer roll finish pass_time undo cancel more pick_target edit_fighter log"
)
_MOST_PICKS = 10


def work_ahead(fight: SavedFight, tiles: int | None) -> Iterator[None]:
    """It yields wherever it can be paused, and changes nothing but caches."""
    referee, state = fight.referee, fight.referee.state
    for verb in _USUAL_REQUESTS.split():
        handler(verb)
        yield
    if next_to_act(state):
        timeline = Timeline(referee.rules, state)
        Referee(timeline).start(Command("next_turn"))
        turn = timeline.state.turn
        yield from _tiles(_newly_picked(fight, timeline), turn, usual_target(fight, turn), tiles)
    actor, target = actor_and_target(fight)
    picked = _newly_picked(fight, Timeline(referee.rules, state))
    for fighter in state.fighters[:_MOST_PICKS]:
        yield from _tiles(picked, fighter.name, usual_target(fight, fighter.name), tiles)
    yield from _tiles(fight, actor, target, None)  # for More
    foes = [each.name for each in state.fighters if each.side != state.fighter(actor).side]
    for foe in foes[:_MOST_PICKS]:
        yield from _tiles(picked, actor, foe, tiles)


def _newly_picked(fight: SavedFight, timeline: Timeline) -> SavedFight:
    return SavedFight(fight.id, fight.head._replace(options={}), timeline, stored=False)


def _tiles(fight: SavedFight, actor: str, target: str, tiles: int | None) -> Iterator[None]:
    """With no number, every legal move's odds."""
    legal = [offer for offer in offers(fight, actor, target) if not offer.legality.refusal]
    for offer in with_tiles(fight.referee.state, legal, actor, target)[:tiles] if tiles else legal:
        yield
        prospect_now(fight.referee, offer.legality)
