"""A step's wounds in brief, for where there is no room for the roll beside each."""

from collections.abc import Sequence

from clinch.engine.model import events as ev
from clinch.wording.log import Line


def wounds_together(lines: Sequence[Line]) -> list[Line]:
    """Whoever is hurt more than once gets one line, in the place of the last."""
    places: dict[str, list[int]] = {}
    for index, line in enumerate(lines):
        if line.hit and isinstance(line.event, ev.Wounded):
            places.setdefault(line.event.name, []).append(index)
    told = dict(enumerate(lines))
    for name, own in places.items():
        if own[1:]:
            for index in own[:-1]:
                del told[index]
            told[own[-1]] = lines[own[-1]]._replace(text=_sentence(name, lines, own))
    return list(told.values())


def is_amount(line: Line) -> bool:
    """A roll for a figure, such as damage, which has no verdict."""
    return isinstance(line.event, ev.Rolled) and not line.event.verdict


def _sentence(name: str, lines: Sequence[Line], own: list[int]) -> str:
    hits = {index: hit for index in own if (hit := lines[index].hit)}
    parts = (
        " ".join(filter(None, (_cause(lines[:index]), str(hit.amount), hit.kind)))
        for index, hit in hits.items()
    )
    total = sum(hit.amount for hit in hits.values())
    return f"{name} takes {total} damage: {', then '.join(parts)} ({hits[own[-1]].balance})."


def _cause(before: Sequence[Line]) -> str:
    """The title of the roll behind a wound, if it says more than that this is damage."""
    event = before[-1].event if before and is_amount(before[-1]) else None
    title = event.title.lower() if isinstance(event, ev.Rolled) else ""
    return title.removesuffix("damage").strip()
