"""What phones and hosts do differently. Chromium stands in for them, with their quirks mocked."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.screens import fights
from tests.browser.table import Table

INSTALLED_ON_AN_IPAD = """
const quirks = { maxTouchPoints: 5, standalone: true, canShare: () => true };
for (const [key, value] of Object.entries(quirks)) {
  Object.defineProperty(navigator, key, { value });
}
window.refusals = [];
navigator.share = async ({ files }) => {
  if (refusals.length) throw new DOMException("", refusals.shift());
  window.shared = await files[0].text();
};
"""
SAFARI = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Safari/605.1.15"
# Pyodide compiles a small wasm-gc module unless it believes that it is on iOS.
WATCH_WORKER = """
Object.defineProperty(navigator, "platform", { value: "MacIntel" });
self.triedWasmGc = false;
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (...call) => ((self.triedWasmGc = true), Reflect.apply(...call)),
});
"""
RAISE_KEYBOARD = """([height, offsetTop]) => {
  for (const [key, value] of Object.entries({ height, offsetTop })) {
    Object.defineProperty(visualViewport, key, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event("resize"));
}"""


def on_a_mac_or_an_ipad(new_phone, server, script=""):
    def watched(route):
        response = route.fetch()
        route.fulfill(response=response, body=WATCH_WORKER + response.text())

    context = new_phone(service_workers="block", user_agent=SAFARI)
    context.add_init_script(script)
    context.route("**/worker-*.js", watched)
    return Table(context.new_page()).open(server.url)


def test_an_installed_ipad_has_the_crash_guard_and_exports_by_the_share_sheet(new_phone, server):
    table = on_a_mac_or_an_ipad(new_phone, server, INSTALLED_ON_AN_IPAD)
    page = table.page
    assert page.workers[0].evaluate("triedWasmGc") is False

    table.load(fights.adnd()).menu("Saved fights")
    page.evaluate("refusals.push('AbortError', 'NotAllowedError')")
    expect(table.tap("Export").message).to_contain_text("The file was not saved.")
    table.tap("Export").tap("Save it", table.warning)
    shared = page.wait_for_function("() => window.shared").json_value()
    assert "clinch-export" in json.loads(shared).values()


def test_a_mac_keeps_wasm_gc(new_phone, server):
    assert on_a_mac_or_an_ipad(new_phone, server).page.workers[0].evaluate("triedWasmGc") is True


def test_save_and_the_field_stay_above_a_keyboard_that_covers_the_page(page, server):
    page.set_viewport_size({"width": 390, "height": 664})
    table = Table(page).open(server.url).load(fights.adnd())
    field = table.open_card("Orc").dialog.get_by_label("Dexterity")
    field.focus()
    page.evaluate(RAISE_KEYBOARD, [340, 60])
    save, box = table.dialog.locator(".dialog-foot .main").bounding_box(), field.bounding_box()
    assert 60 <= box["y"] < box["y"] + box["height"] <= save["y"] <= 60 + 340 - save["height"]
    page.evaluate(RAISE_KEYBOARD, [664, 0])
    assert page.locator("#app").bounding_box() == {"x": 0, "y": 0, "width": 390, "height": 664}


def test_one_back_leaves_the_app_after_sheets_and_links(page, server):
    page.goto(f"{server.url}licenses.txt")
    table = Table(page).open(server.url).load(fights.adnd())
    table.tap("Log").close().menu("House rules").submit().tap("Menu").reload()
    page.go_back()
    expect(page).to_have_url(f"{server.url}licenses.txt")


@pytest.mark.parametrize("prefix", ["/", "/games/clinch/"])
def test_the_not_found_page_leads_to_the_app_from_any_depth(page, serve, prefix):
    server = serve(prefix=prefix)
    for path in ("lost", "a/b/c/", "a//b/c.html"):
        assert page.goto(f"{server.url}{path}#link").status == 404
        expect(page.get_by_role("link")).to_have_attribute("href", f"{server.url}#link")
