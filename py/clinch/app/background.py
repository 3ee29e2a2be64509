"""Work for when the page has nothing else to ask: advice, and looking ahead to the next tap."""

from __future__ import annotations

import sys
from contextlib import suppress
from importlib import import_module
from time import perf_counter
from typing import TYPE_CHECKING

from clinch.app.looking_ahead import work_ahead
from clinch.app.screens.moves import aim_chip

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.app.library import Library, SavedFight
    from clinch.app.views.moves import AdviceView

SLICE_SECONDS = 0.004

_MODULES = (
    "clinch.engine.authoring.plans",
    "clinch.forecast.matchup",
    "clinch.forecast.transitions",
    "clinch.forecast.chain",
    "clinch.forecast.advice",
    "clinch.app.advice_job",
)
"""Each is a slice of its own, since a tap would wait too long for all of them at once."""


class SpareTime:
    """The work on one screen. It reads no record that is not here already, and changes none."""

    def __init__(self, library: Library, fight: SavedFight, tiles: int | None) -> None:
        self._library, self.fight = library, fight
        self._ahead: Iterator[None] | None = work_ahead(fight, tiles)
        self._advice: AdviceView | None = None
        """As the last slice left it, if that slice was of advice."""

    def one_slice(self) -> tuple[AdviceView, bool]:
        """The two kinds of work take turns, so that neither waits for all of the other.

        It returns the advice so far, and whether there is more to do.
        """
        if self._ahead and (advice := self._advice):
            self._look_ahead()
            self._advice = None
        else:
            advice = self._advice = _advice_slice(self._library, self.fight)
        return advice, advice["working"] or self._ahead is not None

    def _look_ahead(self) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        # If it raises, the tap itself will say what is wrong.
        with suppress(Exception):
            for _ in self._ahead or ():
                if perf_counter() >= deadline:
                    return
        self._ahead = None


def _advice_slice(library: Library, fight: SavedFight) -> AdviceView:
    if not library.settings.advice:
        return {**aim_chip("Advice off"), "working": False}
    if missing := next((name for name in _MODULES if name not in sys.modules), None):
        import_module(missing)
        return aim_chip()
    from clinch.app.advice_job import chip_view, job_for  # not at start-up

    try:
        job = job_for(fight)
        job.work(fight, SLICE_SECONDS)
        return chip_view(fight, job)
    except Exception:  # noqa: BLE001 (the dialog, which the chip opens, says what is wrong)
        return {**aim_chip("No advice"), "working": False}
