import pytest
from playwright.sync_api import expect

from tests.browser.audit import accessibility_faults, layout_faults
from tests.browser.table import Table
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, pair


def forecast_of(page, server, fight):
    return Table(page).open(f"{server.url}#{fight.to_link()}").tap("Forecast")


@pytest.mark.parametrize(
    ("game", "a", "b", "plan", "label"),
    [
        ("adnd", {**WRESTLER, "hp": 20}, {**KNIFER, "hp": 12}, "pin", "Goes for a pin"),
        ("anima", {**MONK, "life_points": 90}, GUARD, "strangle", "Strangles"),
    ],
)
def test_a_forecast_and_a_comparison(page, server, game, a, b, plan, label):
    fight = pair(game, a, b)
    table = forecast_of(page, server, fight)
    table.fill("A's plan", label).fill("B's plan", "Fights back").fill("How far", "5 rounds")
    expected = fight.forecast({"A": plan, "B": "fight_back"}, 5)
    expect(table.dialog.locator(".lead")).to_have_text(expected.takeaway)
    expect(table.dialog.locator(".stack")).to_have_count(5)
    damage = table.dialog.get_by_role("row", name="Damage to A")
    expect(damage.get_by_role("cell").last).to_have_text(f"{expected.damage(5, 'A'):.1f}")
    assert accessibility_faults(page) + layout_faults(page) == []

    table.tap("Compare rulings")
    expect(table.dialog.locator(".lead")).to_contain_text(expected.takeaway)
    expect(table.dialog.locator(".stack")).to_have_count(2)
    assert accessibility_faults(page) + layout_faults(page) == []


def test_closing_the_dialog_cancels_long_work(page, server):
    table = forecast_of(page, server, pair("adnd", {**WRESTLER, "hp": 26}, {**BRAWLER, "hp": 22}))
    expect(table.dialog.locator(".lead")).to_be_visible()
    table.dialog.get_by_label("How far").select_option(label="10 rounds")
    table.dialog.get_by_label("B's plan").select_option(label="Goes for a pin")
    expect(table.dialog.get_by_role("progressbar")).to_be_visible()
    table.close().next_round()
    expect(table.dialog).to_have_count(0)
    expect(page.get_by_role("heading", name="Round 2")).to_be_visible()


def test_it_works_offline_without_having_been_opened(page, context, server):
    table = Table(page).open(server.url).start("Anima")
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    context.set_offline(True)
    table.reload().tap("Forecast")
    expect(table.dialog.locator(".lead")).to_contain_text("by round 6")
    expect(table.dialog.locator(".stack")).to_have_count(6)
