"""A move's options that take more than a toggle, with the odds following them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app import playing
from clinch.app.desk import Desk, Values
from clinch.app.forms import blaming, fields_block, model_fields, values_under
from clinch.app.moves_view import play_arguments
from clinch.app.parts import submit, text
from clinch.engine.odds import odds_of
from clinch.engine.text import percent
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.app.views.sheets import Block, Sheet
    from clinch.engine.legality import Ruling
    from clinch.engine.referee import Referee


def options_sheet(referee: Referee, ruling: Ruling, *, allowed: bool) -> Sheet:
    move, (actor, target, options) = ruling.move, ruling.attempt
    others = [each.name for each in referee.state.fighters if each.name not in {actor, target}]
    fields = model_fields(options, ruling.options, playing.OPTION, fighters=others)
    blocks: list[Block] = [fields_block(fields)]
    try:
        chance = percent(odds_of(referee.rules, referee.state, ruling)[0].success)
    except ClinchError:
        blocks.append(text("The odds appear once the figures are in.", "note"))
    else:
        blocks.append(text(f"{chance}% chance", "lead"))
    arguments = {**play_arguments(ruling), "allowed": allowed}
    return {
        "id": f"options:{move.id}",
        "title": move.label,
        "subtitle": move.hint(referee.state, ruling.attempt),
        "blocks": blocks,
        "footer": [submit(move.label, "play", arguments)],
        "live": {"do": "edit_options", **arguments},
    }


def edit_options(
    desk: Desk,
    actor: str,
    move: str,
    target: str,
    options: Values,
    allowed: bool = False,
    values: Values | None = None,
) -> None:
    referee = desk.fight.referee
    with blaming(playing.OPTION):
        chosen = {**options, **values_under(values or {}, playing.OPTION)}
        ruling = referee.rule_on(actor, move, target, chosen).enforce(allowed=allowed)
    if not ruling.move.requires and not allowed:
        playing.set_options(desk, actor, move, target, chosen)
    desk.sheet = options_sheet(referee, ruling, allowed=allowed)
