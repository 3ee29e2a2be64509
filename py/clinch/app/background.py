"""Answers the page when it has nothing else to ask: one more slice of advice."""

from __future__ import annotations

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from clinch.app.screens.moves import aim_chip

if TYPE_CHECKING:
    from clinch.app.library import Library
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


def advice_slice(library: Library, fight_id: str) -> AdviceView | None:
    """It reads no record that is not here already, and changes none."""
    fight = library.if_open(fight_id)
    if not fight or fight.referee.pending:
        return None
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
