"""Named sets of house rules: saved, picked, shared, adopted, exported and printed."""

import json
from pathlib import Path

import pytest

from clinch import ClinchError, Encounter
from clinch.engine.registry import rule_set
from tests.app.page import Page, new_fight
from tests.formats.forging import forged_export, forged_link, link_content
from tests.playing import GAMES

GENTLE = {"opportunity_bonus": 2, "secure_hold": "automatic"}
HARSH = {"pin_penalty": -6}
GENTLE_ROWS = [["Takes a second grab roll", "Needs no roll"], ["+4", "+2"]]


def save(page, name, changes, *, play=False):
    return page.send("save_house_set", values=changes).submit({"name": name, "play": play})


def link(name, changes, game="adnd", version=2):
    return forged_link([game, name, changes], "h", version)


def stored(page):
    return json.loads(page.store.get("table/house_sets", '{"value": []}'))["value"]


def rulings(page):
    """As the fight's own link has them."""
    fragment = page.send("share").dialog["blocks"][0]["fragment"]
    return Encounter.from_link(fragment).rulings


def figures(page, which=0):
    tables = [block["table"] for block in page.dialog["blocks"] if block["kind"] == "table"]
    return [[cell["text"] for cell in row[1:]] for row in tables[which]["rows"]]


def exported(page):
    return page.send("export").reply["download"]["text"].encode()


def full_store():
    sets = [["adnd", f"Set {number}", HARSH] for number in range(100)]
    return {"table/house_sets": json.dumps({"version": 2, "value": sets})}


def test_a_set_holds_only_what_differs_and_can_be_played_at_once():
    page = save(new_fight(), " Gentle ", {**GENTLE, "pin_penalty": "−3"})
    assert stored(page) == [["adnd", "Gentle", GENTLE]]
    assert rulings(page)["opportunity_bonus"] == 4
    assert rulings(save(page, "Harsh", HARSH, play=True))["pin_penalty"] == -6


@pytest.mark.parametrize(
    ("name", "reason"), [(" ", "cannot be empty"), ("x" * 41, "at most 40"), ("a\0", "control")]
)
def test_a_bad_name_is_refused_beside_its_field(name, reason):
    page = save(new_fight(), name, GENTLE)
    assert reason in page.said
    assert (page.reply["message"]["field"], stored(page)) == ("name", [])


def test_a_namesake_is_replaced_only_after_a_question():
    page = save(save(new_fight(), "Ours", GENTLE), "OURS", HARSH)
    assert stored(page) == [["adnd", "Ours", GENTLE]]
    assert stored(page.tap("Replace")) == [["adnd", "OURS", HARSH]]
    assert stored(page.tap("Undo")) == [["adnd", "Ours", GENTLE]]
    save(page, "Ours", HARSH).tap("Keep both")
    assert stored(page) == [["adnd", "Ours", GENTLE], ["adnd", "Ours 2", HARSH]]
    assert "already have" in page.tap("Rename Ours 2").submit({"name": "ours"}).said
    assert stored(page.submit({"name": "Theirs"}))[1] == ["adnd", "Theirs", HARSH]


def test_forgetting_can_be_undone():
    page = save(new_fight(), "Ours", GENTLE).tap("Forget Ours")
    assert stored(page) == []
    assert stored(page.tap("Undo")) == [["adnd", "Ours", GENTLE]]


def test_the_limit_is_stated_and_stops_nobody_playing():
    page = Page(full_store()).send("open_link", text=link("Gentle", GENTLE))
    assert "can keep 100 sets" in page.tap("Keep").said
    assert "is not saved" in page.tap("Play by it").said
    assert (len(stored(page)), rulings(page)["opportunity_bonus"]) == (100, 2)
    file = forged_export(house_sets=[["adnd", "Gentle", GENTLE]]).encode()
    assert "limit of 100 sets" in page.send("fights").upload(file).said


