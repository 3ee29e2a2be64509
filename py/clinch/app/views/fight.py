"""The fight screen and its prompt."""

from typing import Literal, NotRequired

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


class Health(Shape):
    figure: str
    rest: str
    """What follows the figure: "/ 11 hp", or "damage" for a fighter with no hit points set."""
    share: NotRequired[float]


class Card(Shape):
    name: str
    initial: str
    summary: str
    tags: list[str]
    """Conditions and limits in force."""
    health: NotRequired[Health]
    acted: bool
    assumed: bool
    """Some of this fighter's numbers are guesses."""
    acting: bool
    open: Request
    """Opens the dialog that edits this fighter's sheet, damage and conditions."""


class HoldView(Shape):
    holder: int
    held: int
    """Both index `fighters`."""
    text: str
    level: str
    """The words that follow `text`, drawn in bold: "basic hold"."""
    detail: str
    glyph: Glyph
    ladder: list[Button]
    """Every level, with the present one `on`. A tap opens the dialog that sets it by hand."""
    open: Request


class Clock(Shape):
    title: str
    detail: str
    left: int
    period: int


class MoveView(Shape):
    key: str
    label: str
    hint: str
    chance: str
    """A figure such as "50", "<1" or ">99" when `percent` is set; else a word such as "Always"."""
    percent: bool
    needs: str
    split: str
    """The chance by outcome, where a move can succeed in several ways. Often empty."""
    assumed: bool
    """The odds rest on assumed numbers."""
    main: bool
    request: Request
    options: list[Button]
    """Drawn beside the move."""
    unfold: str
    """Names the button that shows the hint and the options."""


class Blocked(Shape):
    label: str
    reason: str
    remedy: str
    clause: NotRequired[ClauseView]
    allow: NotRequired[Button]


class Needed(Shape):
    """The largest thing on the screen: "needs", "11", "+"."""

    word: str
    figure: str
    suffix: str


class Face(Shape):
    value: int
    good: bool
    """This face succeeds for the one who rolls it."""


class Preview(Shape):
    """What an entry from `low` to `high` would mean."""

    low: int
    high: int
    text: str


class Keypad(Shape):
    """A number on the page's own keys. `request` takes it as `value`, as the text typed."""

    label: str
    low: int
    high: int
    out_of_range: str
    double_zero: bool
    """`00` stands for 100."""
    previews: list[Preview]
    request: Request


class PromptView(Shape):
    key: str
    """Changes with each new question, so the page can clear its entry and guard a double tap."""
    kind: Literal["dice", "choice", "number"]
    move: str
    heading: str
    purpose: str
    needed: NotRequired[Needed]
    chance: str
    stakes: str
    sums: list[SumView]
    clause: NotRequired[ClauseView]
    so_far: list[str]
    """What this move has already rolled and done."""
    variants: list[Button]
    """Alternatives that change this roll, such as which defence is used."""
    faces: list[Face]
    """One key for each face of a small die. The tap sends `entry.request` with that `value`."""
    faces_caption: str
    entry: NotRequired[Keypad]
    """The die or the number. With no `faces`, it is typed."""
    total: NotRequired[Keypad]
    modifier: NotRequired[Keypad]
    spend: NotRequired[Button]
    """Puts one more point, such as fatigue, on this roll."""
    once: NotRequired[Button]
    """Takes the typed number as `value`, for this time only."""
    options: list[Button]
    """The answers to a choice, or a number's default."""
    verdicts: list[Button]
    roll: NotRequired[Button]
    finish: NotRequired[Button]
    """Rolls every die that is left, with default choices."""
    correct: Button
    """Leads to the fighters' forms. The prompt is still there afterwards."""
    cancel: Button


class FightView(Shape):
    id: str
    revision: int
    """The page adds both to every request, as `fight` and `revision`."""
    title: str
    subtitle: str
    fighters: list[Card]
    holds: list[HoldView]
    diagram: NotRequired[Diagram]
    """Present when three or more fighters are linked. Its nodes are those fighters' names."""
    abilities: NotRequired[Table]
    """Each fighter's figures after penalties, in games that have them."""
    clocks: list[Clock]
    result: list[str]
    """What the last step did. Show it and announce it."""
    actors: list[Button]
    targets: list[Button]
    """Empty when there is only one."""
    moves: list[MoveView]
    blocked: list[Blocked]
    blocked_title: str
    notice: str
    """Why there is no move, when there is none."""
    extras: list[Button]
    """Beside the folded moves: a hit from outside, skipping to a check, rest."""
    prompt: NotRequired[PromptView]
    undo: Button
    redo: NotRequired[Button]
    next_round: Button
    log: Button
    share: Button
    add: Button
    forecast: Button
    menu: list[Button]
