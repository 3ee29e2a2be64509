"""Armour by type, a weapon's own damage, and a throw without the book."""

import pytest

from clinch import ClinchError
from tests.rules.anima.table import (
    Total,
    conditions,
    damage,
    hint,
    lead,
    play,
    scene,
    shown,
    start,
    told,
)

MAIL = {"cut_at": 4, "impact_at": 2, "thrust_at": 1}
THROWN = (Total(1070), Total(1000), 5, 1)
"""A lead of 70, and an impact of grade 1."""


def weapon(kind):
    return {"weapon": "medium", "weapon_damage": 100, "damage_type": kind}


@pytest.mark.clause("roll.armour")
@pytest.mark.parametrize(("kind", "armour"), [("cut", 4), ("impact", 2), ("thrust", 1)])
def test_known_figures_are_not_asked_for(kind, armour):
    fight = scene(A=weapon(kind), B=MAIL)
    assert fight.odds("A", "attack", "B") == scene(B={"impact_at": armour}).odds("A", "attack", "B")
    assert (
        f"{30 + 10 * armour} does 10% damage or more against AT {armour}"
        in shown(start(fight, "A attack B"))[3]
    )
    fight.cancel()
    assert damage(play(fight, "A attack B", *lead(100))) == 80 - 10 * armour


@pytest.mark.parametrize(
    ("kind", "target"), [("ask", MAIL), ("cut", {"impact_at": 2, "thrust_at": 1})]
)
def test_a_figure_missing_on_either_side_is_asked_for(kind, target):
    fight = start(scene(A=weapon(kind), B=target), "A attack B", *lead(100))
    assert fight.prompt.default == 2
    fight.answer(5)
    assert damage(fight) == 30


def test_a_shield_meets_the_weapon_with_its_own_armour():
    fight = scene("A mostly B", B={**MAIL, "life_points": 500}, C=weapon("cut"))
    assert damage(play(fight, "C attack A", Total(120), "shield", Total(120))) == 60


def test_a_maneuver_meets_impact_with_half_the_weapons_damage():
    fight = play(scene(A=weapon("cut"), B=MAIL), "A take_down B", *lead(100), 1, 10, damage=True)
    assert damage(fight) == 30


def test_a_weapon_keeps_its_damage_while_it_is_put_away():
    fight = scene(A={**weapon("cut"), "base_damage": 20}, B=MAIL)
    fight.edit("A", weapon="none")
    assert damage(play(fight, "A attack B", *lead(140))) == 20
    fight.edit("A", weapon="medium")
    assert damage(play(fight, "A attack B", *lead(160))) == 120


@pytest.mark.clause("throw.paper")
@pytest.mark.parametrize(
    ("entered", "missing"), [({}, "1 or 2"), ({"1": 9}, "2"), ({"1": 9, "2": 9}, "")]
)
def test_a_throw_says_beforehand_that_damage_is_missing(entered, missing):
    fight = scene("A mostly B", impact_damage=entered)
    assert ("paper" in hint(fight, "A throw B")) == bool(missing)
    said = [text.split(" impact")[0] for text, _ in told(start(fight, "A throw B"))]
    assert said == ([f"Grade {missing}"] if missing else [])


def test_impact_damage_for_one_throw_is_not_kept():
    fight = start(scene("A mostly B"), "A throw B", *THROWN)
    fight.answer_once(40)
    assert (damage(fight), fight.rulings["impact_damage"]) == (20, {})
    fight.undo()
    fight.answer(40)
    assert (damage(fight), fight.rulings["impact_damage"]) == (20, {"1": 40})


def test_a_throw_left_to_paper_lands_and_gives_each_percentage():
    fight = start(scene("A mostly B", E={}), "A throw B", *THROWN, at=("E",))
    fight.skip_roll()
    fight.answer("dodge")
    fight.answer_total(1030)
    assert (damage(fight, "BE"), conditions(fight), fight.prompt) == (
        (0, 0),
        {"knocked_down"},
        None,
    )
    assert [text for text, clause in told(fight) if clause == "throw.paper"] == [
        "B takes 50% of (impact damage + 10), on paper.",
        "E takes 20% of (impact damage + 10), on paper.",
    ]
    assert fight.rulings["impact_damage"] == {}


def test_no_other_number_can_be_skipped_or_given_once():
    fight = start(scene(A=weapon("ask")), "A attack B", *lead(100))
    for answer in (fight.skip_roll, lambda: fight.answer_once(1)):
        with pytest.raises(ClinchError, match="number"):
            answer()
