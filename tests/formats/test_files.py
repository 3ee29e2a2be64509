"""Saves and exports: round trips, and files as editors, downloads and bad luck leave them."""

import json
from random import Random
from unicodedata import normalize

import pytest

from clinch import Encounter
from clinch.formats.details import Details
from clinch.formats.exports import Everything, read_export, write_export
from clinch.formats.fights import Fight
from clinch.formats.roster import RosterEntry, Settings
from tests.formats.fights import brawl, crowded, duel, refusal
from tests.formats.forging import forged_file
from tests.playing import GAMES, position
from tests.properties.invariants import history
from tests.properties.whims import referee


def _small():
    fight = Encounter.new("adnd", both_hit="nothing")
    fight.add("Zoë", strength="18/76")
    fight.add("鬼")
    fight.play("Zoë", "grab", "鬼")
    fight.answer("pass")
    return fight


def _export(*fights):
    named = [
        Fight(referee(f).timeline, Details(f"Fight {n}", ("Zoë",))) for n, f in enumerate(fights)
    ]
    roster = [RosterEntry("anima", "Thug", {"attack": 60, "dodge": 50}, ("dodge",))]
    settings = Settings({"adnd": {"death_at": "zero"}}, roll_for_game_master=True)
    return Everything(named, roster, settings, {"head/x": "{broken\n\0"})


FILES = {
    "save": (_small().to_json(), Encounter.from_json),
    "export": (write_export(_export(_small())).text, read_export),
}
each_file = pytest.mark.parametrize(("text", "read"), FILES.values(), ids=FILES)


@pytest.mark.parametrize("game", GAMES)
def test_a_save_undoes_and_redoes_through_every_answer(game):
    fight = brawl(crowded(game, Random(4)), Random(4), 10)
    places = [position(fight)]
    while referee(fight).timeline.can_undo:
        fight.undo()
        places.append(position(fight))
        assert position(Encounter.from_json(fight.to_json())) == places[-1]
    again = Encounter.from_json(fight.to_json())
    for place in reversed(places[:-1]):
        again.redo()
        assert position(again) == place
    assert "nothing to redo" in refusal(Encounter.redo, again)


def test_an_edit_that_implies_another_field_is_read_back():
    fight = Encounter.new("anima")
    fight.add("Slaver")
    fight.edit("Slaver", trapping_strength=8)
    assert Encounter.from_json(fight.to_json()).fighter("Slaver").fields["weapon"] == "medium"


def test_a_name_from_a_later_unicode_is_read_back():
    fight = Encounter.new("adnd")
    fight.add("\U0001faff")
    assert Encounter.from_link(fight.to_link()).names == ["\U0001faff"]


def test_an_export_round_trips():
    fights = [duel("anima", Random(1)), crowded("adnd", Random(1))]
    fights[0].undo()
    before = _export(*fights)
    after = read_export(write_export(before).text.encode())
    assert after[1:] == before[1:]
    for number, (timeline, details) in enumerate(after.fights):
        assert details == (f"Fight {number}", ("Zoë",))
        assert (timeline.steps, timeline.done, timeline.taken, 0) == history(fights[number])
        assert timeline.state == referee(fights[number]).state


def _pretty(text, **how):
    return json.dumps(json.loads(text), indent=2, **how)


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("utf-32"),
        lambda text: normalize("NFD", text),
        lambda text: json.dumps(json.loads(text, parse_int=float)),
        lambda text: f"```json\n{text}\n```\n",
        lambda text: f"\ufeff\r\n  {text}\r\n\x1a",
        lambda text: _pretty(text, sort_keys=True).replace("\n", "\r\n"),
        lambda text: _pretty(text, ensure_ascii=False).replace("鬼", "\\u9b3c").encode("cp1252"),
    ],
)
def test_a_save_that_an_editor_saved_again_reads_the_same(resave):
    assert position(Encounter.from_json(resave(FILES["save"][0]))) == position(_small())


@each_file
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_cut_anywhere_is_called_cut_short(text, read, encoding):
    data = text.encode(encoding)
    for end in range(len("{".encode(encoding)), len(data)):
        assert "cut short" in refusal(read, data[:end]), end


@each_file
def test_any_one_character_changed_is_called_altered_or_damaged(text, read):
    for index, old in enumerate(text):
        for new in 'x7",[}'.replace(old, ""):
            message = refusal(read, text[:index] + new + text[index + 1 :])
            assert "altered" in message or "damaged" in message, (index, new, message)


@each_file
def test_a_later_version_or_format_is_called_newer(text, read):
    document = json.loads(text)
    for change in ({"version": 3}, {"format": "clinch-campaign"}):
        assert "newer release" in refusal(read, forged_file(document | change))
    assert "newer release" in refusal(read, json.dumps(document | {"version": 3}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("", "empty"),
        (b"\0" * 500, "empty"),
        (b"\x89PNG\r\n\x1a\n\xff\xfe", "not a Clinch save"),
        ("<!doctype html>", "not a Clinch save"),
        ('{"name": "An actor", "version": 12}', "not a Clinch save"),
        ("[1, 2]", "not a Clinch save"),
        ("[" * 5000, "nested too deeply"),
        (FILES["export"][0], "Import it in the app"),
        (None, "text or its bytes"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_a_refusal_names_its_cause(data, cause):
    assert cause in refusal(Encounter.from_json, data)


@pytest.mark.parametrize(
    ("first", "then"),
    [({"fully_from": 20}, {"mostly_from": 17}), ({"mostly_from": 1}, {"fully_from": 2})],
)
def test_a_number_that_only_an_earlier_change_allows_opens_again(first, then):
    """By the source's 3 and 11, the second change alone would leave no margin for `mostly`."""
    fight = Encounter.new("anima")
    fight.set_rulings(**first)
    fight.set_rulings(**then)
    for again in (Encounter.from_json(fight.to_json()), Encounter.from_link(fight.to_link())):
        assert again.rulings.items() >= (first | then).items()
