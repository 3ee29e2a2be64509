"""From one fight to the next: the saved party, its wounds, and the way back through the log."""

from playwright.sync_api import expect

from tests.browser.audit import accessibility_faults, layout_faults
from tests.browser.screens.test_tap_budgets import budget


def audit(table):
    assert accessibility_faults(table.page) + layout_faults(table.page) == []
    table.page.set_viewport_size({"width": 390, "height": 664})


def test_a_party_is_saved_hurt_healed_and_carried_on(newcomer, server):
    table, page = newcomer, newcomer.page
    page.set_viewport_size({"width": 390, "height": 664})
    table.open(server.url).sample("AD&D").tap("Add a fighter").tap("Save the party")
    with budget(table, 2):
        table.menu("Start anew with the saved party")
    audit(table)
    table.tap("Wolf")
    assert table.names() == ["Brenna", "Tomas", "Wolf"]

    with budget(table, 4):
        table.open_card("Tomas")
        for seen in (table.button("Heal"), table.dialog.get_by_label("Hit points")):
            expect(seen).to_be_in_viewport(ratio=1)
        table.fill("Amount", 9).tap("Damage")
    table.open_card("Tomas").fill("Amount", 2)
    for key in ("Enter", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(table.settle().card("Tomas")).to_contain_text("6/13")
    table.tap("Log").touch(table.dialog.get_by_role("button", name="Back to here").last)
    expect(table.card("Tomas")).to_contain_text("4/13")

    table.menu("New fight")
    for seen in page.locator(".home button").all():
        expect(seen).to_be_in_viewport(ratio=1)
    audit(table)
    audit(table.tap("Roster"))
    audit(table.tap("Tomas"))
    table.close().tap("Next fight, same party").close()
    assert table.names() == ["Brenna", "Tomas"]
    expect(table.card("Tomas")).to_contain_text("4/13")
