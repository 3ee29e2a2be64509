"""The Aim chip, the accent and the Best move dialog."""

import pytest

from clinch import Encounter
from clinch.app import advice_job, background
from clinch.engine.play import overrides
from clinch.text.numbers import percent
from tests.app.page import Page
from tests.browser.screens import fights


def showing(fight, actor=None):
    page = Page().send("open_link", text=f"#{fight.to_link()}")
    return page.send("focus", actor=actor) if actor else page


def ranking(page, **picks):
    page.send("advise", **({"values": picks} if picks else {})).polled()
    return [row for block in page.dialog["blocks"] for row in block.get("rows", [])]


def lead(page):
    return page.dialog["blocks"][0]["text"]


def best_under_more(page):
    return [each["move"] for each in page.under_more("moves") if each.get("best")]


def test_the_accent_the_ranking_and_the_button_agree_with_the_api():
    fight = fights.nine()
    page, expected = showing(fight), fight.advise("Mirel", "Cultist 3", "free")
    stored, advice = dict(page.store), page.advice()
    assert advice["label"] == "Aim: get free"
    assert advice["note"] == f"{percent(expected[0].chance)}% in 3 rounds"
    tile = page.moves[advice["tile"]]
    assert tile["key"] == expected[0].move
    rows = ranking(page)
    assert [row["figure"] for row in rows] == [f"{percent(each.chance)}%" for each in expected]
    assert [row["best"] for row in rows] == [True] + [False] * (len(rows) - 1)
    assert page.dialog["footer"][1]["request"] == tile["request"]
    assert "Cultist 4" in page.words()

    chart = page.tap("Round by round").polled().dialog["blocks"][1]
    assert chart["figures"][0] == tile["chance"]  # Cultist 3 has had this round's turn
    assert chart["figures"][-1] == percent(expected[0].chance)
    assert page.store == stored


def test_a_move_that_is_best_with_an_option_is_never_the_plain_tile():
    fight = fights.anima()
    page, (best, *_) = showing(fight), fight.advise("Kael", "Guard", "trap")
    assert best.options
    advice = page.advice()
    assert "tile" not in advice
    assert advice["best"].startswith("Best: Trap (")
    (move,) = best_under_more(page)
    assert (move["key"], move["request"]["options"]) == (best.move, best.options)

    page.send("set_options", actor="Kael", move="trap", target="Guard", options=best.options)
    assert page.moves[page.advice()["tile"]]["request"] == move["request"]
    assert "Best move" not in page.more(shown=3).words()
    assert "Best move" in page.more(shown=0).words()


def test_a_creatures_default_attack_is_found_among_its_tiles():
    fight = fights.adnd()
    fight.edit("Orc", weapon=None, natural_attack="2d6", other_attacks="claw 1d2")
    fight.edit("Brenna", hp=3)
    page = showing(fight, "Orc")
    ranking(page, goal="down", rounds="1")
    attacks = [move for move in page.moves if move["key"] == "attack"]
    assert len(attacks) > 1
    assert "About 7 damage" in page.moves[page.advice()["tile"]]["does"]


def test_a_tap_between_slices_drops_the_advice(monkeypatch):
    monkeypatch.setattr(background, "SLICE_SECONDS", 0)
    page = showing(fights.nine())
    for _ in range(12):
        assert page.exchange({"request": {}, "advise": page.fight["id"]})["advice"]["working"]
    assert not best_under_more(page)
    assert page.send("focus", actor="Pip").advice()["label"] == "Aim: lock"
    assert page.move("Grab").advice() is None
    assert page.exchange({"request": {}, "advise": "unknown"}) == {"advice": None, "more": False}


def test_an_aim_is_remembered_while_it_makes_sense():
    page = showing(fights.adnd(), "Brenna")

    def aim_when(level):
        fight = page.session._library.fight(page.fight["id"])
        with fight.referee.by_hand("hold") as scene:
            overrides.set_hold(scene, "Orc", "Brenna", level, 0)
        return page.advice()["label"]

    ranking(page, goal="hold")
    assert page.send("focus", actor="Orc").advice()["label"] == "Aim: lock"
    page = page.send("focus", actor="Brenna").reloaded()
    assert page.advice()["label"] == "Aim: hold"
    assert aim_when("basic") == "Aim: get free"
    assert aim_when(None) == "Aim: hold"
    aim_when("basic")
    ranking(page, goal="down")
    assert aim_when("secure") == "Aim: knock out"
    ranking(page, goal="free")
    assert aim_when(None) == "Aim: lock"


@pytest.mark.parametrize(
    ("level", "aim"), [("basic", "lock"), ("secure", "lock"), ("lock", "pin"), ("pin", "pin")]
)
def test_the_usual_aim_is_a_lock_and_then_a_pin(level, aim):
    fight = fights.adnd()
    fight.set_hold("Brenna", "Orc", level)
    assert showing(fight, "Brenna").advice()["label"] == f"Aim: {aim}"


