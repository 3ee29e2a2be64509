"""Whatever a link, a file or the store holds, it is refused, or it opens and can be played on.

`CLINCH_FUZZ` lengthens the run.
"""

import json
from contextlib import suppress
from functools import partial
from random import Random

import pytest

from clinch import ClinchError, Encounter
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from clinch.formats.exports import read_export
from tests.app.page import Page
from tests.formats import forging
from tests.formats.fights import RULINGS
from tests.playing import GAMES
from tests.properties import invariants, whims
from tests.properties.mangling import SEED, garbled, manglers

pytestmark = pytest.mark.parametrize("game", GAMES)


_DETAILS = {"name": "Cellar", "players": ["Ann"]}


def _some_fight(game, random):
    """It has each event that version 2 added, and then whatever chance brings."""
    fight = whims.new_fight(game, random, random.randint(2, 4))
    fight.set_side("Bo", "party")
    fight.set_initiative("Ann", 9)
    fight.add_effect("Ann", "Bless", 1, "attacks", 6)
    fight.add_effect("Bo", "Gagged")
    fight.remove_effect("Bo", "Gagged")
    if random.random() < 0.5:  # so that a checkpoint holds them too
        judge = whims.referee(fight)
        fight = Encounter(Referee(Timeline(judge.rules, judge.state, forgotten=7)))
    for _ in range(random.randint(3, 20)):
        with suppress(ClinchError):
            whims.any_whim(fight, random)
    return fight


def _fights(game, kind, share=1):
    """A seeded generator, a fight, and a mangler that mixes in another fight's parts."""
    random = Random(f"{game} {kind} {SEED}")
    for number, mangle in enumerate(manglers(random, share)):
        if number % 25 == 0:
            fight, donor = (_some_fight(game, random) for _ in range(2))
            spare = json.loads(donor.to_json())
        yield random, fight, partial(mangle, donor=spare)


def _inputs(game, kind, share=1):
    """The same, with the fight as the parts of its record."""
    for random, fight, mangle in _fights(game, kind, share):
        saved = json.loads(fight.to_json())
        yield random, [saved[part] for part in forging.FIGHT_PARTS], mangle


def _try(read, text, random):
    """Whether it opened."""
    try:
        fight = read(text)
    except ClinchError:
        return False
    fight.log(sums=True)
    for _ in range(random.randint(0, 8)):
        with suppress(ClinchError):
            random.choice([fight.undo, fight.undo, fight.redo])()
        invariants.check_view(fight)
    for _ in range(4):
        pair = whims.some_pair(fight, random) if len(fight.names) > 1 else ()
        invariants.check_holds(fight)
        invariants.check_view(fight, *pair)
        if pair and not fight.prompt:
            invariants.check_moves(fight, *pair)
        with suppress(ClinchError):
            whims.any_whim(fight, random)
    invariants.check_save(fight)
    invariants.check_link(fight)
    return True


def _report(kind, opened):
    print(f"{kind}: {len(opened)} inputs, {sum(opened)} opened")
    assert any(opened)
    assert len(opened) < 30 or not all(opened)


def test_links(game):
    opened = []
    for random, fight, mangle in _fights(game, "link"):
        content = [*forging.link_content(fight.to_link()), _DETAILS]
        link = forging.forged_link(mangle(content), "f", random.choice([1, 2, 2]))
        opened.append(_try(Encounter.from_link, link, random))
        opened.append(_try(Encounter.from_link, garbled(link, random), random))
        payload = garbled(link.split(".")[2], random).replace("\ud800", "")
        resealed = forging.sealed_link(payload, "f", 2)
        opened.append(_try(Encounter.from_link, resealed, random))
    _report("links", opened)


def test_saves(game):
    opened = []
    for random, fight, mangle in _inputs(game, "save"):
        document = json.loads(forging.forged_save(fight)) | _DETAILS | {"version": 2}
        document = mangle(document)
        text = forging.forged_file(document) if isinstance(document, dict) else json.dumps(document)
        opened.append(_try(Encounter.from_json, text, random))
        opened.append(_try(Encounter.from_json, garbled(text, random), random))
    _report("saves", opened)


_SCREENS = ("log", "share", "turn_order", "effects", "undo", "redo", "finish", "add_fighter")
_SCREENS += ("edit_settings", "roster", "house_sets", "fights", "start_with_party")


def _tour(page, game):
    """Visit every screen that shows stored things, then export. True if a fight was shown."""
    shown = "fight" in page.view
    if shown:
        page.exchange({"request": {}, "advise": page.fight["id"]})
    for do in _SCREENS:
        assert "fault of its own" not in page.said
        page.send(do)
    assert "fault of its own" not in page.said
    fresh = Page(dict(page.store)).send("new", game=game)
    assert "fight" in fresh.view or fresh.dialog
    read_export(page.send("export").reply["download"]["text"])
    return shown


