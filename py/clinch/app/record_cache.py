"""Python's copy of the browser's store. It asks for records, and hands back changes."""

import json
from collections.abc import Callable, Iterable, Mapping

from clinch.errors import ClinchError
from clinch.formats.documents import compact

_CHARACTERS_AT_A_TIME = 200_000


class MissingRecordsError(Exception):
    """The request must be made again with every record under these prefixes."""

    def __init__(self, prefixes: list[str]) -> None:
        super().__init__(prefixes)
        self.prefixes = prefixes


class UnreachableError(ClinchError):
    def __init__(self) -> None:
        super().__init__("The browser's storage cannot be reached. Reload the page and try again.")


class Records:
    """A key belongs to the prefix that runs to its last slash."""

    def __init__(self) -> None:
        self._groups: dict[str, dict[str, str]] = {}
        self._before: dict[str, str | None] = {}
        self._unreachable: set[str] = set()
        self._sent: list[tuple[str, Iterable[tuple[str, str]]]] = []
        self.blind = False
        """The store could not be read at all, so it may hold more than is here."""

    def receive(self, groups: Mapping[str, Mapping[str, object] | None]) -> None:
        """None is a group that could not be read. It is asked for again by the next request."""
        for prefix, records in groups.items():
            if records is None:
                self._unreachable.add(prefix)
            elif prefix not in self._groups:
                self._groups[prefix] = {
                    key: text if isinstance(text, str) else compact(text)
                    for key, text in records.items()
                }

    def need(self, *prefixes: str) -> None:
        missing = [prefix for prefix in prefixes if prefix not in self._groups]
        if missing := [prefix for prefix in missing if prefix not in self._unreachable]:
            raise MissingRecordsError(missing)

    def has(self, prefix: str) -> bool:
        return prefix in self._groups

    def under(self, prefix: str) -> Mapping[str, str]:
        if prefix not in self._groups:
            self.need(prefix)
            raise UnreachableError
        return self._groups[prefix]

    def get(self, key: str) -> str | None:
        return self.under(_prefix(key)).get(key)

    def set(self, key: str, text: str | None) -> None:
        """None deletes."""
        self._before.setdefault(key, self.get(key))
        self._place(key, text)

    def send(self, prefix: str, records: Iterable[tuple[str, str]]) -> None:
        """Store a new group, and keep no copy here. It is not read until the commit."""
        self._sent.append((prefix, records))

    def release(self, prefix: str) -> None:
        """Forget a group that has no change waiting. It is asked for again if need be."""
        if not any(key.startswith(prefix) for key in self._before):
            self._groups.pop(prefix, None)

    def roll_back(self) -> None:
        self._sent = []
        for key, text in self._before.items():
            self._place(key, text)
        self._before = {}

    def commit(
        self, ahead: Callable[[str], object] | None = None
    ) -> tuple[dict[str, str], list[str]]:
        """What to put and what to delete. If there is much to put, `ahead` takes it in parts."""
        changed = {key: now for key, old in self._before.items() if (now := self.get(key)) != old}
        self._before = {}
        self._unreachable.clear()
        put = {key: text for key, text in changed.items() if text is not None}
        delete, size = [key for key in changed if key not in put], 0
        while self._sent:
            prefix, records = self._sent.pop()
            for ending, text in records:
                put[prefix + ending] = text
                size += len(text)
                if ahead and size > _CHARACTERS_AT_A_TIME:
                    ahead(json.dumps(put))
                    put, size = {}, 0
        return put, delete

    def _place(self, key: str, text: str | None) -> None:
        if text is None:
            self._groups[_prefix(key)].pop(key, None)
        else:
            self._groups[_prefix(key)][key] = text


def _prefix(key: str) -> str:
    return key[: key.rfind("/") + 1]
