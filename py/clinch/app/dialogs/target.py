"""Picking whom the moves on screen are aimed at."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.focus import actor_and_target
from clinch.app.widgets.parts import button, buttons
from clinch.engine.model.state import BOUND

if TYPE_CHECKING:
    from clinch.app.views.parts import Button


def pick_target(context: Context) -> None:
    state = context.fight.referee.state
    actor, target = actor_and_target(context.fight)
    side = state.fighter(actor).side
    opponents: list[Button] = []
    allies: list[Button] = []
    for each in state.fighters:
        if each.name != actor:
            detail = "down" if each.down else "bound" if BOUND in each.conditions else ""
            detail = "same hold" if state.hold_between(actor, each.name) else detail
            arguments = {"actor": actor, "target": each.name}
            chip = button(each.name, "focus", arguments, detail=detail, on=each.name == target)
            (allies if each.side == side else opponents).append(chip)
    context.dialog = {
        "id": "target",
        "title": f"{actor}'s target",
        "blocks": [
            *buttons("chips", "Other side", opponents),
            *buttons("chips", "Same side", allies),
        ],
        "footer": [],
    }
