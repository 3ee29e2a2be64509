"""What a request's handler works with: the library, the fight on screen, and its own reply."""

from __future__ import annotations

from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from clinch.app.resuming import resume
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.app.library import Fight, Library
    from clinch.app.views import Download, Message
    from clinch.app.views.parts import Button
    from clinch.app.views.sheets import Sheet
    from clinch.engine.commands import AnyScene, Verb
    from clinch.engine.referee import Referee

Values = dict[str, Any]
"""A sheet's fields, by id."""


class StaleError(ClinchError):
    """The tap was made on a screen that is out of date."""


class Desk:
    def __init__(self, library: Library, revision: int | None) -> None:
        self.library = library
        self.shown: Fight | None = None
        """None is the home screen."""
        self.sheet: Sheet | None = None
        self.stay = False
        self.message: Message | None = None
        self.download: Download | None = None
        self._revision = revision

    @property
    def fight(self) -> Fight:
        if not self.shown:
            raise ClinchError("Open a fight first.")
        return self.shown

    def fresh(self) -> Referee:
        """The referee, for a change. A second tap on the same screen is refused here."""
        if self._revision != self.fight.head.revision:
            raise StaleError("The fight had already moved on, so that tap was not used.")
        return self.fight.referee

    @contextmanager
    def by_hand(self, verb: Verb, subject: str = "") -> Iterator[AnyScene]:
        """The game master's word. A wrong number is mostly noticed in the middle of a roll, so
        it goes in before any move that is under way, and the move then carries on."""
        timeline = self.fresh().timeline
        step, progress, done = timeline.under_way, timeline.progress, timeline.done
        timeline.progress = None
        try:
            with self.fight.referee.by_hand(verb, subject) as scene:
                yield scene
        finally:
            if timeline.done == done:
                timeline.progress = progress
            elif step and progress and not resume(timeline, step, progress):
                self.tell("The move that was under way no longer fits, so it is called off.")

    def show(self, fight: Fight) -> None:
        self.shown = fight
        self.library.bring_forward(fight)

    def tell(self, text: str, action: Button | None = None) -> None:
        self.message = {"tone": "info", "text": text}
        if action:
            self.message["action"] = action
