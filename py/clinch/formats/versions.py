"""The version in which each format is written. Every earlier one is still read.

A later version only adds, and each addition has a default, so one reader serves them all.
"""

FILE = 2
"""Saves and exports."""
STORE = 2
LINK = 2
CARD = 2
HOUSE_RULES = 2
"""The link of a set of house rules, which version 1 did not have."""


def is_known(version: object, newest: int) -> bool:
    return version in range(1, newest + 1)
