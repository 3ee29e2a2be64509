"""What is typed on a form takes effect, and costs nothing that was there."""

import json

import pytest

from tests.app.page import new_fight
from tests.rules.adnd.table import legal, play, scene


def with_ready_made(name, game="adnd"):
    return new_fight(game).tap("Add a fighter").tap(name)


def summary(page, name):
    return page.fight["fighters"][page.names.index(name)]["summary"]


def test_a_typed_strength_counts_to_hit():
    page = with_ready_made("Ogre").open_card("Ogre")
    assert "estimate" in page.fields["sheet.strength"]["help"]
    page.submit({"sheet.strength": "18/00"}).send("focus", actor="Ogre", target="Brenna")
    assert page.move("Attack").prompt["needed"]["figure"] == "6"  # 17 - 8 - 3


@pytest.mark.parametrize(
    ("typed", "ac"),
    [
        ({"dexterity": "18"}, 3),
        ({"armour": "chain"}, 5),
        ({"armour": "chain", "dexterity": "16"}, 3),
        ({"shield": "1", "magic": "2"}, 4),
        ({"dexterity": "18", "ac": "6"}, 6),
    ],
)
def test_the_parts_of_a_printed_ac_change_it(typed, ac):
    page = with_ready_made("Wolf").open_card("Wolf")
    page.submit({f"sheet.{key}": value for key, value in typed.items()})
    assert summary(page, "Wolf").startswith(f"AC {ac} ")
    if "ac" not in typed:
        assert summary(page.tap("Revert"), "Wolf").startswith("AC 7 ")


def pasted(text, page=None):
    page = (page or new_fight()).tap("Add a fighter").tap("Paste or import")
    return page.submit({"text": text})


def test_a_part_that_a_stat_block_left_out_is_in_its_printed_ac():
    page = pasted("Gnoll: AC 5; hp 9; THAC0 19").submit().open_card("Gnoll")
    assert "printed AC of 5" in page.fields["sheet.dexterity"]["help"]
    assert summary(page.submit({"sheet.dexterity": "16"}), "Gnoll").startswith("AC 5 ")


def test_a_trapping_weapons_strength_puts_it_in_hand():
    page = with_ready_made("Thug", "anima").open_card("Thug")
    assert "trapping weapon" in summary(page.submit({"sheet.trapping_strength": "8"}), "Thug")


def test_how_many_counts_for_new_and_for_pasted_fighters():
    page = new_fight().tap("Add a fighter").tap("New fighter", {"count": "3"})
    page.submit({"name": "Kobold", "sheet.strength": "6"})
    assert page.names[2:] == ["Kobold 1", "Kobold 2", "Kobold 3"]
    assert all("Str 6" in summary(page, name) for name in page.names[2:])
    page.tap("Add a fighter").tap("Paste or import", {"count": "2"})
    assert page.submit({"text": "Gnoll: AC 5; hp 9"}).submit().names[5:] == ["Gnoll 1", "Gnoll 2"]


def test_setting_a_hold_to_what_it_is_changes_nothing():
    fight = play(scene("A lock B 1"), "A squeeze B")
    before = fight.to_json()
    fight.set_hold("A", "B", "lock", 1)
    assert fight.to_json() == before
    fight.set_hold("A", "B", "lock", 3)
    assert "squeeze" not in legal(fight, "A", "B")


def test_changing_who_holds_moves_a_tapped_hold_but_the_menu_adds_one():
    page = (
        with_ready_made("Wolf").tap("Set a hold").tap("Basic", {"holder": "Brenna", "held": "Orc"})
    )
    page.send(**page.fight["holds"][0]["open"]).tap("Basic", {"holder": "Wolf"})
    assert page.holds == ["Wolf has Orc in a basic hold"]
    assert len(page.tap("Set a hold").tap("Basic", {"holder": "Brenna"}).holds) == 2


