"""Dialogs: everything that opens over a screen, built from a few kinds of block."""

from typing import Any, Literal, NotRequired

from clinch.app.views.card import CardBlock
from clinch.app.views.moves import BlockedBlock, MovesBlock
from clinch.app.views.parts import (
    Button,
    ClauseView,
    Diagram,
    Glyph,
    Request,
    Shape,
    SumView,
    Table,
)


class Choice(Shape):
    value: str
    label: str


class Stepper(Shape):
    low: int
    high: int
    step: int
    usual: int
    """Any other value is marked."""
    plus: bool
    """A positive value is written with its sign."""
    less: str
    more: str
    """The names of its two buttons."""


class Need(Shape):
    field: str
    """The id of another field."""
    off: list[str]
    """Its values, as text, that count as off or empty."""


class Field(Shape):
    """One input. `values[id]` is its text, except where its kind says otherwise."""

    id: str
    kind: Literal["text", "number", "lines", "toggle", "select", "several", "file"]
    """`toggle` gives a boolean, `several` a list of choices, `file` its bytes in base64."""
    label: str
    value: Any
    help: NotRequired[str]
    placeholder: NotRequired[str]
    choices: NotRequired[list[Choice]]
    """For `text`, these are suggestions."""
    signed: NotRequired[bool]
    """A `number` that can be negative, so its keyboard needs a minus."""
    stepper: NotRequired[Stepper]
    """A `number` that is also changed a step at a time."""
    assumed: NotRequired[bool]
    needs: NotRequired[Need]
    """It is out of sight while that field is off, unless it has been typed in. It is still sent."""
    in_a_row: NotRequired[bool]
    """A `select` whose few short choices are all in sight, so that one tap picks."""
    actions: NotRequired[list[Button]]
    """Beside the input: the things that can be done with it."""
    limit: NotRequired[int]
    """The most characters, or bytes of a file. Python refuses anything longer."""
    request: NotRequired[Request]
    """Sent with `values` as soon as a `file` is picked."""
    attached: NotRequired[bool]
    """The `file` called "file" goes beside the request, not in base64."""


class TextBlock(Shape):
    kind: Literal["text"]
    text: str
    tone: Literal["lead", "heading", "plain", "note", "warning"]
    pieces: NotRequired[list[str]]
    """`text`, cut so that every second piece is a figure to stress."""


class ButtonsBlock(Shape):
    kind: Literal["list", "chips"]
    title: str
    buttons: list[Button]


class FieldsBlock(Shape):
    kind: Literal["fields"]
    title: str
    folded: bool
    fields: list[Field]
    note: NotRequired[str]
    """Beside the title of a fold."""
    pinned: NotRequired[bool]
    """As the last block, it stays above the footer whatever comes before it."""


class ReadValue(Shape):
    """One value of a fighter that was read. A tap turns it into its input."""

    id: str
    """Its input's id, after the reading's."""
    key: str
    """The id of its input on the blank sheet."""
    value: Any
    text: str
    source: str
    """The words that it came from."""
    state: Literal["read", "estimated", "missing"]
    unarmed: NotRequired[bool]
    """It shows only while the reading's `unarmed` switch is like this."""
    list_help: NotRequired[str]
    """Its input takes a list, as this explains."""


class Reading(Shape):
    """One kind of fighter that was read. It is picked while its `count` is not 0."""

    id: str
    name: Field
    count: Field
    usual: int
    """What picking it sets `count` to."""
    unarmed: NotRequired[Field]
    written: str
    """The name as the text has it, which a search finds too."""
    summary: str
    doubts: str
    """These two stand for `values` and `notes` while it is folded."""
    notes: list[str]
    values: list[ReadValue]


class ReadingsBlock(Shape):
    """Fighters to pick and correct. Of their sheets, a request carries only what was typed."""

    kind: Literal["readings"]
    readings: list[Reading]
    sheet: list[Field]
    """Every input of a blank sheet, given once for all the readings."""
    long: bool
    """The page adds a search box."""


