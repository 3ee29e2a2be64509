"""A player's card, below its heading."""

from typing import Literal

from clinch.app.views.parts import Shape


class CardRollView(Shape):
    figure: str
    does: str
    sum: str
    """What the figure is made of."""


class CardMoveView(Shape):
    label: str
    does: str
    """What its rolls do not say."""
    rolls: list[CardRollView]
    chance: str
    advised: bool


class Forbidden(Shape):
    label: str
    reason: str


class CardBlock(Shape):
    kind: Literal["card"]
    in_force: list[str]
    """Limits, effects and the figures that they leave."""
    advice: str
    note: str
    """What the rolls leave out."""
    moves: list[CardMoveView]
    then: str
    """The word before each roll after a move's first."""
    forbidden_title: str
    forbidden: list[Forbidden]
