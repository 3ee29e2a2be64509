"""What travels with a fight, apart from its history. Saves, links and exports hold it by name."""

from collections.abc import Container, Mapping
from typing import Any, NamedTuple

from clinch.formats import documents
from clinch.text.parsing import clean_name


class Details(NamedTuple):
    """A new part needs a default here, and a part of the same name in `store.Head`."""

    name: str = ""
    players: tuple[str, ...] | None = None
    """The fighters whose dice the app never rolls unasked. None if nobody has said."""

    def given(self) -> dict[str, Any]:
        defaults = self._field_defaults
        return {key: value for key, value in self._asdict().items() if value != defaults[key]}

    def renamed(self, old: str, new: str) -> "Details":
        """The old name stays among the players, in case the change is undone."""
        if not self.players or old not in self.players or new in self.players:
            return self
        return self._replace(players=(*self.players, new))

    def among(self, names: Container[str]) -> "Details":
        if not self.players:
            return self
        return self._replace(players=tuple(name for name in self.players if name in names))


NO_DETAILS = Details()


def read_details(parts: Mapping[str, Any]) -> Details:
    details = documents.shaped(Details, parts)
    documents.inspect(details)
    return details._replace(name=clean_name(details.name) if details.name else "")
