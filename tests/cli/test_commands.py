"""`clinch odds`, `replay` and `read`, and how the command refuses."""

import json
import re
from pathlib import Path

import pytest

from clinch import Encounter, limits
from tests.app.page import new_fight


@pytest.fixture
def fight():
    fight = Encounter.new("adnd")
    fight.add("Zoë", thac0=15)
    fight.add("Orc", thac0=19, surprised=True)
    return fight


def grab_chance(ran):
    (row,) = (r for r in json.loads(ran.out) if (r["actor"], r["move"]) == ("Zoë", "grab"))
    return row["success"]


def test_odds_from_each_kind_of_source(clinch, fight):
    link, address = fight.to_link(), f"https://example.org/clinch/#{fight.to_link()}"
    Path("save.json").write_text(fight.to_json(), "utf-8")
    Path("wide.json").write_text(fight.to_json(), "utf-16")
    Path("link.txt").write_text(address + "\r\n", "utf-16")
    runs = [
        clinch("odds", s, "--json") for s in (link, address, "save.json", "wide.json", "link.txt")
    ]
    runs += [clinch("odds", "--json", typed=text) for text in (link, fight.to_json())]
    # THAC0 15 against AC 10, at +1 for surprise: 4 or more on a d20.
    assert [grab_chance(ran) for ran in runs] == [0.85] * len(runs)


def test_odds_as_text_list_only_legal_moves(clinch, fight):
    ran = clinch("odds", fight.to_link(), "--fighter", "zoë")
    assert re.search(r"Zoë +grab +Orc +85%", ran.out)
    assert "wrestle" not in ran.out
    assert not re.search(r"Orc +grab", ran.out)


def test_odds_during_a_move_are_those_before_it(clinch, fight):
    fight.play("Zoë", "grab", "Orc")
    ran = clinch("odds", fight.to_link(), "--json")
    assert (ran.status, grab_chance(ran)) == (0, 0.85)
    assert "before that move" in ran.err


def test_replay_shows_the_sums(clinch, fight):
    fight.play("Zoë", "grab", "Orc")
    fight.answer(4)
    Path("save.json").write_text(fight.to_json(), "utf-8")
    ran = clinch("replay", "save.json")
    for words in ("Zoë rolls 4 (total 5)", "15 Zoë's THAC0", "Zoë has Orc in a basic hold"):
        assert words in ran.out
    line = json.loads(clinch("replay", "save.json", "--json").out)[-1]["lines"][0]
    assert line["clause"] == "grab.roll"
    assert "15 Zoë's THAC0" in line["sums"][0]


def test_temporary_damage_is_shown_as_in_the_app(clinch):
    page = new_fight().open_card("Orc").submit({"damage": "5", "real": "2", "sheet.hp": "8"})
    card = page.fight["fighters"][1]
    assert (card["health"]["figure"], card["limits"]) == ("3", ["3 temporary damage"])
    ran = clinch("odds", page.tap("Share").dialog["blocks"][0]["fragment"])
    assert re.search(r"Orc .* 3/8 hp · 3 temporary damage$", ran.out, re.MULTILINE)


def test_read_prints_json_from_a_file_or_standard_input(clinch):
    data = "Señores (4): AC –1; THAC0 19".encode("cp1252")
    Path("foes.txt").write_bytes(data)
    for ran in (
        clinch("read", "adnd", "foes.txt"),
        clinch("read", "adnd", "-", "--json", typed=data),
    ):
        (found,) = json.loads(ran.out)
        assert (found["name"], found["count"]) == ("Señores", 4)
        assert found["fields"] == {"thac0": 19, "ac": -1}
        assert found["notes"]


@pytest.mark.parametrize(
    ("arguments", "typed", "status", "cause"),
    [
        pytest.param(*case, id=case[-1])
        for case in [
            (["read", "adnd", "-"], "no figures", 1, "THAC0"),
            (["read", "adnd", "-"], " " * (limits.PASTE_BYTES + 9), 1, "2 MB"),
            (["read", "chess", "-"], "AC 5", 1, "chess"),
            (["read", "adnd", "gone\x1b[2J.txt"], "", 1, "no such file"),
            (["read", "adnd", "."], "", 1, "directory"),
            (["odds", "gone.json"], "", 1, "gone.json"),
            (["odds", "f1.500.abc"], "", 1, "cut short"),
            (["odds"], "", 1, "empty"),
            (["replay", "-"], '{"a": 1}', 1, "not a Clinch save"),
            (["play", "go"], "", 1, "adnd"),
            (["play", "adnd", "--save", "no/folder.json"], "", 1, "Cannot write"),
            (["play"], "", 2, "RULES"),
            (["dance\x1b[2J\n"], "", 2, "dance"),
            (["odds", "--jason"], "", 2, "--jason"),
        ]
    ],
)
def test_a_refusal_is_one_line_on_standard_error(clinch, arguments, typed, status, cause):
    ran = clinch(*arguments, typed=typed)
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err
    assert ran.err.removesuffix("\n").isprintable()


@pytest.mark.parametrize("command", ["play", "odds", "replay", "read"])
def test_help(clinch, command):
    assert command in clinch("--help").out
    ran = clinch(command, "--help")
    assert (ran.status, ran.out.split()[:3]) == (0, ["Usage:", "clinch", command])
