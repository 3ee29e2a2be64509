"""An import doubles nothing, drops nothing, and says what it changed."""

import json

import pytest

from clinch import Encounter, limits
from clinch.formats import documents, store
from clinch.formats.exports import read_export
from tests.app.page import Page, new_fight
from tests.formats.forging import forged_export, forged_link, forged_save, link_content

CAST = [["added", name, {}] for name in ("Ann", "Bo", "Cy")]
FIRST_RELEASE_FIGHT = ["adnd", CAST, [], 0, None, 0]


def exported(page, what="export"):
    return page.send(what).reply["download"]["text"]


def imported(page, text):
    return page.send("fights").upload(text.encode())


def link_of(page):
    return page.send("share").dialog["blocks"][0]["fragment"]


def rows(page):
    return page.send("fights").dialog["blocks"][0]["buttons"]


def who_rolls(page):
    return page.send("edit_settings").fields["players"]["value"]


def rolling_itself(page):
    return page.send("save_settings", values={"automatic": True, "players": who_rolls(page)})


def roster_of(*fighters):
    return forged_export(roster=[["adnd", name, {"thac0": thac0}] for name, thac0 in fighters])


def roster(page):
    return {each.name: each.fields["thac0"] for each in read_export(exported(page)).roster}


def named_fight(players):
    page = new_fight().send("pass_time", how="next_round")
    page.send("save_fight_name", which=page.fight["id"], values={"name": "Cellar"})
    return page.send("save_settings", values={"players": players})


@pytest.mark.parametrize(
    ("mine", "theirs", "after"),
    [
        ([("Kara", 10)], [("Kara", 11)], {"Kara": 10, "Kara 2": 11}),
        ([("Kara", 10)], [("KARA", 10)], {"Kara": 10}),
        ([("Kara", 10)], [("Kara", 11), ("Kara 2", 12)], {"Kara": 10, "Kara 2": 12, "Kara 3": 11}),
        ([], [("Orc 1", 19), ("Orc 2", 19)], {"Orc 1": 19, "Orc 2": 19}),
        (
            [("Orc 1", 18), ("Orc 2", 18)],
            [("Orc 1", 19), ("Orc 2", 19)],
            {"Orc 1": 18, "Orc 2": 18, "Orc 3": 19, "Orc 4": 19},
        ),
        ([("K" * 40, 10)], [("K" * 40, 11)], {"K" * 40: 10, "K" * 38 + " 2": 11}),
    ],
)
def test_a_backups_roster_is_added_once(mine, theirs, after):
    page = imported(Page(), roster_of(*mine))
    for _ in range(3):
        assert roster(imported(page, roster_of(*theirs))) == after


def test_a_numbered_namesake_is_announced():
    page = imported(imported(Page(), roster_of(("Kara", 10))), roster_of(("Kara", 11)))
    assert "now Kara 2" in page.said


def test_unreadable_records_are_added_once_and_twins_are_both_kept():
    page = imported(Page(), forged_export(unreadable={"log/a/1": "{", "log/a/2": "{"}))
    for _ in range(2):
        assert list(imported(page, exported(page)).store.values()) == ["{", "{"]


def test_a_backup_that_shed_steps_does_not_double_its_fights(monkeypatch):
    page = new_fight()
    for _ in range(40):
        page.send("pass_time", how="next_round")
    monkeypatch.setattr(limits, "FILE_BYTES", len(exported(page)) - 500)
    sealed, seal = [], documents.seal
    monkeypatch.setattr(documents, "seal", lambda *parts: sealed.append(1) or seal(*parts))
    short = exported(page)
    assert (json.loads(short)["fights"][0]["forgotten"] > 0, len(sealed)) == (True, 2)
    assert "Already here: 1 fight" in imported(page, short).said


def test_a_fight_that_differs_only_in_an_earlier_step_is_not_taken_for_a_copy():
    page = Page()
    for strength in (9, 10):
        fight = Encounter.new("adnd")
        fight.add("Ann", strength=strength)
        fight.next_round()
        assert imported(page, fight.to_json()).said.startswith("Imported 1 fight")


def test_an_import_opens_only_the_stored_fight_that_could_be_the_same(monkeypatch):
    page, saves = Page(), []
    for number in range(20):
        fight = Encounter.new("adnd")
        fight.add("Ann", hp=number + 1)
        saves.append(fight.to_json())
        imported(page, saves[-1])
    page, opened, read_log = Page(page.store, home=True), [], store.read_log
    monkeypatch.setattr(store, "read_log", lambda *parts: opened.append(1) or read_log(*parts))
    assert imported(page, forged_save(FIRST_RELEASE_FIGHT)).said.startswith("Imported 1 fight")
    assert opened == []
    assert "Already here" in imported(page, saves[3]).said
    assert len(opened) <= 1


