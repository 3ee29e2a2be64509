"""The prompt that starts a round while turn order is on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.widgets.parts import button
from clinch.engine.play.turns import KEEP, ROLL

if TYPE_CHECKING:
    from clinch.app.views.fight import PromptView


def describe_new_round(view: PromptView) -> None:
    """It offers what the turn order dialog does, with the app's dice one tap away."""
    view["move"], view["heading"] = "New round", view["purpose"]
    view["purpose"] = ""
    view["options"] = [
        button("Roll for everyone", "finish", tone="main"),
        button("Real dice", "answer", {"kind": "choice", "value": ROLL}),
        button("Type the totals", "type_totals"),
        button("Keep the order", "answer", {"kind": "choice", "value": KEEP}),
    ]
