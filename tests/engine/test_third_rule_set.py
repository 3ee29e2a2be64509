"""A rule set that lives only in `toy/` works everywhere, with no change outside that folder."""

from fractions import Fraction
from random import Random

import pytest

from clinch import ClinchError, Encounter
from clinch.engine import registry
from clinch.engine.authoring import DICE, Initiative, InitiativeRoll, Pool, Roll
from tests.app.page import Page, new_fight
from tests.app.test_random_taps import random_tap
from tests.engine.toy import GAME
from tests.playing import position, settle


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(registry, "_GAMES", dict(registry._GAMES))
    registry.register(GAME)


def scuffle(**switches):
    fight = Encounter.new("shove", **switches)
    fight.add("Ada", brawn=1)
    fight.add("Bo")
    return fight


def test_with_no_initiative_roll_it_takes_totals():
    fight = scuffle()
    with pytest.raises(ClinchError, match="no initiative roll"):
        fight.roll_initiative()
    fight.set_initiative("Ada", 1)
    fight.set_initiative("Bo", 2)
    fight.next_round()
    assert (fight.order, fight.turn, fight.prompt) == (["Bo", "Ada"], "Bo", None)


def test_initiative_that_is_rolled_once_is_kept_unasked(monkeypatch):
    def rolls(state):
        for name, *_ in state.fighters:
            yield InitiativeRoll(Roll(name, Pool(1, 20), f"{name} rolls {DICE}."))

    once = Initiative(clause="table.turns", rolls=rolls, every_round=False)
    monkeypatch.setattr(registry.rule_set("shove"), "initiative", once)
    fight = scuffle()
    fight.roll_initiative()
    settle(fight, [4, 17])
    fight.next_turn()
    fight.next_turn()
    assert (fight.round, fight.turn, fight.prompt) == (2, "Bo", None)


def test_it_is_known_only_while_registered(monkeypatch):
    assert scuffle().rules == "shove"
    monkeypatch.undo()
    with pytest.raises(ClinchError, match="no rule set “shove”"):
        scuffle()


@pytest.mark.parametrize(("ties_seize", "ways"), [(False, 21), (True, 26)])
def test_it_gives_odds(ties_seize, ways):
    assert scuffle(ties_seize=ties_seize).odds("Ada", "seize", "Bo").success == Fraction(ways, 36)


def test_it_plays_and_is_saved():
    fight = scuffle()
    fight.play("Ada", "seize", "Bo")
    settle(fight, [5, 2])
    assert (fight.holds, fight.fighter("Bo").damage) == ([("Ada", "Bo", "seized")], 4)
    assert [offer.move for offer in fight.moves("Bo") if offer.legal] == ["shake_off"]
    assert fight.odds("Bo", "shake_off", "Ada").success == Fraction(10, 36)
    fight.play("Bo", "shake_off", "Ada")
    for copy in (Encounter.from_link(fight.to_link()), Encounter.from_json(fight.to_json())):
        assert position(copy) == position(fight)
        copy.answer(9)
        assert copy.holds == []


def test_it_is_played_through_valid_views():
    assert "Shove" in [card["title"] for card in Page().view["home"]["games"]]
    page = new_fight("shove")
    assert [(move["label"], move["chance"]) for move in page.moves] == [("Seize", "58")]
    assert page.move("Seize").roll(3).prompt["needed"]["figure"] == "4"
    assert page.roll(3).holds == ["Ada has Bo seized"]


def test_it_is_forecast():
    forecast = scuffle().forecast({"Ada": "seize", "Bo": "wait"}, 2)
    assert forecast.chance(2, "Ada", "seized") == pytest.approx(1 - (15 / 36) ** 2)


@pytest.mark.parametrize("opening", ["new", "sample"])
def test_no_screen_needs_more_of_it(opening):
    page, random = Page().send(opening, game="shove"), Random(opening)
    for _ in range(400):
        random_tap(page, random)
        assert "fault of its own" not in page.said
        if "home" in page.view:
            page.send(opening, game="shove")
