"""The number needed, and the chances shown beside it."""

from fractions import Fraction

import pytest

from clinch.analysis.target_number import chances_now, first_needed, needed, verdict_for
from clinch.dice.checks import Margin, Verdict
from clinch.dice.kinds import NO_DICE, OpenDie
from clinch.dice.rolls import Roll, Term
from clinch.engine.play.prompts import Rolling
from tests.rules.adnd.table import rolling, scene, start

UNDER = {"opposed_strength": "roll_under"}


def span(low, high):
    return tuple(range(low, high + 1))


@pytest.mark.parametrize(
    ("hold", "given", "move", "dice", "words", "faces"),
    [
        ("A basic B", {}, "secure", (), "needs 10+", span(10, 20)),
        ("A basic B", {"B": {"magic": 20}}, "secure", (), "needs 20", (20,)),
        ("A basic B", {"A": {"thac0": 0}}, "secure", (), "needs 2+", span(2, 20)),
        ("A basic B", {}, "wrestle", (), "needs 8+", span(8, 20)),
        ("A basic B", {}, "wrestle", (7,), "needs 8+", span(8, 20)),
        ("A basic B", {}, "wrestle", (15,), "needs 16+", span(16, 20)),
        ("A basic B", {}, "wrestle", (20,), "draws on 20", (20,)),
        ("A basic B", {"A": {"thac0": 19}}, "wrestle", (20,), "Cannot win", ()),
        ("A basic B", {"both_hit": "lowest_die"}, "wrestle", (15,), "needs 8–14", span(8, 14)),
        ("A basic B", {"both_hit": "lowest_die"}, "wrestle", (9,), "needs 8", (8,)),
        ("A basic B", {"both_hit": "nothing"}, "wrestle", (9,), "draws on 8+", span(8, 20)),
        ("B basic A", {}, "break_free", (), "adds +13", ()),
        ("B basic A", {}, "break_free", (9,), "needs 12+", span(12, 20)),
        ("B secure A", {}, "break_free", (1,), "needs any roll", span(1, 20)),
        ("B basic A", UNDER, "break_free", (), "needs 13 or less", span(1, 13)),
        ("B basic A", UNDER, "break_free", (6,), "needs 6–10", span(6, 10)),
        ("A lock B 2", UNDER | {"A": {"strength": 3}}, "pin", ("pass",), "Cannot win", ()),
        ("B basic C", {}, "attack", (10,), "needs 4+", span(4, 6)),
        ("A basic B", {"A": {"strength": 3}}, "attack", (20,), "adds −1", ()),
    ],
)
def test_what_the_next_die_needs(hold, given, move, dice, words, faces):
    fight = scene(hold, **given)
    start(fight, f"A {move} B", *dice)
    wanted = needed(rolling(fight))
    assert (str(wanted), wanted.faces) == (words, faces)


def test_the_number_and_the_chances_follow_a_modifier_and_the_first_roll():
    def chances():
        return {verdict.id: chance for verdict, chance in chances_now(rolling(fight)).items()}

    fight = scene("B secure A")
    start(fight, "A break_free B")
    assert chances() == {"win": Fraction(190, 400), "lose": Fraction(210, 400)}
    assert (verdict_for(rolling(fight), 20), first_needed(rolling(fight).check)) == (None, None)
    fight.answer(11)
    fight.add_modifier(5)
    assert str(needed(rolling(fight))) == "needs 6+"
    assert chances() == {"win": Fraction(1, 4), "lose": Fraction(3, 4)}
    assert [verdict_for(rolling(fight), die).id for die in (5, 6)] == ["win", "lose"]


def test_damage_has_no_verdict():
    fight = scene()
    start(fight, "A attack B", 20)
    assert (chances_now(rolling(fight)), verdict_for(rolling(fight), 2)) == ({}, None)


OPEN = OpenDie(100, 90, fumbles=3, fumble_subtracts=True)


def against(fixed, *, rolls_first=True):
    """An open die that must beat a fixed total."""
    rolls = Roll("A", OPEN, ""), Roll("B", NO_DICE, "", (Term(fixed, "", ""),))
    return Margin(
        title="",
        clause="",
        rolls=rolls if rolls_first else rolls[::-1],
        otherwise=Verdict("lose", "", 1),
        bands=((1, Verdict("win", "", 0)),),
    )


@pytest.mark.parametrize(
    ("fixed", "faces", "words"),
    [
        (40, (), "needs 41+"),
        (99, (), "needs 100+"),
        (149, (), "needs 150+"),
        (149, (95,), "needs 55+"),
        (249, (95,), "needs 155+"),
        (40, (95,), "needs any roll"),
        (0, (), "needs 4+"),
        (-200, (), "needs any roll"),
        (-20, (2,), "needs 21 or less"),
        (40, (2,), "Cannot win"),
        (9000, (), "Cannot win"),
    ],
)
def test_an_open_die_counts_what_it_has_already_shown(fixed, faces, words):
    check = against(fixed)
    assert str(needed(Rolling("", check.rolls[0], faces, OPEN.ask(faces), check))) == words


def test_a_button_can_show_the_number_when_only_one_side_rolls():
    assert str(first_needed(against(40))) == "needs 41+"
    assert str(first_needed(against(40, rolls_first=False))) == "needs 40+"
