"""The forecast's requests, as the page makes them."""

import pytest

from clinch import limits
from clinch.app.actions import forecasting
from clinch.engine.registry import rule_set
from tests.app.page import Page
from tests.forecast.fights import BRAWLER, GUARD, KNIFER, MONK, WRESTLER, pair


def opened(fight):
    return Page().send("open_link", text=fight.to_link()).send("forecast")


def finished(page):
    while "poll" in page.dialog:
        page.send(**page.dialog["poll"])
    return page


def picking(page, **values):
    return page.press({"request": page.dialog["live"], "submits": True}, **values)


def block(page, kind, tone=None):
    return next(b for b in page.dialog["blocks"] if b["kind"] == kind and b.get("tone") == tone)


def charts(page):
    return [each for each in page.dialog["blocks"] if each["kind"] == "chart"]


def comparing(page, title):
    page.tap("Compare rulings")
    page.press(block(page, "list")["buttons"][0])
    return finished(page.tap(title))


def picks(page):
    return {key: field["value"] for key, field in page.fields.items()}


def test_the_takeaway_the_chart_and_the_table_agree_with_the_odds():
    fight = pair("adnd", WRESTLER, KNIFER)
    fight.next_round()
    fight.set_hold("A", "B", "lock", 2)
    pins = fight.odds("A", "pin", "B").success
    page = finished(picking(opened(fight), other_plan="wait", rounds="1"))
    assert block(page, "text", "lead")["text"] == f"B pinned by round 2: {float(pins):.0%}"
    chart = block(page, "chart")
    assert chart["columns"] == ["R2"]
    assert chart["series"][-1]["values"] == [pytest.approx(pins, abs=1e-6)]
    rows = [[cell["text"] for cell in row] for row in block(page, "table")["table"]["rows"]]
    assert ["Pin", f"{float(pins):.0%}"] in rows
    assert "B makes no move" in page.words()


def test_each_column_is_whole_when_fighters_can_drop():
    fight = pair("anima", {**MONK, "life_points": 30}, {**GUARD, "life_points": 40})
    page = finished(picking(opened(fight), plan="strangle", other_plan="fight_back"))
    series = charts(page)[1]["series"]
    assert {"A down", "B down", "Free"} <= {each["label"] for each in series}
    for column in zip(*(each["values"] for each in series), strict=True):
        assert sum(column) == pytest.approx(1, abs=2e-3)


def test_long_work_goes_in_slices_and_a_changed_fight_starts_it_again(monkeypatch):
    monkeypatch.setattr(forecasting, "SLICE_SECONDS", 0)
    fight = pair("adnd", WRESTLER, BRAWLER)
    page = picking(opened(fight), rounds="2")
    shares = []
    while "poll" in page.dialog:
        shares.append(block(page, "progress")["share"])
        page.send(**page.dialog["poll"])
    assert shares == sorted(shares)
    assert shares[0] < shares[-1] < 1
    assert page.written == {}

    assert "poll" not in page.send("forecast").dialog
    page.tap("Next round").send("forecast")
    assert block(page, "progress")["share"] == 0
    assert block(finished(page), "chart")["columns"] == ["R2", "R3"]


def test_comparing_rulings():
    hold = ("A", "B", "basic")
    page = picking(opened(pair("adnd", WRESTLER, BRAWLER, hold)), other_plan="wait", rounds="1")
    comparing(page, "When both wrestlers hit")
    locks = next(s for s in charts(page)[1]["series"] if s["label"] == "Lock by A")
    fights = [
        pair("adnd", WRESTLER, BRAWLER, hold, both_hit=value)
        for value in ("better_margin", "lowest_die", "nothing")
    ]
    expected = [fight.odds("A", "wrestle", "B").success for fight in fights]
    assert locks["values"] == pytest.approx(expected, abs=1e-6)
    assert picks(page.tap("Back to the forecast"))["other_plan"] == "wait"


def test_the_chart_shows_what_the_headline_is_about():
    fight = pair("anima", MONK, GUARD)
    falls = float(fight.odds("A", "take_down", "B").success)
    page = finished(picking(opened(fight), plan="take_down", first="A", rounds="1"))
    assert block(page, "text", "lead")["text"] == f"B on the ground by round 1: {falls:.0%}"
    (chart,) = charts(page)  # B is always up again as the round ends
    assert chart["caption"] == "B on the ground: % chance by each round"
    assert chart["series"][0]["values"] == [pytest.approx(falls, abs=1e-6)]
    assert chart["figures"] == [f"{100 * falls:.0f}"]


