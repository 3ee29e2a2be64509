"""The dock on a phone: as many moves as fit, at a height that picking does not change."""

from playwright.sync_api import expect

from tests.app.page import Page
from tests.browser.audit import hidden_parts, resize
from tests.browser.screens import fights

CUT_SHORT = """(parts) => parts.filter((each) => each.checkVisibility())
  .filter((one) => one.scrollHeight > one.clientHeight + 1 || one.scrollWidth > one.clientWidth)
  .map((each) => each.textContent)"""


def test_more_starts_where_the_dock_stops_as_the_screen_grows_and_shrinks(table):
    link, page = fights.anima("mostly").to_link(), table.page
    labels = [move["label"] for move in Page().send("open_link", text=link).moves]
    resize(page, 390, 664)
    table.load(fights.anima("mostly"))
    page.reload()  # so that it has never had room for more
    assert table.settle().page.locator(".dock .move").count() == 3
    for width, height, fit in (390, 664, 3), (390, 844, 5), (1024, 768, 9), (390, 664, 3):
        resize(page, width, height)
        shown = page.locator(".dock .move:visible .label")
        expect(shown).to_have_text(labels[:fit])
        assert not hidden_parts(shown)
        expect(page.locator(".more-moves .does:visible")).to_contain_text(
            [*labels, "Other action"][fit]
        )
        listed = table.more().dialog.locator(".move .label")
        expect(listed).to_have_text(labels[fit:] + labels[:fit])
        table.close()


def test_nothing_moves_or_is_cut_short_as_fighters_and_options_are_picked(table):
    resize(table.page, 390, 664)
    fight, dock = fights.nine(), table.page.locator(".dock")
    table.load(fight)
    place = dock.bounding_box()
    assert place["height"] <= 190
    for name in fight.names:
        table.actor(name)
        assert dock.bounding_box() == place
        assert dock.locator(".label, .does").evaluate_all(CUT_SHORT) == []

    table.load(fights.counterattack())
    opening = table.button("Counterattack")
    place = opening.bounding_box()
    assert table.touch(opening).button("Counterattack").bounding_box() == place

    table.load(fights.anima()).more()
    option = table.button("Grandstand")
    place = option.bounding_box()
    expect(table.touch(option).button("Do damage")).to_have_attribute("aria-pressed", "true")
    assert option.bounding_box() == place
