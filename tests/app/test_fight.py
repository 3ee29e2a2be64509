"""The fight screen and its prompts."""

import pytest

from clinch import Encounter
from clinch.app.actions import playing
from tests.app.page import Page, new_fight


def test_a_grab_from_first_visit_to_hold():
    page = Page().tap("Start a fight")
    grab = page.moves[0]
    # The orc needs 19 - 8 - 4 = 7 and misses 30% of the time; Brenna needs 17 - 10 - 1 = 6.
    assert (grab["label"], grab["chance"]) == ("Grab", "23")
    assert grab["does"].startswith("Takes a basic hold. Orc may strike first")
    assert grab["assumed"]
    page.tap("Grab")
    assert page.dialog["id"] == "numbers"
    page.submit().tap("Attack with short sword")
    assert page.prompt["heading"] == "Orc rolls a d20"
    assert [face["value"] for face in page.prompt["faces"] if face["good"]] == [*range(7, 21)]
    page.roll(6)
    assert [(each["label"], each["total"]) for each in page.prompt["sums"]] == [
        ("Hits at", "7"),
        ("Brenna's roll", "+1"),
    ]
    assert (page.prompt["needed"]["figure"], page.prompt["chance"]) == ("6", "75% chance")
    page.roll(6)
    assert page.holds == ["Brenna has Orc in a basic hold"]
    assert not any(move["assumed"] for move in page.moves)


def test_a_contest_tells_its_own_hurdle_from_the_chance_of_winning():
    page = new_fight().tap("Set a hold").tap("Basic").move("Wrestle")
    assert (page.prompt["needed"]["figure"], page.prompt["chance"][-8:]) == ("6", "% to win")
    assert page.roll(12).prompt["so_far"][-1].endswith("succeeds by 6.")
    # The orc hits on 9 + 2 for its scale mail, and must clear that by 7.
    assert (page.prompt["needed"]["figure"], page.prompt["chance"]) == ("18", "15% chance")
    assert page.roll(1).fight["undo"]["detail"] == "Wrestle: last roll"


def test_numbers_typed_on_the_way_into_a_move_count():
    page = new_fight().tap("Grab").submit({"0.thac0": "12", "1.dexterity": "16"}).tap("Pass")
    assert page.prompt["needed"]["figure"] == "3"  # 12 - 8 - 1


def test_a_bad_number_is_shown_at_its_field_and_changes_nothing():
    page = new_fight()
    before = page.fight
    page.tap("Grab").submit({"0.thac0": "12", "1.strength": "26"})
    assert page.reply["message"]["field"] == "1.strength"
    assert page.dialog["id"] == "numbers"
    assert page.fight == before


def test_a_second_tap_on_the_same_screen_does_nothing():
    page = new_fight().move("Grab").tap("Attack")
    seen = page.fight["revision"]
    page.roll(2)
    page.send("answer", kind="die", value=2, revision=seen)
    assert page.prompt["heading"] == "Brenna rolls a d20"
    assert "moved on" in page.said


def test_undo_names_what_it_takes_back():
    page = new_fight().move("Grab")
    assert page.fight["undo"]["detail"] == "Brenna's grab"
    page.tap("Attack").roll(2)
    assert page.fight["undo"]["detail"] == "Orc's roll"
    assert page.reloaded().tap("Undo").prompt["heading"] == "Orc rolls a d20"


def test_rolling_it_all_is_one_tap_and_one_undo():
    page = new_fight().move("Grab").tap("Roll it all")
    assert page.prompt is None
    after = page.fight["result"]
    assert page.tap("Undo").prompt["kind"] == "choice"
    assert page.tap("Redo").fight["result"] == after


def test_the_game_masters_side_rolls_itself():
    page = new_fight().tap("Who rolls").submit({"automatic": True})
    page.tap("Set a hold").tap("Basic").move("Wrestle")
    assert page.prompt["heading"] == "Brenna rolls a d20"
    page.roll(1)
    assert "Orc rolls" in " ".join(page.fight["result"] + (page.prompt or {}).get("so_far", []))


def test_a_forbidden_move_says_why_and_can_be_allowed():
    page = new_fight().tap("Set a hold").tap("Lock")
    pin = page.blocked("Pin")
    assert (pin["clause"]["id"], bool(pin["remedy"])) == ("pin.when", True)
    assert "allow" not in page.blocked("Loosen")
    page.press(pin["allow"]).submit().tap("Pass").tap("Brenna wins")
    assert page.holds == ["Brenna has Orc in a pin"]
    assert page.tap("Log").dialog["blocks"][-1]["rounds"][-1]["entries"][-1]["by_hand"]


def test_a_one_off_modifier_moves_the_number_needed():
    page = new_fight().move("Grab").tap("Pass")
    page.send(**page.prompt["modifier"]["request"], value="−2")
    assert page.prompt["needed"]["figure"] == "8"


def test_a_hit_from_outside_takes_two_taps():
    page = new_fight().tap("Set a hold").tap("Secure")
    page.tap("Hit from outside").tap("Brenna", {"outside_hit.damage": "4"})
    assert page.holds == ["Brenna has Orc in a basic hold"]
    assert page.fight["fighters"][0]["health"]["figure"] == "4"


def test_a_number_can_be_corrected_in_the_middle_of_a_roll():
    page = new_fight().move("Grab").tap("Attack").roll(2)
    page.open_card("Brenna").submit({"sheet.thac0": "14"})
    assert (page.prompt["heading"], page.prompt["needed"]["figure"]) == ("Brenna rolls a d20", "3")
    page.open_card("Brenna").submit({"sheet.thac0": "junk"})
    assert page.prompt["needed"]["figure"] == "3"


