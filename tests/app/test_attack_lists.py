"""An AD&D fighter's several attacks, on the form and in the dock."""

from clinch import Encounter
from tests.app.page import Page

KNOWN = {"thac0": 15, "strength": 10, "armour": "none", "weapon": None, "shield": 0, "size": "M"}


def opened(hold=None, **fields):
    fight = Encounter.new("adnd")
    fight.add("Ann", **KNOWN | fields)
    fight.add("Bo", **KNOWN, dexterity=10)
    if hold:
        fight.set_hold("Bo", "Ann", hold)
    return Page().send("open_link", text=fight.to_link()).send("focus", actor="Ann", target="Bo")


def attacks(page):
    return [each["label"] for each in page.fight["dock"]["moves"] if each["key"] == "attack"]


def test_each_attack_typed_on_the_form_gets_a_button():
    page = opened()
    assert attacks(page) == ["Punch"]
    typed = {"sheet.other_attacks": "2 claws 1d6 seizes on 18, beak 2d6"}
    page.send("save_fighter", name="Ann", values=typed)
    assert attacks(page.reloaded()) == ["Claws", "Beak"]
    assert "to hit Bo with beak" in str(page.tap("Beak").prompt)


def test_a_held_archer_is_offered_what_can_be_used():
    assert attacks(opened("basic", weapon="long bow")) == ["Punch"]
    assert attacks(opened("basic", weapon="long bow", other_attacks="dagger")) == [
        "Dagger",
        "Punch",
    ]


def test_a_shot_asks_for_a_dexterity_that_was_only_assumed():
    page = opened(weapon="long bow").send("play", actor="Ann", move="attack", target="Bo")
    [block] = page.dialog["blocks"]
    assert (block["title"], [each["label"] for each in block["fields"]]) == ("Ann", ["Dexterity"])


def test_the_squeeze_of_a_creature_with_a_hug_goes_by_that_name():
    page = opened(hug="2d6", other_attacks="bite 1d4 seizes", dexterity=10)
    page.tap("Bite").send("answer", kind="die", value=20).send("answer", kind="die", value=1)
    assert page.fight["dock"]["moves"][0]["label"] == "Hug"