def test_copies_of_a_fight_are_told_apart_and_keep_their_numbers():
    page = new_fight()
    first, backup = page.fight["id"], exported(page)
    page.send("open_link", text=link_of(page)).send("pass_time", how="next_round")
    page.send("open_fight", which=first).send("pass_time", how="next_round")
    imported(page, backup)
    assert {row["label"]: row["detail"] for row in rows(page)} == {
        "Brenna and Orc": "AD&D 2e · round 2",
        "Brenna and Orc (2)": "AD&D 2e · round 2 · from a link",
        "Brenna and Orc (3)": "AD&D 2e · round 1 · imported",
    }
    assert page.tap("Delete Brenna and Orc (2)").said == "Deleted Brenna and Orc (2)."
    titles = [
        row["label"]
        for row in page.send("go_home").view["home"]["fights"]
        if row["request"]["do"] == "open_fight"
    ]
    assert titles == ["Brenna and Orc (3)"]  # beside five games, home has room for one


def _by_link(link):
    return Page().send("open_link", text=link)


def _by_file(text):
    return imported(Page(), text).tap("Cellar")


JOURNEYS = {
    "link": lambda page: _by_link(link_of(page)),
    "QR code": lambda page: _by_link(page.send("share").dialog["blocks"][0]["qr_fragment"]),
    "save": lambda page: _by_file(exported(page, "export_fight")),
    "export": lambda page: _by_file(exported(page)),
    "link to save": lambda page: _by_file(Encounter.from_link(link_of(page)).to_json()),
    "save to link": lambda page: _by_link(
        Encounter.from_json(exported(page, "export_fight")).to_link()
    ),
}


@pytest.mark.parametrize("players", [["Orc"], [], ["Brenna", "Orc"]])
@pytest.mark.parametrize("journey", JOURNEYS.values(), ids=JOURNEYS)
def test_the_name_and_who_rolls_arrive(journey, players):
    there = journey(named_fight(players))
    assert (who_rolls(there), rows(there)[0]["label"]) == (players, "Cellar")


def test_a_player_who_is_renamed_by_a_program_is_still_a_player():
    fight = Encounter.from_link(link_of(named_fight(["Orc"])))
    fight.rename("orc", "Grish")
    assert who_rolls(_by_link(fight.to_link())) == ["Grish"]
    fight.undo()
    assert who_rolls(_by_link(fight.to_link())) == ["Orc"]


def test_a_link_names_no_player_who_is_not_in_it():
    save = json.loads(exported(named_fight(["Orc"]), "export_fight"))
    link = forged_link(
        [*link_content(link_of(new_fight()))[:6], {"players": ["Spy", "Orc"]}], "f", 2
    )
    assert (save["version"], save["name"], save["players"]) == (2, "Cellar", ["Orc"])
    assert link_content(Encounter.from_link(link).to_link())[6] == {"players": ["Orc"]}


def test_nobodys_dice_are_rolled_unasked_in_a_fight_that_does_not_say_who_plays():
    page = rolling_itself(new_fight()).send("open_link", text=forged_link(FIRST_RELEASE_FIGHT))
    assert "rolls for nobody" in page.said
    assert who_rolls(page) == ["Ann", "Bo", "Cy"]
    page = imported(rolling_itself(new_fight()), forged_save(FIRST_RELEASE_FIGHT))
    assert "rolls for nobody" in page.said
    assert who_rolls(page.tap("Ann, Bo and Cy")) == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    ("device", "said", "on"), [(Page, "is now on", True), (new_fight, "stays off", False)]
)
def test_only_an_unused_device_takes_automatic_rolls_from_a_backup(device, said, on):
    page = imported(device(), forged_export(settings=[{}, True]))
    assert said in page.said
    assert page.send("new", game="adnd").send("edit_settings").fields["automatic"]["value"] is on


def test_an_import_says_whose_rulings_new_fights_get():
    page = imported(Page(), forged_export(settings=[{"adnd": {"death_at": "zero"}}, False]))
    assert "will start with the file's rulings" in page.said
    imported(page, forged_export(settings=[{"adnd": {"both_hit": "nothing"}}, False]))
    assert "Your own AD&D 2e rulings are kept" in page.said