def test_an_answer_is_not_reused_for_another_question():
    page = new_fight().move("Grab").tap("Attack").roll(2)
    page.open_card("Orc").submit({"sheet.surprised": True})
    assert page.prompt["heading"] == "Brenna rolls a d20"
    assert page.prompt["so_far"] == []


@pytest.mark.parametrize(("how", "name"), [("Save", "Grak"), ("Copy", "Grak 1")])
def test_a_move_goes_on_under_a_new_name(how, name):
    page = new_fight().move("Grab").tap("Attack").roll(2)
    page.open_card("Orc").tap(how, {"name": "Grak"})
    assert page.roll(20).holds == [f"Brenna has {name} in a basic hold"]


def test_a_copy_has_what_was_just_typed():
    page = new_fight().open_card("Orc").tap("Copy", {"sheet.thac0": "11"})
    assert page.open_card("Orc 2").fields["sheet.thac0"]["value"] == "11"


def test_a_players_card_allows_a_grab_at_a_bystander():
    page = new_fight().tap("Set a hold").tap("Basic").tap("Add a fighter").tap("Wolf")
    assert "Grab: someone else" in page.open_card("Orc").tap("Player's card").words()


def test_undoing_in_a_linked_fight_leaves_the_tables_rulings_alone():
    theirs = Encounter.new("adnd")
    theirs.set_rulings(both_hit="lowest_die")
    page = new_fight().tap("House rules").submit({"both_hit": "nothing"})
    page.send("open_link", text=theirs.to_link()).tap("Undo").tap("Redo")
    assert page.send("new", game="adnd").tap("House rules").fields["both_hit"]["value"] == "nothing"


def test_removing_a_fighter_calls_off_their_move():
    page = new_fight().move("Grab").open_card("Orc").tap("Remove")
    assert (page.prompt, page.names) == (None, ["Brenna"])
    assert "called off" in page.said


def test_damage_conditions_and_names_are_set_by_hand():
    page = new_fight().tap("Set a hold").tap("Basic")
    page.open_card("Orc").submit({"name": "Grak", "damage": "5", "real": "2", "sheet.hp": "8"})
    card = page.fight["fighters"][1]
    assert (card["health"]["figure"], card["limits"]) == ("3", ["3 temporary damage"])
    assert page.holds == ["Brenna has Grak in a basic hold"]
    page.open_card("Brenna").tap("Unconscious")
    assert page.holds == []
    page.dialog = None
    assert page.tap("Rest").fight["title"] == "Round 4"


def test_thac0_and_strength_are_worked_out_from_hit_dice():
    page = new_fight().open_card("Orc").tap("THAC0 and Strength", {"sheet.size": "L"})
    page.submit({"hit_dice": "6+6"})
    shown = [page.fields[f"sheet.{key}"]["value"] for key in ("thac0", "strength")]
    assert shown == ["13", "20"]
    assert page.fields["sheet.strength_estimated"]["value"] is True


def test_five_goblins_are_asked_about_once_and_keep_their_target():
    page = new_fight().open_card("Orc").tap("Copy")
    page.open_card("Orc 2").tap("Copy")
    assert page.names == ["Brenna", "Orc 1", "Orc 2", "Orc 3"]
    for name in ("Orc 1", "Orc 2", "Orc 3"):
        page.send("focus", actor=name).tap("Grab")
        assert bool(page.dialog) == (name == "Orc 1")
        (page.submit() if page.dialog else page).tap("Pass").tap("Hit")
    assert page.holds == [f"Orc {n} has Brenna in a basic hold" for n in (1, 2, 3)]
    assert len(page.fight["holds"]) == 3


def test_new_fights_remember_the_rulings():
    page = new_fight().tap("House rules").submit({"secure_hold": "automatic"})
    assert "Needs no roll" in page.fight["result"][0]
    later = new_fight(store=page.store).tap("House rules")
    assert later.fields["secure_hold"]["value"] == "automatic"
    assert later.tap("Defaults").fields["secure_hold"]["value"] == "roll"


def test_a_fault_of_ours_keeps_the_fight(monkeypatch):
    page = new_fight().move("Grab").tap("Pass")
    before = page.fight

    def broken(_context):
        raise KeyError("oops")

    monkeypatch.setattr(playing, "answer_automatically", broken)
    page.roll(20)
    assert "oops" in page.said
    assert page.fight == before == page.reloaded().fight


@pytest.mark.parametrize(
    "request_", [{"do": "nonsense"}, {"do": 3}, {"do": "answer"}, {"do": "undo", "extra": 1}]
)
def test_a_malformed_request_gets_a_message(request_):
    page = new_fight().move("Grab")
    before = page.fight
    answer = page.exchange({"request": {"fight": before["id"], **request_}})
    assert answer["reply"]["message"]["tone"] == "error"
    assert (answer["put"], answer["delete"]) == ({}, [])
    assert page.send("refresh").fight == before


def test_a_roll_that_can_only_draw_says_that_its_chance_is_of_a_win():
    fight = Encounter.new("adnd", both_hit="nothing")
    fight.add("Ann")
    fight.add("Bo")
    fight.set_hold("Ann", "Bo", "basic")
    fight.play("Ann", "wrestle", "Bo")
    fight.answer(20)
    prompt = Page().send("open_link", text=fight.to_link()).prompt
    assert (prompt["needed"]["word"], prompt["chance"]) == ("draws on", "0% to win")
