"""The effects dialog, and typing an other action."""

import pytest

from clinch import Effect, Encounter
from tests.app.page import Page

BLESS = Effect("Bless", 1, "attacks", 6)


@pytest.fixture
def page():
    fight = Encounter.new("adnd")
    for name in ("Ann", "Bo", "Orc", "Rat"):
        fight.add(name)
    fight.set_side("Bo", "party")
    return Page().send("open_link", text=fight.to_link())


def state(page):
    return page.session._library.fight(page.fight["id"]).referee.state


def borne(page):
    return {each.name: list(each.effects) for each in state(page).fighters if each.effects}


def test_a_ready_made_effect_goes_on_the_party_in_one_step_and_never_doubles(page):
    page.press(next(item for item in page.fight["menu"] if item["label"] == "Effects"))
    assert page.tap("Bless").dialog is None
    assert borne(page) == {"Ann": [BLESS], "Bo": [BLESS]}
    page.send("pass_time", how="next_round").send("effects", name="Bo").tap("Orc").tap("Bless")
    assert borne(page) == {"Ann": [BLESS._replace(rounds=5)], "Bo": [BLESS], "Orc": [BLESS]}
    assert not borne(page.send("undo").send("undo").send("undo"))


def test_what_is_typed_outlasts_picking_and_stays_text(page):
    typed = {"label": "<b>{x}</b>", "value": "−2", "on": "damage", "rounds": ""}
    assert not page.send("effects").dialog["draft"]
    assert page.tap("The foes", typed).dialog["draft"]
    page.tap("Ann").submit()
    expected = [Effect("<b>{x}</b>", -2, "damage")]
    assert borne(page.reloaded()) == dict.fromkeys(("Ann", "Orc", "Rat"), expected)


def test_an_effect_is_ended_for_those_picked_or_for_the_rest(page):
    page.send("effects").tap("Bless")
    assert page.send("effects").button("End Bless")["label"] == "End Bless for Ann and Bo"
    page.tap("Ann").tap("End Bless for Bo")
    assert borne(page) == {"Ann": [BLESS]}
    page.tap("End Bless for Ann")
    assert (borne(page), page.dialog["id"]) == ({}, "effects")


@pytest.mark.parametrize(
    ("typed", "field"),
    [
        ({}, "label"),
        ({"label": "Luck", "value": "1"}, "on"),
        ({"label": "Luck", "on": "attacks"}, "value"),
        ({"label": "Luck", "value": "lots", "on": "attacks"}, "value"),
        ({"label": "Luck", "rounds": "0"}, "rounds"),
    ],
)
def test_a_fault_is_shown_beside_its_field(page, typed, field):
    page.send("effects").submit(typed)
    assert (page.reply["message"]["field"], page.dialog["id"]) == (field, "effects")
    assert not borne(page)


def test_if_one_fighter_has_no_room_nobody_gets_it(page):
    for _ in range(20):
        page.send("effects", name="Bo").submit({"label": "Scar"})
    assert page.send("effects").tap("Bless").said == "Bo can have at most 20 effects."
    assert list(borne(page)) == ["Bo"]
    assert page.tap("The party").tap("Bless").said == "Pick whom the effect is on first."


def test_an_effect_counts_in_the_roll_that_is_under_way():
    page = Page().send("new", game="adnd").send("play", actor="Brenna", move="attack", target="Orc")
    if page.dialog:
        page.submit()
    assert "Bless" not in str(page.prompt)
    assert "Bless" in str(page.send("effects").tap("Bless").prompt)


def test_an_other_action_shows_what_is_left_open_only_in_a_hold(page):
    assert "Dragging" not in page.send("other_action", actor="Ann").words()
    page.send("save_hold", level="basic", values={"holder": "Orc", "held": "Ann"})
    assert "Dragging" in page.send("other_action", actor="Ann").words()
    page.submit({"option.note": "x" * 201})
    assert page.reply["message"]["field"] == "option.note"
    page.submit({"option.note": "drinks a potion"})
    assert "Ann acts: “drinks a potion”" in str(page.fight)
    assert state(page).fighter("Ann").mark("round.acted")
