"""Clinch, a grappling referee for tabletop games. These names are its whole public API."""

from clinch.api import Encounter, FighterStatus, MoveOffer, PlannedMove
from clinch.engine.odds import Odds
from clinch.engine.prompts import Prompt
from clinch.errors import ClinchError
from clinch.forecast.result import Forecast

__all__ = [
    "ClinchError",
    "Encounter",
    "FighterStatus",
    "Forecast",
    "MoveOffer",
    "Odds",
    "PlannedMove",
    "Prompt",
]
