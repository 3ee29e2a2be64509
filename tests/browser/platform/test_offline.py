import json
import struct

from playwright.sync_api import expect

from tests.browser.platform.scenes import (
    come_back_online,
    eventually,
    land_the_grab,
    reach_the_grab_roll,
    wait_until_stored_offline,
)
from tests.browser.table import Table


def test_both_games_play_after_the_server_stops_and_the_browser_restarts(
    new_phone, serve, tmp_path
):
    server = serve(prefix="/games/clinch/", cacheable=False)
    first_visit = new_phone(profile=tmp_path)
    page = Table(first_visit.new_page()).open(server.url).page
    expect(page.locator(".home .status")).to_have_text("Ready offline")
    wait_until_stored_offline(page)
    first_visit.close()
    server.stop()

    table = Table(new_phone(profile=tmp_path).new_page()).open(f"{server.url}?from=chat")
    expect(table.page.locator(".home .status")).to_have_text("Ready offline")
    link = land_the_grab(reach_the_grab_roll(table.start("AD&D"))).link()
    table.menu("New fight").sample("Anima")
    expect(table.screen).to_contain_text("Anima")
    assert table.odds() or table.prompt.count()

    table.open(f"{server.url}index.html#{link.partition('#')[2]}")
    expect(table.holds).to_contain_text("basic hold")


def test_a_first_download_that_was_cut_off_is_finished_later(page, server):
    server.faults = {"*/licenses.txt": "cut"}
    Table(page).open(server.url)
    eventually(page, lambda: "/licenses.txt" in [path.split("?")[0] for path in server.requests])
    gave_up = "async () => !(await navigator.serviceWorker.getRegistration())?.installing"
    eventually(page, lambda: page.evaluate(gave_up))
    expect(page.locator(".home .status")).to_have_count(0)

    server.faults = {}
    come_back_online(page)
    expect(page.locator(".home .status")).to_have_text("Ready offline")


def test_chromium_finds_it_installable_from_a_sub_path(new_phone, serve, tmp_path):
    server = serve(prefix="/games/clinch/")
    # Chromium installs nothing in a private profile, which is what a plain context is.
    context = new_phone(profile=tmp_path)
    page = Table(context.new_page()).open(server.url).page
    wait_until_stored_offline(page)

    session = context.new_cdp_session(page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    found = session.send("Page.getAppManifest")
    assert found["errors"] == []
    assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == server.url


def test_each_icon_is_the_size_that_it_claims(site):
    icons = json.loads((site / "manifest.webmanifest").read_text(encoding="utf-8"))["icons"]
    assert "maskable" in {icon.get("purpose") for icon in icons}
    for icon in [*icons, {"src": "icons/apple-180.png", "sizes": "180x180"}]:
        width, height = struct.unpack(">II", (site / icon["src"]).read_bytes()[16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_an_iphone_is_shown_the_steps_to_install(new_phone, server):
    context = new_phone(user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)")
    context.add_init_script("Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })")
    table = Table(context.new_page()).open(server.url).tap("Install Clinch")
    expect(table.dialog).to_contain_text("Add to Home Screen")
