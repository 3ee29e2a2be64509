"""A hit or an attack by someone who is not in the encounter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.desk import Desk
from clinch.app.forms import fields_block, model_fields
from clinch.app.moves_view import play_arguments
from clinch.app.parts import button, buttons

if TYPE_CHECKING:
    from clinch.app.views.sheets import Block


def outside(desk: Desk) -> None:
    referee = desk.fight.referee
    blocks: list[Block] = []
    for move in (move for move in referee.rules.moves if move.outside):
        prefix, options = f"{move.id}.", move.options.read({})
        rulings = [referee.rule_on(each.name, move.id, None, {}) for each in referee.state.fighters]
        victims = [
            button(
                ruling.attempt.actor,
                "play",
                {**play_arguments(ruling), "prefix": prefix},
                detail=move.hint(referee.state, ruling.attempt),
                submits=True,
            )
            for ruling in rulings
            if not ruling.refusal
        ]
        if victims:
            title = move.label if blocks else ""
            blocks.append(fields_block(model_fields(options, options.specs(), prefix), title))
            blocks.extend(buttons("chips", "On whom?", victims))
    desk.sheet = {
        "id": "outside",
        "title": "Hit from outside",
        "subtitle": "By someone who is not in Clinch",
        "blocks": blocks,
        "footer": [],
    }
