"""Advice on a phone: it arrives without moving anything, and a tap on it makes that move."""

from playwright.sync_api import expect

from clinch.text.numbers import percent
from tests.browser.audit import accessibility_faults, hidden_parts, layout_faults
from tests.browser.screens import fights

# Counts the layouts of this actor's dock, what a screen reader is told, and the chip's states.
WATCH = """(actor) => {
  const seen = { layouts: new Set(), said: new Set(), chips: new Set() };
  const look = () => {
    if (document.querySelector(".dock h2").textContent !== actor) return;
    const parts = [...document.querySelectorAll(".dock, .dock button")];
    seen.layouts.add(JSON.stringify(parts.map((each) => each.getBoundingClientRect())));
    seen.said.add(document.getElementById("announcer").textContent);
    seen.chips.add(document.querySelector(".advice").hasAttribute("data-working"));
  };
  const observer = new MutationObserver(look);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  window.watched = () => {
    observer.disconnect();
    return { layouts: seen.layouts.size, said: seen.said.size, chips: seen.chips.size };
  };
}"""


def test_the_best_move_is_marked_ranked_and_made(table):
    page, fight = table.page, fights.nine()
    chip, accented = page.locator(".chip.advice"), page.locator(".dock .best:visible")
    expected = fight.advise("Mirel", "Cultist 3", "free")
    table.load(fight).actor("Odo")
    page.evaluate(WATCH, "Mirel")
    table.actor("Mirel")
    expect(chip).to_contain_text(f"Aim: get free {percent(expected[0].chance)}% in 3 rounds")
    expect(accented).to_have_attribute("data-move", expected[0].move)
    assert page.evaluate("watched()") == {"layouts": 1, "said": 1, "chips": 2}
    assert hidden_parts(chip) + accessibility_faults(page) + layout_faults(page) == []

    figures = table.touch(chip).dialog.locator(".ranking .chance")
    expect(figures).to_have_text([f"{percent(each.chance)}%" for each in expected])
    assert accessibility_faults(page) + layout_faults(page) == []
    pickers = table.dialog.locator(".pinned").bounding_box()
    table.fill("How far", "2 rounds").fill("Cultist 3's plan", "Waits")
    nearer = fight.advise("Mirel", "Cultist 3", "free", 2, "wait")
    expect(figures).to_have_text([f"{percent(each.chance)}%" for each in nearer])
    bars = table.tap("Round by round").dialog.locator(".bars b")
    expect(bars.last).to_have_text(percent(nearer[0].chance))
    table.tap("Back").fill("Give advice", False)
    assert table.dialog.locator(".pinned").bounding_box() == pickers
    table.close()
    expect(chip).to_have_text("Advice off")
    expect(accented).to_have_count(0)
    table.touch(chip).fill("Give advice", True).close()

    # Kael's best is a Trap with options, which no tile makes.
    table.load(fights.anima())
    expect(accented).to_contain_text("Best: Trap (do damage")
    expect(page.locator(".dock .move.best")).to_have_count(0)
    assert accessibility_faults(page) == []
    table.more().touch(table.dialog.locator(".move.best"))
    expect(table.prompt).to_contain_text("to grandstand")
