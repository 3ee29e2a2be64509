import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.platform.scenes import (
    BRIDGE,
    banner,
    crash_python,
    eventually,
    expect_round,
    in_a_fight,
    land_the_grab,
    reach_the_grab_roll,
    stored,
    wait_until_stored_offline,
)
from tests.browser.table import Table


@pytest.fixture
def online_page(new_phone):
    """A page whose every file comes from the server."""
    return new_phone(service_workers="block").new_page()


def test_each_failed_download_is_named_and_a_waiting_tap_outlasts_the_retries(online_page, serve):
    server = serve(cacheable=False)
    failures = [
        ("*/worker-*.js", "missing", "Part of Clinch could not be downloaded"),
        ("*.wasm", "missing", "(pyodide.asm.wasm). The server answered 404"),
        ("*.wasm", "index", "(pyodide.asm.wasm). The server sent a damaged"),
        ("*.mjs", "missing", "(pyodide.asm.mjs)"),
        ("*/python_stdlib.*", "cut", "(python_stdlib.zip.zlib). The connection broke off"),
        ("*/clinch_referee-*", "missing", "Could not download the rules"),
    ]
    table = Table(online_page)
    for index, (pattern, fault, message) in enumerate(failures):
        server.faults = {pattern: fault}
        if index == 0:
            online_page.goto(server.url)
            table.game("AD&D").get_by_role("button").last.click()
        else:
            table.button("Retry").click()
        expect(banner(online_page, "could not start")).to_contain_text(message)

    server.faults = {}
    table.button("Retry").click()
    expect(online_page.locator(".fighter").first).to_be_visible()
    expect(banner(online_page, "could not start")).to_have_count(0)


def test_a_slow_line_shows_progress_and_only_silence_is_a_failure(online_page, server):
    server.faults = {"*.wasm": "slow"}
    online_page.clock.install()
    online_page.goto(server.url)
    online_page.evaluate(f"""async () => {{
      window.phases = new Set();
      {BRIDGE}.subscribe((status) => {{ window.latest = status; phases.add(status.phase); }});
    }}""")
    for tenths in (1, 2, 3, 4):
        # Bytes that come within 100 ms of a report are not reported, so let other files finish.
        before = None
        while before != (before := online_page.evaluate("latest.progress")):
            online_page.wait_for_timeout(300)
        server.let_through(tenths)
        online_page.wait_for_function("(before) => latest.progress > before", arg=before)
        online_page.clock.run_for(15_000)
    assert online_page.evaluate("[...phases]") == ["loading"]
    assert online_page.evaluate("latest.progress") < 0.6

    online_page.wait_for_timeout(200)
    online_page.clock.run_for(31_000)
    expect(banner(online_page, "stalled")).to_be_visible()
    server.let_through(10)
    expect(banner(online_page, "stalled")).to_have_count(0)
    Table(online_page).settle().start("AD&D")


def test_micropip_installs_once_and_the_next_launch_needs_no_wheel(online_page, serve):
    server = serve(cacheable=False)
    server.faults = {"*.wasm": "untyped"}
    table = in_a_fight(online_page, server.url)
    wheels = {path.rsplit("/", 1)[1].split("-")[0] for path in server.requests if ".whl" in path}
    assert {"micropip", "pydantic", "pydantic_core", "clinch_referee"} <= wheels
    eventually(online_page, lambda: stored(online_page, "clinch-installed", "copies"))

    server.faults = {"*.whl*": "missing"}
    expect_round(table.reload().next_round(), 2)


def test_a_whole_visit_asks_nothing_of_another_origin_or_path(new_phone, serve, tmp_path):
    server = serve(prefix="/games/clinch/")
    # A private profile's HTTP cache is too small for the interpreter.
    context = new_phone(profile=tmp_path)
    page = context.new_page()
    addresses = []
    context.on("request", lambda request: addresses.append(request.url))
    land_the_grab(reach_the_grab_roll(in_a_fight(page, server.url))).link()
    wait_until_stored_offline(page)

    assert any(address.endswith(".wasm") for address in addresses)
    assert [address for address in addresses if not address.startswith(server.url)] == []
    runtime = [path for path in server.requests if "/runtime/" in path]
    assert len(runtime) == len(set(runtime)), "the offline copy downloaded the runtime again"


def test_a_crashed_worker_refuses_that_tap_and_the_fight_goes_on(page, server):
    table = reach_the_grab_roll(in_a_fight(page, server.url))
    question = table.question.inner_text()
    crash_python(page)

    table.roll(20)
    expect(table.message).to_contain_text("Out of memory")
    assert table.question.inner_text() == question
    land_the_grab(table)


def test_a_page_without_a_secure_context_still_plays_and_saves(context, page, server):
    # What a phone lacks when it reaches a laptop over plain HTTP.
    context.add_init_script("""
      for (const name of ["serviceWorker", "clipboard", "locks", "wakeLock", "storage", "share"]) {
        delete Navigator.prototype[name];
      }
      delete Crypto.prototype.subtle;
      delete Crypto.prototype.randomUUID;
      delete window.caches;
    """)
    table = reach_the_grab_roll(in_a_fight(page, server.url))
    assert land_the_grab(table.reload()).link().startswith(f"{server.url}#")


# Stands before Pyodide's script, so it runs while the loader's own fetches are being answered.
FETCHES_MEANWHILE = """
import create from "./real.mjs";
export default async (settings) => {
  const response = await fetch(new URL("../../manifest.webmanifest", import.meta.url));
  globalThis.meanwhile = await response.text();
  return create(settings);
};
"""


def test_a_download_that_begins_while_the_interpreter_starts_is_whole(
    online_page, serve, site, tmp_path
):
    root = shutil.copytree(site, tmp_path / "site")
    script = next(root.rglob("pyodide.asm.mjs"))
    script.rename(script.with_name("real.mjs"))
    script.write_text(FETCHES_MEANWHILE, encoding="utf-8")
    server = serve(root, cacheable=False)
    in_a_fight(online_page, server.url)
    (worker,) = online_page.workers
    assert worker.evaluate("meanwhile") == (root / "manifest.webmanifest").read_text("utf-8")
    assert len([path for path in server.requests if path.endswith((".wasm", ".zlib"))]) == 2