def test_a_headline_about_damage_has_a_chart_of_damage():
    fight = pair("adnd", {}, {}, ("A", "B", "lock"))
    page = finished(picking(opened(fight), plan="hurt", other_plan="wait", rounds="2"))
    assert block(page, "text", "lead")["text"] == "B's expected damage after round 2: 3.0"
    assert charts(page)[0]["figures"] == ["1.0", "3.0"]  # squeezes of 1 and 2


def test_every_ruling_is_named_in_full_and_the_tables_own_value_is_marked():
    page = picking(opened(pair("anima", MONK, GUARD, gap_doubles=True)), rounds="1")
    title = "In an opposed test, each point of a gap beyond 4 counts twice"
    comparing(page, title)
    assert block(page, "list")["buttons"][0]["label"] == title
    assert charts(page)[0]["columns"] == ["Off", "On (in\xa0force)"]
    assert block(page, "table")["table"]["columns"] == ["Outcome", "Off", "On (in\xa0force)"]
    assert picks(page)["rounds"] == "1"


def test_numbers_are_compared_a_rule_at_a_time():
    fight = pair("adnd", WRESTLER, BRAWLER, pin_penalty=1)
    spec = rule_set("adnd").rulings.spec("pin_penalty")
    page = picking(opened(fight), rounds="1").send("forecast", choosing=True)
    assert spec.title not in page.words()
    finished(page.tap(spec.form.group).tap(spec.title))
    assert charts(page)[0]["columns"] == ["−3 (source)", "−1", "0", "+1 (in force)", "+2"]


def test_a_ruling_that_moves_only_death_says_so():
    fight = pair("anima", {}, {"phr": 40}, ("A", "B", "fully"))
    fight.set_condition("B", "strangled")
    fight.set_condition("B", "unconscious")
    page = picking(opened(fight), plan="strangle", other_plan="wait", rounds="4")
    words = comparing(page, "The first air check").words()
    assert "B dead after round 4: 39% or 44%" in words  # d100 + 40 under 80; or the same at −5
    assert "either way" not in words


def test_picking_the_pair():
    fight = pair("adnd", WRESTLER, BRAWLER, ("B", "A", "basic"))
    fight.add("C")
    page = opened(fight)
    assert picks(page).items() >= {"one": "A", "other": "B", "other_plan": "pin"}.items()
    picking(page, plan="wait")
    swapped = {"one": "B", "other": "A", "plan": "pin", "other_plan": "wait"}
    assert picks(picking(page, one="B")).items() >= swapped.items()
    picking(page, first="A", other="C")
    assert picks(page).items() >= {"other": "C", "other_plan": "get_free", "first": ""}.items()
    assert "Others in the pile keep their holds and make no move: A." in page.words()


def test_it_opens_on_the_picked_actor_and_target():
    fight = pair("adnd", WRESTLER, BRAWLER, ("B", "A", "basic"))
    fight.add("C")
    page = Page().send("open_link", text=fight.to_link())
    for actor, target in ("CA", "AC", "BC", "BA"):
        page.send("focus", actor=actor, target=target).send("forecast")
        assert picks(page).items() >= {"one": actor, "other": target}.items()


def test_a_request_can_name_the_pair_their_plans_and_the_rounds():
    fight = pair("adnd", WRESTLER, BRAWLER, ("B", "A", "basic"))
    fight.add("C")
    asked = {"one": "C", "other": "B", "plan": "hold", "other_plan": "wait", "rounds": "2"}
    page = finished(opened(fight).send("forecast", values=asked))
    assert picks(page).items() >= asked.items()
    expected = fight.forecast({"C": "hold", "B": "wait"}, 2).takeaway
    assert block(page, "text", "lead")["text"] == expected
    assert picks(page.send("forecast", values={"one": "A", "other": "B"}))["plan"] == "get_free"


def test_refusals_keep_the_pickers(monkeypatch):
    page = opened(pair("adnd", {"hands": 1}, BRAWLER))
    assert picks(page)["plan"] == "fight_back"
    assert "two hands" in block(picking(page, plan="pin"), "text", "warning")["text"]
    assert "from 1 to 10" in block(picking(page, rounds="99"), "text", "warning")["text"]
    monkeypatch.setattr(limits, "FORECAST_WORK", 100)
    finished(picking(page, plan="hold", rounds="3"))
    assert "too many ways" in block(page, "text", "warning")["text"]


def test_one_fighter_is_not_enough():
    fight = pair("adnd", {}, {})
    fight.remove("B")
    assert "needs two fighters" in opened(fight).said
