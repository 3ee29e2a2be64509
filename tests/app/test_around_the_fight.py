"""The roster and its party, a fighter's health, sides on joining, and going back in the log."""

import json
from unittest.mock import ANY

import pytest

from clinch.engine.registry import rule_set
from clinch.formats.exports import Everything, write_export
from clinch.formats.roster import RosterEntry, Settings
from tests.app.page import Page, new_fight, tappable
from tests.frozen.test_version_1 import stored
from tests.playing import GAMES


def state(page):
    return page.session._library.fight(page.fight["id"]).referee.state


def sides(page):
    return {fighter.name: fighter.side for fighter in state(page).fighters}


def saved(page):
    return {each.name: each.side for each in page.session._library.roster}


def card(page, name):
    return page.send("edit_fighter", name=name)


def with_party():
    page = Page().tap("Roster")
    for name, hp in (("Garrick", "42"), ("Mirel", "14")):
        page.tap("New fighter").submit({"name": name, "sheet.hp": hp})
    page.tap("New fighter").submit({"name": "Cultist", "side": "foes"})
    page.dialog = None
    return page


def test_a_party_made_at_home_starts_a_fight_in_one_tap_and_in_two_from_a_fight():
    page = with_party()
    assert [game["title"] for game in page.view["home"]["games"] if "party" in game] == ["AD&D 2e"]
    page.tap("With party")
    assert sides(page) == {"Garrick": "party", "Mirel": "party"}
    assert page.dialog["title"] == "Who does the party meet?"
    first = page.tap("Cultist", {"count": "2"}).fight["id"]
    assert list(sides(page).values()) == ["party", "party", "foes", "foes"]
    assert page.tap("Start anew with the saved party").fight["id"] != first
    assert list(sides(page)) == ["Garrick", "Mirel"]


def test_a_saved_fighter_is_edited_forgotten_and_brought_back_in_place():
    page = with_party().tap("Roster").tap("Garrick")
    for typed, field in (({"name": "mirel"}, "name"), ({"sheet.hp": "x"}, "sheet.hp")):
        assert page.submit(typed).reply["message"]["field"] == field
    page.submit({"name": "Gar", "sheet.hp": "50", "side": "foes"})
    assert page.button("Gar")["detail"].startswith("50 hp")
    assert list(saved(page.tap("Forget Gar"))) == ["Mirel", "Cultist"]
    restored = list(saved(page.tap("Undo")).items())
    assert restored == [("Gar", "foes"), ("Mirel", "party"), ("Cultist", "foes")]


def test_a_party_is_pasted_into_the_roster_with_no_fight_open():
    page = Page().tap("Roster").tap("Paste").submit({"text": "Name,AC,hp\nOdo,6,30\nPip,4,19"})
    assert saved(page.submit()) == {"Odo": "party", "Pip": "party"}
    assert saved(page.tap("Take Pip out")) == {"Odo": "party", "Pip": "foes"}
    page.tap("Paste").submit({"text": "Name,AC,hp\nOdo,5,36"}).submit().tap("Replace")
    assert saved(page) == {"Odo": "party", "Pip": "foes"}


def test_the_party_is_saved_at_one_go_and_goes_through_an_export():
    page = Page().send("sample", game="adnd").send("add_fighter").tap("Save the party")
    assert saved(page) == {"Brenna": "party", "Tomas": "party"}
    export = page.send("export").reply["download"]["text"].encode()
    assert saved(Page().tap("Saved fights").upload(export)) == saved(page)


def test_a_version_1_roster_opens_and_gains_a_party():
    page = Page(stored()).send("go_home").send("roster", game="adnd")
    assert saved(page) == {"Ogre": "foes", "Hound": "foes"}
    page.tap("Put Ogre in the party")
    assert json.loads(page.store["table/roster"])["version"] == 2
    assert saved(Page(page.store)) == {"Ogre": "party", "Hound": "foes"}


