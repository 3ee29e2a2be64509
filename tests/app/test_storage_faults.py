"""Damaged, cleared and unreachable storage, and the progress of long work."""

import base64
import json
from itertools import groupby

import pytest

from clinch import Encounter
from clinch.app import Session
from tests.app.page import Page, new_fight


def in_round(number, store=None):
    page = new_fight(store=store)
    for _ in range(number - 1):
        page.send("pass_time", how="next_round")
    return page


def export_of(page):
    return json.loads(page.send("export").reply["download"]["text"])


@pytest.mark.parametrize(
    "damage", ["{broken", "[]", 7, None, '[["next_round"],[],[["freed","Orc","Brenna"]]]']
)
def test_a_damaged_step_costs_only_itself_and_what_follows(damage):
    old = in_round(6)
    prefix = f"log/{old.fight['id']}/"
    later = old.store[prefix + "4"]
    old.store[prefix + "3"] = damage
    if damage is None:
        del old.store[prefix + "3"]
    untouched = Page(dict(old.store), home=True)
    assert export_of(untouched)["fights"][0]["done"] == 3
    assert ("could not read all of 1 fight" in untouched.said, untouched.store) == (True, old.store)

    page = old.reloaded()
    assert (page.fight["title"], "damaged" in page.said) == ("Round 4", True)
    page = page.send("pass_time", how="next_round").reloaded()
    assert (page.fight["title"], page.said) == ("Round 5", "")
    kept = list(export_of(page)["unreadable"].values())
    assert (later in kept, len(kept)) == (True, 1 if damage is None else 2)


def test_damage_to_an_undone_step_leaves_the_position():
    old = in_round(4).send("undo").send("undo")
    old.store[f"log/{old.fight['id']}/2"] = ""
    page = old.reloaded()
    assert (page.fight["title"], "Redo stops" in page.said) == ("Round 2", True)
    assert "redo" not in page.send("redo").fight


@pytest.mark.parametrize("value", [5, None, {"a": [1]}])
def test_a_record_that_is_not_text_blocks_nothing(value):
    page = in_round(2, {"head/x": value, "table/roster": value, "kept/y": value})
    assert page.reloaded().fight["title"] == "Round 2"
    assert set(export_of(page)["unreadable"]) == {"head/x", "table/roster", "kept/y"}


def test_after_a_clearing_what_the_page_holds_is_saved_again_and_the_tap_counts():
    gone = in_round(2)
    page = in_round(3, gone.store).send("save_settings", values={"automatic": True})
    rescued = {key: text for key, text in page.store.items() if f"/{gone.fight['id']}/" not in key}
    seen = {"fight": page.fight["id"], "revision": page.fight["revision"]}
    message = {"request": {"do": "pass_time", "how": "next_round", **seen}, "rescued": rescued}
    answer = _answer(page.session, message | {"forget": True}, lambda prefix: {})
    assert answer["reply"]["message"]["text"] == (
        "The browser cleared Clinch's storage. Clinch has saved 1 fight again. "
        "Only a backup can bring back 1 other fight."
    )
    again = Page(answer["put"])
    assert (again.fight["title"], again.send("undo").fight["title"]) == ("Round 4", "Round 3")
    export = export_of(again)
    assert (len(export["fights"]), export["settings"][1], export["unreadable"]) == (1, True, {})


def test_an_export_says_which_fights_it_could_not_reach_and_gets_them_later():
    page = in_round(4, in_round(3, in_round(2).store).store).reloaded()
    reply = _answer(page.session, {"request": {"do": "export"}}, lambda prefix: None)["reply"]
    assert len(json.loads(reply["download"]["text"])["fights"]) == 1
    assert "lacks 2 fights" in reply["message"]["text"]
    assert (len(export_of(page)["fights"]), page.said) == (3, "")


def test_progress_is_reported_within_one_long_fight():
    fight, reports = Encounter.new("adnd"), []
    fight.add("Ann")
    for _ in range(200):
        fight.next_round()
    session, upload = Session(), {"file": base64.b64encode(fight.to_json().encode()).decode()}
    stored = {}

    def read(prefix):
        return {key: text for key, text in stored.items() if key.startswith(prefix)}

    for request in ({"do": "import_file", "values": upload}, {"do": "export"}):
        answer = _answer(session, {"request": request}, read, lambda *said: reports.append(said))
        stored |= answer["put"]
    stages = {
        label: [share for _, share in said] for label, said in groupby(reports, lambda r: r[0])
    }
    assert len(stages) >= 4
    for shares in stages.values():
        assert len(shares) == 1 or (len(shares) > 10 and shares == sorted(shares))
        assert 0 <= shares[0] <= shares[-1] <= 1
    assert sum(shares[-1] > 0.9 for shares in stages.values()) == 3


def _answer(session, message, read, report=None):
    while "need" in (answer := json.loads(session.handle(json.dumps(message), report))):
        records = {prefix: read(prefix) for prefix in answer["need"]}
        message = message | {"records": records, "forget": False}
    return answer
