"""3.5 from a first visit, then the four steps, a joiner and an escape from two."""

from playwright.sync_api import expect

from clinch import Encounter
from clinch.app.assumptions import as_known
from clinch.engine.registry import rule_set


def brawl():
    """Grapple bonuses of +4, +2 and +2. Nobody has Improved Grapple."""
    fight, rules = Encounter.new("dnd35"), rule_set("dnd35")
    knife = {"weapon": "light", "attack": "+4", "damage": "1d4"}
    for name, fields in {"Ann": {"bab": 2}, "Thug": {"bab": 4, **knife}, "Bo": {"bab": 2}}.items():
        fight.add(name, **as_known(rules, {"ac": 14, "hp": 20, **fields}))
    return fight


def test_the_four_steps_a_joiner_and_an_escape_from_two(newcomer, server):
    table, page = newcomer, newcomer.page
    page.set_viewport_size({"width": 390, "height": 664})
    page.goto(server.url)
    table.start("D&D 3.5")
    expect(table.move("Grapple").needed).to_have_text("5+")  # +6 against a touch AC of 11
    assert table.taps == 3

    table.load(brawl()).actor("Ann").target("Thug").move("Grapple").choose("Attack")
    expect(table.needed).to_have_text("10+")
    expect(table.roll(9).needed).to_have_text("8+")  # the knife misses; the touch is at +2
    # Ann makes 14, and a tie goes to the higher modifier.
    expect(table.roll(8, 12).needed).to_have_text("10+")
    expect(table.roll(9, 3).holds).to_have_count(1)
    expect(table.card("Thug")).to_contain_text("3 nonlethal")

    table.actor("Bo").target("Thug").move("Join the grapple")
    expect(table.question).to_contain_text("to grapple Thug")
    expect(table.roll(15, 2, 1).holds).to_have_count(2)

    expect(table.actor("Thug").tile("Escape")).to_contain_text("Ends both holds")
    # One roll of 14 stands against each in turn.
    expect(table.move("Escape").roll(10).question).to_contain_text("Ann rolls")
    expect(table.roll(12).question).to_contain_text("Bo rolls")
    expect(table.needed).to_have_text("13+")
    expect(table.roll(12).holds).to_have_count(0)
