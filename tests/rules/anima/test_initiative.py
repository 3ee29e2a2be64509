"""An open d100 every round, highest first."""

import pytest

from clinch import ClinchError, Encounter
from tests.playing import settle

pytestmark = pytest.mark.clause("order.roll")


def table(ann=60, bo=40, **switches):
    fight = Encounter.new("anima", **switches)
    fight.add("Ann", initiative=ann, fatigue=5)
    fight.add("Bo", initiative=bo)
    return fight


def totals(fight, *dice):
    fight.roll_initiative()
    settle(fight, dice)
    return [fight.fighter(name).initiative for name in fight.names]


@pytest.mark.parametrize(
    ("ability", "dice", "total"),
    [
        (60, [1], -65),
        (60, [2], -40),
        (60, [3], -15),
        (60, [4], 64),
        (60, [90, 91, 2], 243),
        (60, [90, 90], 240),
        (200, [2], 100),
        (200, [3], 203),
    ],
)
def test_open_rolls_and_fumbles(ability, dice, total):
    assert totals(table(ability, totals_floor=True), *dice, 50) == [total, 90]


def test_a_given_total_must_be_one_that_the_dice_can_make():
    fight = table()
    fight.roll_initiative()
    for impossible in (62, 0, -66):
        with pytest.raises(ClinchError, match="cannot total"):
            fight.answer_total(impossible)
    fight.answer_total(-40)
    fight.answer_total(44)
    assert fight.order == ["Bo", "Ann"]


def test_a_tie_goes_to_the_higher_initiative_and_then_the_first_added():
    fight = table(40, 60)
    assert (totals(fight, 50, 30), fight.order) == ([90, 90], ["Bo", "Ann"])
    fight.edit("Ann", initiative=60)
    assert (totals(fight, 30, 30), fight.order) == ([90, 90], ["Ann", "Bo"])


@pytest.mark.parametrize(("level", "penalty"), [("partial", 20), ("mostly", 30), ("fully", 100)])
def test_the_penalty_column(level, penalty):
    fight = table()
    fight.set_hold("Ann", "Bo", level)
    fight.set_condition("Bo", "knocked_down")
    assert totals(fight, 50, 50) == [110 - 20, 90 - penalty - 10]


@pytest.mark.parametrize(
    ("on", "values", "change"),
    [
        ("initiative", [25, -5], 20),
        ("all_actions", [-25], -12),
        ("all_actions", [-5, -5], -5),
        ("all_actions", [30], 0),
        ("all_actions", [10, -30], -10),
        ("attacks", [-30], 0),
    ],
)
def test_effects(on, values, change):
    fight = table()
    for index, value in enumerate(values):
        fight.add_effect("Ann", f"Spell {index}", value, on)
    assert totals(fight, 50, 50) == [110 + change, 90]
    assert ("Spell 0" in fight.log(sums=True).partition("Initiative")[2]) == bool(change)


def test_half_of_the_penalty_for_fatigue():
    fight = table()
    fight.play("Ann", "attack", "Bo")
    fight.spend(2)
    settle(fight, [1])
    assert totals(fight, 50, 50) == [110 - 10, 90]


@pytest.mark.parametrize(("lead", "noted"), [(149, False), (150, True)])
def test_a_lead_of_150_is_surprise(lead, noted):
    rolled, typed = table(40 + lead), table()
    totals(rolled, 50, 50)
    typed.set_initiative("Bo", 10)
    typed.set_initiative("Ann", 10 + lead)
    for fight in (rolled, typed):
        assert ("Ann has surprise on Bo" in fight.log()) == noted


def test_a_lead_of_150_within_a_side_is_noted_in_words_of_its_own():
    fight = table(300)
    fight.set_side("Bo", "party")
    totals(fight, 50, 50)
    assert "Ann would have surprise on Bo, of the same side." in fight.log()
    assert "has surprise" not in fight.log()


@pytest.mark.parametrize(
    ("total", "said"),
    [(None, ""), (51, "Bo has the initiative over Ann."), (50, "Bo does not have the initiative")],
)
def test_escape_says_who_has_the_initiative_and_is_never_refused(total, said):
    fight = table()
    fight.set_hold("Ann", "Bo", "partial")
    if total:
        fight.set_initiative("Ann", 50)
        fight.set_initiative("Bo", total)
    fight.play("Bo", "escape", "Ann")
    assert said in fight.log() if said else "initiative" not in fight.log()
    assert fight.prompt.clause == "escape.test"
