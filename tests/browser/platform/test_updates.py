import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.platform.scenes import (
    NEXT_RELEASE_GREETING,
    banner,
    come_back_online,
    crash_python,
    eventually,
    expect_round,
    in_a_fight,
    land_the_grab,
    reach_the_grab_roll,
    release_of_page,
    release_of_site,
    wait_until_stored_offline,
)
from tests.browser.table import Table

READY = "A new version is ready"
TRY_TO_UPDATE = """async () => {
  const { installing } = await (await navigator.serviceWorker.ready).update();
  while (installing.state === "installing") await new Promise((r) => setTimeout(r, 20));
  return installing.state;
}"""
CACHED_WHEELS = """async () => {
  const names = await caches.keys();
  const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
  return keys.flat().filter((request) => request.url.includes("clinch_referee")).length;
}"""


@pytest.fixture
def server(serve):
    """With no HTTP cache, a file is either in the service worker's cache or asked for."""
    return serve(prefix="/clinch/", cacheable=False)


def greetings(page):
    """Grows each time that this page starts the next release's wheel."""
    heard = []
    page.on("console", lambda line: line.text == NEXT_RELEASE_GREETING and heard.append(line))
    return heard


def accept_update(table):
    with table.page.expect_event("load"):
        table.button("Update").click()
    return table.settle()


def test_an_update_asks_before_it_discards_a_form(page, server, next_site):
    table = in_a_fight(page, server.url)
    wait_until_stored_offline(page)
    table.tap("Add a fighter").tap("Paste").fill("Stat blocks", "Ogre: AC 5")
    server.root = next_site
    come_back_online(page)
    table.tap("Update", page.locator(".banners")).tap("Keep editing", table.warning)
    expect(table.dialog.get_by_label("Stat blocks")).to_have_value("Ogre: AC 5")
    table.tap("Update", page.locator(".banners"))
    with page.expect_event("load"):
        table.button("Discard", table.warning).click()
    assert release_of_page(page) == release_of_site(next_site)


def test_an_update_in_mid_roll_waits_for_the_word_and_keeps_the_runtime(page, server, next_site):
    heard = greetings(page)
    table = reach_the_grab_roll(in_a_fight(page, server.url))
    question, old_release = table.question.inner_text(), release_of_page(page)
    wait_until_stored_offline(page)
    page.evaluate("caches.open('another-app').then((cache) => cache.put('/x', new Response()))")

    server.root = next_site
    server.requests.clear()
    come_back_online(page)
    expect(banner(page, READY)).to_be_visible()
    assert [path for path in server.requests if "/runtime/" in path] == []
    server.stop()
    table.reload()
    assert (release_of_page(page), heard) == (old_release, [])

    accept_update(table)
    assert release_of_page(page) == release_of_site(next_site) != old_release
    assert len(heard) == 1
    assert table.question.inner_text() == question
    land_the_grab(table)
    expect(banner(page, READY)).to_have_count(0)
    eventually(page, lambda: page.evaluate(CACHED_WHEELS) == 1)
    assert page.evaluate("caches.has('another-app')")


def test_an_update_that_does_not_arrive_whole_leaves_the_old_release(
    page, server, site, next_site, tmp_path
):
    heard = greetings(page)
    table = in_a_fight(page, server.url)
    old_release = release_of_page(page)
    wait_until_stored_offline(page)

    server.root = next_site
    for fault in ("cut", "index", "missing"):
        server.faults = {"*/clinch_referee-*": fault}
        assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    server.faults = {}
    half_deployed = shutil.copytree(next_site, tmp_path / "half-deployed")
    shutil.copy(site / "index.html", half_deployed)
    server.root = half_deployed
    assert page.evaluate(TRY_TO_UPDATE) == "redundant"
    server.stop()
    expect_round(table.reload().next_round(), 2)
    assert (release_of_page(page), heard) == (old_release, [])
    expect(banner(page, READY)).to_have_count(0)

    server.root = next_site
    server.start()
    come_back_online(page)
    expect_round(accept_update(table), 2)
    assert len(heard) == 1


def test_an_update_applies_by_itself_between_fights(page, server, next_site):
    Table(page).open(server.url)
    wait_until_stored_offline(page)
    server.root = next_site
    come_back_online(page)
    mark = page.locator("meta[name=clinch-release]")
    expect(mark).to_have_attribute("content", release_of_site(next_site))


def test_a_second_tab_keeps_its_whole_release_until_it_too_updates(context, server, next_site):
    first = in_a_fight(context.new_page(), server.url)
    wait_until_stored_offline(first.page)
    second = Table(context.new_page()).open(server.url)
    heard, old_release = greetings(second.page), release_of_page(second.page)

    server.root = next_site
    come_back_online(first.page)
    accept_update(first)
    server.stop()
    # A restart makes the old tab fetch its worker and its wheel again.
    crash_python(second.page)
    second.next_round()
    expect_round(second.next_round(), 2)
    assert (release_of_page(second.page), heard) == (old_release, [])

    expect_round(accept_update(second), 2)
    assert len(heard) == 1
