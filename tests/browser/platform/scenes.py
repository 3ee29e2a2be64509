"""Steps that the platform's tests share."""

import re

from playwright.sync_api import expect

from tests.browser.table import Table

NEXT_RELEASE_GREETING = "This is the next release's wheel"
# The page's own instance of the bridge: the same address gives the same module.
BRIDGE = """(await import(document.querySelector('script[src*="/bridge-"]').src))"""


def in_a_fight(page, url):
    return Table(page).open(url).start("AD&D")


def reach_the_grab_roll(table):
    return table.move("Grab").choose("Pass")


def land_the_grab(table):
    table.roll(20)
    expect(table.holds).to_contain_text("basic hold")
    return table


def expect_round(table, number):
    expect(table.screen.get_by_role("heading", level=1)).to_contain_text(f"Round {number}")


def banner(page, text):
    return page.locator(".banners .notice", has_text=text)


def eventually(page, condition):
    """Wait for something that no locator shows. A busy machine gets a minute."""
    for _ in range(600):
        if condition():
            return
        page.wait_for_timeout(100)
    raise AssertionError("it never happened")


def wait_until_stored_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")


def stored(page, database="clinch", store="records"):
    """What a store of IndexedDB holds; anything but a text is given as True."""
    script = """async ([database, store]) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = resolve));
      const opening = indexedDB.open(database);
      await done(opening);
      const all = opening.result.transaction(store).objectStore(store).getAll();
      await done(all);
      opening.result.close();
      return all.result.map((value) => (typeof value === "string" ? value : true));
    }"""
    return page.evaluate(script, [database, store])


def come_back_online(page):
    page.evaluate("dispatchEvent(new Event('online'))")


def release_of_page(page):
    return page.locator("meta[name=clinch-release]").get_attribute("content")


def release_of_site(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    return re.search(r'name="clinch-release" content="(\w+)"', page)[1]


def crash_python(page):
    """Make the worker die on the next request that it gets. A slice of advice is not one."""
    (worker,) = page.workers
    worker.evaluate("""() => {
      const answer = self.onmessage;
      const die = () => reportError(new RangeError("Out of memory"));
      self.onmessage = (event) => (JSON.parse(event.data).advise ? answer(event) : die());
    }""")
