"""Fighters come from a pasted stat block or an exported actor, and then fight."""

import json

from playwright.sync_api import expect

from tests.browser.screens import fights
from tests.formats.test_read_foundry import actor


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


def test_an_imported_actor_fights(table):
    table.load(fights.anima()).tap("Add a fighter").tap("Paste")
    export = {"name": "a.json", "mimeType": "text/json", "buffer": json.dumps(actor()).encode()}
    table.dialog.locator("input[type=file]").set_input_files(export)
    expect(table.dialog).to_contain_text("Barquera")
    table.settle().submit().actor("Barquera").target("Guard").move("Trap")
    expect(table.needed).to_have_text("+60")  # Attack 100, at -40
    expect(table.roll(89, 5, 9, 2).holds).to_contain_text("Barquera has Guard mostly immobilized")
