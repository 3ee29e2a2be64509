"""Fights and how they are played. Knows no game."""
