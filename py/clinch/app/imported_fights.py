"""The fights of a file, as the records that they would be stored as, and which are new here."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from clinch.app import arrivals, look_alikes
from clinch.app.library import Library, describing
from clinch.engine.model.fold import events_for
from clinch.errors import ClinchError
from clinch.formats import progress, store
from clinch.formats.details import Details
from clinch.formats.documents import compact
from clinch.formats.fights import Fight
from clinch.formats.steps import write_events, write_step
from clinch.formats.store import Head

_STEPS_AT_A_TIME = 2_000
"""Of the stored fights that are compared with the file's."""


class Imported(NamedTuple):
    """In UTF-8, which takes a quarter of the memory that the open fight does."""

    head: Head
    checkpoint: bytes
    steps: list[bytes]
    details: Details
    names: tuple[str, ...]

    @staticmethod
    def of(fight: Fight) -> "Imported":
        """Uses up the fight's timeline, so that a long one is never held twice."""
        timeline, details = fight
        names = tuple(fighter.name for fighter in timeline.state.fighters)
        head = describing(Head(timeline.rules.game.id, details.name, imported=True), timeline)
        checkpoint = compact(write_events(events_for(timeline.states[0]))).encode()
        timeline.states.clear()
        steps = []
        while timeline.steps:
            steps.append(compact(write_step(timeline.steps.pop())).encode())
            progress.at(1)
        return Imported(head, checkpoint, steps[::-1], details, names)

    def head_here(self, *, automatic: bool) -> Head:
        parts = arrivals.head_parts(self.details, self.names, automatic=automatic)
        return self.head._replace(**{"players": self.names[:1], **parts})

    def digest(self) -> str:
        return look_alikes.digest(self.checkpoint, self.steps[: self.head.done])

    def log(self) -> Iterator[tuple[str, str]]:
        """Each record, by the end of its key."""
        yield store.CHECKPOINT, self.checkpoint.decode()
        for number, step in enumerate(self.steps, self.head.forgotten):
            yield str(number), step.decode()


class Search:
    """For the file's fights among the stored ones. It carries on after each wait for records."""

    def __init__(self, library: Library, fights: list[Imported]) -> None:
        self._fights = fights
        self._found: set[int] = set()
        self._left: dict[str, list[int]] = {}
        """By id, the stored fights to read, and which of the file's each could be."""
        for index, fight in enumerate(fights):
            for fight_id in look_alikes.possible_copies(library, fight.head, fight.digest):
                self._left.setdefault(fight_id, []).append(index)
        self._all = len(self._left)

    def not_yet_here(self, library: Library) -> list[Imported]:
        while ids := self._next_few(library):
            label = "Looking for fights that are already here"
            progress.begin(label, self._all - len(self._left), self._all)
            library.records.need(*map(store.log_prefix, ids))
            for fight_id in ids:
                unknown = set(self._left.pop(fight_id)) - self._found
                self._found |= {n for n in unknown if _holds(library, fight_id, self._fights[n])}
                library.release(fight_id)
        return [fight for index, fight in enumerate(self._fights) if index not in self._found]

    def _next_few(self, library: Library) -> list[str]:
        ids, steps, heads = [], 0, library.heads()
        for fight_id in self._left:
            ids.append(fight_id)
            steps += 1 + (head.steps if (head := heads[fight_id]) else 0)
            if steps >= _STEPS_AT_A_TIME:
                break
        return ids


def _holds(library: Library, fight_id: str, fight: Imported) -> bool:
    """Whether a stored fight has all of this one. A file may lack old steps that did not fit."""
    mine, theirs, prefix = library.head(fight_id), fight.head, store.log_prefix(fight_id)
    records, start = library.records.under(prefix), theirs.forgotten - mine.forgotten
    if start < 0 or start + theirs.steps > mine.steps:
        return False
    try:
        for number in reversed(range(theirs.steps)):
            if not _same(records, f"{prefix}{theirs.forgotten + number}", fight.steps[number]):
                return False
        if not start and _same(records, prefix + store.CHECKPOINT, fight.checkpoint):
            return True
        states = library.log(fight_id).timeline.states
    except ClinchError:
        return False
    return any(
        compact(write_events(events_for(state))).encode() == fight.checkpoint
        for state in states[start : start + 1]
    )


def _same(records: Mapping[str, str], key: str, theirs: bytes) -> bool:
    mine = records.get(key, "")
    return mine.encode() == theirs or look_alikes.content_of(mine) == look_alikes.content_of(theirs)
