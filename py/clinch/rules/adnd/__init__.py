"""AD&D 2nd edition, with the "Grabbing and Grappling" house rules."""

from clinch.engine.authoring import Game

GAME = Game(
    id="adnd",
    title="AD&D 2e",
    blurb="House rules from the Record of Fantasy Adventure Venture wiki",
    names=("Brenna", "Orc"),
    package=__name__,
)
