"""What a request's handler works with: the library, the fight on screen and the reply so far."""

from __future__ import annotations

from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from clinch.errors import ClinchError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.app.library import Library, SavedFight
    from clinch.app.views import Download, Message
    from clinch.app.views.dialogs import Dialog
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.scene import AnyScene
    from clinch.engine.play.commands import Verb
    from clinch.engine.play.referee import Referee

Values = dict[str, Any]
"""A dialog's fields, by id."""


class StaleError(ClinchError):
    """The tap was made on a screen that is out of date."""


class Context:
    def __init__(self, library: Library, revision: int | None, memo: dict[str, Any]) -> None:
        self.library = library
        self.memo = memo
        """Outlasts a wait for records, after which the handler runs again from its start."""
        self.shown: SavedFight | None = None
        """None is the home screen."""
        self.dialog: Dialog | None = None
        self.stay = False
        """Whether the open dialog stays open."""
        self.message: Message | None = None
        self.download: Download | None = None
        self._revision = revision

    @property
    def fight(self) -> SavedFight:
        if not self.shown:
            raise ClinchError("Open a fight first.")
        return self.shown

    def referee_to_change(self) -> Referee:
        """Refuses a tap made on an outdated screen, such as the second of a double tap."""
        if self._revision != self.fight.head.revision:
            raise StaleError("The fight had already moved on, so that tap was not used.")
        return self.fight.referee

    @contextmanager
    def by_hand(self, verb: Verb, subject: str = "") -> Iterator[AnyScene]:
        """An override, which the app also allows in the middle of a roll."""
        referee = self.referee_to_change()
        rolling, taken = referee.pending, referee.timeline.taken or 0
        with referee.by_hand(verb, subject, mid_move=True) as scene:
            yield scene
        if rolling and not referee.pending and referee.timeline.steps[-1].command.verb == verb:
            self.tell("The move that was under way no longer fits, so it is called off.")
        elif referee.pending and (referee.timeline.taken or 0) < taken:
            self.tell("That changes what the move asks, so it goes on from an earlier point.")

    def show(self, fight: SavedFight) -> None:
        self.shown = fight
        self.library.bring_forward(fight)

    def warn(self, text: str) -> None:
        """Unlike news, it stays on screen."""
        self.message = {"tone": "error", "text": text}

    def tell(self, text: str, action: Button | None = None) -> None:
        self.message = {"tone": "info", "text": text}
        if action:
            self.message["action"] = action
