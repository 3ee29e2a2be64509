"""The choice of a side on a form."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.widgets.forms import blaming, choices, typed
from clinch.engine.model.state import FOES, PARTY
from clinch.text.parsing import one_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from clinch.app.views.dialogs import Field

_LABELS = {PARTY: "Party", FOES: "Foes"}


def side_field(side: str, *, or_usual: bool = False) -> Field:
    """With `or_usual`, an empty choice leaves each fighter on the side that the roster has."""
    labels = {"": "Usual", **_LABELS} if or_usual else _LABELS
    return typed("side", "Side", side, "select", choices=choices(labels), in_a_row=True)


def chosen_side(values: Mapping[str, Any] | None, usual: str) -> str:
    with blaming("", "side"):
        return one_of((values or {}).get("side") or usual, _LABELS, "side")
