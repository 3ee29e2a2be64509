"""Verdicts and their chances, against every pair of faces."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from clinch.dice.checks import Classified, Margin, Verdict
from clinch.dice.kinds import NO_DICE, OpenDie, Pool
from clinch.dice.rolls import Roll, Term

LOSE, DRAW = Verdict("lose", "Lose", 1), Verdict("draw", "Draw", None)
WIN, ROUT, BOTCH = Verdict("win", "Win", 0), Verdict("rout", "Rout", 0), Verdict("botch", "", 1)


def side(dice, bonus=0, floor=None):
    return Roll("A", dice, "", (Term(bonus, "", ""),), floor=floor)


def contest(*rolls, rout=5, **more):
    bands = ((0, DRAW), (1, WIN), (rout, ROUT))
    return Margin(title="", clause="", rolls=rolls, otherwise=LOSE, bands=bands, **more)


def band(margin, rout=5):
    return ROUT if margin >= rout else WIN if margin > 0 else LOSE if margin else DRAW


def test_a_judged_roll_leaves_out_what_cannot_happen():
    check = Classified(
        title="",
        clause="",
        rolls=(side(Pool(2, 6), 1),),
        possible=(WIN, LOSE, ROUT),
        classify=lambda throw: WIN if throw.total >= 11 else LOSE,
    )
    assert check.verdicts == (WIN, LOSE, ROUT)
    assert check.chances() == {WIN: Fraction(1, 6), LOSE: Fraction(5, 6)}
    assert [check.judge(dice) for dice in ((), (9,), (10,))] == [None, LOSE, WIN]


def test_a_judged_contest():
    check = Classified(
        title="",
        clause="",
        rolls=(side(Pool(1, 2), 3), side(Pool(2, 2), 1)),
        possible=(WIN, DRAW, LOSE),
        classify=lambda first, second: band(first.total - second.total),
    )
    # 4 or 5, against 3, 4, 4 or 5.
    assert check.chances() == {WIN: Fraction(4, 8), DRAW: Fraction(3, 8), LOSE: Fraction(1, 8)}
    assert check.chances_after(2) == {WIN: Fraction(3, 4), DRAW: Fraction(1, 4)}
    assert (check.judge((1,)), check.judge((1, 4))) == (None, LOSE)
    other = side(Pool(1, 4))
    assert check.with_roll(0, other).rolls == (other, check.rolls[1])
    assert check.with_roll(1, other).rolls == (check.rolls[0], other)


SIDES = [
    # Dice, every equally likely way for them to fall, bonus, floor.
    (Pool(1, 10, top_counts=12), [*range(1, 10), 12], 1, None),
    (Pool(2, 4), [a + b for a, b in product(range(1, 5), repeat=2)], -4, 0),
    (Pool(1, 6), range(1, 7), -1, 1),
    (Pool(1, 4), range(1, 5), 20, 0),
    (NO_DICE, [0], 3, None),
]


@pytest.mark.parametrize(("first", "second"), list(product(SIDES[:4], SIDES)))
@pytest.mark.parametrize(("botch", "at_least"), [(None, None), (2, None), (None, 1), (2, -1)])
def test_a_margin_matches_every_pair_of_faces(first, second, botch, at_least):
    def total(die, bonus, floor):
        return die + bonus if floor is None else max(die + bonus, floor)

    rolls = (side(dice, bonus, floor) for dice, _, bonus, floor in (first, second))
    check = contest(*rolls, botch=botch and (botch, BOTCH), at_least=at_least)
    margins = {}
    for a, b in product(first[1], second[1]):
        margin = total(a, *first[2:]) - total(b, *second[2:])
        margin = margin if at_least is None else max(margin, at_least)
        verdict = BOTCH if botch and a <= botch else band(margin)
        assert (check.judge((a, b)), check.margin(a, b)) == (verdict, margin)
        margins.setdefault(verdict, []).append(margin)

    ways = len(first[1]) * len(second[1])
    assert check.chances() == {v: Fraction(len(found), ways) for v, found in margins.items()}
    margins.pop(BOTCH, None)
    for (verdict, found), grade in product(margins.items(), (int, lambda m: m // 2 % 2, bool)):
        counts = Counter(map(grade, found))
        expected = {value: Fraction(count, len(found)) for value, count in counts.items()}
        assert check.graded(verdict, grade) == expected


def test_a_botch_needs_no_second_roll():
    check = contest(side(Pool(1, 6)), side(Pool(1, 6)), botch=(2, BOTCH))
    assert [check.judge(dice) for dice in ((), (2,), (3,))] == [None, BOTCH, None]
    assert check.verdicts == (BOTCH, LOSE, DRAW, WIN, ROUT)
    assert check.chances_after(3) == {
        WIN: Fraction(1, 3),
        DRAW: Fraction(1, 6),
        LOSE: Fraction(1, 2),
    }


def test_the_margins_that_give_each_verdict():
    check = contest(side(Pool(1, 6)), side(Pool(1, 6)))
    spans = [check.span(verdict) for verdict in check.verdicts]
    assert spans == [(None, -1), (0, 0), (1, 4), (5, None)]


def test_a_contest_of_open_dice_matches_every_pair_of_totals():
    attack, defence = OpenDie(20, 18, 2), OpenDie(20, 18, 2, fumble_subtracts=True)
    check = contest(side(attack, 3), side(defence, 6, floor=0), rout=30, botch=(2, BOTCH))
    expected, tens = Counter(), Counter()
    for (a, p), (b, q) in product(attack.distribution(), defence.distribution()):
        margin = a + 3 - max(b + 6, 0)
        verdict = BOTCH if a <= 2 else band(margin, 30)
        expected[verdict] += p * q
        if verdict == WIN:
            tens[margin // 10] += p * q
    assert check.chances() == pytest.approx(expected, abs=1e-12)
    given_a_win = {ten: chance / expected[WIN] for ten, chance in tens.items()}
    assert check.graded(WIN, lambda margin: margin // 10) == pytest.approx(given_a_win, abs=1e-12)


@pytest.mark.parametrize("first", [2, 3, 9, 40])
def test_runs_of_a_margin_give_each_result_its_verdict(first):
    check = contest(side(OpenDie(10, 9), 2), side(OpenDie(10, 9), -3, floor=0), botch=(2, BOTCH))
    runs = list(check.runs(range(-9, 60), lambda die: check.judge((first, die))))
    told = [(die, verdict) for verdict, run in runs for die in run]
    leads = {die: first + 2 - max(die - 3, 0) for die in range(-9, 60)}
    assert told == [(die, BOTCH if first <= 2 else band(lead)) for die, lead in leads.items()]
    assert len(runs) == len({verdict for _, verdict in told})


def test_a_judged_verdict_may_come_in_several_runs():
    check = Classified(
        title="",
        clause="",
        rolls=(side(Pool(1, 6)),),
        possible=(WIN, LOSE),
        classify=lambda throw: WIN if throw.die in {3, 4} else LOSE,
    )
    runs = check.runs(range(1, 7), lambda die: check.judge((die,)))
    assert list(runs) == [(LOSE, range(1, 3)), (WIN, range(3, 5)), (LOSE, range(5, 7))]


def test_chances_after_a_roll_gather_a_verdict_that_comes_back():
    check = Classified(
        title="",
        clause="",
        rolls=(side(Pool(1, 2)), side(Pool(1, 5))),
        possible=(WIN, LOSE),
        classify=lambda first, second: WIN if (first.die + second.die) % 2 else LOSE,
    )
    assert check.chances_after(2) == {WIN: Fraction(3, 5), LOSE: Fraction(2, 5)}


def test_chances_after_a_roll_count_results_below_zero():
    defence = OpenDie(20, 18, 2, fumble_subtracts=True)
    check, expected = contest(side(Pool(1, 6)), side(defence)), Counter()
    for die, chance in defence.distribution():
        expected[band(3 - die)] += chance
    assert check.chances_after(3) == pytest.approx(expected, abs=1e-12)


def test_the_weight_between_any_two_values():
    dice = Pool(2, 2).distribution()
    for low, high in product(range(-1, 7), repeat=2):
        assert dice.between(low, high) == sum(low <= total <= high for total in (2, 3, 3, 4))
