"""Cleared, damaged and lost storage, and long work, in a real browser."""

import json

import pytest
from playwright.sync_api import expect

from clinch import Encounter
from tests.browser.platform.scenes import expect_round, in_a_fight, stored

IN_THE_STORE = """async (work) => {
  const opening = indexedDB.open("clinch");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const writing = opening.result.transaction("records", "readwrite");
  const store = writing.objectStore("records");
  if (work === "clear") store.clear();
  else for (const key of [0, "head/odd", "table/roster"]) store.put({ size: 1n }, key);
  await new Promise((resolve) => (writing.oncomplete = resolve));
  opening.result.close();
}"""
LOSE_CONNECTION = """() => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("lost", "UnknownError"); };
}"""
# The worker does the real work, but the page hears it only when the test lets it.
HOLD_BACK = """() => {
  const post = self.postMessage.bind(self);
  const held = [];
  self.postMessage = (message) => held.push(message);
  self.sayWorking = () => {
    const reports = held.filter(({ type }) => type === "working");
    if (reports.length) post(reports.findLast(({ label }) => label.startsWith("Checking")));
    return reports.length;
  };
}"""


@pytest.fixture
def context(new_phone):
    return new_phone(service_workers="block")


def test_a_fight_outlasts_clearing_damage_and_a_lost_connection(page, server):
    table = in_a_fight(page, server.url).next_round()
    page.evaluate(IN_THE_STORE, "clear")
    expect_round(table.next_round(), 3)
    expect(table.message).to_contain_text("saved 1 fight again")

    table.load(Encounter.new("anima"))
    page.evaluate(IN_THE_STORE, "damage")
    table.reload()
    page.evaluate(LOSE_CONNECTION)
    with page.expect_download() as download:
        table.menu("Saved fights").tap("Export everything")
    assert len(json.loads(download.value.path().read_bytes())["fights"]) == 1
    expect(table.message).to_contain_text("lacks 2 fights")

    table.reload().menu("Saved fights").tap("Brenna and Orc")
    expect_round(table.next_round(), 4)


def test_long_work_shows_outlasts_the_watchdog_and_can_be_cancelled(page, server):
    fight = Encounter.new("adnd")
    fight.add("Ann")
    for _ in range(100):
        fight.next_round()
    file = {"name": "a.json", "mimeType": "text/json", "buffer": fight.to_json().encode()}
    page.clock.install()
    table = in_a_fight(page, server.url).next_round().menu("Saved fights")
    saved, (worker,) = stored(page), page.workers
    worker.evaluate(HOLD_BACK)
    table.dialog.locator("input[type=file]").set_input_files(file)
    progress = page.get_by_role("complementary", name="Progress")
    expect(progress).to_be_visible()
    for _ in range(3):
        assert worker.evaluate("sayWorking()")
        expect(progress).to_contain_text("Checking the fight")
        page.clock.run_for(40_000)
    expect(table.message).to_have_count(0)

    progress.get_by_role("button", name="Cancel").click()
    expect(table.message).to_contain_text("Nothing has changed")
    expect(progress).to_have_count(0)
    assert stored(page) == saved
    table.dialog.locator("input[type=file]").set_input_files(file)
    expect(table.message).to_contain_text("Imported 1 fight")
    expect_round(table.close().next_round(), 3)
