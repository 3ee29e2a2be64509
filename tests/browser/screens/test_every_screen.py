"""Every screen and dialog: axe-core in dark and light, and a fit at four sizes and 200% text."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import accessibility_faults, layout_faults
from tests.browser.screens import fights

PAIR, EIGHT = fights.long_names(2), fights.long_names(8)
ORCS = "Orcs (4): AC 6; HD 1; hp 5; THAC0 19; #AT 1; Dmg 1-8; SZ M"


def duel(table):
    return table.load(fights.adnd("basic", names=PAIR))


def strangling(table):
    return table.load(fights.anima("mostly", PAIR)).move("Strangle").roll(3, 1, 80)


def house_rules(table):
    field = (
        duel(table).menu("House rules").fill("Force a pin", "-2").dialog.get_by_role("spinbutton")
    )
    field.first.press("ArrowUp")
    return table.settle()


def card(table):
    return table.touch(table.page.locator(".fighter").first)


def unfolded(table, start=0):
    for summary in table.dialog.locator("summary").all()[start:][:8]:
        summary.click()
    return table


SCREENS = {
    "home": lambda t: duel(t).menu("New fight"),
    "duel": duel,
    "pile": lambda t: t.load(fights.pile(fights.adnd("lock", names=EIGHT), "basic")),
    "pile with abilities": lambda t: t.load(fights.pile(fights.anima("mostly", EIGHT), "partial")),
    "options": lambda t: t.load(fights.anima(names=PAIR)).option("Trap", "Grandstand"),
    "clock": strangling,
    "nine": lambda t: t.load(fights.nine()),
    "folded": lambda t: t.load(fights.goblins(12, holding=7)),
    "choice": lambda t: t.load(fights.adnd(names=PAIR)).move("Grab"),
    "faces": lambda t: duel(t).move("Wrestle").roll(9),
    "keypad": lambda t: t.load(fights.anima(names=PAIR)).move("Trap").roll(70),
    "refusal": lambda t: t.load(fights.anima(names=PAIR)).move("Trap").roll(101),
    "modifier": lambda t: duel(t).move("Secure").tap("Add a modifier"),
    "why": lambda t: duel(t).move("Secure").tap("Hits at"),
    "counterattack": lambda t: t.load(fights.counterattack()).tap("Counterattack"),
    "target": lambda t: t.load(fights.nine()).tap("on Cultist"),
    "forbidden": lambda t: unfolded(duel(t).more()),
    "menu": lambda t: duel(t).tap("Menu"),
    "numbers": lambda t: duel(t).menu("New fight").start("AD&D").move("Grab", accept=False),
    "fighter": lambda t: unfolded(card(duel(t))),
    "fighter at fault": lambda t: card(strangling(t)).fill("Strength", 21).submit(),
    "hold": lambda t: duel(t).menu("Set a hold"),
    "throw": lambda t: t.load(fights.anima("mostly", EIGHT)).option("Throw", "Throw at"),
    "outside": lambda t: strangling(t).more().tap("Hit from outside"),
    "add": lambda t: duel(t).tap("Add a fighter"),
    "paste": lambda t: duel(t).tap("Add a fighter").tap("Paste"),
    "preview": lambda t: SCREENS["paste"](t).fill("Stat blocks", ORCS).submit(),
    "discard": lambda t: card(duel(t)).fill("Name", "Ogre").close(),
    "house rules": house_rules,
    "house rules charted": lambda t: house_rules(t).tap("Chart", t.dialog),
    "rulings with tables": lambda t: unfolded(strangling(t).menu("House rules"), -2),
    "who rolls": lambda t: duel(t).menu("Who rolls"),
    "saved fights": lambda t: duel(t).menu("Saved fights").tap("Delete"),
    "paste link": lambda t: duel(t).menu("Paste link"),
    "rulebook": lambda t: duel(t).menu("Rulebook"),
    "player's card": lambda t: card(strangling(t)).tap("Player's card"),
    "log": lambda t: unfolded(strangling(t).tap("Log")),
    "share": lambda t: duel(t).tap("Share"),
    "forecast": lambda t: duel(t).tap("Forecast"),
}


@pytest.mark.parametrize("name", SCREENS)
def test_it_is_accessible_and_fits(table, name):
    SCREENS[name](table)
    expect(table.page.get_by_text("fault of its own")).to_have_count(0)
    faults = accessibility_faults(table.page) + layout_faults(table.page)
    assert not faults, "\n".join(faults[:20])


def test_the_audit_finds_what_is_planted(table):
    duel(table).page.evaluate("""() => {
      const planted = document.createElement("button");
      planted.id = "planted";
      Object.assign(planted.style, { width: "2000px", height: "10px" });
      const pale = Object.assign(document.createElement("p"), { textContent: "Pale words" });
      Object.assign(pale.style, { color: "#eee", background: "var(--surface)" });
      pale.id = "pale";
      document.querySelector(".situation").append(planted);
      document.querySelector(".situation").prepend(pale);
    }""")
    faults = "\n".join(accessibility_faults(table.page) + layout_faults(table.page))
    table.page.locator("#planted, #pale").evaluate_all(
        "all => all.forEach((each) => each.remove())"
    )
    for kind in ("button-name", "light: color-contrast", "off screen", "too wide", "too small"):
        assert kind in faults
    assert "dark: color-contrast" not in faults


def test_the_rulebook_is_searched_and_prints_whole(table):
    duel(table).menu("Rulebook")
    clauses = table.dialog.locator(".clause")
    everything = clauses.count()
    table.dialog.get_by_role("searchbox").fill("OILED grab")
    assert 0 < clauses.count() < everything
    assert all("oil" in text.lower() for text in clauses.all_inner_texts())
    table.dialog.get_by_role("searchbox").fill("")

    table.page.emulate_media(media="print")
    hidden = [table.bar.is_hidden(), table.screen.is_hidden()]
    spill = table.dialog.locator(".dialog-body").evaluate("el => el.scrollHeight - el.clientHeight")
    table.page.emulate_media(media="screen")
    assert all(hidden)
    assert spill <= 1
