"""Fighters come from a pasted stat block or an exported actor, and then fight."""

import json

from playwright.sync_api import expect

from tests.browser.audit import accessibility_faults, layout_faults
from tests.browser.screens import fights
from tests.formats.anima_actors import actor


def test_four_pasted_orcs_fight(table):
    table.load(fights.adnd(names=("Brenna", "Tomas"))).tap("Add a fighter").tap("Paste")
    block = "Orcs (4): AC 6; MV 9; HD 1; hp 5; THAC0 19; #AT 1; Dmg 1-8; SZ M"
    table.fill("Stat blocks", block).submit()
    expect(table.dialog).to_contain_text("Estimated")
    table.fill("Name", "Orc").submit()
    assert table.names()[2:] == ["Orc 1", "Orc 2", "Orc 3", "Orc 4"]

    table.actor("Orc 3").target("Brenna").move("Grab").choose("Pass")
    expect(table.prompt.locator(".sum").first).to_contain_text("19 THAC0")
    expect(table.roll(18).holds).to_contain_text("Orc 3 has Brenna in a basic hold")


def test_a_bestiary_is_searched_picked_and_corrected(table):
    rows = "".join(f"Beast {chr(65 + n // 26)}{chr(97 + n % 26)},6,{n + 1}\n" for n in range(138))
    table.load(fights.adnd()).tap("Add a fighter").tap("Paste")
    table.fill("Stat blocks", f"Name,AC,hp\n{rows}").submit()
    search = table.dialog.get_by_role("searchbox")
    search.fill("beast fh")
    table.fill("Pick Beast Fh", True)
    search.fill("BC")
    expect(table.dialog.get_by_role("checkbox")).to_have_count(1)
    table.tap("Beast Bc").tap("Hit points")
    table.page.keyboard.type("lots")
    search.fill("nobody")
    expect(table.submit().message).to_contain_text("Hit points must be a whole number")
    expect(table.dialog.get_by_label("Hit points")).to_be_focused()
    assert not accessibility_faults(table.page) + layout_faults(table.page)
    table.page.keyboard.type("77")
    assert table.submit().names()[2:] == ["Beast Bc", "Beast Fh"]
    expect(table.card("Beast Bc")).to_contain_text("77")
    expect(table.card("Beast Fh")).to_contain_text("138")


def test_an_imported_actor_fights(table):
    table.load(fights.anima()).tap("Add a fighter").tap("Paste")
    export = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(actor()).encode()}
    table.dialog.locator("input[type=file]").set_input_files(export)
    expect(table.dialog).to_contain_text("Found 1 kind")
    table.settle().submit().actor("Barquera").target("Guard").move("Trap")
    expect(table.needed).to_have_text("+60")  # Attack 100, at -40
    expect(table.roll(89, 5, 9, 2).holds).to_contain_text("Barquera has Guard mostly immobilized")
