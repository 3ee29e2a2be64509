"""Asks, once, for the assumed numbers that a move needs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app import playing
from clinch.app.assumptions import guesses_behind
from clinch.app.desk import Desk, Values
from clinch.app.forms import blaming, fields_block, model_fields, values_under
from clinch.app.moves_view import play_arguments
from clinch.app.numbering import unnumbered
from clinch.app.parts import submit
from clinch.engine import word
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.app.views.sheets import Block, Sheet
    from clinch.engine.legality import AnyState, Ruling
    from clinch.engine.referee import Referee


def numbers_sheet(referee: Referee, ruling: Ruling, *, allowed: bool) -> Sheet:
    guesses = guesses_behind(referee.state, ruling)
    blocks: list[Block] = [
        fields_block(model_fields(referee.state.sheet(name), fields, f"{index}."), name)
        for index, (name, fields) in enumerate(guesses.items())
    ]
    arguments = {**play_arguments(ruling), "allowed": allowed, "names": list(guesses)}
    return {
        "id": "numbers",
        "title": "Are these right?",
        "subtitle": "Clinch has guessed them, and asks only once.",
        "blocks": blocks,
        "footer": [submit(f"{ruling.move.label} with these", "confirm_numbers", arguments)],
    }


def confirm_numbers(
    desk: Desk,
    names: list[str],
    values: Values,
    actor: str,
    move: str,
    target: str,
    options: Values,
    allowed: bool,
) -> None:
    referee = desk.fresh()
    with desk.by_hand("confirm") as scene:
        for index, name in enumerate(names):
            for twin in _twins(referee.state, name, apart_from=names):
                with blaming(f"{index}."):
                    word.edit(scene, twin, values_under(values, f"{index}."))
    try:
        playing.play(desk, actor, move, target, options, allowed, values={})
    except ClinchError as refusal:
        desk.tell(f"The numbers are saved, but they rule that move out. {refusal}")


def _twins(state: AnyState, name: str, apart_from: list[str]) -> list[str]:
    """The fighter and their numbered copies, so that five goblins are asked about once."""
    first = state.fighter(name)
    alike = (unnumbered(name), first.sheet, first.known)
    copies = (
        other.name
        for other in state.fighters
        if other.name not in apart_from
        and (unnumbered(other.name), other.sheet, other.known) == alike
    )
    return [first.name, *copies]
