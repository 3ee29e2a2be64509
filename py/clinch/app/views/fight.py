"""The fight screen and its prompt."""

from typing import Literal, NotRequired

from clinch.app.views.lineup import Clock, HoldView, RecentStep, Tile
from clinch.app.views.moves import DockView
from clinch.app.views.parts import Button, ClauseView, Request, Shape, SumView, Table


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


class Pair(Shape):
    """Two dice that are tapped in turn on the same keys."""

    first: NotRequired[int]
    change: Button
    """Shows the first die, and takes it back. It is disabled until there is one."""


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
    toggles: NotRequired[list[Button]]
    """Beside the caption until a die is tapped: what the table can still grant this roll."""
    pair: NotRequired[Pair]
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
    fighters: list[Tile]
    holds: list[HoldView]
    abilities: NotRequired[Table]
    """During a roll, the two sides' figures after penalties, in games that have them."""
    clocks: list[Clock]
    result: list[str]
    """What the last step did, the outcome first. Show it and announce it."""
    recent: list[RecentStep]
    """For a tablet's live log, newest first."""
    dock: DockView
    prompt: NotRequired[PromptView]
    undo: Button
    redo: NotRequired[Button]
    next: Button
    """Ends the turn, or the round."""
    initiative: Button
    log: Button
    share: Button
    add: Button
    forecast: Button
    menu: list[Button]
