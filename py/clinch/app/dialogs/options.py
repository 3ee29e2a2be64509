"""The options of a move that need more than a toggle. The odds update as they change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.analysis.odds import odds_of
from clinch.app.offers import play_arguments
from clinch.app.widgets.forms import fields_block, model_fields
from clinch.app.widgets.parts import stressed, submit, text
from clinch.errors import ClinchError
from clinch.text.numbers import percent

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, Dialog
    from clinch.engine.play.legality import Legality
    from clinch.engine.play.referee import Referee


OPTION = "option."
"""The prefix of a move's options among a dialog's fields."""


def options_dialog(referee: Referee, legality: Legality, *, allowed: bool) -> Dialog:
    move, (actor, target, options) = legality.move, legality.attempt
    others = [each.name for each in referee.state.fighters if each.name not in {actor, target}]
    fields = model_fields(options, legality.options, OPTION, fighters=others)
    blocks: list[Block] = [fields_block(fields)]
    try:
        chance = percent(odds_of(referee.rules, referee.state, legality)[0].success)
    except ClinchError:
        blocks.append(text("The odds appear once the figures are in.", "note"))
    else:
        blocks.append(stressed(f"{chance}% chance", [f"{chance}%"]))
    arguments = {**play_arguments(legality), "allowed": allowed}
    return {
        "id": f"options:{move.id}",
        "title": move.label,
        "subtitle": move.hint(referee.state, legality.attempt),
        "blocks": blocks,
        "footer": [submit(move.label, "play", arguments)],
        "kept": not (move.requires or allowed),
        "live": {"do": "edit_options", **arguments},
    }