def test_only_a_table_with_sets_for_the_game_is_asked_as_a_fight_starts():
    page = new_fight()
    assert page.dialog is None
    save(page, "Gentle", GENTLE).send("save_party")
    assert page.send("new", game="anima").dialog is None
    page.send("go_home").send("new", game="adnd", names=["Ann", "Bo"])
    assert "home" in page.view
    assert page.tap("Gentle").names == ["Ann", "Bo"]
    assert rulings(page)["opportunity_bonus"] == 2
    page.send("start_with_party")
    assert page.dialog["blocks"][0]["buttons"][0]["label"] == "Gentle"
    assert rulings(page.tap("As the source"))["opportunity_bonus"] == 4


def test_unnamed_house_rules_are_on_offer_too():
    page = save(new_fight(), "Gentle", GENTLE).send("save_rulings", values=HARSH)
    assert rulings(page.send("new", game="adnd").tap("Your unnamed"))["pin_penalty"] == -6


def test_a_shared_set_changes_nothing_until_it_is_adopted():
    author = new_fight().send("share_house_set", values=GENTLE).submit({"name": "Gentle"})
    fragment = author.dialog["blocks"][0]["qr_fragment"]
    assert fragment.startswith("h2.")
    assert link_content(fragment) == ["adnd", "Gentle", GENTLE]
    page = Page().send("open_link", text=f"Try (https://example.org/#{fragment}).")
    assert (page.dialog["title"], figures(page), page.store) == ("Gentle", GENTLE_ROWS, {})
    assert (page.tap("Decline").dialog, page.store) == (None, {})
    page.send("open_link", text=fragment).tap("Keep")
    assert list(page.store) == ["table/house_sets"]
    page.send("open_link", text=fragment).tap("Play by it")
    assert (len(stored(page)), rulings(page)["secure_hold"]) == (1, "automatic")


def test_adopting_in_mid_fight_shows_what_is_given_up_and_can_be_undone():
    page = new_fight().send("save_rulings", values=HARSH)
    fight = page.send("open_link", text=link("Gentle", GENTLE)).fight["id"]
    assert figures(page, 1) == [["−6", "−3"]]
    now = rulings(page.tap("Play by it"))
    assert (page.fight["id"], now["opportunity_bonus"], now["pin_penalty"]) == (fight, 2, -3)
    before = rulings(page.send("undo"))
    assert (before["opportunity_bonus"], before["pin_penalty"]) == (4, -6)


def test_a_set_for_another_game_says_so_and_leaves_the_fight_alone():
    page = new_fight("anima")
    fight = page.fight
    page.send("open_link", text=link("Gentle", GENTLE))
    assert "is for AD&D 2e, so it cannot change the open Anima" in page.words()
    assert rulings(page.tap("Play by it"))["opportunity_bonus"] == 2
    assert page.send("open_fight", which=fight["id"]).fight["revision"] == fight["revision"]


def test_figures_from_the_books_stay_with_the_table():
    page = new_fight("anima").send("save_rulings", values={"impact_damage:1": "15"})
    save(page, "Ours", {"trap_penalty": -20}).tap("Share Ours")
    assert stored(page) == [["anima", "Ours", {"trap_penalty": -20}]]
    assert "leaves out the figures" in page.words()
    page.send("open_link", text=link("Theirs", {"mostly_from": 4}, "anima")).tap("Play by it")
    assert rulings(page)["impact_damage"] == {"1": 15}
    assert rulings(page.send("new", game="anima").tap("Ours"))["impact_damage"] == {"1": 15}


def test_numbers_from_two_fights_never_leave_new_fights_a_contradiction():
    page = new_fight("anima")
    first = page.fight["id"]
    page.send("new", game="anima").send("save_rulings", values={"mostly_from": 9})
    page.send("open_fight", which=first).send("save_rulings", values={"fully_from": 5})
    now = rulings(page.send("new", game="anima"))
    assert (now["mostly_from"], now["fully_from"]) == (3, 5)


