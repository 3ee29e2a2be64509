"""Anima: Beyond Fantasy, after Pilz's "Grabban' and Throwan'"."""

from clinch.engine.authoring import Game

GAME = Game(
    id="anima",
    title="Anima",
    blurb="Pilz's grappling digest, with its house rules",
    names=("Kael", "Guard"),
    package=__name__,
)
