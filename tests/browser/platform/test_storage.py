import json

import pytest
from playwright.sync_api import expect

from clinch import Encounter
from tests.browser.platform.scenes import (
    banner,
    crash_python,
    expect_round,
    in_a_fight,
    land_the_grab,
    reach_the_grab_roll,
    stored,
)
from tests.browser.table import Table

# As a tab that the phone has frozen: it hears nothing of other tabs.
DEAF = "BroadcastChannel.prototype.postMessage = () => {}"
# While `window.fault` is set, the named method throws, after `spared` calls.
FAULTS = """
for (const owner of [IDBFactory, IDBObjectStore]) {
  for (const method of ["open", "getAll", "put"]) {
    const real = owner.prototype[method];
    if (!real) continue;
    owner.prototype[method] = function (...args) {
      if (window.fault?.method === method && !(window.fault.spared-- > 0)) {
        throw new DOMException("refused", window.fault.name);
      }
      return real.apply(this, args);
    };
  }
}
"""
FULL = "window.fault = { method: 'put', name: 'QuotaExceededError' }"
BLOCKED = "window.fault = { method: 'open', name: 'SecurityError' }"
UNREADABLE = "window.fault = { method: 'getAll', name: 'UnknownError' }"
MENDED = "window.fault = undefined"


@pytest.fixture
def context(new_phone):
    context = new_phone(service_workers="block")
    context.add_init_script(FAULTS)
    return context


def test_a_tap_in_one_tab_shows_in_the_other(context, server):
    first = in_a_fight(context.new_page(), server.url)
    second = Table(context.new_page()).open(server.url)
    first.next_round()
    expect_round(second, 2)
    second.settle().next_round()
    expect_round(first, 3)


def test_a_tab_that_missed_a_change_has_its_tap_refused_and_overwrites_nothing(context, server):
    context.add_init_script(DEAF)
    first = reach_the_grab_roll(in_a_fight(context.new_page(), server.url))
    second = Table(context.new_page()).open(server.url)
    land_the_grab(first)

    second.roll(1)
    expect(second.message).to_be_visible()
    expect(second.holds).to_contain_text("basic hold")
    expect(first.reload().holds).to_contain_text("basic hold")


def test_a_full_disk_warns_outlasts_a_crash_and_catches_up(page, server):
    table = reach_the_grab_roll(in_a_fight(page, server.url))
    saved = stored(page)
    page.evaluate(f"{FULL}; fault.spared = 1")
    land_the_grab(table)
    expect(banner(page, "Storage is full")).to_be_visible()
    assert stored(page) == saved, "half of an answer was saved"

    crash_python(page)
    table.next_round()
    expect(table.holds).to_contain_text("basic hold")
    expect(banner(page, "Storage is full")).to_be_visible()

    page.evaluate(MENDED)
    table.next_round()
    expect(banner(page, "Storage is full")).to_have_count(0)
    expect_round(table.reload(), 2)
    expect(table.holds).to_contain_text("basic hold")


def test_with_storage_blocked_the_fight_goes_on_and_can_be_exported(context, page, server):
    context.add_init_script(BLOCKED)
    table = land_the_grab(reach_the_grab_roll(in_a_fight(page, server.url)))
    warning = banner(page, "cannot use the browser's storage")
    with page.expect_download() as download:
        table.tap("Export", warning)
    exported = json.dumps(json.loads(download.value.path().read_bytes()), ensure_ascii=False)
    assert all(name in exported for name in table.names())
    expect(warning).to_be_visible()


def test_an_unsaved_tab_neither_overwrites_another_nor_forgets_its_own_fight(context, server):
    unsaved = reach_the_grab_roll(in_a_fight(context.new_page(), server.url))
    other = Table(context.new_page()).open(server.url)
    unsaved.page.evaluate(FULL)
    land_the_grab(unsaved)
    other.roll(1)
    saved = stored(other.page)

    unsaved.page.evaluate(MENDED)
    expect_round(unsaved.next_round(), 2)
    expect(unsaved.holds).to_contain_text("basic hold")
    expect(unsaved.button("Export")).to_be_visible()
    assert stored(other.page) == saved


def test_saves_that_could_not_be_read_are_not_written_over(context, page, server):
    in_a_fight(page, server.url).next_round()
    saved = stored(page)
    blind = context.new_page()
    blind.add_init_script(UNREADABLE)
    in_a_fight(blind, server.url)
    expect(banner(blind, "nothing is being saved")).to_be_visible()
    assert stored(page) == saved


# As a real disk fills: the browser aborts the transaction, some way into a long write.
FILLS_LATE = """() => {
  const { put } = IDBObjectStore.prototype;
  let room = 700;
  IDBObjectStore.prototype.put = function (...given) {
    const request = put.apply(this, given);
    if (--room !== 0) return request;
    const error = new DOMException("full", "QuotaExceededError");
    request.addEventListener("success", () => {
      Object.defineProperty(this.transaction, "error", { value: error }).abort();
    });
    return request;
  };
}"""


def test_a_long_import_is_stored_whole_or_not_at_all(page, server):
    fight = Encounter.new("adnd")
    fight.add("Ann")
    for _ in range(1200):
        fight.next_round()
    file = {"name": "a.json", "mimeType": "text/json", "buffer": fight.to_json().encode()}
    table = in_a_fight(page, server.url).menu("Saved fights")
    saved = stored(page)
    page.evaluate(FILLS_LATE)
    table.dialog.locator("input[type=file]").set_input_files(file)
    expect(banner(page, "Storage is full")).to_be_visible()
    assert stored(page) == saved

    table.settle().tap("Ann")
    expect(banner(page, "Storage is full")).to_have_count(0)
    expect_round(table.reload(), 1201)
