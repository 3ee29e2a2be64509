"""A player's card: whose it is and what it may show, the card itself, and its link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context, Values
from clinch.app.dialogs import fighter as fighter_dialog
from clinch.app.dialogs.share import share_block
from clinch.app.widgets.parts import button, buttons, text
from clinch.errors import listed
from clinch.formats import cards, fragments
from clinch.formats.cards import CardMove, PlayerCard, Secret

if TYPE_CHECKING:
    from collections.abc import Iterable

    from clinch.app.views.card import CardBlock, CardMoveView
    from clinch.app.views.dialogs import Dialog, TextBlock

_SECRETS: dict[Secret, str] = {"targets": "target numbers", "odds": "odds", "advice": "advice"}


def pick_card(context: Context, shows: tuple[Secret, ...] = ()) -> None:
    """The choice is made here, since the card itself is in a player's hands. It is not kept."""
    names = (fighter.name for fighter in context.fight.referee.state.fighters)
    choices = (
        button(
            words.capitalize(), "pick_card", {"shows": _in_order({*shows} ^ {key})}, on=key in shows
        )
        for key, words in _SECRETS.items()
    )
    whose = (button(name, "card", {"name": name, "shows": _in_order(shows)}) for name in names)
    note = (
        "Each of these gives away something of those in a hold with the fighter, or else of the "
        "fighter's target. With none, a card tells nothing of anyone else."
    )
    context.dialog = {
        "id": "pick_card",
        "title": "Player's card",
        "subtitle": "What to roll, and what it does",
        "blocks": [
            *buttons("chips", "Also show", choices),
            text(note, "note"),
            *buttons("list", "Whose?", whose),
        ],
        "footer": [],
    }


def card(
    context: Context, name: str, values: Values | None = None, shows: tuple[Secret, ...] = ()
) -> None:
    if values:
        name = fighter_dialog.apply_form(context, name, values, accept_guesses=False)
    context.dialog = dialog = _card_dialog(_written(context, name, shows))
    arguments = {"name": name, "shows": _in_order(shows)}
    dialog["footer"] = [button("Share this card", "share_card", arguments, icon="share")]


def share_card(context: Context, name: str, shows: tuple[Secret, ...] = ()) -> None:
    shown = _written(context, name, shows)
    fragment = cards.write_card(shown)
    link = share_block(f"{shown.name}, round {shown.round}", fragment, fragment)
    note = "The link holds this card and nothing more. It will not update as the fight goes on."
    if not link["qr_fragment"]:
        note += " It is too long for a QR code."
    context.dialog = {
        "id": "share_card",
        "title": f"Share {shown.name}'s card",
        "handed_over": fragment,
        "blocks": [link, text(note, "note")],
        "footer": [],
    }


def linked_card(value: object) -> Dialog:
    shown = cards.read_card(value)
    dialog = _card_dialog(shown)
    dialog["blocks"].append(text(f"A read-only snapshot from round {shown.round}.", "note"))
    return dialog


def _written(context: Context, name: str, shows: Iterable[Secret]) -> PlayerCard:
    from clinch.app.card.writing import player_card  # a card that comes by link needs no rules

    return player_card(context.fight, name, tuple(_in_order(shows)))


def _in_order(shows: Iterable[Secret]) -> list[Secret]:
    chosen = set(shows)
    return [key for key in _SECRETS if key in chosen]


def _card_dialog(shown: PlayerCard) -> Dialog:
    lines = list(shown.situation)
    heading = _holds(shown) if shown.holds or not lines else text(lines.pop(0), "lead")
    lines.append(" · ".join(f"{label}\u00a0{value}" for label, value in shown.abilities))
    body: CardBlock = {
        "kind": "card",
        "in_force": [line for line in lines if line],
        "advice": shown.advice,
        "note": _proviso(shown.shows),
        "moves": [*map(_move_view, (*(CardMove(*row) for row in shown.allowed), *shown.moves))],
        "then": "then",
        "forbidden_title": "What you cannot do, and why",
        "forbidden": [{"label": label, "reason": reason} for label, reason in shown.forbidden],
    }
    return {
        "id": "card",
        "title": shown.name,
        "subtitle": f"Round {shown.round} · {shown.game}",
        "handed_over": fragments.pack(fragments.CARD, shown) or "",
        "blocks": [heading, body],
        "footer": [],
    }


def _holds(shown: PlayerCard) -> TextBlock:
    pieces = [""]
    for index, (before, stressed, after) in enumerate(shown.holds):
        pieces[-1] += f"\n{before}" if index else before
        pieces += [stressed, after]
    return {**text("".join(pieces), "lead"), "pieces": pieces}


def _move_view(move: CardMove) -> CardMoveView:
    return {
        "label": move.label,
        "does": move.does,
        "rolls": [{"figure": r.figure, "does": r.does, "sum": r.sum} for r in move.rolls],
        "chance": move.chance,
        "advised": move.advised,
    }


def _proviso(shows: tuple[Secret, ...]) -> str:
    adjust = "The game master may adjust a roll for the opponent."
    if not shows:
        return adjust
    chosen = f"The game master chose to show {listed(map(_SECRETS.__getitem__, shows), 'and')}."
    if "targets" in shows:
        return f"{chosen} Against anyone who is not named here, the game master may adjust."
    return f"{chosen} {adjust}"
