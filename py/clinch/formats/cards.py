"""A player's card in a link. It holds the card's words and nothing more."""

from typing import Literal, NamedTuple

from clinch.errors import ClinchError
from clinch.formats import documents, fragments

Row = tuple[str, str]
Secret = Literal["targets", "odds", "advice"]
"""What the game master may choose to show."""


class CardRoll(NamedTuple):
    figure: str
    """Such as "d20+5", or "7+" where the target number is shown."""
    does: str
    sum: str


class CardMove(NamedTuple):
    label: str
    does: str
    """What its rolls do not say."""
    rolls: tuple[CardRoll, ...] = ()
    chance: str = ""
    advised: bool = False


class PlayerCard(NamedTuple):
    name: str
    game: str
    round: int
    situation: tuple[str, ...]
    """The first line is the heading, unless there are `holds`."""
    abilities: tuple[Row, ...]
    allowed: tuple[Row, ...]
    """Version 1's moves, which have no rolls."""
    forbidden: tuple[Row, ...]
    holds: tuple[tuple[str, str, str], ...] = ()
    """Each one's sentence, with the words to stress in the middle."""
    moves: tuple[CardMove, ...] = ()
    shows: tuple[Secret, ...] = ()
    advice: str = ""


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
