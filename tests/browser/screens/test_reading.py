"""What is read rather than played: the rulebook, a player's card, and right-to-left names."""

from playwright.sync_api import expect

from tests.browser.screens import fights

LEFT_EDGES = """(element, words) => words.map((word) => {
  const node = [...element.childNodes].find((each) => each instanceof Text && each.data);
  const range = new Range();
  range.setStart(node, node.data.indexOf(word));
  range.setEnd(node, node.data.indexOf(word) + word.length);
  return range.getBoundingClientRect().left;
})"""


def test_the_search_covers_all_that_the_rulebook_shows(table):
    table.load(fights.adnd()).menu("Rulebook")
    search = table.dialog.get_by_label("Search the rules")
    for typed, found, left_out in (
        ("spell", "Casting a spell", "Dragging"),
        ("drag", "Dragging", "Casting a spell"),
        ("splint", "splint", "leather"),
        ("armor", "Your own armour adds", "Casting a spell"),
        ("armour splint", "splint", "Your own armour adds"),
        ("win a wrestle", "hit the holder, or break free", "Casting a spell"),
        ("bystanders", "A hit from outside", "Opposed Strength"),
        ("playtest", "Record of Fantasy", "Opposed Strength"),
        ("xyzzy", "Nothing in the rulebook matches.", "Left to the game master"),
    ):
        search.fill(typed)
        expect(table.dialog).to_contain_text(found)
        expect(table.dialog).not_to_contain_text(left_out)


def test_a_card_has_the_screen_to_itself_and_survives_a_reload(table, newcomer):
    def shows_only_the_card(page):
        expect(page.get_by_role("dialog")).to_contain_text("Orc")
        assert page.locator("#app").inner_text() == page.get_by_role("dialog").inner_text()
        expect(page.locator(".screen, .bar")).to_have_count(0)
        expect(page.locator("#announcer")).to_have_text("")

    table.load(fights.adnd("lock")).menu("Player's card").tap("Orc")
    shows_only_the_card(table.page)
    table.tap("Share this card")
    shows_only_the_card(table.page)
    link = table.dialog.get_by_label("Link", exact=True).input_value()
    table.close()
    expect(table.holds).to_contain_text("lock")
    assert "#" not in table.page.url

    newcomer.open(link).page.reload()
    expect(newcomer.dialog).to_contain_text("Brenna has Orc in a lock", timeout=60_000)
    shows_only_the_card(newcomer.page)
    newcomer.close()
    assert "#" not in newcomer.page.url


def test_the_logs_arrow_points_at_the_target_between_right_to_left_names(table):
    fight = fights.adnd("basic", names=("דני", "عمر"))
    fight.play("דני", "release", "عمر")
    title = table.load(fight).tap("Log").dialog.locator("li > b").last
    actor, arrow, target = title.evaluate(LEFT_EDGES, ["דני", "→", "عمر"])
    assert actor < arrow < target
