"""A d10 every round, lowest first."""

import pytest

from clinch import Encounter

pytestmark = pytest.mark.clause("order.roll")


def table(**switches):
    fight = Encounter.new("adnd", **switches)
    for name, speed in {"Ann": 5, "Bo": 0, "Cy": 2}.items():
        fight.add(name, initiative=speed)
    return fight


def rolled(fight, *dice):
    """Who was asked, and everyone's total."""
    fight.roll_initiative()
    asked = []
    for die in dice:
        assert (fight.prompt.clause, fight.prompt.high) == ("order.roll", 10)
        asked.append(fight.prompt.who)
        fight.answer(die)
    assert not fight.prompt
    return asked, [fight.fighter(name).initiative for name in fight.names]


@pytest.mark.switch("initiative_by", "fighter")
def test_each_adds_their_speed_and_a_tie_goes_to_the_first_added():
    fight = table()
    assert rolled(fight, 2, 7, 4) == (["Ann", "Bo", "Cy"], [7, 7, 6])
    assert fight.order == ["Cy", "Ann", "Bo"]


@pytest.mark.switch("initiative_by", "side")
def test_the_party_rolls_and_then_the_foes_with_no_field():
    fight = table(initiative_by="side")
    fight.set_side("Ann", "foes")
    fight.set_side("Bo", "party")
    assert rolled(fight, 6, 4) == (["Bo", "Ann"], [4, 6, 4])
    assert fight.order == ["Ann", "Cy", "Bo"]
    fight.set_condition("Bo", "dead")
    assert rolled(fight, 9) == (["Ann"], [9, None, 9])


@pytest.mark.parametrize(
    ("by", "dice", "totals"), [("fighter", (1, 5, 5), [6, 5, 4]), ("side", (4, 5), [4, 5, 2])]
)
def test_a_helpful_effect_lowers_only_its_bearers_total(by, dice, totals):
    fight = table(initiative_by=by)
    fight.add_effect("Cy", "Haste", 3, "initiative")
    assert rolled(fight, *dice)[1] == totals
    assert fight.turn == "Cy"
    assert "−3 Haste on Cy" in fight.log(sums=True)
