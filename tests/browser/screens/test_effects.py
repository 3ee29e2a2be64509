"""Effects on the real page: the tap budget, and a label that stays text."""

from playwright.sync_api import expect

from tests.browser.audit import accessibility_faults
from tests.browser.screens import fights


def test_an_effect_on_a_whole_side(table):
    table.load(fights.nine())
    before = table.taps
    table.menu("Effects").tap("Haste", table.dialog)
    assert table.taps - before <= 4
    expect(table.page.locator(".lineup").get_by_text("Haste")).to_have_count(4)

    table.menu("Effects").fill("Name", "<i>Hex</i>").tap("The foes", table.dialog)
    assert accessibility_faults(table.page) == []
    table.tap("Add your own", table.dialog)
    expect(table.page.locator(".lineup").get_by_text("<i>Hex</i>")).to_have_count(5)
