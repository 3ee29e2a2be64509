"""Shove: a game small enough to read at a glance. It shows that a rule set needs only a folder."""

from clinch.engine.authoring import Game

GAME = Game("shove", "Shove", "Seize and shake off, on two dice", ("Ada", "Bo"), __name__)
