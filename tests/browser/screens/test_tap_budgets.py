"""Clinch must be quicker than the book: each task has a budget of taps."""

from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.screens import fights


@contextmanager
def budget(table, most):
    before = table.taps
    yield
    assert 0 < table.taps - before <= most


@pytest.mark.parametrize("game", ["AD&D", "Anima"])
def test_from_a_first_visit_to_the_first_dice(newcomer, server, game):
    newcomer.page.goto(server.url)
    with budget(newcomer, 4):
        newcomer.start(game).touch(newcomer.page.locator(".move").first).submit()
        if newcomer.page.locator("main.choice").count():
            newcomer.touch(newcomer.prompt.locator(".options .main"))
        expect(newcomer.page.locator("main.prompt.dice")).to_be_visible()


def test_a_whole_grab_then_a_later_move_a_verdict_undo_and_the_next_round(table):
    table.load(fights.adnd())
    with budget(table, 4):
        table.move("Grab").choose("Attack").roll(2, 15)
        expect(table.holds).to_contain_text("basic hold")
    with budget(table, 1):
        table.next_round()
        expect(table.page.get_by_role("heading", level=1)).to_have_text("Round 2")
    with budget(table, 2):
        table.actor("Orc").move("Break free")
        expect(table.prompt).to_be_visible()
    with budget(table, 1):
        table.choose("Orc fails")
        expect(table.prompt).to_have_count(0)
    with budget(table, 1):
        table.undo()
        expect(table.prompt).to_be_visible()


def test_a_move_among_nine_at_the_usual_target_at_another_and_in_turn(table):
    table.load(fights.nine())
    with budget(table, 2):
        table.actor("Odo").move("Wrestle")
        expect(table.prompt).to_contain_text("Constrictor")
    table.undo()
    with budget(table, 4):
        table.actor("Pip").target("Cultist 4").move("Stab")
        expect(table.prompt).to_contain_text("Cultist 4")
    table.undo()
    with budget(table, 2):
        table.next_turn().move("Secure")
        expect(table.question).to_contain_text("Cultist 4")


def test_initiative_the_next_turn_an_effect_damage_and_healing(table):
    table.load(fights.nine())
    with budget(table, 1):
        table.next_turn()
        expect(table.card("Cultist 4")).to_have_attribute("aria-pressed", "true")
    with budget(table, 4):
        table.menu("Effects").tap("Haste")
        expect(table.page.locator(".lineup").get_by_text("Haste")).to_have_count(4)
    for change, amount, left in (("Damage", 9, "10/19"), ("Heal", 2, "12/19")):
        table.actor("Odo")
        with budget(table, 4):
            table.open_card("Pip").fill("Amount", amount).tap(change)
            expect(table.card("Pip")).to_contain_text(left)

    table.load(fights.goblins())
    with budget(table, 2):
        table.tap("Initiative").tap("Roll for everyone")
        expect(table.page.locator(".place")).to_have_count(6)


def test_a_d20_a_d10_and_the_party_into_a_new_fight(table):
    table.load(fights.adnd("basic", names=("Hild", "Orc"))).move("Secure hold")
    with budget(table, 1):
        table.roll(15)
        expect(table.holds).to_contain_text("secure hold")
    table.tap("Initiative").tap("Real dice")
    with budget(table, 1):
        table.roll(7)
        expect(table.question).to_contain_text("Orc")
    table.roll(3).tap("Add a fighter").tap("Save the party")
    for way in ("Start anew with the saved party", "Next fight, same party"):
        with budget(table, 2):
            table.menu(way)
            assert "Hild" in table.names()
            expect(table.dialog).to_contain_text("Who does the party meet?")
        table.close()


def test_a_counterattack(table):
    table.load(fights.counterattack())
    with budget(table, 2):
        table.tap("Counterattack by Kael").move("Attack")
        expect(table.question).to_contain_text("Kael")
    expect(table.tap("Kael's roll").dialog).to_contain_text("the defence won by 60")


def test_a_whole_trap(table):
    table.load(fights.anima())
    with budget(table, 6):
        table.move("Trap").roll(85, 10, 9, 4)
        expect(table.holds).to_contain_text("immobilized")


@pytest.mark.parametrize(("fight", "move"), [(fights.adnd, "Grab"), (fights.anima, "Take Down")])
def test_a_move_with_every_die_rolled_by_the_app(table, fight, move):
    table.load(fight())
    with budget(table, 3):
        table.move(move).tap("Roll it all")
        expect(table.prompt).to_have_count(0)
        expect(table.result).to_be_visible()


def test_a_copy_a_saved_fighter_and_sharing(table):
    table.load(fights.adnd(names=("Brenna", "Gnoll")))
    table.open_card("Brenna").tap("Save to roster").actor("Gnoll")
    with budget(table, 2):
        table.open_card("Gnoll").tap("Copy")
        assert table.names() == ["Brenna", "Gnoll 1", "Gnoll 2"]

    table.load(fights.adnd(names=("Tomas", "Orc")))
    with budget(table, 2):
        table.tap("Add a fighter").tap("Brenna")
        assert table.names() == ["Tomas", "Brenna", "Orc"]
    with budget(table, 2):
        table.tap("Share").tap("Copy link")
        assert table.page.evaluate("navigator.clipboard.readText()").startswith(
            table.page.url + "#"
        )
