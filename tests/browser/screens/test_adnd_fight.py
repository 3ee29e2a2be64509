"""AD&D, played by tapping at phone size."""

from playwright.sync_api import expect

from tests.browser.screens import fights


def test_grab_to_pin_with_a_reload_in_the_middle_of_a_roll(table):
    table.load(fights.adnd()).move("Grab").choose("Attack").roll(2)
    expect(table.question).to_contain_text("Brenna rolls a d20")
    expect(table.needed).to_have_text("6+")
    table.roll(6)
    expect(table.holds).to_contain_text("Brenna has Orc in a basic hold")

    table.next_round().move("Secure").roll(15)
    expect(table.holds).to_contain_text("secure hold")

    table.next_round().move("Wrestle").roll(15)
    table.reload()
    expect(table.question).to_contain_text("Orc rolls a d20")
    table.roll(2)
    expect(table.holds).to_contain_text("lock")

    table.next_round().move("Squeeze").next_round().move("Pin").choose("Pass").roll(11, 3)
    expect(table.holds).to_contain_text("pin")
    # Two squeezes, of 1 and 2, each with 1 for Strength.
    expect(table.card("Orc").locator(".health")).to_have_text("25/30")


def test_the_target_and_the_bonus_stand_apart_and_open_into_their_clauses(table):
    table.load(fights.adnd("basic")).move("Secure")
    expect(table.prompt.locator(".sum .total")).to_have_text(["Hits at 7", "Brenna's roll +1"])
    expect(table.prompt.locator(".face.good")).to_have_text([str(n) for n in range(6, 21)])

    table.tap("Hits at")
    expect(table.dialog.locator(".term .value")).to_have_text(["17", "−10", "+1"])
    expect(table.dialog.locator(".term .tag").first).to_have_text("base")

    table.tap("Modifier").type(-3)
    expect(table.needed).to_have_text("9+")
    table.roll(8)
    expect(table.holds).to_contain_text("basic hold")


def test_a_roll_takes_a_total_or_a_verdict_and_undo_names_it(table):
    table.load(fights.adnd("basic")).move("Secure").tap("Type a total").type(7)
    expect(table.holds).to_contain_text("secure hold")
    expect(table.bar.locator(".undo")).to_contain_text("Secure hold: last total")

    table.undo().choose("Miss")
    expect(table.holds).to_contain_text("basic hold")


def test_a_forbidden_move_gives_its_reason_and_can_be_allowed(table):
    table.load(fights.adnd("lock")).more()
    pin = table.dialog.get_by_role("region", name="Pin", exact=True)
    expect(pin).to_contain_text("round")
    table.tap("Allow", pin).choose("Pass").roll(11, 1)
    expect(table.holds).to_contain_text("pin")

    table.tap("Log")
    expect(table.dialog.locator(".round li").last).to_contain_text("by hand")
    table.tap("Copy as text")
    assert "Brenna has Orc in a pin" in table.page.evaluate("navigator.clipboard.readText()")
