"""What a game master meets in an evening of Pathfinder, 3.5 or fifth edition."""

import pytest

from clinch import Encounter
from clinch.app.assumptions import as_known
from clinch.engine.registry import rule_set
from tests.app.page import Page


def pair(game, ann=(), bob=(), **rulings):
    fight = Encounter.new(game, **rulings)
    for name, fields in (("Ann", ann), ("Bob", bob)):
        fight.add(name, **{"initiative": 0, **as_known(rule_set(game), dict(fields))})
    return fight


def opened(fight):
    return Page().send("open_link", text=fight.to_link()).send("focus", actor="Ann", target="Bob")


@pytest.mark.parametrize("game", ["pf1", "dnd35"])
def test_only_a_move_is_cancelled_as_a_move(game):
    fight = pair(game, bob={"hp": 5})
    fight.hurt("Bob", 7)
    page = opened(fight).move("Attack")
    assert page.prompt["cancel"]["label"] == "Cancel the move"
    page.tap("Cancel").tap("Next round")
    assert page.prompt["heading"].startswith("Bob rolls")
    assert page.tap("Cancel, and stay in round 1").fight["title"] == "Round 1"
    fight.roll_initiative()
    assert opened(fight).prompt["cancel"]["label"] == "Cancel initiative"


@pytest.mark.parametrize(("game", "check"), [("pf1", (19,)), ("dnd35", (12, 9))])
def test_the_result_tells_a_weapon_from_constrict_in_order(game, check):
    snake = {"weapon": "natural", "damage": "1d6+1", "constrict": "1d8+2", "grab": True}
    fight = pair(game, {**snake, "size": "L"}, {"hp": 30})
    fight.set_hold("Ann", "Bob", "grappled", rounds=1)
    result = opened(fight).move("Damage").roll(*check, 3, 5).fight["result"]
    assert result[0] == "Bob takes 11 damage: 4, then constrict 7 (19 hp left)."
    assert result[-2:] == ["Damage: Ann rolls 3 (total 4).", "Constrict: Ann rolls 5 (total 7)."]


def test_a_card_gives_the_dc_to_cast_and_the_level_is_asked_for():
    fight = pair("dnd35", {"concentration": 9})
    fight.set_hold("Bob", "Ann", "grappled")
    assert "DC 20 + the spell's level" in opened(fight).send("pick_card").tap("Ann").words()
    page = opened(fight).tap("Cast a spell").submit({"option.level": "3"})
    assert page.prompt["needed"]["figure"] == "14"


def bare(game):
    fight = Encounter.new(game)
    fight.add("Ann")
    fight.add("Bob")
    return opened(fight).tap("Grapple")


def test_a_first_grapple_asks_only_what_its_roll_needs():
    assert set(bare("pf1").fields) == {"0.cmb", "0.weapon", "1.cmd", "1.weapon"}
    page = bare("dnd35")
    touched = {"1.size", "1.dexterity", "1.ac", "1.weapon"}
    assert set(page.fields) == {"0.bab", "0.strength", "0.size", *touched}
    assert set(page.submit().roll(15).fields) == {"0.bab", "0.strength"}
    assert page.submit({"0.bab": "3"}).roll(10).prompt["needed"]["figure"] == "7"


def toggles(page):
    return [each["label"] for each in page.prompt["toggles"] if each["on"]]


def test_advantage_is_granted_at_the_roll_and_for_that_roll_only():
    page = opened(pair("dnd5e")).move("Attack").send("answer", kind="modifier", value=1)
    assert page.prompt["chance"] == "70% chance"  # +3 against AC 10
    assert page.tap("Disadv.").prompt["chance"] == "49% chance"
    assert page.tap("Disadv.").prompt["chance"] == "70% chance"
    page = page.tap("Adv.").reloaded()
    assert (page.prompt["chance"], toggles(page)) == ("91% chance", ["Adv."])
    assert "toggles" not in page.roll(2).prompt
    assert "too late" in page.send("grant", option="edge", value="disadvantage").said
    assert "Ann has advantage from the game master." in page.roll(7).fight["result"]
    assert toggles(page.move("Attack")) == []


def test_advantage_at_the_roll_cancels_the_rules_disadvantage():
    fight = pair("dnd5e")
    fight.set_condition("Ann", "prone")
    page = opened(fight).move("Attack")
    assert page.prompt["heading"] == "Ann rolls two d20s"
    assert page.tap("Adv.").prompt["heading"] == "Ann rolls a d20"


@pytest.mark.parametrize("move", ["Grapple", "Shove", "Escape"])
def test_each_side_of_a_contest_has_its_own_advantage(move):
    fight = pair("dnd5e", edition="2014")
    fight.set_hold("Bob", "Ann", "grappled")
    page = opened(fight).move(move).tap("Disadv.").roll(18, 11)
    assert toggles(page) == []
    assert page.tap("Adv.").prompt["chance"] == "75% chance"  # either die at 11 or more


def test_a_save_keeps_its_kind_when_it_gains_advantage():
    page = opened(pair("dnd5e", bob={"dex_save": -1})).move("Grapple").tap("Dexterity save")
    assert page.tap("Adv.").prompt["chance"] == "75% chance"  # −1 against DC 10
