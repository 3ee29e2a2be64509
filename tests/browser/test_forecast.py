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
    bars = table.dialog.locator(".bars b")
    expect(bars).to_have_count(5)
    expect(bars.last).to_have_text(expected.takeaway.split()[-1].removesuffix("%"))
    damage = table.dialog.get_by_role("row", name="Damage to A")
    expect(damage.get_by_role("cell").last).to_have_text(f"{expected.damage(5, 'A'):.1f}")
    assert accessibility_faults(page) + layout_faults(page) == []

    table.tap("Compare rulings")
    expect(table.dialog.locator(".lead")).to_contain_text(expected.takeaway)
    expect(bars).to_have_count(2)
    expect(table.dialog.locator(".bars")).to_contain_text("force)")
    assert accessibility_faults(page) + layout_faults(page) == []

    table.touch(table.dialog.get_by_role("button", name="Pick another ruling"))
    expect(table.dialog.locator(".dialog-foot")).to_be_hidden()
    assert accessibility_faults(page) + layout_faults(page) == []
    table.touch(table.dialog.get_by_role("button", name="damage kills"))
    expect(table.dialog.get_by_role("button", name="damage kills")).to_contain_text("Pick another")
    expect(table.dialog.locator(".lead")).to_contain_text("by round 5")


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
    expect(table.dialog.locator(".bars .stack")).to_have_count(6)
