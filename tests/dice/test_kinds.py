"""Each kind of dice: what it asks for, what it comes to, and how likely that is."""

from collections import Counter
from fractions import Fraction

import icepool
import pytest

from clinch.dice.distribution import Distribution, above, floored, lead_weight, share
from clinch.dice.kinds import NO_DICE, Ask, OpenDie, Pool
from clinch.dice.rolls import Roll, Tally, Term, added, terms


@pytest.mark.parametrize(("number", "sides"), [(1, 1), (1, 20), (2, 4), (3, 6), (10, 12)])
def test_a_pool_has_icepools_weights(number, sides):
    distribution = Pool(number, sides).distribution()
    assert dict(distribution) == dict((number @ icepool.d(sides)).items())
    assert (distribution.total, distribution.exact) == (sides**number, True)


def test_a_pool_is_one_throw():
    pool = Pool(2, 4)
    assert (pool.ask(()), pool.ask((5,)), pool.value((5,))) == ((2, 4, ""), None, 5)
    assert [pool.can_come_to(value) for value in (1, 2, 8, 9)] == [False, True, True, False]
    assert not pool.fumbled(1)


def test_a_throw_is_named_and_bounded():
    assert (Ask(1, 20).label, Ask(1, 20).faces) == ("d20", range(1, 21))
    assert (Ask(2, 6).label, Ask(2, 6).faces) == ("2d6", range(2, 13))


def test_no_dice_come_to_nothing():
    assert (NO_DICE.ask(()), NO_DICE.value(()), list(NO_DICE.distribution())) == (None, 0, [(0, 1)])


def test_the_top_of_a_pool_can_count_for_more():
    die = Pool(1, 10, top_counts=12)
    assert list(die.distribution()) == [(value, 1) for value in (*range(1, 10), 12)]
    assert [die.can_come_to(value) for value in (9, 10, 11, 12)] == [True, False, False, True]
    assert [Pool(2, 3, top_counts=9).value((shown,)) for shown in (3, 5, 6)] == [3, 5, 9]


def enumerated(sides, opens_at, fumbles, subtracts):
    """Face by face, to a depth at which what is left cannot matter."""
    chances, still_open = Counter(), {0: 1.0}
    for depth in range(30):
        opened = Counter()
        for so_far, chance in still_open.items():
            for face in range(1, sides + 1):
                if depth == 0 and face <= fumbles:
                    seconds = range(1, sides + 1) if subtracts else [0]
                    chances.update({face - s: chance / sides / len(seconds) for s in seconds})
                else:
                    again = face == sides or face >= opens_at + depth
                    (opened if again else chances)[so_far + face] += chance / sides
        still_open = opened
    return chances


@pytest.mark.parametrize(
    "die",
    [
        (100, 90, 0, False),
        (100, 90, 3, False),
        (100, 90, 2, True),
        (6, 4, 1, True),
        (6, 9, 0, False),
    ],
)
def test_an_open_die_matches_plain_enumeration(die):
    distribution, expected = OpenDie(*die).distribution(), enumerated(*die)
    weights = dict(distribution)
    assert (
        sum(abs(weights.get(value, 0) - expected[value]) for value in {*weights, *expected}) < 1e-10
    )
    assert distribution.total == pytest.approx(1, abs=1e-13)
    assert not distribution.exact


def test_an_open_die_with_a_fixed_threshold_is_icepools_exploding_die():
    expected = icepool.d6.explode(depth=20)
    weights = dict(OpenDie(6, 6).distribution())
    for value in range(1, 60):
        assert weights.get(value, 0) == pytest.approx(float(expected.probability(value)), rel=1e-9)


AGAIN = Ask(1, 100, "Open roll: roll again and add")
SUBTRACT = Ask(1, 100, "Fumble: roll again and subtract")


@pytest.mark.parametrize(
    ("faces", "ask", "value"),
    [
        ((), Ask(1, 100), 0),
        ((4,), None, 4),
        ((89,), None, 89),
        ((90,), AGAIN, 90),
        ((90, 90), None, 180),
        ((90, 91), AGAIN, 181),
        ((95, 2), None, 97),
        ((100,) * 15, AGAIN, 1500),
        ((100,) * 15 + (99,), None, 1599),
        ((3,), SUBTRACT, 3),
        ((3, 100), None, -97),
        ((1, 2), None, -1),
    ],
)
def test_what_an_open_die_asks_for_next(faces, ask, value):
    die = OpenDie(100, 90, fumbles=3, fumble_subtracts=True)
    assert (die.ask(faces), die.value(faces)) == (ask, value)


def test_a_plain_fumble_ends_the_roll():
    die = OpenDie(100, 90, fumbles=3)
    assert (die.ask((3,)), die.value((3,)), die.fumbled(3), die.fumbled(4)) == (
        None,
        3,
        True,
        False,
    )
    assert not OpenDie(100, 90).fumbled(1)


def test_an_open_die_has_a_bottom_but_no_top():
    die = OpenDie(100, 90, fumbles=3, fumble_subtracts=True)
    assert [die.can_come_to(value) for value in (-100, -99, 5000)] == [False, True, True]


GAPPY = Distribution({-2: 1, 0: 3, 1: 2, 5: 4}, exact=True)


def test_a_distribution_skips_its_gaps():
    assert list(GAPPY) == [(-2, 1), (0, 3), (1, 2), (5, 4)]
    assert [value for value in range(-9, 9) if value in GAPPY] == [-2, 0, 1, 5]


def test_floors_and_cuts():
    assert dict(floored(GAPPY, 0)) == {0: 4, 1: 2, 5: 4}
    assert dict(floored(GAPPY, 7)) == {7: 10}
    assert dict(above(GAPPY, 0)) == {1: 2, 5: 4}
    assert floored(GAPPY, 0).exact is above(GAPPY, 0).exact is True


@pytest.mark.parametrize("other", [Pool(2, 6), Pool(1, 2), NO_DICE])
def test_the_weight_of_a_lead_matches_every_pair_of_faces(other):
    for first, second in ((GAPPY, other.distribution()), (other.distribution(), GAPPY)):
        for lead in range(-20, 21):
            pairs = sum(v * w for a, v in first for b, w in second if a - b >= lead)
            assert lead_weight(first, second, lead) == pairs


def test_a_share_is_a_fraction_only_if_every_die_is_finite():
    assert repr(share(2, GAPPY, Pool(1, 3).distribution())) == repr(Fraction(1, 15))
    assert repr(share(1, GAPPY, Distribution({0: 0.4}, exact=False))) == "0.25"


def test_a_rolls_total():
    plus, minus = Term(2, "up", ""), Term(-5, "down", "")
    assert terms(plus, None, Term(0, "idle", ""), minus) == (plus, minus)
    assert (added([plus, minus]), Tally(7, -3).total) == (-3, 4)
    roll = Roll("A", Pool(1, 6), "", (plus,)).plus(minus)
    assert (roll.modifiers, roll.bonus, roll.total(1)) == ((plus, minus), -3, -2)
    assert [roll._replace(floor=0).total(die) for die in (2, 3, 4)] == [0, 0, 1]
    assert roll._replace(under=True).total(5) == 5
