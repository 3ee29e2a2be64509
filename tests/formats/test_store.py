"""The browser's store: it gives back what was played, and one bad record blocks nothing."""

import json
from contextlib import suppress
from random import Random

import pytest

from clinch import ClinchError, limits
from clinch.formats import store
from tests.app.page import Page, new_fight
from tests.playing import GAMES
from tests.properties import whims
from tests.properties.invariants import history


@pytest.mark.parametrize("game", GAMES)
def test_the_records_follow_any_play_across_the_step_limit(monkeypatch, game):
    monkeypatch.setattr(limits, "STEPS", 10)
    random = Random(game)
    fight = whims.new_fight(game, random, 3)
    timeline = whims.referee(fight).timeline
    writer, records = store.LogWriter("a", None), {}
    for _ in range(300):
        with suppress(ClinchError):
            random.choice([whims.any_whim] * 3 + [whims.undo])(fight, random)
        records |= writer.changes(timeline)
        records = {key: text for key, text in records.items() if text is not None}
        steps, done, taken, forgotten = history(fight)
        head = store.Head(game, steps=len(steps), done=done, taken=taken, forgotten=forgotten)
        again = store.read_log("a", head, records).timeline
        assert (again.steps, again.state, len(records)) == (steps, timeline.state, len(steps) + 1)
        if random.random() < 0.1:
            writer = store.LogWriter("a", again)
    assert timeline.forgotten > 10


def test_a_fight_from_a_newer_release_is_left_as_it_is():
    page = new_fight()
    key = f"head/{page.fight['id']}"
    page.store[key] = json.dumps({**json.loads(page.store[key]), "version": 3})
    before = dict(page.store)
    older = page.reloaded()
    assert "newer release" in older.said
    assert older.send("new", game="adnd").tap("Next round").store.items() >= before.items()


def test_half_an_emoji_in_a_record_does_not_block_the_app():
    page = Page({"head/x": '{"name": "\ud83d', "table/roster": "\udc00"}).send("new", game="adnd")
    assert page.names == ["Brenna", "Orc"]
    assert len(json.loads(page.send("export").reply["download"]["text"])["unreadable"]) == 2


def test_half_an_emoji_in_a_name_does_not_close_the_fight():
    page = new_fight().open_card("Orc").submit({"name": "🐗 \\ud83d \ud83d"})
    assert page.names == ["Brenna", "🐗 \\ud83d \ufffd"]


def test_names_are_stored_as_the_fight_spells_them():
    page = new_fight().send("save_hold", level="lock", values={"holder": "ORC\t", "held": "brenna"})
    page.send("add_saved", saved=["adnd", "Imp", {"thac0": 9}, ["\0"]])
    assert page.reloaded().fight == page.fight
    assert (page.holds, page.names[2]) == (["Orc has Brenna in a lock"], "Imp")