class TableBlock(Shape):
    kind: Literal["table"]
    table: Table


class Chapter(Shape):
    title: str
    clauses: list[ClauseView]


class RulesBlock(Shape):
    """A whole rulebook. The page adds a search box that covers all of it, and a Print button."""

    kind: Literal["rules"]
    diagram: Diagram
    """The game's hold levels, loosest first, and the moves between them."""
    chapters: list[Chapter]
    left_open_title: str
    left_open: list[str]
    tables: list[Table]
    notes: list[str]


class LogLine(Shape):
    text: str
    sums: list[SumView]
    clause: NotRequired[ClauseView]


class LogEntry(Shape):
    title: str
    by_hand: bool
    lines: list[LogLine]
    back: NotRequired[Button]
    """Undoes all that came after this entry."""


class LogRound(Shape):
    title: str
    entries: list[LogEntry]


class LogBlock(Shape):
    """Oldest first; the page opens it at the end."""

    kind: Literal["log"]
    rounds: list[LogRound]
    text: str
    """The whole log, for copying."""


class ShareBlock(Shape):
    """Fragments, without the `#`. The page puts its own address before them."""

    kind: Literal["share"]
    title: str
    fragment: str
    qr_fragment: str
    """Empty when nothing fits in a code."""


class Series(Shape):
    label: str
    glyph: Glyph
    values: list[float]
    """A probability for each column."""


class ChartBlock(Shape):
    """Stacked columns, with the first series on top."""

    kind: Literal["chart"]
    caption: str
    columns: list[str]
    series: list[Series]
    figures: NotRequired[list[str]]
    """One to print over each column, for a single series. Such a chart has no legend."""


class Ranked(Shape):
    label: str
    detail: str
    figure: str
    best: bool


class RankingBlock(Shape):
    kind: Literal["ranking"]
    title: str
    """For a screen reader."""
    rows: list[Ranked]


class Shift(Shape):
    label: str
    detail: str
    before: str
    """Empty if it is the same as `after`."""
    after: str


class Bar(Shape):
    label: str
    figure: str
    share: float
    marked: bool


class ImpactBlock(Shape):
    """What a form's changes would do. It stays in sight, at one height, while the form scrolls."""

    kind: Literal["impact"]
    title: str
    note: str
    caption: str
    """Over the bars, or under the rows."""
    rows: list[Shift]
    bars: list[Bar]
    """If there are any, they are drawn in place of the rows."""
    turn: NotRequired[Button]
    """From the rows to the bars, or back."""


class ProgressBlock(Shape):
    kind: Literal["progress"]
    label: str
    share: float


Block = (
    TextBlock
    | ButtonsBlock
    | FieldsBlock
    | ReadingsBlock
    | TableBlock
    | RulesBlock
    | LogBlock
    | ShareBlock
    | ChartBlock
    | RankingBlock
    | ImpactBlock
    | ProgressBlock
    | MovesBlock
    | BlockedBlock
    | CardBlock
)


class Dialog(Shape):
    id: str
    """The page keeps its scroll position and focus for as long as this stays the same."""
    title: str
    subtitle: NotRequired[str]
    blocks: list[Block]
    footer: list[Button]
    """Kept under the thumb. Enter in a field presses the main one that `submits`, or the first."""
    handed_over: NotRequired[str]
    """It is for a player's eyes, so nothing else is on screen with it.

    This is the fragment that opens it again, which stays in the address for a reload.
    """
    live: NotRequired[Request]
    """Sent with `values` whenever a field changes."""
    kept: NotRequired[bool]
    """`live` keeps each change, so closing the dialog loses nothing."""
    draft: NotRequired[bool]
    """It opens with something that the user gave and is saved nowhere, so closing it asks first."""
    poll: NotRequired[Request]
    """Sent after each paint while the dialog is open, to carry on with long work."""