def test_a_side_is_chosen_on_joining_and_a_copy_keeps_it():
    page = with_party().send("new", game="adnd")
    page.send("add_fighter").tap("Garrick")
    page.send("add_fighter").tap("Mirel", {"side": "foes"})
    page.send("add_fighter").tap("Wolf", {"side": "party"})
    card(page, "Wolf").tap("Copy")
    page.send("add_fighter").tap("Paste", {"side": "party"})
    page.submit({"text": "Mule: AC 7; HD 3; THAC0 17"}).submit()
    page.send("add_fighter").tap("New fighter", {"side": "party", "count": "2"})
    page.submit({"name": "Porter"})
    card(page, "Brenna").submit({"side": "foes"})
    foes = [name for name, side in sides(page).items() if side == "foes"]
    assert (foes, len(sides(page))) == (["Brenna", "Orc", "Mirel"], 9)


def test_the_last_fights_party_goes_on_with_its_wounds():
    page = card(Page().send("sample", game="adnd"), "Tomas").tap("Damage", {"amount": "5"})
    page.send("go_home").tap("Next fight, same party")
    now = state(page.reloaded())
    assert [(each.name, each.wounds.damage) for each in now.fighters] == [
        ("Brenna", 0),
        ("Tomas", 5),
    ]
    assert not now.holds


def test_spent_fatigue_goes_on_too():
    page = card(new_fight("anima"), "Kael").submit({"sheet.fatigue": "8"})
    card(page, "Kael").submit({"fatigue_spent": "3", "round.defences": "2"})
    page.send("go_home").tap("Next fight, same party")
    assert state(page).fighter("Kael").marks == (("fatigue_spent", 3),)


def test_damage_and_heal_are_first_and_drop_nothing_typed():
    page = new_fight().send("edit_fighter", name="Orc")
    assert next(iter(page.fields)) == "amount"
    assert "Type the amount" in page.tap("Damage").said
    assert "Tap Damage or Heal" in page.submit({"amount": "7"}).said
    assert page.tap("Damage", {"amount": "7"}).dialog is None
    page.send("edit_fighter", name="Orc").tap("Heal", {"amount": "2"})
    assert state(page).fighter("Orc").wounds.damage == 5


def test_damage_keeps_other_changes_in_one_step_and_vouches_for_no_guess():
    page = card(new_fight(), "Orc").tap("Heal", {"amount": "3", "name": "Grak"})
    assert list(sides(page)) == ["Brenna", "Orc"]
    page.tap("Damage", {"amount": "6", "name": "Grak", "sheet.hp": "6"})
    grak = state(page).fighter("Grak")
    assert (grak.down, grak.known) == (True, {"hp"})
    assert state(page.send("undo")).fighter("Orc").wounds.damage == 0


def test_a_line_of_the_log_is_returned_to_and_left_again():
    page = new_fight()
    for amount in "124":
        card(page, "Orc").tap("Damage", {"amount": amount})
    page.send("play", actor="Brenna", move="grab", target="Orc").submit()
    asked = page.prompt | {"key": ANY}

    def back_to(index):
        backs = [each for each in tappable(page.send("log").dialog) if "Back to" in each["label"]]
        return state(page.press(backs[index])).fighter("Orc").wounds.damage

    assert (back_to(1), page.prompt) == (1, None)
    assert page.tap("Redo all").prompt == asked
    assert (back_to(2), back_to(0)) == (3, 0)
    page = page.reloaded().send("redo")
    assert state(page).fighter("Orc").wounds.damage == 1
    assert state(page.send("log").tap("Redo 3 steps")).fighter("Orc").wounds.damage == 7
    assert "no longer in the log" in page.send("go_to", step=99).said


@pytest.mark.parametrize("game", GAMES)
def test_saving_a_roster_form_untouched_changes_no_number(game):
    rules, page = rule_set(game), new_fight(game)
    for name, fields in rules.opponents.items():
        page.send("save_to_roster", fighters=[[game, name, dict(fields)]])
        page.send("edit_saved", game=game, name=name).submit()
        kept = page.session._library.roster[-1].fields
        assert rules.sheet.read(kept).model_dump() == rules.sheet.read(fields).model_dump()


def test_an_export_with_an_unknown_side_is_refused():
    roster = [RosterEntry("adnd", "Ogre", {}, side="neutral")]
    file = write_export(Everything([], roster, Settings(), {})).text.encode()
    page = Page().tap("Saved fights").upload(file)
    assert "no side “neutral”" in page.said
    assert not saved(page)