def test_the_prompt_leads_to_either_form_and_back_with_its_dice():
    page = new_fight().tap("Set a hold").tap("Basic").move("Wrestle").roll(12)
    page.tap("Correct a number").tap("Brenna").submit({"sheet.thac0": "15"})
    assert page.prompt["so_far"][-1].endswith("succeeds by 8.")  # 12 + 1 against 15 - 10
    page.tap("Correct a number").tap("Orc").submit({"sheet.thac0": "17"})
    # The orc hits on 7 + 2 for its scale mail, and must clear that by 9.
    assert (page.dialog, page.prompt["needed"]["figure"]) == (None, "18")


def test_a_corrected_defence_is_picked_if_it_is_now_the_better():
    page = new_fight("anima").move("Attack").roll(50)
    page.tap("Correct a number").tap("Guard").submit({"sheet.dodge": "120"})
    assert [each["label"] for each in page.prompt["variants"] if each["on"]] == ["Dodge"]


def test_a_throw_keeps_its_targets_when_one_is_renamed_or_removed():
    page = new_fight("anima").tap("Set a hold").tap("Mostly")
    page.tap("Add a fighter").tap("Thug", {"count": "2"})
    aim = {"actor": "Kael", "move": "throw", "target": "Guard"}
    page.send("set_options", **aim, options={"at": ["Thug 1", "Thug 2"]})

    def targets():
        throw = next(move for move in page.moves if move["key"] == "throw")
        return throw["request"]["options"].get("at")

    page.open_card("Thug 1").submit({"name": "Grak"})
    assert targets() == ["Grak", "Thug 2"]
    page.open_card("Thug 2").tap("Remove")
    assert targets() == ["Grak"]


def test_a_verdict_that_names_a_fighter_survives_a_new_name():
    page = with_ready_made("Town guard").tap("Set a hold")
    page.tap("Basic", {"holder": "Brenna", "held": "Orc"})
    page.send("focus", actor="Town guard", target="Orc").move("Attack").roll(20)
    page.send("answer", kind="verdict", value="Orc").open_card("Orc").submit({"name": "Grak"})
    assert page.prompt["heading"] == "Town guard rolls a d6"
    assert "damage" in page.prompt["purpose"]


def roster(page):
    return {saved.name: saved.fields for saved in page.session._library.roster}


def test_a_namesake_in_the_roster_is_replaced_only_when_asked_and_can_be_brought_back():
    page = new_fight().open_card("Orc").tap("Save to roster")
    assert page.open_card("Orc").tap("Save to roster").dialog is None
    page.open_card("Orc").tap("Save to roster", {"sheet.thac0": "11"})
    assert roster(page)["Orc"]["thac0"] == 19
    assert roster(page.tap("Replace"))["Orc"]["thac0"] == 11
    assert roster(page.tap("Undo"))["Orc"]["thac0"] == 19
    page.open_card("Orc").tap("Save to roster").tap("Keep both")
    assert {name: each["thac0"] for name, each in roster(page).items()} == {"Orc": 19, "Orc 2": 11}


def test_two_rows_with_one_name_are_both_saved():
    page = pasted("Name,AC,hp\nOrc,6,5\nOrc,4,9").tap("To roster")
    assert {name: each["hp"] for name, each in roster(page).items()} == {"Orc": 5, "Orc 2": 9}
    assert page.said == "Saved to your roster: Orc and Orc 2."


def test_the_roster_keeps_nothing_that_passes_with_the_fight():
    page = new_fight().open_card("Orc").submit({"sheet.shield": "1", "sheet.ac": "5"})
    page.send("focus", actor="Orc").move("Grab").tap("Drop the shield").tap("Pass").roll(1)
    assert summary(page, "Orc").startswith("AC 6 ")
    page.open_card("Orc").tap("Save to roster", {"sheet.surprised": True, "name": "Grak"})
    assert (roster(page)["Grak"]["shield"], roster(page)["Grak"]["ac"]) == (1, 5)
    assert "surprised" not in json.dumps(roster(page))