@pytest.mark.parametrize(
    ("game", "own", "foes", "aim"),
    [
        ("adnd", {"hands": 1}, {}, "hold"),
        ("anima", {}, {}, "hold tight"),
        ("anima", {"weapon": "medium", "trapping_strength": 8}, {}, "hold tight"),
        ("anima", {"weapon": "medium"}, {}, "take down"),
        ("anima", {"weapon": "medium"}, {"life_points": 20}, "knock out"),
    ],
)
def test_the_usual_aim_is_one_that_the_fighter_is_equipped_for(game, own, foes, aim):
    fight = Encounter.new(game)
    fight.add("Ann", **own)
    fight.add("Bob", **foes)
    assert showing(fight, "Ann").advice()["label"] == f"Aim: {aim}"


def test_nobody_is_urged_to_go_for_a_friend():
    fight = fights.adnd()
    fight.set_side("Orc", "party")
    page = showing(fight, "Brenna")
    assert ranking(page)
    assert "Brenna and Orc are on the same side." in page.words()
    advice = page.advice()
    assert (advice["label"], advice["note"]) == ("No aim", "On the same side")
    assert not {"best", "tile"} & advice.keys()
    assert not best_under_more(page)
    fight.set_hold("Orc", "Brenna", "basic")
    assert showing(fight, "Brenna").advice()["label"] == "Aim: get free"


def test_aiding_the_foe_is_not_ranked():
    fight = Encounter.new("pf1")
    for name in ("Ann", "Orc", "Bob"):
        fight.add(name)
    fight.set_side("Bob", "party")
    fight.set_hold("Orc", "Bob", "grappled")
    assert "aid" in [each.move for each in fight.advise("Ann", "Orc", "hold", rounds=1)]
    page = showing(fight).send("focus", actor="Ann", target="Orc")
    assert ranking(page, goal="hold", rounds="1")
    assert "Aid" not in page.words()


def test_it_says_when_there_is_nothing_to_mark():
    page = showing(fights.adnd(), "Brenna")
    assert not ranking(
        page, goal="pin", rounds="1"
    )  # a pin takes a lock, and a punch cannot do 30 points
    assert "out of reach" in lead(page)
    assert all(each["disabled"] for each in page.dialog["footer"])
    assert (page.advice()["note"], page.advice().get("best")) == ("Out of reach", None)

    fight = fights.adnd()
    fight.set_damage("Orc", 30)
    page = showing(fight, "Brenna")
    assert {(row["figure"], row["best"]) for row in ranking(page, rounds="1")} == {("100%", False)}
    assert lead(page).startswith("No move is clearly best.")
    assert "tone" not in page.dialog["footer"][1]
    assert (page.advice()["note"], page.advice().get("best")) == ("No clear best", None)
    assert page.send("focus", actor="Orc").advice()["note"] == "No move to make"


def test_assumed_and_missing_numbers_are_named():
    page = Page().send("new", game="adnd")
    assert page.advice()["note"] == "Numbers assumed"
    ranking(page, goal="pin")
    assert page.fields["rounds"]["value"] == "6"  # no pin can come within three
    assert "Some numbers for Brenna and Orc are only assumed." in page.words()
    assert not ranking(page, goal="down")
    assert "Set Orc's" in lead(page)


@pytest.mark.parametrize("picks", [{"goal": "fly"}, {"plan": "nap"}, {"rounds": "11"}])
def test_a_bad_pick_is_refused_and_changes_nothing(picks):
    page = showing(fights.adnd())
    page.send("advise", values={"goal": "hold", **picks})
    assert page.reply["message"]["tone"] == "error"
    assert "fault" not in page.said
    assert not page.written


def test_it_stays_off_after_a_reload_and_in_an_export():
    page = showing(fights.anima())
    assert page.advice()["best"]
    assert not ranking(page, advice=False)
    assert not best_under_more(page)
    off = {"label": "Advice off", "request": {"do": "advise"}, "working": False}
    assert page.reloaded().advice() == off

    file = page.send("export").reply["download"]["text"].encode()
    new, used = Page().send("fights").upload(file), showing(fights.adnd()).send("fights")
    assert "Advice is now off" in new.said
    assert new.send("new", game="adnd").advice() == off
    assert "stays on" in used.upload(file).said
    assert ranking(page, advice=True)


def test_a_fault_in_advice_leaves_the_fight_alone(monkeypatch):
    monkeypatch.setattr(advice_job, "Adviser", None)
    page = showing(fights.adnd())
    assert page.advice()["label"] == "No advice"
    assert "fault of its own" in page.send("advise").said
    assert page.move("Grab").prompt
