"""How people really use it: double taps, the Back button, a keyboard, odd names."""

import pytest
from playwright.sync_api import expect

from tests.browser.screens import fights

# Both taps are timed inside the page, so that a busy machine cannot stretch the gap by much.
DOUBLE_TAP = """async (element, gap) => {
  const box = element.getBoundingClientRect();
  const [clientX, clientY] = [box.x + box.width / 2, box.y + box.height / 2];
  const tap = (drift) => document.elementFromPoint(clientX + drift, clientY + drift).dispatchEvent(
    new MouseEvent("click", { bubbles: true, detail: 1, clientX, clientY }));
  const second = new Promise((resolve) => setTimeout(resolve, gap));
  tap(0);
  await second;
  tap(6);
}"""


@pytest.mark.parametrize("gap", [0, 120, 300])
def test_a_double_tap_answers_one_prompt(table, gap):
    table.load(fights.adnd("basic")).move("Wrestle")
    face = table.prompt.get_by_role("button", name="12", exact=True)
    face.hover()
    face.evaluate(DOUBLE_TAP, gap)
    expect(table.settle().question).to_contain_text("Orc rolls")

    table.roll(12)  # the same face again, on purpose
    expect(table.prompt).to_have_count(0)


def test_a_double_click_on_a_move_or_the_next_round_acts_once(table):
    table.load(fights.adnd("basic")).bar.locator(".next").dblclick()
    expect(table.settle().page.get_by_role("heading", level=1)).to_have_text("Round 2")
    table.tile("Wrestle").dblclick(delay=40)
    expect(table.settle().question).to_contain_text("Brenna rolls")


def test_back_closes_a_dialog_and_keeps_the_roll(table):
    table.load(fights.adnd("basic")).move("Wrestle").roll(12)
    for opener in ("Log", "Menu", "Hits at"):
        expect(table.tap(opener).dialog).to_be_visible()
        table.page.go_back()
        expect(table.dialog).to_have_count(0)
        expect(table.question).to_contain_text("Orc rolls")


def test_a_name_is_only_ever_text(table):
    name = "<img src=x>"
    table.load(fights.adnd("basic")).open_card("Orc").fill("Name", name).submit()
    expect(table.holds).to_contain_text(f"Brenna has {name} in a basic hold")
    images = table.page.locator("img")
    expect(images).to_have_count(0)
    expect(table.move("Wrestle").roll(9).question).to_contain_text(name)
    expect(images).to_have_count(0)
    expect(table.tap("Log").dialog).to_contain_text(name)
    expect(images).to_have_count(0)


def test_a_refused_number_is_marked_and_what_was_typed_is_kept(table):
    table.load(fights.adnd()).open_card("Orc")
    table.fill("Name", "Ogre").fill("Dexterity", 99).tap("Has acted").submit()
    expect(table.dialog.get_by_label("Dexterity")).to_be_focused()
    expect(table.dialog.get_by_role("alert")).to_contain_text("Dexterity")
    table.fill("Dexterity", 9).page.keyboard.press("Enter")
    expect(table.dialog).to_have_count(0)
    assert table.names() == ["Brenna", "Ogre"]


def tab_to(table, label, within=None):
    wanted = table.button(label, within)
    for _ in range(60):
        if wanted.evaluate("button => button === document.activeElement"):
            table.page.keyboard.press("Enter")
            return table.settle()
        table.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {label}")


def type_dice(table, *dice):
    for die in dice:
        expect(table.page.locator("#question")).to_be_focused()
        table.page.keyboard.type(f"{die}\n")
        table.settle()


def test_a_whole_fight_by_keyboard_alone(table):
    table.load(fights.adnd())
    keyboard, announcer = table.page.keyboard, table.page.locator("#announcer")
    for label in ("Menu", "New fight"):
        tab_to(table, label)
    for label in ("Start a fight", "Grab", "Grab with these", "Attack with"):
        tab_to(table, label)
    expect(announcer).to_contain_text("Orc rolls a d20")
    type_dice(table, 1, 20)
    expect(announcer).to_contain_text("basic hold")

    tab_to(table, "Wrestle")
    type_dice(table, 20)
    tab_to(table, "Go on")
    for label in ("Next round", "Squeeze", "Next round"):
        tab_to(table, label)
    tab_to(table, "Pin", table.page.locator(".moves"))
    tab_to(table, "Pass")
    type_dice(table, 1, 20)
    expect(table.holds).to_contain_text("lock")
    for _ in range(2):
        keyboard.press("Control+z")
        table.settle()
    type_dice(table, 20)
    tab_to(table, "Go on")
    expect(table.holds).to_contain_text("in a pin")

    tab_to(table, "Log")
    expect(table.dialog.get_by_role("heading", name="Log")).to_be_focused()
    keyboard.press("Escape")
    expect(table.button("Log", table.bar)).to_be_focused()
