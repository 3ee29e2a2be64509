"""Nothing typed is dropped without a question, and nothing else brings the question up."""

from playwright.sync_api import expect

from tests.browser.screens import fights
from tests.browser.table import FOLLOW_LINK

OGRE = "Ogre: AC 5; HD 4; hp 19; THAC0 17"


def keep_editing(table):
    table.tap("Keep editing", table.warning)
    expect(table.warning).to_have_count(0)
    return table


def test_every_way_out_of_a_form_asks_first(table):
    page, other = table.page, fights.anima().to_link()
    table.load(fights.adnd("basic")).open_card("Orc").fill("Name", "Ogre")
    ways = [
        table.close,
        lambda: page.keyboard.press("Escape"),
        lambda: page.locator(".scrim").dispatch_event("click"),
        lambda: page.evaluate("history.back()"),
        lambda: page.evaluate("history.back()"),
        table.undo,
        table.next_round,
        lambda: table.tap("Log", table.bar),
        lambda: table.tap("Share", table.bar),
        lambda: table.tap("Remove"),
        lambda: page.evaluate(FOLLOW_LINK, other),
    ]
    for leave in ways:
        leave()
        expect(keep_editing(table).dialog.get_by_label("Name", exact=True)).to_have_value("Ogre")
    unload = "dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    assert not page.evaluate(unload)
    table.submit()
    assert page.evaluate(unload)
    expect(table.holds).to_contain_text("Brenna has Ogre in a basic hold")
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 1")

    table.open_card("Ogre").fill("Name", "Troll").next_round().tap("Discard", table.warning)
    expect(page.get_by_role("heading", level=1)).to_have_text("Round 2")
    assert table.names() == ["Brenna", "Ogre"]


def test_a_paste_is_guarded_until_it_is_added(table):
    table.load(fights.adnd()).tap("Add a fighter").tap("Paste").fill("Stat blocks", OGRE).submit()
    keep_editing(table.next_round()).fill("Name", "Grok")
    keep_editing(table.tap("Back")).fill("Name", "Ogre").tap("Back")
    expect(keep_editing(table.close()).dialog.get_by_label("Stat blocks")).to_have_value(OGRE)
    assert table.submit().submit().names() == ["Brenna", "Orc", "Ogre"]


def test_no_question_is_asked_when_nothing_would_be_lost(table):
    table.load(fights.adnd("basic")).open_card("Orc")
    expect(table.fill("Name", "Ogre").fill("Name", "Orc").close().dialog).to_have_count(0)
    table.tap("Forecast").dialog.locator("select").first.select_option(index=1)
    expect(table.settle().close().dialog).to_have_count(0)


def test_a_form_outlives_a_change_in_another_tab(table):
    table.load(fights.adnd("basic")).open_card("Orc").fill("Name", "Ogre")
    with table.page.context.new_page() as second:
        type(table)(second).open(table.page.url).next_round()
    expect(table.warning).to_contain_text("changed in another tab")
    expect(keep_editing(table).dialog.get_by_label("Name", exact=True)).to_have_value("Ogre")
