"""The line-up on a short phone: what must be in view really is, and the rest is counted."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.audit import hidden_parts, resize
from tests.browser.screens import fights
from tests.browser.screens.test_hands import tab_to

SCROLLING = """() => [...document.querySelectorAll(".screen *")]
  .filter((each) => /auto|scroll/.test(getComputedStyle(each).overflowY))
  .filter((each) => each.scrollHeight > each.clientHeight + 1).map((each) => each.localName)"""


@pytest.fixture
def phone(table):
    resize(table.page, 390, 664)
    return table


def assert_all_in_view(table):
    page = table.page
    assert not hidden_parts(page.locator(".fighter, .arrow, .clock, .folding, .bar .next"))
    moves = page.locator(".dock .move:visible")
    assert moves.count() == 3
    assert not hidden_parts(moves.locator(".label, .chance"))
    assert page.evaluate(SCROLLING) == []
    boxes = [each.bounding_box() for each in page.locator(".situation button").all()]
    assert all(min(box["width"], box["height"]) >= 44 for box in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def overlap(one, other):
    return all(
        one[start] < other[start] + other[size] - 0.5
        and other[start] < one[start] + one[size] - 0.5
        for start, size in (("x", "width"), ("y", "height"))
    )


def places(table):
    return {name: table.card(name).bounding_box() for name in table.names()}


def test_four_against_five_in_four_holds(phone):
    fight = fights.nine()
    phone.load(fight)
    assert phone.names() == fight.names
    healths = ["34/42", "14/14", "30/30", "19/19", "30/30", "13/13", "13/13", "31/31", "0/13"]
    expect(phone.page.locator(".fighter .health")).to_have_text(healths)
    expect(phone.holds).to_contain_text(
        [
            "Owlbear has Garrick in a lock",
            "Cultist 3 has Mirel in a secure hold",
            "Cultist 4 has Mirel in a basic hold",
            "Constrictor has Odo in a lock",
        ]
    )
    assert_all_in_view(phone)

    before = places(phone)
    assert before["Pip"]["x"] < 195 < before["Owlbear"]["x"]
    phone.move("Break free").roll(20, 1).tap("Roll it all")
    expect(phone.holds).to_have_count(3)
    expect(phone.bar.locator(".next")).to_contain_text("Cultist 4")
    expect(phone.next_turn().card("Cultist 4")).to_have_attribute("aria-pressed", "true")
    assert places(phone) == before


def test_a_long_name_with_nothing_in_force_keeps_its_hit_points_in_view(phone):
    fight = fights.nine()
    fight.remove_effect("Pip", "Bless")
    fight.rename("Pip", "Pip the Unbowed")
    health = phone.load(fight).card("Pip the Unbowed").locator(".health")
    expect(health).to_be_in_viewport(ratio=0.9)


def test_five_goblins_on_a_knight(phone):
    fight = fights.goblins()
    phone.load(fight).actor("Goblin 3")
    assert phone.names() == fight.names
    expect(phone.holds).to_have_count(5)
    expect(phone.card("Knight")).to_contain_text("held by 5")
    assert_all_in_view(phone)

    phone.touch(phone.holds.nth(3))
    expect(phone.dialog.get_by_label("Who holds")).to_have_value("Goblin 4")
    expect(phone.tap("No hold").card("Knight")).to_contain_text("held by 4")


def test_a_strangle_shows_its_clock_and_penalties(phone):
    phone.load(fights.anima("mostly")).move("Strangle").roll(3, 1, 80)
    expect(phone.page.locator(".clock")).to_contain_text("Guard's air")
    # Mostly immobilized: -80 on Attack 120, Block 90 and Dodge 100, and -30 on Initiative 60.
    expect(phone.card("Guard").locator(".figure")).to_have_text(
        ["Attack 40 (−80)", "Block 10 (−80)", "Dodge 20 (−80)", "Initiative 30 (−30)"]
    )
    assert_all_in_view(phone)
    expect(phone.tap("Skip to it").needed).to_have_text("35+")


def test_the_check_of_visibility_finds_what_is_planted(phone):
    phone.load(fights.nine())
    tile = phone.card("Odo")
    for style, fault in (
        ("translate: 0 900px", "off screen"),
        ("height: 10px", "cut off"),
        ("translate: 0 64px", "covered"),
        ("visibility: hidden", "not drawn"),
    ):
        kept = tile.evaluate("tile => tile.style.cssText")
        tile.evaluate("(tile, style) => { tile.style.cssText += style }", style)
        found = " ".join(hidden_parts(tile))
        tile.evaluate("(tile, style) => { tile.style.cssText = style }", kept)
        assert fault in found


def test_those_in_no_hold_fold_and_a_pick_moves_nobody_else(phone):
    fight = fights.goblins(12, holding=0)
    fight.set_hold("Goblin 11", "Knight", "basic")
    phone.load(fight)
    before = phone.names()
    assert "Goblin 11" in before
    expect(phone.page.locator(".folding")).to_have_text(f"{13 - len(before)} more")
    assert not hidden_parts(phone.page.locator(".fighter, .arrow, .folding"))

    tab_to(phone, f"{13 - len(before)} more")
    assert phone.names() == fight.names
    tab_to(phone, "Goblin 12")
    after = phone.names()
    assert [now for was, now in zip(before, after, strict=True) if was != now] == ["Goblin 12"]
    assert "Goblin 11" in after
    expect(tab_to(phone, "Goblin 12").dialog).to_contain_text("Goblin 12")


def test_at_the_limits_everyone_and_every_hold_is_counted_and_can_be_reached(phone):
    phone.load(fights.horde())
    *sides, holds = (
        int(text.split()[0]) for text in phone.page.locator(".folding").all_inner_texts()
    )
    assert (sum(sides) + len(phone.names()), holds + phone.holds.count()) == (40, 200)
    assert_all_in_view(phone)

    phone.touch(phone.page.locator(".folding").last)
    expect(phone.page.locator(".fighter")).to_have_count(40)
    expect(phone.page.locator(".situation .hold")).to_have_count(200)
    assert phone.page.evaluate(SCROLLING) == ["main"]


def test_a_hold_within_a_side_is_said_on_both_tiles_and_its_words_edit_it(phone):
    fight = fights.adnd(names=("Brenna", "Orc", "Wolf"))
    fight.set_hold("Wolf", "Orc", "secure")
    phone.load(fight)
    expect(phone.card("Wolf")).to_contain_text("secure hold on Orc")
    expect(phone.card("Orc")).to_contain_text("held by Wolf: secure hold")
    assert not hidden_parts(phone.page.locator(".situation button"))
    phone.touch(phone.page.locator(".situation .hold")).tap("Lock")
    expect(phone.holds).to_contain_text("Wolf has Orc in a lock")


def test_initiative_for_everyone_takes_two_taps_and_moves_no_tile(phone):
    before = places(phone.load(fights.goblins()))
    phone.tap("Initiative").tap("Roll for everyone")
    assert sorted(phone.page.locator(".place").all_inner_texts()) == list("123456")
    expect(phone.page.locator(".fighter[aria-pressed=true] .place")).to_have_text("1")
    assert places(phone) == before


def test_a_tablet_keeps_the_line_up_and_the_log_beside_a_roll(table):
    resize(table.load(fights.nine()).page, 1024, 768)
    table.move("Wrestle")
    assert not hidden_parts(table.page.locator(".fighter, .arrow, .live-log li:first-child, .ask"))
    table.tap("Roll it all")
    expect(table.page.locator(".live-log li").first).to_contain_text("Mirel → Cultist 3: Wrestle")
