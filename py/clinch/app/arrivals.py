"""A fight that comes from a link or a file: whether it is here already, and who rolls in it."""

from collections import defaultdict
from typing import Any

from clinch.app.library import Library, cast_of
from clinch.engine.model.fold import events_for
from clinch.engine.play.timeline import Timeline
from clinch.errors import ClinchError
from clinch.formats import progress, store
from clinch.formats.documents import compact
from clinch.formats.fights import Fight
from clinch.formats.steps import write_events, write_step


def nobody_to_roll_for(fight: Fight, *, automatic: bool) -> bool:
    """Clinch would roll unasked, but the fight does not say whose dice are a player's."""
    return automatic and fight.details.players is None


def head_parts(fight: Fight, *, automatic: bool) -> dict[str, Any]:
    parts = fight.details.given()
    if nobody_to_roll_for(fight, automatic=automatic):
        parts["players"] = tuple(fighter.name for fighter in fight.timeline.state.fighters)
    return parts


def not_yet_here(library: Library, fights: list[Fight]) -> list[Fight]:
    """Only a stored fight whose head matches is read, and only one that ends alike is opened."""
    by_place: defaultdict[object, dict[str, list[str]]] = defaultdict(dict)
    for fight_id, head in library.heads().items():
        if head and not head.deleted:
            place = head.rules, head.cast, head.round, head.forgotten + head.done, head.taken
            for name in {head.name, ""}:  # A fight without a name may have been given one here.
                by_place[place].setdefault(name, []).append(fight_id)
    alike = [by_place[_place(fight.timeline)].get(fight.details.name, []) for fight in fights]
    library.records.need(*map(store.log_prefix, sorted(set().union(*alike))))
    pairs = list(zip(fights, alike, strict=True))
    stored = _Stored(library)
    return [
        fight
        for fight, ids in progress.stage("Looking for fights that are already here", pairs)
        if not stored.has(fight.timeline, ids)
    ]


def _place(timeline: Timeline) -> object:
    steps = timeline.forgotten + timeline.done
    return timeline.rules.game.id, cast_of(timeline), timeline.state.round, steps, timeline.taken


class _Stored:
    """Opens each stored fight once at most."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self._timelines: dict[str, Timeline | None] = {}

    def has(self, theirs: Timeline, ids: list[str]) -> bool:
        if not ids:
            return False
        start = theirs.forgotten
        last = {start + theirs.done - 1: theirs.steps[theirs.done - 1]} if theirs.done else {}
        ending = {number: compact(write_step(step)) for number, step in last.items()}
        opening = write_events(events_for(theirs.states[0]))
        for fight_id in ids:
            prefix = store.log_prefix(fight_id)
            records = self._library.records.under(prefix)
            if any(records.get(f"{prefix}{number}") != text for number, text in ending.items()):
                continue
            mine = self._timeline(fight_id)
            if mine and _contains(mine, theirs, opening):
                return True
        return False

    def _timeline(self, fight_id: str) -> Timeline | None:
        if fight_id not in self._timelines:
            try:
                self._timelines[fight_id] = self._library.log(fight_id).timeline
            except ClinchError:
                self._timelines[fight_id] = None
        return self._timelines[fight_id]


def _contains(mine: Timeline, theirs: Timeline, opening: list[Any]) -> bool:
    """A file may lack old steps that did not fit in it."""
    start = theirs.forgotten - mine.forgotten
    return (
        start >= 0
        and (mine.done - start, mine.taken) == (theirs.done, theirs.taken)
        and mine.steps[start : start + len(theirs.steps)] == theirs.steps
        and write_events(events_for(mine.states[start])) == opening
    )
