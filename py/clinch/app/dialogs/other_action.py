"""An action that no rule here covers, typed for the log."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.dialogs.options import OPTION
from clinch.app.focus import actor_and_target
from clinch.app.widgets.forms import fields_block, model_fields
from clinch.app.widgets.parts import submit, text
from clinch.engine.authoring.captives import OTHER_ACTION, left_open

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block


def other_action(context: Context, actor: str = "") -> None:
    referee, actor = context.fight.referee, actor or actor_and_target(context.fight)[0]
    actor, _, options = referee.legality_of(actor, OTHER_ACTION.id, None, {}).enforce().attempt
    blocks: list[Block] = [fields_block(model_fields(options, options.specs(), OPTION))]
    if matters := left_open(referee.rules, referee.state, actor):
        blocks.append(text("In a hold, these are left to the game master", "heading"))
        blocks.extend(map(text, matters))
    context.dialog = {
        "id": "other_action",
        "title": f"{actor}: {OTHER_ACTION.label}",
        "subtitle": "It goes in the log, and counts as acting",
        "blocks": blocks,
        "footer": [submit("Done", "play", {"actor": actor, "move": OTHER_ACTION.id})],
    }
