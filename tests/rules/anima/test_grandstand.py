"""Grandstanding, and turning the house maneuvers off."""

import pytest

from tests.rules.anima.table import (
    Called,
    Total,
    damage,
    figures,
    give,
    lead,
    margin,
    offered,
    play,
    refusal,
    scene,
    shown,
    start,
    told,
    verdicts,
)

PLUS_20 = Total(140)


@pytest.mark.clause("grandstand.test")
@pytest.mark.parametrize(
    ("total", "added"),
    [(120, 10), (140, 20), (180, 30), (240, 40), (280, 50), (320, 60), (440, 70)],
)
def test_each_degree_adds_10(total, added):
    for style, expected in ((total - 1, added - 10), (total, added)):
        fight = play(scene("A fully B"), "A attack B", Total(style), *lead(120), grandstand=True)
        assert damage(fight) == 10 + expected


@pytest.mark.clause("grandstand.test", "roll.fumble", "roll.open")
@pytest.mark.parametrize(
    ("style", "dice", "added"),
    [(199, (3,), 0), (199, (4,), 30), (200, (3,), 30), (200, (2,), 0), (0, (90, 30), 10)],
)
def test_style_opens_and_fumbles(style, dice, added):
    fight = scene("A fully B", A={"style": style})
    assert damage(play(fight, "A full_attack B", *dice, *lead(120), grandstand=True)) == 10 + added


@pytest.mark.clause("grandstand.test")
@pytest.mark.parametrize("move", ["A take_down B", "A trap B"])
@pytest.mark.parametrize(("style", "taken"), [(140, 16), (119, 6)])
def test_it_turns_damage_on_and_adds_between_halving_and_the_percentage(move, style, taken):
    fight = scene(A={"base_damage": 25})
    assert damage(play(fight, move, Total(style), *lead(70), *margin(0), grandstand=True)) == taken


@pytest.mark.clause("grandstand.test")
def test_a_crush_adds_it_flat_and_only_if_it_hurts():
    fight = play(scene("A mostly B"), "A crush B", PLUS_20, *margin(0), grandstand=True)
    assert damage(play(fight, "A crush B", PLUS_20, *margin(7), grandstand=True)) == 160
    assert told(fight)[-2][0] == "A win by 7, at 20 a point, and 20 for Style."


@pytest.mark.clause("grandstand.test")
def test_a_throw_adds_it_for_everyone_hit():
    fight = scene("A mostly B", C={}, impact_damage={1: 30})
    answers = (PLUS_20, Total(220), Total(100), *margin(1), "dodge", Total(150))
    assert damage(play(fight, "A throw B", *answers, at="C", grandstand=True), "BC") == (60, 30)


@pytest.mark.clause("grandstand.test")
def test_style_comes_first_and_takes_no_hold_penalty():
    fight = scene("A partial B", A={"style": 70}, free_escape="before")
    assert shown(start(fight, "A attack B", grandstand=True)) == (
        "Style",
        "A rolls d100 to grandstand.",
        "grandstand.test",
        "Each degree of success adds 10 to the base damage. Failing costs nothing.",
    )
    assert figures(fight) == [
        (120, "A Hard difficulty", "grandstand.test", "Hard"),
        (70, "A's Style", "grandstand.test", "Style"),
    ]
    assert verdicts(fight)[::7] == [("fail", "No bonus", 1), ("plus_70", "+70 damage", 0)]
    assert damage(give(fight, Called("plus_30"), "escape", *margin(9), *lead(120))) == 40


def test_a_plain_attack_takes_no_flourish():
    assert offered(scene("B mostly A"), "A attack B").options == ()
    assert refusal(scene(), "A attack B", grandstand=True) == (
        (
            "Grandstanding goes with a maneuver, or with a holder's attack on the held. "
            "Trap B first."
        ),
        "grandstand.test",
        False,
    )


OPTIONS = {
    "take_down": ("damage",),
    "trap": ("damage",),
    "attack": (),
    "full_attack": (),
    "crush": ("while_acting",),
}


@pytest.mark.clause("house.maneuvers")
@pytest.mark.switch("house_maneuvers", True)
def test_house_maneuvers_are_on_by_default():
    fight = scene("A mostly B")
    for move, options in OPTIONS.items():
        assert offered(fight, f"A {move} B").options == (*options, "grandstand")
    assert offered(fight, "A throw B").legal
    assert offered(fight, "A shield").options == ("total", "base_damage", "release")


@pytest.mark.clause("house.maneuvers")
@pytest.mark.switch("house_maneuvers", False)
def test_house_maneuvers_off():
    fight = scene("A mostly B", house_maneuvers=False)
    off = (
        "is a house maneuver, and this table has those off. "
        "Turn on house maneuvers under House rules."
    )
    for move, options in OPTIONS.items():
        assert offered(fight, f"A {move} B").options == options
        assert refusal(fight, f"A {move} B", grandstand=True)[0] == f"Grandstanding {off}"
    assert refusal(fight, "A throw B") == (f"The throw {off}", "house.maneuvers", True)
    assert refusal(fight, "A shield") == (f"The human shield {off}", "house.maneuvers", True)
