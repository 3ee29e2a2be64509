"""An author changes two numbers and shares them. Another table adopts them."""

from playwright.sync_api import expect

from clinch import Encounter
from tests.browser.table import Table, starting

NAME = "<b>Ours</b> & <img src=x>"
SHORT_PHONE = {"width": 390, "height": 664}


def held():
    fight = Encounter.new("adnd")
    for name in ("Bo", "Ann"):
        fight.add(name, thac0=20, ac=10, hp=10, strength=10, dexterity=10, weapon="dagger")
    fight.set_hold("Ann", "Bo", "basic")
    return fight


def expect_odds(table, attack, break_free):
    table.actor("Bo")
    expect(table.tile("Attack").locator(".chance")).to_have_text(starting(attack))
    expect(table.tile("Break free").locator(".chance")).to_have_text(starting(break_free))


def test_an_author_shares_two_numbers_and_another_table_gets_the_odds(new_phone, server):
    author, reader = (
        Table(new_phone(viewport=SHORT_PHONE).new_page()).open(server.url).load(held())
        for _ in range(2)
    )
    author.actor("Bo").menu("House rules")
    author.touch(author.dialog.locator("summary", has_text=starting("Holds")))
    author.fill("Attack within a hold", 2).fill("Break a basic hold", 6)
    author.page.keyboard.press("Tab")
    comparison = author.settle().dialog.get_by_role("group", name="What it changes")
    expect(comparison).to_contain_text("From the rules in force to these.")
    expect(comparison.locator(".shift").first).to_contain_text("→")
    author.tap("Share these rules").fill("Name for this set of house rules", NAME)
    author.submit()
    expect(author.dialog.get_by_role("img", name="QR code")).to_be_visible()
    link = author.dialog.get_by_label("Link", exact=True).input_value()
    assert len(link.partition("#")[2]) < 120

    # THAC0 20 hits AC 10 on 6 or more at +4. At +3, a d20 beats another in 247 of 400 throws.
    expect_odds(reader, "75%", "62%")
    reader.open(link)
    expect(reader.dialog.get_by_role("heading", name=NAME)).to_be_visible()
    expect(reader.dialog.locator("img")).to_have_count(0)
    rows = reader.dialog.locator("tbody tr")
    expect(rows.locator("th, td")).to_have_text(
        ["Attack within a hold", "+4", "+2", "Break a basic hold", "+3", "+6"]
    )
    # At +2 it takes 8 or more. At +6, the d20 wins 295 of 400.
    expect_odds(reader.tap("Play by it"), "65%", "74%")
    expect_odds(reader.reload(), "65%", "74%")

    reader.menu("Rulebook")
    reader.page.emulate_media(media="print")
    expect(reader.dialog.get_by_text(f"House rules: {NAME}")).to_be_visible()
    expect(rows.first).to_be_visible()
    reader.page.emulate_media(media="screen")
    reader.close().menu("New fight")
    reader.touch(reader.game("AD&D").get_by_role("button").first)
    reader.tap(NAME)
    expect(reader.page.locator("main.fight")).to_be_visible()


def test_a_number_being_typed_is_not_said_to_be_the_sources(page, server):
    table = Table(page).open(server.url).load(held()).menu("House rules")
    table.touch(table.dialog.locator("summary", has_text=starting("Holds")))
    note = table.dialog.locator(".stepper", has_text="Attack within a hold").locator("small")
    expect(note).to_have_text("As in the source")
    table.fill("Attack within a hold", 2)
    expect(note).to_be_hidden()
    page.keyboard.press("Tab")
    expect(note).to_have_text("The source says +4")
    expect(note).to_be_visible()
