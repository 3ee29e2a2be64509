"""Fatigue, a throw without the book, and the numbers that a maneuver asks for."""

import pytest

from tests.app.page import Page
from tests.rules.anima.table import Total, give, scene, start


def known(*holds, **given):
    fight = scene(*holds, **given)
    for name in fight.names:  # so that the app has no guess to ask about
        fight.edit(name, **fight.fighter(name).fields)
    return fight


def opened(fight):
    return Page().send("open_link", text=fight.to_link())


def test_fatigue_is_a_button_on_the_roll_and_follows_a_change_of_defence():
    page = opened(start(known(B={"fatigue": 6, "block": 20}), "A attack B"))
    assert "spend" not in page.prompt
    assert page.roll(89).prompt["needed"]["figure"] == "40"  # a lead of 29 still misses
    page.tap("Fatigue +15").tap("Fatigue +15").tap("Dodge")
    assert (page.prompt["needed"]["figure"], page.prompt["spend"]["detail"]) == ("30", "4 left")
    assert "at most 2 fatigue points" in page.tap("Fatigue +15").said
    assert page.tap("Undo").prompt["spend"]["detail"] == "5 left"


def test_a_throw_can_end_without_the_book():
    page = opened(start(known("A mostly B"), "A throw B", Total(170), Total(100), 5, 1))
    assert page.send(**page.prompt["once"]["request"], value="40").prompt is None
    assert page.tap("Undo").tap("Leave it to paper").prompt is None


@pytest.mark.parametrize("damage", [False, True])
def test_a_trap_asks_for_base_damage_only_if_it_does_damage(damage):
    page = opened(known(A={"trapping_strength": 8}))
    page.send("play", actor="A", move="trap", target="B", options={"damage": damage})
    assert list(page.fields) == ["0.base_damage"] * damage
    assert (page.submit() if damage else page).prompt["heading"] == "A rolls a d100"
    assert page.dialog is None


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ({"weapon": "none"}, ("45", "cut")),
        ({"weapon": "large"}, ("", "ask")),
        ({"weapon": "large", "weapon_damage": "80", "damage_type": "thrust"}, ("80", "thrust")),
    ],
)
def test_a_new_weapon_does_not_inherit_the_old_ones_figures(typed, kept):
    page = opened(known(A={"weapon": "medium", "weapon_damage": 45, "damage_type": "cut"}))
    page.send("save_fighter", name="A", values={f"sheet.{key}": typed[key] for key in typed})
    fields = page.send("edit_fighter", name="A").fields
    assert (fields["sheet.weapon_damage"]["value"], fields["sheet.damage_type"]["value"]) == kept


def test_the_next_round_is_still_ahead_at_an_air_check():
    fight = start(known("A mostly B"), "A strangle B")
    give(fight, 7, 4, 80).skip_to_check()
    page = opened(fight)
    assert (page.fight["title"], page.fight["next"]["detail"]) == ("Round 4", "Round 5")
