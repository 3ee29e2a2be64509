"""Clinch, a grappling referee for tabletop games. These names are its whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

from clinch import rules  # noqa: F401 (registers the games)
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.analysis.odds import Odds
    from clinch.api import Encounter, FighterStatus, MoveOffer, PlannedMove
    from clinch.engine.model.state import Effect
    from clinch.engine.play.prompts import Prompt
    from clinch.forecast.advice import Advice
    from clinch.forecast.result import Forecast
else:

    def __getattr__(name: str) -> object:
        """The app needs none of these, and starts sooner without them."""
        if name not in __all__:
            raise AttributeError(f"module 'clinch' has no attribute {name!r}")
        return getattr(import_module("clinch.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__all__ = [
    "Advice",
    "ClinchError",
    "Effect",
    "Encounter",
    "FighterStatus",
    "Forecast",
    "MoveOffer",
    "Odds",
    "PlannedMove",
    "Prompt",
]
