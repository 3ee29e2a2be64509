"""Open every dialog that the fight screen offers, and press each kind of button in it."""

import pytest

from tests.app.page import Page, tappable
from tests.playing import GAMES


@pytest.mark.parametrize("game", GAMES)
def test_every_dialog_opens(game):
    page = Page().send("sample", game=game)
    fight = page.fight
    doors = [*fight["menu"][:-1], *(fight[key] for key in ("log", "share", "forecast"))]
    for door in doors:
        assert page.press(door).dialog, door["label"]
        for button in {each["request"]["do"]: each for each in tappable(page.dialog)}.values():
            page.press(button)
            assert "fault of its own" not in page.said
            page.send("sample", game=game).press(door)
