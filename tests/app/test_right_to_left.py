"""A right-to-left name is isolated wherever it is shown, and nowhere that it is kept."""

import json
import re
import sys
import unicodedata

import pytest

from clinch import Encounter
from clinch.text.direction import isolator
from tests.app.page import Page, tappable
from tests.playing import GAMES

OPEN, CLOSE = "\u2068", "\u2069"
DANI, OMAR = "דני, הזקן!", "عمر 2"


def marked(name):
    return f"{OPEN}{name}{CLOSE}"


def texts(part, key=""):
    """Every string in a reply, with whether the page sends it back."""
    if isinstance(part, str):
        yield part, key in {"value", "id", "do"}
    elif isinstance(part, dict):
        for name, inner in part.items():
            yield from texts(inner, "do" if key == "do" or "do" in part else name)
    elif isinstance(part, list):
        for inner in part:
            yield from texts(inner, key)


def check(page):
    page.reply.pop("download", None)
    for text, comes_back in texts(page.reply):
        if comes_back:
            assert OPEN not in text
        else:
            outside = re.sub(f"{OPEN}[^{OPEN}{CLOSE}]+{CLOSE}", "", text)
            assert not {"R", "AL", "FSI", "PDI"} & set(map(unicodedata.bidirectional, outside))
    assert "2068" not in re.findall(r"\\u(....)", json.dumps(page.store))


@pytest.mark.parametrize("game", GAMES)
def test_every_screen_isolates_its_names_and_stores_none_of_the_marks(game):
    page = Page().send("new", game=game, names=[DANI, OMAR])
    page.move(page.moves[0]["label"])
    check(page)
    check(page.send("finish"))
    openers = [each for each in tappable(page.fight) if each["request"]["do"] != "undo"]
    for request in [page.fight["fighters"][0]["open"], *(each["request"] for each in openers)]:
        screen = Page(dict(page.store)).send(**request)
        check(screen)
        for inner in list(tappable(screen.dialog))[:6]:
            check(Page(dict(page.store)).send(**request).press(inner))


def test_the_logs_arrow_and_its_copy_keep_names_whole_after_they_are_gone():
    page = Page().send("new", game="adnd", names=[DANI, OMAR]).move("Grab").send("finish")
    assert page.send("edit_fighter", name=DANI).fields["name"]["value"] == DANI
    page.submit({"name": "Danny"}).send("pass_time", how="next_round").send("log")
    log = next(block for block in page.dialog["blocks"] if block["kind"] == "log")
    title = f"{marked(DANI)} → {marked(OMAR)}: Grab"
    assert title in [entry["title"] for entry in log["rounds"][0]["entries"]]
    assert title in log["text"]


def test_a_file_and_the_api_carry_no_marks():
    page = Page().send("new", game="adnd", names=[DANI, OMAR]).move("Grab").send("finish")
    fight = Encounter.from_json(page.send("export_fight").reply["download"]["text"])
    assert fight.names == [DANI, OMAR]
    assert OPEN not in fight.log() + page.reply["download"]["name"]


def test_a_name_that_is_copied_with_its_marks_is_the_same_name():
    fight = Encounter.new("adnd")
    fight.add(marked(OMAR))
    assert fight.names == [OMAR] == [fight.fighter(marked(OMAR)).name]


def test_left_to_right_names_get_no_marks_even_beside_one_that_does():
    page = Page().send("new", game="adnd", names=["Zoë 李 ⚔️", "Ωmega"]).move("Grab").send("finish")
    assert OPEN not in json.dumps(page.send("log").reply, ensure_ascii=False)
    assert isolator(["Zoë", OMAR])(f"Zoë → {OMAR}") == f"Zoë → {marked(OMAR)}"


@pytest.mark.parametrize(
    ("known", "text", "names"),
    [
        (["دب", "دب 2"], "{} → {}: Grab", ["دب 2", "دب"]),
        (["דן"], "{}, {} and {}.", ["ירדן", "דן כהן", "דן"]),
        (["Sir דן (a+b)"], "{}'s roll", ["Sir דן (a+b)"]),
        ([], "{} and {} take 3.", ["אורק 12", 'ד"ר לוי (הזקן)']),
    ],
)
def test_a_name_is_isolated_whole_and_once(known, text, names):
    isolate = isolator(known)
    once = isolate(text.format(*names))
    assert once == isolate(once) == text.format(*map(marked, names))


def test_every_right_to_left_script_is_isolated():
    letters = [
        letter
        for letter in map(chr, range(sys.maxunicode // 8))
        if unicodedata.bidirectional(letter) in {"R", "AL"}
    ]
    isolate = isolator([])
    assert [each for each in letters if isolate(each) != marked(each)] == []
    for letter in {ord(each) >> 8: each for each in letters}.values():
        name = unicodedata.normalize("NFC", f"X{letter}")
        assert Page().send("new", game="adnd", names=[name, "Orc"]).names[0] == marked(name)
