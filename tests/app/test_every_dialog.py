"""Each dialog that the fight screen leads to opens, and so does all that it offers in turn."""

import pytest

from tests.app.page import Page, tappable


@pytest.mark.parametrize("game", ["adnd", "anima"])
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
