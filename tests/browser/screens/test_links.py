"""A fight travels by link: between browsers, to and from CPython, and as a QR code."""

import base64

from playwright.sync_api import expect

from clinch import Encounter
from tests.browser.screens import fights
from tooling.shell import WEB

DECODE_QR = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data, width, height } = canvas.getImageData(0, 0, image.width, image.height);
  return jsQR(data, width, height)?.data;
}"""


def test_a_link_gives_a_fresh_profile_the_same_state_and_odds(table, newcomer):
    table.load(fights.anima()).move("Trap").roll(85, 10, 9, 4)
    newcomer.open(table.link())
    assert newcomer.page.url == table.page.url
    situations = [each.page.locator(".situation").inner_text() for each in (table, newcomer)]
    assert "mostly immobilized" in situations[0]
    assert situations[1] == situations[0]
    assert newcomer.odds() == table.odds()


def test_a_link_goes_from_cpython_to_an_open_tab_and_back_in_mid_roll(table):
    fight = fights.adnd("basic")
    fight.play("Brenna", "wrestle", "Orc")
    fight.answer(12)
    expect(table.load(fight).question).to_contain_text("Orc rolls a d20")
    assert "#" not in table.page.url

    table.roll(2).actor("Orc").move("Wrestle")
    back = Encounter.from_link(table.link())
    assert back.holds == [("Brenna", "Orc", "lock")]
    assert back.prompt.kind == "dice"


def test_paste_link_takes_a_mangled_link_and_replaces_nothing(table):
    link = f"{table.page.url}#{fights.anima('fully').to_link()}"
    table.load(fights.adnd(names=("Ysolde", "Troll"))).menu("Paste link")
    table.fill("Link", link[:-12]).submit()
    expect(table.dialog.get_by_role("alert")).to_contain_text("cut short")

    table.fill("Link", f"<{link[:70]}\n{link[70:]}>.").submit()
    expect(table.holds).to_contain_text("fully immobilized")
    assert table.menu("Saved fights").tap("Ysolde").names() == ["Ysolde", "Troll"]


def test_the_qr_code_decodes_to_the_link(table):
    table.load(fights.adnd("secure")).tap("Share")
    picture = table.dialog.get_by_role("img", name="QR code").screenshot()
    table.page.evaluate((WEB / "node_modules/jsqr/dist/jsQR.js").read_text(encoding="utf-8"))
    decoded = table.page.evaluate(DECODE_QR, base64.b64encode(picture).decode())
    assert decoded == table.dialog.get_by_label("Link", exact=True).input_value()
    assert Encounter.from_link(decoded).holds == [("Brenna", "Orc", "secure")]


def test_a_shared_card_opens_as_a_snapshot(table):
    table.load(fights.adnd("lock")).menu("Player's card").tap("Orc").tap("Share this card")
    link = table.dialog.get_by_label("Link", exact=True).input_value()
    table.close().menu("New fight").open(link)
    expect(table.dialog).to_contain_text("Brenna has Orc in a lock")
    expect(table.dialog).to_contain_text("snapshot from round 1")


def test_send_hands_the_link_to_the_systems_share_sheet(table):
    table.page.evaluate("navigator.share = async (data) => { window.shared = data; }; 0")
    table.load(fights.adnd("lock")).tap("Share").tap("Send")
    shared = table.page.evaluate("delete navigator.share, window.shared")
    assert Encounter.from_link(shared["url"]).holds == [("Brenna", "Orc", "lock")]


def test_copy_works_where_the_clipboard_api_is_refused(table):
    table.page.evaluate("navigator.clipboard.writeText = () => Promise.reject(new Error()); 0")
    table.load(fights.adnd("pin")).tap("Share").tap("Copy link")
    copied = table.page.evaluate(
        "delete navigator.clipboard.writeText, navigator.clipboard.readText()"
    )
    assert Encounter.from_link(copied).holds == [("Brenna", "Orc", "pin")]
