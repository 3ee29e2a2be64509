"""A player's card in a link. It holds the card's words and nothing more."""

from typing import NamedTuple

from clinch.errors import ClinchError
from clinch.formats import documents, fragments

Row = tuple[str, str]


class PlayerCard(NamedTuple):
    name: str
    game: str
    round: int
    situation: tuple[str, ...]
    abilities: tuple[Row, ...]
    allowed: tuple[Row, ...]
    forbidden: tuple[Row, ...]


def write_card(card: PlayerCard) -> str:
    fragment = fragments.pack(fragments.CARD, card)
    if not fragment:
        raise ClinchError("This card is too large for a link.")
    return fragment


def read_card(value: object) -> PlayerCard:
    try:
        card = documents.shaped(PlayerCard, value)
        documents.inspect(card)
    except ClinchError as cause:
        raise documents.impossible("link", cause) from None
    return card