def _table(game):
    return {
        "roster": [[game, "Thug", {"strength": 9, "dexterity": 9}, ["strength"], "party"]],
        "settings": [{game: dict([next(iter(RULINGS[game].items()))])}, True, True],
        "house_sets": [_house_set(game)],
    }


def test_exports(game):
    opened = []
    for random, fight, mangle in _inputs(game, "export", share=0.5):
        document = json.loads(forging.forged_export([fight], **_table(game), unreadable={"k": "{"}))
        document["version"] = 2
        document["fights"][0] |= _DETAILS
        fights = document.pop("fights")
        if random.random() < 0.5:
            fights = mangle(fights)
        elif isinstance(rest := mangle(document), dict):
            document = rest
        text = forging.forged_file({"fights": fights, **document})
        page = Page().send("fights").upload(text.encode())
        assert "fault of its own" not in page.said
        opened.append(page.said.startswith("Imported"))
        if opened[-1]:
            _tour(Page(page.store), game)
    _report("exports", opened)


def test_store_records(game):
    opened = []
    for random, fight, mangle in _inputs(game, "store"):
        head = {"name": "Cellar", "actor": "Ann", "options": {"trap": {"damage": True}}}
        head |= {"target": "Bo", "aims": {"Ann": ["hold", False]}, "created": 1, "imported": True}
        store = forging.forged_store(fight, **head, players=["Bo"], opened=1, revision=3)
        store["head/a"] = json.dumps(json.loads(store["head/a"]) | {"version": 2})
        for key, value in _table(game).items():
            store[f"table/{key}"] = json.dumps({"version": 2, "value": value})
        key = random.choice(
            random.choice([[*store], ["head/a"], [k for k in store if "log/" not in k]])
        )
        if random.random() < 0.8:
            store[key] = json.dumps(mangle(json.loads(store[key])))
        elif random.random() < 0.8:
            store[key] = garbled(store[key], random)
        else:
            del store[key]
        opened.append(_tour(Page(store), game))
    _report("store records", opened)


def test_card_links(game):
    page = Page().send("sample", game=game)
    page.send("share_card", name=page.names[0], shows=["targets", "odds"])
    fragment = page.dialog["blocks"][0]["fragment"]
    card, random, opened = forging.link_content(fragment), Random(SEED), []
    for mangle in manglers(random):
        page.dialog = None
        page.send("open_link", text=forging.forged_link(mangle(card), "c", 2))
        opened.append(page.dialog is not None)
        assert page.dialog or "cannot be right" in page.said
    _report("card links", opened)


def _house_set(game):
    numbers = {
        "adnd": {"opportunity_bonus": 2, "real_one_in": 3, "death_at": "zero"},
        "anima": {"mostly_from": 4, "fully_from": 9, "gap_doubles": True, "penalties": {}},
    }
    return [game, "Ours", numbers.get(game, RULINGS[game])]


def test_house_rules_links(game):
    random, opened = Random(f"{game} house rules {SEED}"), []
    donor = [_house_set(each) for each in GAMES]
    for mangle in manglers(random):
        link = forging.forged_link(mangle(_house_set(game), donor), "h", 2)
        payload = garbled(link.split(".")[2], random).replace("\ud800", "")
        for text in (link, garbled(link, random), forging.sealed_link(payload, "h", 2)):
            page = Page().send("open_link", text=text)
            assert page.store == {}
            assert "fault of its own" not in page.said
            opened.append(page.dialog is not None)
            if page.dialog:
                assert "This new fight is played by" in page.tap("Play by it").said
                assert page.send("rulebook").dialog
                assert len(read_export(page.send("export").reply["download"]["text"]).house_sets)
            else:
                assert page.said
    _report("house rules links", opened)


def test_stored_and_exported_house_rules(game):
    random, opened = Random(f"{game} stored house rules {SEED}"), []
    for mangle in manglers(random):
        sets = mangle([_house_set(game), [game, "Other", {}]])
        page = Page({"table/house_sets": json.dumps({"version": 2, "value": sets})})
        assert page.send("house_sets").dialog
        assert page.send("new", game=game).dialog or page.fight
        read_export(page.send("export").reply["download"]["text"])
        page = Page().send("fights").upload(forging.forged_export(house_sets=sets).encode())
        assert "fault of its own" not in page.said
        opened.append(page.said.startswith("Imported"))
    _report("exported house rules", opened)
