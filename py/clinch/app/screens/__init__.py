"""The home screen and the fight screen, as Views."""
