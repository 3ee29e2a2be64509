"""The words of `clinch play` for damage, healing and going back."""

from clinch.cli.session import Session
from clinch.cli.terminal import say, say_table
from clinch.cli.words import Words


def hurt(session: Session, words: Words) -> None:
    session.fight.hurt(words.fighter(session.fight.names), words.rest("an amount"))


def heal(session: Session, words: Words) -> None:
    session.fight.heal(words.fighter(session.fight.names), words.rest("an amount"))


def back(session: Session, words: Words) -> None:
    fight = session.fight
    if not words:
        say_table([(str(n), title) for n, title in enumerate(["The start", *fight.steps])])
        return
    fight.go_back(words.rest("a step's number"))
    say(f"Back to just after {fight.steps[-1]}." if fight.steps else "Back to the start.")
