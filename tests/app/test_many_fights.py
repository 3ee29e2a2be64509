"""With many fights stored, the list stays short and an import reads few logs."""

import json
from pathlib import Path

import pytest

from clinch.app import catalogue, record_cache
from tests.app.page import Attachment, Page, new_fight
from tests.bench.large_files import first_release_store, small_fight
from tests.formats.forging import forged_export, forged_file, forged_save

FROZEN = Path(__file__).parents[1] / "frozen" / "v1"


class Watched(dict):
    """A store that counts how often a group of records is read from it."""

    reads = 0

    def items(self):
        self.reads += 1
        return super().items()


def save(number):
    return forged_save(small_fight(number)).encode()


def listing(records):
    return Page(Watched(records), home=True).send("fights").polled()


def labels(page):
    return [row["label"] for row in page.dialog["blocks"][0]["buttons"]]


def test_the_list_shows_the_latest_and_keeps_its_length_through_a_change():
    page = listing(first_release_store(30, alike=False))
    names = [f"Brenna and Orc {number}" for number in range(29, -1, -1)]
    assert labels(page) == [*names[:20], "Show older fights"]
    assert page.button("Show older fights")["detail"] == "10 more"
    assert labels(page.tap("Show older fights").tap("Delete Brenna and Orc 0")) == names[:-1]


@pytest.mark.parametrize("alike", [False, True])
def test_an_import_reads_no_log_but_that_of_its_copy(monkeypatch, alike):
    stored = first_release_store(60, alike=alike)
    page = listing(stored)
    assert stored.items() <= page.store.items()
    page = listing(page.store)
    page.store.reads = 0
    monkeypatch.setattr(catalogue, "readable_head", None)  # No head is read again either.
    assert page.upload(save(99)).said.startswith("Imported 1 fight")
    assert page.store.reads == 0
    if alike:
        page.polled().store.reads = 0
        assert "Already here" in page.upload(save(7)).said
        assert page.store.reads == 1


@pytest.mark.parametrize("digests", [None, "{broken", '{"7": 1}'])
def test_a_copy_is_found_without_digests(digests):
    records = first_release_store(9, alike=True) | ({"cache/digests": digests} if digests else {})
    assert "Already here" in Page(records).send("fights").upload(save(7)).said


def test_a_digest_does_not_outlast_a_change():
    page = listing(first_release_store(4, alike=True)).send("open_fight", which="1")
    for _ in range(10):
        page.send("undo")
    page.open_card("Orc").submit({"sheet.hp": "77"})
    for _ in range(9):
        page.send("pass_time", how="next_round")
    assert json.loads(page.store["head/1"])["value"]["done"] == 10
    again = page.send("export_fight").reply["download"]["text"]
    assert "Already here" in page.send("fights").upload(again.encode()).said


def test_a_copy_that_lacks_old_steps_is_found_among_look_alikes():
    rules, cast, (hurt, *steps), done, *_ = small_fight(2)
    short = forged_save([rules, cast + hurt[2], steps, done - 1, None, 1]).encode()
    assert "Already here" in listing(first_release_store(4, alike=True)).upload(short).said


def test_a_backup_brings_back_a_fight_that_was_damaged_after_its_digest():
    records = listing(first_release_store(4, alike=True)).store | {"log/2/3": "{"}
    assert listing(records).upload(save(2)).said.startswith("Imported 1 fight")


def test_the_first_releases_export_is_known_in_its_store_among_look_alikes():
    records = json.loads((FROZEN / "store.json").read_bytes())
    copies = {
        key.replace("/", f"/{prefix}", 1): text
        for prefix in ("", "x", "y")
        for key, text in records.items()
        if key.startswith(("head/", "log/"))
    }
    page = listing(records | copies)
    assert "cache/digests" in page.store
    assert "Already here: 2 fights" in page.upload((FROZEN / "export.json").read_bytes()).said


def test_titles_after_an_import_are_those_after_a_reload():
    page = listing(first_release_store(2, alike=True))
    named = json.loads(forged_export([small_fight(8)]))["fights"][0] | {
        "name": "Brenna and Orc (2)"
    }
    page.upload(save(5))
    page.upload(forged_file(json.loads(forged_export()) | {"fights": [named]}).encode())
    numbers = [label.removeprefix("Brenna and Orc") for label in labels(page.upload(save(6)))]
    assert numbers == [" (5)", " (2)", " (4)", " (3)", ""]
    assert labels(listing(page.store)) == labels(page)


def test_records_that_go_ahead_of_the_answer_make_whole_fights(monkeypatch):
    monkeypatch.setattr(record_cache, "_CHARACTERS_AT_A_TIME", 100)
    page = Page().send("fights").upload(forged_export(map(small_fight, range(3))).encode())
    exported = json.loads(page.send("export").reply["download"]["text"])["fights"]
    assert [each["steps"] for each in exported] == [small_fight(n)[2] for n in range(3)]


def test_a_file_that_can_no_longer_be_read_is_asked_for_again(monkeypatch):
    monkeypatch.setattr(Attachment, "read", lambda _: None)
    assert "Pick it again" in new_fight().send("fights").upload(save(1)).said


def test_a_large_import_leaves_no_log_to_read_back():
    page = listing({}).upload(forged_export(map(small_fight, range(40))).encode())
    assert (page.said[:18], "poll" in page.dialog) == ("Imported 40 fights", False)
    page = listing(page.store)
    page.store.reads = 0
    assert "Already here" in page.upload(save(7)).said
    assert page.store.reads == 1
