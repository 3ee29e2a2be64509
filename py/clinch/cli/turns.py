"""The words of `clinch play` for sides and turn order."""

from clinch.cli.session import Session
from clinch.cli.words import Words
from clinch.text.parsing import plain


def side(session: Session, words: Words) -> None:
    session.fight.set_side(words.fighter(session.fight.names), words.rest("party or foes"))


def initiative(session: Session, words: Words) -> None:
    fight = session.fight
    if not words:
        fight.roll_initiative()
    elif [plain(word) for word in words.left] == ["off"]:
        fight.clear_initiative()
    else:
        fight.set_initiative(words.fighter(fight.names), words.rest("a total"))
