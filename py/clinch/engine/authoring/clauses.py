"""A rule set's rulebook: its clauses, tables and hold diagram."""

from typing import Literal, NamedTuple

ClauseKind = Literal["text", "house", "base", "ruling"]

KINDS: dict[ClauseKind, str] = {
    "text": "The source says so.",
    "house": "The source marks it as its author's own rule.",
    "base": "A rule of the underlying game, which the source relies on.",
    "ruling": "The source is silent or can be read two ways, so Clinch decides.",
}


class Clause(NamedTuple):
    id: str
    kind: ClauseKind
    title: str
    text: str
    ruling: str = ""
    """What Clinch decides where the rest of the clause is silent."""
    base: str = ""
    """What the underlying game adds."""

    @property
    def passages(self) -> list[tuple[ClauseKind, str]]:
        kinds: tuple[ClauseKind, ...] = (self.kind, "base", "ruling")
        parts = zip(kinds, (self.text, self.base, self.ruling), strict=True)
        return [(kind, text) for kind, text in parts if text]


class Chapter(NamedTuple):
    title: str
    clauses: tuple[Clause, ...]


class Arrow(NamedTuple):
    """An arrow of the hold diagram. `""` is the level of being free."""

    start: str
    end: str
    label: str


class Reference(NamedTuple):
    """A table for the rulebook. Each row starts with its heading."""

    caption: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Book(NamedTuple):
    credit: str
    chapters: tuple[Chapter, ...]
    diagram: tuple[Arrow, ...] = ()
    left_open: tuple[str, ...] = ()
    """What the sources leave to the game master."""


SHARED = Chapter(
    "In every game",
    (
        Clause(
            "table.holds",
            "ruling",
            "Holds",
            "A hold runs one way, from holder to held, and a pair shares only one. A fighter in "
            "several suffers the worst restriction among them, not their sum.",
        ),
        Clause(
            "table.turns",
            "ruling",
            "Turn order",
            "Initiative stays on your paper. Clinch counts rounds and notes who has made a move, "
            "but lets anyone act at any time. Answering a roll, or passing, is not acting.",
        ),
        Clause(
            "table.down",
            "ruling",
            "Unconscious or dead",
            "A fighter who is out lets go of everyone, and makes no move or choice. Whoever holds "
            "them keeps hold until they release. The dead do not recover.",
        ),
        Clause("table.ties", "ruling", "Ties", "Unless a rule says otherwise, a tie does nothing."),
    ),
)
