"""Isolates right-to-left names in all that a reply shows, and in nothing that comes back."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.screens import recent
from clinch.text.direction import isolator
from clinch.wording.names import names_since

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from clinch.app.library import Library
    from clinch.app.views import Reply

_NOT_WORDS = frozenset({"value", "id", "key", "field", "names", "download"})
"""What the page sends back, compares or saves. So is any request, which has a `do`."""


def isolated(reply: Reply, library: Library) -> Reply:
    shown: Reply = _isolated(reply, isolator(_names(reply, library)))
    return shown


def _isolated(part: Any, isolate: Callable[[str], str]) -> Any:
    if isinstance(part, str):
        return isolate(part)
    if isinstance(part, list):
        return [_isolated(each, isolate) for each in part]
    if isinstance(part, dict) and "do" not in part:
        return {k: v if k in _NOT_WORDS else _isolated(v, isolate) for k, v in part.items()}
    return part


def _names(reply: Reply, library: Library) -> Iterator[str]:
    fight, dialog = reply["view"].get("fight"), reply.get("dialog")
    if dialog or not fight:
        yield from (head.name for head in library.heads().values() if head)
        yield from (entry.name for entry in library.roster)
        yield from (house.name for house in library.house_sets)
    if dialog and "handed_over" in dialog:
        yield dialog["title"]
    if fight:
        # A dialog may tell of fighters who have since left. The screen tells of the last few steps.
        timeline = library.fight(fight["id"]).referee.timeline
        yield from names_since(timeline, 0 if dialog else max(timeline.done - recent.STEPS, 0))
