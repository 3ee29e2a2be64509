"""The line-up: a tile for each fighter, the holds between them, and the clocks."""

from typing import Literal, NotRequired

from clinch.app.views.parts import Button, Cell, Glyph, Request, Shape


class Health(Shape):
    figure: str
    rest: str
    """What follows the figure: "/11", or " damage" for a fighter with no hit points set."""
    unit: str
    share: NotRequired[float]


class Tile(Shape):
    name: str
    side: Literal["party", "foes"]
    health: NotRequired[Health]
    place: int
    """In the turn order, from 1. It is 0 while that is off, and for a fighter who is down."""
    conditions: list[str]
    holds: list[str]
    """This fighter's part in holds: "in a lock", "lock on Odo"."""
    effects: list[str]
    limits: list[str]
    """The rest of what is in force."""
    figures: list[Cell]
    """Abilities after penalties, in games that have them. Those with a penalty are marked."""
    summary: str
    assumed: bool
    """Some of this fighter's numbers are guesses."""
    acted: bool
    down: bool
    has_turn: bool
    acting: bool
    targeted: bool
    pick: NotRequired[Request]
    """Makes this fighter the one who acts. Without it, a tap sends `open`."""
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
    open: Request


class Clock(Shape):
    title: str
    detail: str
    left: int
    period: int
    skip: NotRequired[Button]
    """On the one that is due first."""


class RecentStep(Shape):
    title: str
    text: str
