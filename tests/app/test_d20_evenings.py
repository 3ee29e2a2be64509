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


def card_rows(fight, *shows):
    page = opened(fight).send("pick_card")
    for each in shows:
        page.tap(each)
    return {move["label"]: move for move in page.tap("Ann").dialog["blocks"][1]["moves"]}


def test_a_pathfinder_card_gives_each_way_to_escape_and_no_aid_for_the_holder():
    fight = pair("pf1", {"cmb": 3, "escape_artist": 9})
    fight.set_hold("Bob", "Ann", "grappled")
    rows = {
        label: [each["figure"] for each in row["rolls"]] for label, row in card_rows(fight).items()
    }
    assert list(rows.items())[:2] == [
        ("Escape with Escape Artist", ["d20+7"]),
        ("Escape with CMB", ["d20+3"]),
    ]
    assert rows["Reverse with CMB"] == ["d20+3"]
    assert rows["Strike"] == ["d20+1", "d3", "d20+1", "2d3"]
    assert [label for label in rows if label.startswith("Aid")] == ["Aid: someone else"]


def test_constitution_is_asked_for_when_it_decides_a_life_and_no_sooner():
    fight = Encounter.new("pf1")
    fight.add("Ann", cmb=0, weapon="unarmed", attack="+5", damage="1d3", improved_unarmed=True)
    fight.add("Bob", ac=10, hp=5)
    assert not opened(fight).move("Attack").roll(10, 2).dialog
    fight.hurt("Bob", 7)
    page = opened(fight).tap("Next round")
    assert list(page.fields) == ["0.constitution"]
    assert page.submit({"0.constitution": "16"}).prompt["needed"]["figure"] == "9"


def test_nonlethal_damage_does_not_ask_for_constitution():
    page = bare("dnd35").submit().roll(15).submit().roll(15, 2)
    assert not page.dialog
    assert not page.roll(2).dialog
    assert "Bob takes 2 nonlethal damage (2 in all)." in page.fight["result"]


@pytest.mark.parametrize("game", ["pf1", "dnd35"])
def test_nonlethal_damage_takes_no_hit_points(game):
    fight = pair(game, {"improved_unarmed": True}, {"hp": 20})
    fight.hurt("Bob", 4)
    page = opened(fight).send(
        "play", actor="Ann", move="attack", target="Bob", options={"harm": "nonlethal"}
    )
    told = page.roll(15, 3).fight["result"][0]
    assert told == "Bob takes 3 nonlethal damage (16 hp left, 3 nonlethal in all)."
    tile = page.fight["fighters"][1]
    assert (tile["health"]["figure"], tile["limits"]) == ("16", ["3 nonlethal damage"])


def test_a_card_makes_up_no_dice_for_a_borrowed_weapon():
    fight = pair("dnd35", {"bab": 3}, {"weapon": "light", "damage": "1d4"})
    fight.set_hold("Ann", "Bob", "grappled")
    rolls = card_rows(fight)["Use foe's weapon"]["rolls"]
    assert [each["figure"] for each in rolls] == ["d20+3", "d20−1"]


def test_a_holder_who_is_also_held_has_escape_in_sight():
    fight = pair("dnd35")
    fight.add("Cy")
    fight.set_hold("Ann", "Bob", "grappled")
    fight.set_hold("Cy", "Ann", "grappled")
    page = opened(fight)
    assert "escape" in [move["key"] for move in page.moves[:3]]
    assert page.fight["fighters"][0]["holds"] == ["grappled", "grappling Bob"]


SNAKE = {"weapon": "natural", "damage": "1d6+1", "constrict": "1d8+2", "grab": True, "size": "L"}


@pytest.mark.parametrize(("game", "check"), [("pf1", (19,)), ("dnd35", (12, 9))])
def test_a_prompt_says_when_the_damage_is_constrict(game, check):
    fight = pair(game, SNAKE)
    fight.set_hold("Ann", "Bob", "grappled", rounds=1)
    page = opened(fight).move("Damage").roll(*check)
    assert "for damage to Bob" in str(page.prompt)
    assert "for constrict damage to Bob" in str(page.roll(3).prompt)


@pytest.mark.parametrize("game", ["pf1", "dnd35", "dnd5e"])
def test_letting_go_comes_first_when_the_held_is_dead(game):
    fight = pair(game, {}, {"hp": 5})
    fight.set_hold("Ann", "Bob", "grappled")
    fight.hurt("Bob", 50)
    assert opened(fight).moves[0]["key"] == "release"


def test_the_swallowed_are_not_told_to_reverse_the_hold():
    fight = pair("pf1", {}, {**SNAKE, "swallow": "1d4"})
    fight.set_hold("Bob", "Ann", "swallowed")
    assert opened(fight).blocked("Pin")["remedy"] == "Escape, or cut a way out."


def test_one_limb_is_said_to_leave_its_owner_free():
    fight = pair("dnd35", {**SNAKE, "constrict": None, "bab": 20, "attack": "+20"})
    opening = opened(fight).move("Attack").roll(10, 1).tap("Hold with one limb")
    told = opening.roll(15, 2).fight["result"]
    assert "Ann uses one limb, so only Bob counts as grappling." in told


def test_a_blow_that_must_drop_its_target_is_not_sold_as_a_trip():
    fight = pair("dnd5e", {"weapon": "light", "attack": 5, "damage": "1d6+5"}, {"hp": 3})
    assert "prone" not in str(opened(fight).tile("Attack"))
    assert "prone" in str(opened(fight).tile("Shove"))


def test_a_grabbing_creature_has_its_other_attack_in_sight():
    coils = {"weapon": "natural", "attack": 6, "damage": "2d6", "grab": True}
    page = opened(pair("dnd5e", {**coils, "other_attacks": "bite +6 1d10+4"}))
    assert [move["label"] for move in page.moves[:3]] == ["Attack", "Bite", "Shove"]


def test_a_fifth_edition_card_names_the_skill_to_escape_with():
    fight = pair("dnd5e", {"athletics": 1, "acrobatics": 4})
    fight.set_hold("Bob", "Ann", "grappled")
    rows = [(label, row["rolls"]) for label, row in card_rows(fight).items()][:2]
    assert [(label, rolls[0]["figure"]) for label, rolls in rows] == [
        ("Escape with Acrobatics", "d20+4"),
        ("Escape with Athletics", "d20+1"),
    ]


def test_an_effect_on_grapples_alone_is_not_shown_as_athletics():
    fight = pair("dnd5e", {"athletics": 5}, edition="2014")
    page = opened(fight).send("effects", name="Ann").tap("Firm grip")
    assert page.fight["fighters"][0]["effects"] == ["Firm grip"]
    assert page.fight["fighters"][0]["summary"].endswith("Athletics +5")


@pytest.mark.parametrize("game", ["pf1", "dnd35"])
def test_the_heading_of_a_swallow_names_the_prey(game):
    fight = pair(game, {**SNAKE, "swallow": "1d4"})
    fight.set_hold("Ann", "Bob", "swallowed")
    page = opened(fight)
    assert page.holds == ["Ann has swallowed Bob"]
    assert page.fight["fighters"][1]["holds"] == ["swallowed"]


@pytest.mark.parametrize("game", ["pf1", "dnd35"])
def test_a_prompt_says_when_the_damage_is_a_critical_hits(game):
    page = opened(pair(game, {"weapon": "light", "attack": "+5", "damage": "1d6"}))
    assert "for critical damage to Bob" in str(page.move("Attack").roll(20, 15).prompt)
