"""The dock under the line-up, and the moves that its More dialog lists."""

from typing import Literal, NotRequired

from clinch.app.views.parts import Button, ClauseView, Request, Shape


class MoveView(Shape):
    key: str
    """The move's id, which its further attacks share."""
    label: str
    chance: str
    """A figure such as "50", "<1" or ">99" when `percent` is set; else a word such as "Always"."""
    percent: bool
    does: str
    """What success does, and what the move provokes."""
    assumed: bool
    """Its figures rest on assumed numbers."""
    request: Request


class AdviceView(Shape):
    """The Aim chip, and the best move. The page asks for it anew after each paint."""

    label: str
    request: Request
    note: NotRequired[str]
    """The advice in two or three words."""
    working: NotRequired[bool]
    """There is more to come."""
    best: NotRequired[str]
    """Present if one move is clearly best: what More says when that has no tile on screen."""
    tile: NotRequired[int]
    """Its place in the dock's moves, if a tile makes exactly that move."""


class DockView(Shape):
    actor: str
    """Empty if there is nobody."""
    on: str
    """Such as "on Orc"; empty if there is no target."""
    pick_target: NotRequired[Request]
    """Present when there is a choice of targets."""
    advice: NotRequired[AdviceView]
    """As it stands before any is worked out."""
    openings: list[Button]
    """Passing chances, such as a counterattack, whoever is picked."""
    moves: list[MoveView]
    """The legal ones, the most used first, up to the number of `tiles` in the request."""
    notice: str
    """Why there is no move, when there is none."""
    more: NotRequired[Button]
    """Its request takes the number of moves on screen as `shown`."""
    more_details: list[str]
    """What More holds, by the number of moves on screen."""


class ListedMove(Shape):
    move: MoveView
    hint: str
    """How it is rolled."""
    options: list[Button]
    options_label: str
    best: NotRequired[bool]


class MovesBlock(Shape):
    kind: Literal["moves"]
    title: str
    moves: list[ListedMove]


class Blocked(Shape):
    label: str
    reason: str
    remedy: str
    clause: NotRequired[ClauseView]
    allow: NotRequired[Button]


class BlockedBlock(Shape):
    kind: Literal["blocked"]
    title: str
    moves: list[Blocked]
