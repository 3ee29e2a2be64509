"""The first screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import clinch.rules  # noqa: F401 (registers the games)
from clinch.app.widgets.parts import button
from clinch.engine.registry import games

if TYPE_CHECKING:
    from clinch.app.library import Library
    from clinch.app.views import GameCard, HomeView, View
    from clinch.app.views.parts import Button
    from clinch.formats.store import Head

_RECENT = 3


def welcome() -> View:
    """The screen of a first visit. The build stores it, so that it shows before Python starts."""
    return {"home": home_view(None)}


def home_view(library: Library | None) -> HomeView:
    heads = library.heads() if library else {}
    recent = [(key, head) for key, head in heads.items() if head and not head.deleted][:_RECENT]
    cards: list[GameCard] = [
        {
            "title": game.title,
            "blurb": game.blurb,
            "names": list(game.names),
            "start": button("Start a fight", "new", {"game": game.id}, tone="main"),
            "sample": button("Try a sample fight", "sample", {"game": game.id}),
        }
        for game in games()
    ]
    return {
        "tagline": "Say who grabs whom. See every legal move, its odds and the number to roll.",
        "games": cards,
        "fights": [fight_button(fight_id, head) for fight_id, head in recent],
        "actions": [
            button("Saved fights", "fights", icon="fights"),
            button("Paste link", "paste_link", icon="link"),
            button("Rulebook", "rulebook", icon="book"),
        ],
    }


def fight_button(fight_id: str, head: Head) -> Button:
    game = next((game.title for game in games() if game.id == head.rules), head.rules)
    detail = f"{game} · round {head.round}"
    return button(head.title, "open_fight", {"which": fight_id}, detail=detail)
