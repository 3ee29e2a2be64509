"""A hit or an attack by someone who is not in the encounter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.offers import play_arguments
from clinch.app.widgets.forms import fields_block, model_fields
from clinch.app.widgets.parts import button, buttons

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block


def outside(context: Context) -> None:
    referee = context.fight.referee
    names = [fighter.name for fighter in referee.state.fighters]
    blocks: list[Block] = []
    for move in (move for move in referee.rules.moves if move.outside):
        prefix, options = f"{move.id}.", move.options.read({})
        legalities = [referee.legality_of(name, move.id, None, {}) for name in names]
        victims = [
            button(
                legality.attempt.actor,
                "play",
                {**play_arguments(legality), "prefix": prefix},
                detail=move.hint(referee.state, legality.attempt),
                submits=True,
            )
            for legality in legalities
            if not legality.refusal
        ]
        if victims:
            title = move.label if blocks else ""
            blocks.append(fields_block(model_fields(options, options.specs(), prefix), title))
            blocks.extend(buttons("chips", "On whom?", victims))
    context.dialog = {
        "id": "outside",
        "title": "Hit from outside",
        "subtitle": "By someone who is not in Clinch",
        "blocks": blocks,
        "footer": [],
    }
