"""The first screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

import clinch.rules  # noqa: F401 (registers the games)
from clinch.app.widgets.parts import button
from clinch.engine.registry import games

if TYPE_CHECKING:
    from collections.abc import Mapping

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
    titles = titles_of(heads)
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
        "fights": [fight_button(key, head, titles[key]) for key, head in recent],
        "actions": [
            button("Saved fights", "fights", icon="fights"),
            button("Paste link", "paste_link", icon="link"),
            button("Rulebook", "rulebook", icon="book"),
        ],
    }


def titles_of(heads: Mapping[str, Head | None]) -> dict[str, str]:
    """By id. Of fights with one title, the later ones are numbered."""
    oldest_first = sorted((head.created, key, head.title) for key, head in heads.items() if head)
    plain = {title for _, _, title in oldest_first}
    last_number: dict[str, int] = {}
    titles = {}
    for _, key, title in oldest_first:
        number = last_number.get(title, 0) + 1
        while number > 1 and f"{title} ({number})" in plain:
            number += 1
        last_number[title] = number
        titles[key] = f"{title} ({number})" if number > 1 else title
    return titles


def fight_button(fight_id: str, head: Head, title: str) -> Button:
    game = next((game.title for game in games() if game.id == head.rules), head.rules)
    source = "from a link" if head.origin else "imported" if head.imported else ""
    detail = " · ".join(filter(None, (game, f"round {head.round}", source)))
    return button(title, "open_fight", {"which": fight_id}, detail=detail)
