"""The heads of the saved fights, in the orders that the app asks for.

Each order is worked out once, and a new fight extends it, so 2,000 fights cost little more than 20.
"""

from collections.abc import Mapping
from functools import cached_property, lru_cache

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import store
from clinch.formats.store import Head

Place = tuple[str, str, int, int, int | None]
"""What the heads of two copies of a fight have in common."""


@lru_cache(maxsize=2 * limits.FIGHTS)
def readable_head(text: str) -> Head | None:
    try:
        return store.read_record(Head, text)
    except ClinchError:
        return None


def place_of(head: Head) -> Place:
    return head.rules, head.cast, head.round, head.forgotten + head.done, head.taken


class Catalogue:
    def __init__(self, records: Mapping[str, str]) -> None:
        self.records = dict(records)
        heads = [(key.removeprefix(store.HEADS), readable_head(t)) for key, t in records.items()]
        self.heads = dict(sorted(heads, key=lambda item: -item[1].opened if item[1] else 0))
        """By id, the most recent first. None stands for one that cannot be read."""
        self.unreadable = sum(head is None for _, head in heads)
        self.live = [key for key, head in self.heads.items() if head and not head.deleted]
        self.deleted = [key for key, head in self.heads.items() if head and head.deleted]

    @cached_property
    def titles(self) -> "Titles":
        return Titles(self.heads)

    @cached_property
    def by_place(self) -> dict[Place, dict[str, Head]]:
        """The fights that are not deleted."""
        places: dict[Place, dict[str, Head]] = {}
        for fight_id, head in self.heads.items():
            if head and not head.deleted:
                places.setdefault(place_of(head), {})[fight_id] = head
        return places

    def add(self, fight_id: str, head: Head, text: str) -> None:
        """A new fight, more recent than any other."""
        self.by_place.setdefault(place_of(head), {})[fight_id] = head
        if "titles" in vars(self) and not self.titles.extend(fight_id, head):
            del self.titles
        self.records[store.HEADS + fight_id] = text
        self.heads = {fight_id: head, **self.heads}
        self.live = [fight_id, *self.live]


class Titles(dict[str, str]):
    """By id. Of fights with one title, the later ones are numbered."""

    def __init__(self, heads: Mapping[str, Head | None]) -> None:
        oldest_first = sorted((h.created, key, h.title) for key, h in heads.items() if h)
        self._plain = {title for _, _, title in oldest_first}
        self._last_number: dict[str, int] = {}
        self._latest = oldest_first[-1][0] if oldest_first else 0
        for _, fight_id, title in oldest_first:
            self._number(fight_id, title)

    def extend(self, fight_id: str, head: Head) -> bool:
        """False if the new fight could change the numbers of others."""
        if head.created <= self._latest or head.title.endswith(")"):
            return False
        self._latest = head.created
        self._number(fight_id, head.title)
        return True

    def _number(self, fight_id: str, title: str) -> None:
        number = self._last_number.get(title, 0) + 1
        while number > 1 and f"{title} ({number})" in self._plain:
            number += 1
        self._last_number[title] = number
        self[fight_id] = f"{title} ({number})" if number > 1 else title
