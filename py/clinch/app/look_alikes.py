"""Saved fights whose heads are alike, told apart by a digest of each one's history.

Without it an import would read the log of every one. The digests are worked out a few at a time
while the list of fights is open, and are only a cache: a fight without one has its log read.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import chain, islice

from clinch.app.library import Library
from clinch.engine.model.fold import events_for
from clinch.errors import ClinchError
from clinch.formats import documents, store
from clinch.formats.fights import FightRecord, read_history
from clinch.formats.steps import write_events
from clinch.formats.store import Head

Digests = Mapping[str, tuple[int, str]]
"""By id: the fight's revision, and its digest then."""

FEW = 2
"""So many logs are quick to read."""
_AT_A_TIME = 25


def digest(checkpoint: str | bytes, done: Iterable[str | bytes]) -> str:
    """Of the records of a checkpoint and of the steps in force, whatever their layout."""
    return documents.checksum(map(content_of, chain([checkpoint], done)))


def content_of(record: str | bytes) -> str:
    return documents.canonical(documents.parse(record, "save"))


def digests(library: Library) -> Digests:
    try:
        return _read(library.records.get(store.DIGESTS) or "")
    except ClinchError:  # The store cannot be reached.
        return {}


@lru_cache(maxsize=1)
def _read(text: str) -> Digests:
    try:
        return documents.shaped(dict[str, tuple[int, str]], documents.parse(text, "save"))
    except ClinchError:
        return {}


def unfinished(library: Library) -> bool:
    """Whether `take_digests` may have work to do. It never waits for records."""
    return bool(_waiting(library, digests(library) if library.records.has(store.CACHE) else {}, 1))


def _waiting(library: Library, known: Digests, most: int) -> list[str]:
    crowds = (heads for heads in library.catalogue.by_place.values() if len(heads) > FEW)
    outdated = (
        fight_id
        for heads in crowds
        for fight_id, head in reversed(heads.items())
        if fight_id not in known or known[fight_id][0] != head.revision
    )
    return list(islice(outdated, most))


def take_digests(library: Library) -> None:
    """Raises `UnreachableError` if the store cannot be read."""
    ids, heads = _waiting(library, digests(library), _AT_A_TIME), library.heads()
    library.records.need(*map(store.log_prefix, ids))
    known = {key: entry for key, entry in digests(library).items() if key in heads}
    for fight_id in ids:
        head, prefix = library.head(fight_id), store.log_prefix(fight_id)
        known[fight_id] = head.revision, _of_stored(head, prefix, library.records.under(prefix))
        library.release(fight_id)
    if ids:
        library.records.set(store.DIGESTS, documents.compact(known))


def _of_stored(head: Head, prefix: str, records: Mapping[str, str]) -> str:
    """Empty if the log is damaged."""
    try:
        # An earlier release may have spelled the same checkpoint with other events.
        events = documents.parse(records.get(prefix + store.CHECKPOINT, ""), "save")
        start = read_history(documents.shaped(FightRecord, (head.rules, events, [], 0, None, 0)))
        checkpoint = documents.compact(write_events(events_for(start.timeline.state)))
        numbers = range(head.forgotten, head.forgotten + head.done)
        return digest(checkpoint, (records.get(f"{prefix}{number}", "") for number in numbers))
    except ClinchError:
        return ""
