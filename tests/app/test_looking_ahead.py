"""Work that is kept, left out or done ahead makes a tap cheaper, and changes no screen."""

from random import Random

import pytest

from clinch.app import state_cache
from clinch.engine.model import memo
from tests.app.page import Page
from tests.bench import fights
from tests.playing import GAMES


def opened(game):
    return Page().send("open_link", text=fights.nine(game).to_link(), tiles=3)


def rested(page):
    while page.exchange({"request": {}, "advise": page.fight["id"]})["more"]:
        pass
    return page


@pytest.fixture
def worked(monkeypatch):
    """The moves whose odds are worked out from here on."""
    moves, prospect_of = [], state_cache.prospect_of

    def counting(rules, state, legality):
        moves.append(legality.move.id)
        return prospect_of(rules, state, legality)

    monkeypatch.setattr(state_cache, "_latest", [])
    monkeypatch.setattr(state_cache, "prospect_of", counting)
    return moves


def test_only_the_moves_that_fit_are_worked_out(worked):
    page = opened("anima")
    worked.clear()
    few = page.send("focus", actor=page.names[1], tiles=3).fight["dock"]
    assert len(worked) == len(few["moves"]) == 3
    every = page.send("refresh").fight["dock"]
    assert len(every["moves"]) > 3
    assert few == {**every, "moves": every["moves"][:3]}


@pytest.mark.parametrize("game", GAMES)
def test_after_a_pause_a_pick_more_and_the_next_turn_need_no_odds(game, worked):
    page = opened(game)
    before = dict(page.store)
    rested(page)
    assert worked
    assert page.store == before
    worked.clear()
    page.send("more", shown=3, tiles=3)
    for name in page.names:
        page.send("focus", actor=name, tiles=3)
    page.send(**page.fight["next"]["request"], tiles=3)
    assert page.moves
    assert not worked


@pytest.mark.parametrize("game", GAMES)
def test_a_screen_is_the_same_with_nothing_remembered(game, monkeypatch):
    page, random = opened(game), Random(game)
    for _ in range(25):
        if prompt := page.prompt:
            page.send(**prompt.get("finish", prompt["cancel"])["request"])
        elif page.moves and random.random() < 0.6:
            page.send(**random.choice(page.moves)["request"])
        else:
            page.send("focus", actor=random.choice(page.names))
        with monkeypatch.context() as forgetting:
            forgetting.setattr(memo.Same, "__eq__", lambda *_: False)
            forgetting.setattr(state_cache, "_worked", lambda _: {})
            assert page.reloaded().fight == page.fight
