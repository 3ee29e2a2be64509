"""Exact odds against icepool, and against seeded play."""

from fractions import Fraction
from itertools import permutations
from random import Random
from typing import NamedTuple

import icepool
import pytest
from icepool import d20

from tests.playing import roll_out
from tests.rules.adnd.table import chance, holds, scene


class Figures(NamedTuple):
    """A fighter's fields, with every figure worked out from the rules beside them."""

    fields: dict
    hits_ac_zero: int
    ac: int
    grab_ac: int
    wrestle_ac: int
    wrestle_bonus: int
    size: int
    strength: tuple
    has_knife: bool = False


KNIGHT = Figures(
    {"thac0": 14, "strength": "18/60", "armour": "chain", "magic": 1},
    hits_ac_zero=12, ac=4, grab_ac=9, wrestle_ac=9, wrestle_bonus=-3, size=2, strength=(18, 60),
)  # fmt: skip
THIEF = Figures(
    {"strength": 7, "dexterity": 18, "size": "S", "oiled": True, "weapon": "dagger", "shield": 1,
     "hands": 4},
    hits_ac_zero=21, ac=5, grab_ac=2, wrestle_ac=3, wrestle_bonus=2, size=1, strength=(7, 0),
    has_knife=True,
)  # fmt: skip
BEAR = Figures(
    {"thac0": 15, "strength": 18, "strength_estimated": True, "size": "L", "ac": 6,
     "dexterity": 6, "natural_attack": "1d8"},
    hits_ac_zero=15, ac=6, grab_ac=11, wrestle_ac=11, wrestle_bonus=2, size=3, strength=(18, 0),
    has_knife=True,
)  # fmt: skip
PAIRS = list(permutations([KNIGHT, THIEF, BEAR], 2))


def lands(die, needs):
    return die == 20 or needs <= die != 1


def hit(attacker, ac, bonus=0):
    return d20.map(lambda die: lands(die, attacker.hits_ac_zero - ac - bonus)).probability(True)


def wrestle(first, second, bonus, rule):
    def needs(me, foe):
        return me.hits_ac_zero - foe.wrestle_ac - me.wrestle_bonus - 3 * max(me.size - foe.size, 0)

    mine, theirs = needs(first, second) - bonus, needs(second, first)

    def wins(a, b):
        better = {"better_margin": a - mine > b - theirs, "lowest_die": a < b, "nothing": False}
        return lands(a, mine) and (better[rule] or not lands(b, theirs))

    return icepool.map(wins, d20, d20).probability(True)


def overpower(first, second, bonus, rule):
    (mine, my_percent), (theirs, their_percent) = first.strength, second.strength
    edge = mine == theirs and my_percent > their_percent

    def wins(a, b):
        if rule == "add":
            return (a + mine + bonus, edge) > (b + theirs, False)
        return a <= mine + bonus and (b > theirs or (a, edge) > (b, False))

    return icepool.map(wins, d20, d20).probability(True)


@pytest.mark.parametrize(("a", "b"), PAIRS)
@pytest.mark.parametrize(
    ("both_hit", "strength"),
    [("better_margin", "add"), ("lowest_die", "roll_under"), ("nothing", "add")],
)
def test_odds_are_the_fractions_that_icepool_finds(a, b, both_hit, strength):
    resisted = max(wrestle(b, a, 3, both_hit), hit(b, a.ac, 6) * b.has_knife)
    expected = {
        ("C basic D", "grab"): (1 - hit(b, a.ac, 4)) * hit(a, b.grab_ac),
        ("C basic D", "attack"): hit(a, b.ac),
        ("C basic B", "attack"): hit(a, b.ac) / 2,
        ("B basic A", "attack"): hit(a, b.ac, 4),
        ("A basic B", "secure"): hit(a, b.grab_ac),
        ("A basic B", "wrestle"): wrestle(a, b, 0, both_hit),
        ("B lock A", "wrestle"): wrestle(a, b, 0, both_hit),
        ("B pin A", "wrestle"): wrestle(a, b, -6, both_hit),
        ("B basic A", "break_free"): overpower(a, b, 3, strength),
        ("B secure A", "break_free"): overpower(a, b, 0, strength),
        ("A lock B 2", "pin"): (1 - resisted) * overpower(a, b, -3, strength),
    }
    for (hold, move), success in expected.items():
        fight = scene(hold, A=a.fields, B=b.fields, both_hit=both_hit, opposed_strength=strength)
        odds = fight.odds("A", move, "B")
        assert isinstance(odds.success, Fraction)
        assert odds.outcomes == {"success": success, "failure": 1 - success}, (hold, move)


def holding(wanted):
    return lambda fight: holds(fight) == wanted


def hurt(fight):
    return fight.fighter("B").damage > 0


@pytest.mark.parametrize(
    ("held", "move", "succeeded"),
    [
        ((), "grab", holding(["A basic B"])),
        (("A basic B",), "secure", holding(["A secure B"])),
        (("A secure B",), "loosen", holding(["A basic B"])),
        (("B secure A",), "wrestle", holding(["A lock B"])),
        (("B pin A",), "wrestle", holding([])),
        (("B basic A",), "break_free", holding([])),
        (("A lock B",), "squeeze", hurt),
        (("A lock B 2",), "pin", holding(["A pin B"])),
        (("B lock C", "D basic C"), "attack", hurt),
        (("A pin B",), "release", holding([])),
    ],
)
def test_seeded_play_succeeds_as_often_as_the_odds_say(held, move, succeeded):
    dice, trials, successes = Random(2), 400, 0
    fight = scene(*held, A=KNIGHT.fields, B={"weapon": "club", "thac0": 24, "strength": 15})
    expected = chance(fight, f"A {move} B")
    for _ in range(trials):
        fight.play("A", move, "B")
        roll_out(fight, dice)
        successes += succeeded(fight)
        fight.undo()
        if fight.prompt:
            fight.cancel()
    deviation = (trials * expected * (1 - expected)) ** 0.5
    assert abs(successes - trials * expected) <= 3.5 * deviation
