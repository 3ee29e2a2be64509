"""What the page is given to draw: already worded, and of the same shape for every game.

These types are the contract with JavaScript, whose own types are generated from them.
The app builds plain dicts, so this package is imported only by type checks and tests.
"""

from typing import Literal, NotRequired

from clinch.app.views.dialogs import Dialog
from clinch.app.views.fight import FightView
from clinch.app.views.parts import Button, Shape


class GameCard(Shape):
    title: str
    blurb: str
    names: list[str]
    """The two fighters who are ready. `start.request` takes other names as `names`."""
    start: Button
    party: NotRequired[Button]
    """Present if the roster has a party for this game."""
    sample: Button


class HomeView(Shape):
    tagline: str
    games: list[GameCard]
    fights: list[Button]
    """The latest saved fights, and a new one for the party of the very latest."""
    actions: list[Button]


class View(Shape):
    """Exactly one screen is present."""

    home: NotRequired[HomeView]
    fight: NotRequired[FightView]


class Message(Shape):
    tone: Literal["info", "error"]
    text: str
    field: NotRequired[str]
    """The id of the open dialog's field that is at fault."""
    action: NotRequired[Button]


class Download(Shape):
    name: str
    text: str


class Reply(Shape):
    """The answer to every request.

    A reply with a `dialog` shows it, in place of any other. One without closes the open dialog,
    unless `stay` is set.
    """

    view: View
    dialog: NotRequired[Dialog]
    stay: NotRequired[bool]
    message: NotRequired[Message]
    download: NotRequired[Download]
