"""Asks, once, for the assumed numbers that a move needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.assumptions import guesses_behind
from clinch.app.screens.moves import play_arguments
from clinch.app.widgets.forms import fields_block, model_fields
from clinch.app.widgets.parts import submit

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, Dialog
    from clinch.engine.play.legality import Legality
    from clinch.engine.play.referee import Referee


def guesses_dialog(referee: Referee, legality: Legality, *, allowed: bool) -> Dialog:
    guesses = guesses_behind(referee.state, legality)
    blocks: list[Block] = [
        fields_block(model_fields(referee.state.sheet(name), fields, f"{index}."), name)
        for index, (name, fields) in enumerate(guesses.items())
    ]
    arguments = {**play_arguments(legality), "allowed": allowed, "names": list(guesses)}
    return {
        "id": "numbers",
        "title": "Are these right?",
        "subtitle": "Clinch has guessed them, and asks only once.",
        "blocks": blocks,
        "footer": [submit(f"{legality.move.label} with these", "confirm_numbers", arguments)],
    }
