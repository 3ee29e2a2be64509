"""Dice, checks and their exact distributions. Knows no game."""
