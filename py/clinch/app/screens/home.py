"""The first screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import clinch.rules  # noqa: F401 (registers the games)
from clinch.app.catalogue import Catalogue
from clinch.app.widgets.parts import button
from clinch.engine.model.state import PARTY
from clinch.engine.registry import games

if TYPE_CHECKING:
    from collections.abc import Mapping

    from clinch.app.library import Library
    from clinch.app.views import GameCard, HomeView, View
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.ruleset import Game
    from clinch.formats.store import Head

_ROWS = 6
"""The games and fights that a short phone shows at a glance."""


def welcome() -> View:
    """The screen of a first visit. The build stores it, so that it shows before Python starts."""
    return {"home": home_view(None)}


def home_view(library: Library | None) -> HomeView:
    saved = library.catalogue if library else Catalogue({})
    heads = saved.heads
    with_party = {each.rules for each in library.roster if each.side == PARTY} if library else ()
    cards = [_game_card(game, has_party=game.id in with_party) for game in by_use(heads)]
    recent = saved.live[: max(_ROWS - len(cards) - 1, 1)]
    fights = [fight_button(key, head, saved.titles[key]) for key in recent if (head := heads[key])]
    if recent:
        last = recent[0]
        label, detail = "Next fight, same party", "From the fight above, wounds and all"
        fights.insert(1, button(label, "carry_party", {"which": last}, detail=detail))
    sets = [button("House rules", "house_sets", icon="rulings")]
    return {
        "tagline": "Say who grabs whom. See every legal move, its odds and the number to roll.",
        "games": cards,
        "fights": fights,
        "actions": [
            button("Roster", "roster", icon="people"),
            button("Saved fights", "fights", icon="fights"),
            button("Paste link", "paste_link", icon="link"),
            button("Rulebook", "rulebook", icon="book"),
            *(sets if library and library.house_sets else ()),
        ],
    }


def by_use(heads: Mapping[str, Head | None]) -> list[Game]:
    """The game of the latest fight, then the others in their usual order."""
    known = {game.id for game in games()}
    last = next((head.rules for head in heads.values() if head and head.rules in known), "")
    return sorted(games(), key=lambda game: game.id != last)


def _game_card(game: Game, *, has_party: bool) -> GameCard:
    which = {"game": game.id}
    card: GameCard = {
        "title": game.title,
        "blurb": game.blurb,
        "names": list(game.names),
        "start": button("Start a fight", "new", which),
        "sample": button("Sample", "sample", which, icon="dice"),
    }
    if has_party:
        card["party"] = button("With party", "start_with_party", which, icon="people")
    return card


def fight_button(fight_id: str, head: Head, title: str) -> Button:
    game = next((game.title for game in games() if game.id == head.rules), head.rules)
    source = "from a link" if head.origin else "imported" if head.imported else ""
    detail = " · ".join(filter(None, (game, f"round {head.round}", source)))
    return button(title, "open_fight", {"which": fight_id}, detail=detail)
