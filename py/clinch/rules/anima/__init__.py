"""Anima: Beyond Fantasy, after Pilz's "Grabban' and Throwan'"."""

from clinch.engine.authoring import Game

GAME = Game(
    id="anima",
    title="Anima",
    blurb="Take down, trap, crush, strangle and throw",
    names=("Kael", "Guard"),
    package=__name__,
)
