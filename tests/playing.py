"""Driving an encounter through the public API, as a table would."""

import json
from pathlib import Path

import clinch.rules  # noqa: F401  (registers the games)
from clinch.engine import registry

GAMES = tuple(game.id for game in registry.games())
"""For every test that means "every game"."""


def cases(name):
    return json.loads((Path(__file__).parent / "cases" / name).read_text(encoding="utf-8"))


def settle(fight, dice=(), choices=()):
    """Answer every prompt from these dice and choices, or by default. Every die must be used."""
    dice, choices = list(dice), list(choices)
    while prompt := fight.prompt:
        if prompt.kind == "dice":
            assert dice, f"one die too few: {prompt.text}"
            fight.answer(dice.pop(0))
            continue
        wanted = next((choice for choice in choices if choice in prompt.options), None)
        if wanted is not None:
            choices.remove(wanted)
        fight.answer(prompt.default if wanted is None else wanted)
    assert not dice, f"dice left over: {dice}"


def roll_out(fight, random):
    """Finish a move with seeded dice and default choices."""
    while prompt := fight.prompt:
        if prompt.kind == "dice":
            fight.roll_for_me(random)
        else:
            fight.answer(prompt.low if prompt.default is None else prompt.default)


def position(fight):
    """Everything that the public API shows of where a fight stands."""
    fighters = [fight.fighter(name) for name in fight.names]
    return fight.round, fight.rulings, fighters, fight.holds, fight.prompt
