"""The House rules dialog, and the mark on a changed number."""

import json

import pytest

from tests.app.page import new_fight, tappable


def changed(page, **typed):
    """As the page does when a field changes."""
    return page.press({"request": page.dialog["live"], "submits": True}, **typed)


def impact(page):
    return page.polled().dialog["blocks"][-1]


def in_sight(page):
    blocks = (block for block in page.dialog["blocks"] if block.get("folded") is False)
    return [field["id"] for block in blocks for field in block["fields"]]


def words(value):
    return json.dumps(value, ensure_ascii=False)


def attacking_a_grabber(page):
    return page.move("Grab").tap("Attack")


@pytest.mark.parametrize("game", ["adnd", "anima"])
def test_a_table_that_changes_nothing_meets_no_stepper_and_logs_nothing(game):
    page = new_fight(game).tap("House rules")
    assert not in_sight(page)
    before = page.fight["revision"]
    assert page.submit().fight["revision"] == before


def test_nothing_applies_until_the_table_plays_by_it():
    page = new_fight().tap("House rules")
    before = page.fight["revision"]
    field = changed(page, opportunity_bonus="2").fields["opportunity_bonus"]
    assert (field["value"], field["help"]) == ("+2", "The source says +4")
    assert (page.fight["revision"], page.dialog["draft"], in_sight(page)) == (before, True, [])
    assert page.submit().fight["result"][0].endswith(": +2 (source +4).")
    assert in_sight(page.tap("House rules")) == ["opportunity_bonus"]
    assert page.tap("Back to the source").fields["opportunity_bonus"]["help"] == "As in the source"
    assert page.submit().fight["result"][0].endswith(": +4, as in the source.")


@pytest.mark.parametrize(
    ("field", "typed"),
    [("trap_penalty", "lots"), ("fully_from", "2"), ("penalties:mostly/dodge", "-5000")],
)
def test_a_refusal_is_beside_its_field_and_keeps_what_was_typed(field, typed):
    page = changed(new_fight("anima").tap("House rules"), **{field: typed, "air_rounds": "5"})
    assert page.reply["message"]["field"] == field
    assert (page.fields[field]["value"], page.fields["air_rounds"]["value"]) == (typed, "5")
    assert page.fields["air_rounds"]["help"] == "The source says 3"
    assert page.submit().reply["message"]["field"] == field


def test_only_the_cell_that_changed_is_logged():
    page = new_fight("anima").tap("House rules").submit({"penalties:partial/dodge": "-5"})
    page.tap("House rules").submit({"penalties:mostly/dodge": "-15"})
    assert "Mostly immobilized: Dodge: −15 (source" in page.fight["result"][0]
    assert "Partially" not in page.fight["result"][0]


def test_an_easier_pin_shows_as_more_pins_and_is_charted():
    page = changed(new_fight().tap("House rules"), pin_penalty="3")
    assert not page.dialog["blocks"][-1]["rows"], "the tap waits for no forecast"
    pins = [row for row in impact(page)["rows"] if "pinned" in row["detail"] and row["before"]]
    assert pins
    assert all(float(row["before"][:-1]) < float(row["after"][:-1]) for row in pins)
    bars = impact(page.tap("Chart"))["bars"]
    assert [bar["label"] for bar in bars if bar["marked"]] == ["+3"]
    assert bars[0]["share"] != bars[-1]["share"]


def test_a_number_is_changed_from_its_rule_in_the_middle_of_a_roll():
    page = attacking_a_grabber(new_fight())
    needed = int(page.prompt["needed"]["figure"])
    offers = tappable(page.prompt["sums"])
    page.press(next(each for each in offers if "opportunity_bonus" in each["request"]["first"]))
    assert "opportunity_bonus" in in_sight(page)
    page.submit({"opportunity_bonus": "2"})
    assert int(page.prompt["needed"]["figure"]) == needed + 2
    (term,) = (term for one in page.prompt["sums"] for term in one["terms"] if "changed" in term)
    assert (term["value"], term["short"][-11:]) == ("+2", "(source +4)")
    assert "+2 at this table, where the source says +4." in words(term["clause"])


def test_an_old_line_keeps_the_numbers_of_its_time():
    page = new_fight().tap("House rules").submit({"opportunity_bonus": "2"})
    attacking_a_grabber(page).roll(2, 2).tap("House rules").submit({"opportunity_bonus": "7"})
    (log,) = (each for each in page.reloaded().tap("Log").dialog["blocks"] if "rounds" in each)
    lines = (line for entry in log["rounds"][0]["entries"] for line in entry["lines"])
    terms = (term for line in lines for one in line["sums"] for term in one["terms"])
    (term,) = (term for term in terms if "changed" in term)
    assert (term["value"], term["label"][-11:]) == ("+2", "(source +4)")
    assert "+7" not in words(term)


def test_the_rulebook_offers_a_change_only_in_a_fight():
    page = new_fight()
    assert "Change this number" in page.tap("Rulebook").words()
    assert "Change this number" not in page.send("go_home").send("rulebook").words()
