"""Who rolls in a fight that comes from a link or a file."""

from collections.abc import Iterable
from typing import Any

from clinch.formats.details import Details


def nobody_to_roll_for(details: Details, *, automatic: bool) -> bool:
    """Clinch would roll unasked, but the fight does not say whose dice are a player's."""
    return automatic and details.players is None


def head_parts(details: Details, names: Iterable[str], *, automatic: bool) -> dict[str, Any]:
    parts = details.given()
    if nobody_to_roll_for(details, automatic=automatic):
        parts["players"] = tuple(names)
    return parts
