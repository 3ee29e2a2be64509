"""The small pieces that screens and dialogs share."""

from typing import Any, Literal, NotRequired

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

Request = dict[str, Any]
"""Opaque to the page, which sends it back, adding only the keys that a type here names."""

Icon = Literal[
    "add", "allow", "book", "card", "check", "clock", "copy", "cross", "delete", "dice", "down",
    "edit", "effect", "export", "fights", "forecast", "hold", "home", "import", "link",
    "log", "next", "order", "paste", "people", "redo", "rest", "rulings", "save", "settings",
    "share", "undo",
    "join", "leave",
]  # fmt: skip

Glyph = Literal["none", "circle", "diamond", "square", "triangle", "cross"]
"""The shape that tells a hold level apart without colour. The tightest level is a triangle."""


@with_config(ConfigDict(extra="forbid", use_attribute_docstrings=True))
class Shape(TypedDict):
    pass


class Button(Shape):
    label: str
    request: Request
    detail: NotRequired[str]
    icon: NotRequired[Icon]
    glyph: NotRequired[Glyph]
    tone: NotRequired[Literal["main", "danger"]]
    on: NotRequired[bool]
    """Present on a toggle, or on one of several alternatives."""
    disabled: NotRequired[bool]
    submits: NotRequired[bool]
    """The request takes the dialog's field values as `values`."""
    more: NotRequired[list["Button"]]
    """In a list: further actions on the same row, drawn as their icons."""


class Passage(Shape):
    kind: Literal["text", "house", "base", "ruling", "changed"]
    text: str


class ClauseView(Shape):
    id: str
    title: str
    passages: list[Passage]
    change: NotRequired[Button]
    """Leads to the numbers in it that a table can change."""


class TermView(Shape):
    value: str
    label: str
    short: str
    """The label as a chip has room for it."""
    changed: NotRequired[bool]
    """The table has changed the number, and both labels end with the source's."""
    clause: NotRequired[ClauseView]


class SumView(Shape):
    """A target ("Hits at", "10") or the bonuses to a roll ("Brenna's roll", "+4")."""

    label: str
    total: str
    terms: list[TermView]


class Cell(Shape):
    text: str
    marked: NotRequired[bool]


class Table(Shape):
    """Each row starts with its own heading. The caption fills in for an empty first column name."""

    caption: str
    columns: list[str]
    rows: list[list[Cell]]


class Edge(Shape):
    """An arrow between two of a diagram's nodes, by index."""

    start: int
    end: int
    label: str
    glyph: Glyph


class Diagram(Shape):
    description: str
    nodes: list[str]
    edges: list[Edge]