@pytest.mark.parametrize("game", GAMES)
def test_a_set_that_changes_everything_fits_a_qr_code(game):
    values = {}
    for key, spec in rule_set(game).rulings.specs().items():
        if spec.kind == "number":
            values[key] = spec.default + (1 if spec.default < spec.high else -1)
        elif spec.kind == "toggle":
            values[key] = not spec.default
        elif spec.kind == "select":
            values[key] = next(each for each in spec.choices if each != spec.default)
        elif not spec.form.copied:
            values |= {f"{key}:{cell.key}": -7 - n for n, cell in enumerate(spec.form.cells)}
    page = new_fight(game).send("share_house_set", values=values).submit({"name": "é" * 40})
    fragment = page.dialog["blocks"][0]["qr_fragment"]
    print(game, len(fragment))
    assert len(figures(Page().send("open_link", text=fragment))) == len(values)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (link("A", {}, "gurps"), "a game that this release of Clinch does not have: “gurps”"),
        (link("A", GENTLE, version=3), "from a newer release"),
        (link("A", {"trap_penalty": -20}), "AD&D 2e does not have in this release"),
        (link("A", {"pin_penalty": -99}), "from −20 to 20, not “-99”"),
        (link("A", {"mostly_from": 6, "fully_from": 6}, "anima"), "fully (6) must be above"),
        (link("A", {"impact_damage": {"1": 5}}, "anima"), "comes from the books"),
        (link("", GENTLE), "name cannot be empty"),
        (link("A", [1]), "wrong shape"),
        (link("A", GENTLE)[:-12], "cut short"),
        (link("A", GENTLE)[:-8] + "00000000", "altered"),
    ],
)
def test_a_bad_set_is_refused_with_the_reason(text, reason):
    page = Page().send("open_link", text=text)
    assert reason in page.said
    assert (page.dialog, page.store) == (None, {})


def test_the_api_names_the_link():
    with pytest.raises(ClinchError, match="a set of house rules, not a fight"):
        Encounter.from_link(link("Gentle", GENTLE))


def test_sets_are_exported_and_a_second_import_adds_nothing():
    file = exported(save(save(new_fight(), "Ours", GENTLE), "Harsh", HARSH))
    page = save(new_fight(), "Ours", {"recovery": 2})
    assert "Added 2 sets" in page.send("fights").upload(file).said
    assert stored(page)[1:] == [["adnd", "Ours 2", GENTLE], ["adnd", "Harsh", HARSH]]
    assert page.upload(file).written == {}


def test_a_first_release_export_leaves_the_sets_alone():
    page = save(new_fight(), "Ours", GENTLE)
    file = next((Path(__file__).parents[1] / "frozen/v1").rglob("*export*.json")).read_bytes()
    assert page.send("fights").upload(file).said.startswith("Imported")
    assert stored(page) == [["adnd", "Ours", GENTLE]]


def test_a_stored_set_that_cannot_be_played_blocks_nothing_and_is_kept():
    sets = [["gurps", "Later", {}], ["adnd", "Ours", GENTLE]]
    page = Page({"table/house_sets": json.dumps({"version": 2, "value": sets})})
    assert "cannot play 1 set" in page.tap("House rules").words()
    file = json.loads(exported(page))
    assert file["house_sets"] == sets[1:]
    assert "Later" in file["unreadable"]["table/house_sets"]


def test_the_rulebook_is_headed_by_the_set_and_what_differs():
    page = save(new_fight(), "Gentle", GENTLE, play=True)
    for _ in ("in the fight", "from the first screen"):
        assert "House rules: Gentle" in page.send("rulebook").words()
        assert figures(page) == GENTLE_ROWS
        page.send("go_home")
    page.send("new", game="adnd").tap("Gentle").send("save_rulings", values=HARSH)
    assert "Gentle" not in page.send("rulebook").words()
    assert figures(page) == [*GENTLE_ROWS, ["−3", "−6"]]
