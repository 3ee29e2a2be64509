"""Saved fights whose heads are alike, told apart by a digest of each one's history.

Without it an import would read the log of every one. The digests are worked out by a large import,
or a few at a time while the list of fights is open. They are only a cache: a fight without one has
its log read.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import chain, islice
from weakref import WeakKeyDictionary

from clinch.app.catalogue import Catalogue, Place, place_of
from clinch.app.library import Library
from clinch.engine.model.fold import events_for
from clinch.errors import ClinchError
from clinch.formats import documents, progress, store
from clinch.formats.fights import FightRecord, read_history
from clinch.formats.steps import write_events
from clinch.formats.store import Head

Digests = Mapping[str, tuple[int, str]]
"""By id: the fight's revision, and its digest then."""

_NONE: Digests = {}
_FEW = 2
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
        return _NONE


@lru_cache(maxsize=1)
def _read(text: str) -> Digests:
    try:
        return documents.shaped(dict[str, tuple[int, str]], documents.parse(text, "save"))
    except ClinchError:
        return _NONE


class _Crowd:
    """The fights at one place, by digest. New ones go on being added to `heads`."""

    def __init__(self, heads: dict[str, Head], known: Digests) -> None:
        self.heads, self.known, self._sorted = heads, known, len(heads)
        self.least_forgotten = min(head.forgotten for head in heads.values())
        self.by_digest: dict[str | None, list[str]] = {}
        for fight_id, head in heads.items():
            revision, taken = known.get(fight_id, (None, None))
            current = taken if revision == head.revision else None
            self.by_digest.setdefault(current, []).append(fight_id)

    def without_digest(self) -> list[str]:
        new = islice(reversed(self.heads), len(self.heads) - self._sorted)
        return [*new, *self.by_digest.get(None, ())]


_crowds: WeakKeyDictionary[Catalogue, dict[Place, _Crowd]] = WeakKeyDictionary()


def _crowd(catalogue: Catalogue, place: Place, known: Digests) -> _Crowd:
    crowds = _crowds.setdefault(catalogue, {})
    if place not in crowds or crowds[place].known is not known:
        crowds[place] = _Crowd(catalogue.by_place[place], known)
    return crowds[place]


def possible_copies(library: Library, head: Head, history: Callable[[], str]) -> list[str]:
    """The stored fights that could hold this one. `history` gives its digest."""
    catalogue, place = library.catalogue, place_of(head)
    heads = catalogue.by_place.get(place, {})
    ids = list(heads)
    if len(ids) > _FEW:
        crowd = _crowd(catalogue, place, digests(library))
        ids = [*crowd.by_digest.get(history(), ()), *crowd.without_digest()]
        if crowd.least_forgotten < head.forgotten:  # Their digests cover steps that this lacks.
            ids += [key for key, stored in heads.items() if stored.forgotten < head.forgotten]
    # A fight without a name may have been given one here.
    return [key for key in ids if head.name in {"", heads[key].name}]


def unfinished(library: Library) -> bool:
    """Whether `take_digests` may have work to do. It never waits for records."""
    known = digests(library) if library.records.has(store.CACHE) else _NONE
    return any(_waiting(library.catalogue, known))


def _waiting(catalogue: Catalogue, known: Digests) -> Iterator[list[str]]:
    for place, heads in catalogue.by_place.items():
        if len(heads) > _FEW:
            yield _crowd(catalogue, place, known).without_digest()


def take_digests(library: Library) -> None:
    """Raises `UnreachableError` if the store cannot be read."""
    waiting = chain.from_iterable(_waiting(library.catalogue, digests(library)))
    ids, heads = list(islice(waiting, _AT_A_TIME)), library.heads()
    library.records.need(*map(store.log_prefix, ids))
    known = {key: entry for key, entry in digests(library).items() if key in heads}
    for fight_id in ids:
        head, prefix = library.head(fight_id), store.log_prefix(fight_id)
        known[fight_id] = head.revision, _of_stored(head, prefix, library.records.under(prefix))
        library.release(fight_id)
    if ids:
        library.records.set(store.DIGESTS, documents.compact(known))


def load_digests_for(library: Library, count: int) -> None:
    """Call it before any change, since it may start the request again."""
    if count > _AT_A_TIME:
        library.records.need(store.CACHE)


def digest_imported(library: Library, imported: Mapping[str, Callable[[], str]]) -> None:
    """By id, fights that are in hand. Reading many of them back would hold each one twice."""
    if len(imported) <= _AT_A_TIME or not library.records.has(store.CACHE):
        return
    known = digests(library)
    waiting = chain.from_iterable(_waiting(library.catalogue, known))
    if ids := [key for key in waiting if key in imported]:
        taken = {
            key: (library.head(key).revision, imported[key]())
            for key in progress.stage("Telling the fights apart", ids)
        }
        library.records.set(store.DIGESTS, documents.compact({**known, **taken}))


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
