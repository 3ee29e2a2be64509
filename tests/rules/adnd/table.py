"""Setting up AD&D positions, and reading what the table would be shown."""

from fractions import Fraction

import pytest

from clinch import ClinchError, Encounter
from clinch.engine.play.prompting import sums_of
from clinch.engine.registry import rule_set
from clinch.wording import log
from tests.playing import settle

RULES = rule_set("adnd")
SWORD, DAGGER, CLAWS = {"weapon": "long sword"}, {"weapon": "dagger"}, {"natural_attack": "1d4"}
AIM = [
    ((1,), -6), ((2,), -4), ((3,), -3), ((4,), -2), ((5,), -1), (range(6, 16), 0), ((16,), 1),
    ((17, 18), 2), ((19, 20), 3), ((21, 22, 23), 4), ((24, 25), 5),
]  # fmt: skip
"""Dexterity's missile adjustment."""


def scene(*holds, **given):
    """Holds read "A lock B", or "A lock B 2" with its age. Capitals are fighters' fields, and the
    other keywords are switches. A and B are always there; unless told, everyone has THAC0 20,
    AC 10 and no bonus, so they hit on a 10 and wrestle on an 8."""
    fight = Encounter.new("adnd", **{key: value for key, value in given.items() if key.islower()})
    parts = [hold.split() for hold in holds]
    named = {"A", "B", *filter(str.isupper, given), *(p[i] for p in parts for i in (0, 2))}
    for name in sorted(named):
        fight.add(name, **given.get(name, {}))
    for holder, level, held, *age in parts:
        fight.set_hold(holder, held, level, *map(int, age))
    return fight


def play(fight, move, *answers, **options):
    """Make a move such as "A grab B". The answers must be exactly those that it asks for."""
    fight.play(*move.split(), **options)
    for answer in answers:
        fight.answer(answer)
    assert fight.prompt is None, fight.prompt
    return fight


def start(fight, move, *answers, **options):
    """The prompt that is open after these answers."""
    fight.play(*move.split(), **options)
    for answer in answers:
        fight.answer(answer)
    assert fight.prompt
    return fight.prompt


def end_round(fight, *choices):
    fight.next_round()
    settle(fight, choices=choices)


def holds(fight):
    return [f"{holder} {level} {held}" for holder, held, level in fight.holds]


def wounds(fight, name):
    return fight.fighter(name).damage, fight.fighter(name).real_damage


def chance(fight, move, **options):
    return fight.odds(*move.split(), **options).success


def on(face):
    """The chance of a d20 showing this or more."""
    return Fraction(21 - face, 20)


def asked(prompt):
    return prompt.who, prompt.text, prompt.options, prompt.default, prompt.clause


def refusal(fight, move):
    """The whole message and its clause. The list of moves must agree, and nothing may change."""
    actor, move_id, target = move.split()
    before = fight.to_json()
    with pytest.raises(ClinchError) as refused:
        fight.play(actor, move_id, target)
    assert fight.to_json() == before
    offer = next(o for o in fight.moves(actor) if (o.move, o.target) == (move_id, target))
    assert str(refused.value).startswith(offer.reason)
    return str(refused.value), offer.clause


def legal(fight, actor, target):
    return {offer.move for offer in fight.moves(actor) if offer.legal and offer.target == target}


# The app shows more than the public API does. These read it from the engine.


def told(fight):
    """The last step's lines, each with its clause."""
    *_, last = log.entries(fight._referee.timeline)
    return [(line.text, line.clause) for line in last.lines]


def rolling(fight):
    return fight._referee.pending.rolling


def figures(fight):
    """The target and then the modifiers of the open roll: value, words, clause, short words."""
    return [term[:4] for each in sums_of(rolling(fight).roll) for term in each.terms]


def labels(fight):
    return [option.label for option in fight._referee.pending.choice.options]


def hint(fight, move):
    actor, move_id, *target = move.split()
    legality = fight._referee.legality_of(actor, move_id, *target or [None], {}).enforce()
    return legality.move.hint(state(fight), legality.attempt)


def state(fight):
    return fight._referee.state
