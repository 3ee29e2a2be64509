"""The sheets that come before a move: assumed numbers, options, and a hit from outside."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from clinch.app import playing
from clinch.app.assumptions import guesses_behind
from clinch.app.desk import Desk, Values
from clinch.app.forms import blaming, fields_block, model_fields, values_under
from clinch.app.moves_view import play_arguments
from clinch.app.parts import button, buttons, submit, text
from clinch.engine import word
from clinch.engine.odds import odds_of
from clinch.engine.text import percent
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

    def kind(name: str) -> str:
        return re.sub(r" [0-9]+$", "", name)

    copies = (
        other.name
        for other in state.fighters
        if other.name not in apart_from
        and (kind(other.name), other.sheet, other.known) == (kind(name), first.sheet, first.known)
    )
    return [first.name, *copies]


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
