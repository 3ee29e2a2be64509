import pytest

from clinch import ClinchError, limits
from tests.forecast.fights import BRAWLER, GUARD, MONK, WRESTLER, pair

PLANS = {"A": "pin", "B": "wait"}


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((PLANS, 0), "from 1 to 10"),
        ((PLANS, 11), "from 1 to 10"),
        ((PLANS, 2.5), "from 1 to 10"),
        ((PLANS, True), "from 1 to 10"),
        ((PLANS, 10**400), "from 1 to 10"),
        (({"A": "pin"}, 3), "two fighters"),
        (({**PLANS, "C": "wait"}, 3), "two fighters"),
        ((["A", "B"], 3), "two fighters"),
        (({"A": "pin", "a": "wait"}, 3), "A is on both sides"),
        (({"A": "pin", "Z": "wait"}, 3), "no fighter called “Z”"),
        (({"A": "strangle", "B": "wait"}, 3), "no plan “strangle”. Choose pin,"),
        (({"A": None, "B": "wait"}, 3), "no plan"),
        ((PLANS, 3, "C"), "C is not in this forecast"),
        (({"C": "pin", "B": "wait"}, 3), "C cannot follow .* A lock takes two hands"),
    ],
)
def test_a_bad_question(arguments, message):
    fight = pair("adnd", WRESTLER, BRAWLER)
    fight.add("C", hands=1)
    with pytest.raises(ClinchError, match=message):
        fight.forecast(*arguments)


def test_plans_that_cannot_apply():
    fight = pair("anima", {**MONK, "weapon": "large"}, GUARD)
    with pytest.raises(ClinchError, match="bare hands or a trapping weapon"):
        fight.forecast({"A": "strangle", "B": "wait"}, 3)
    fight.set_condition("B", "dead")
    with pytest.raises(ClinchError, match="The dead can only wait"):
        fight.forecast({"A": "wait", "B": "get_free"}, 3)


@pytest.mark.parametrize(("switch", "message"), [("nope", "no switch"), ("impact_damage", "table")])
def test_a_switch_that_cannot_be_compared(switch, message):
    with pytest.raises(ClinchError, match=message):
        pair("anima", MONK, GUARD).compare_rulings(switch, {"A": "trap", "B": "wait"}, 3)


@pytest.mark.parametrize(
    "odd",
    [10**5000, -(10**5000), float("nan"), b"A", (10**5000,), object()],
    ids=lambda odd: type(odd).__name__,
)
def test_an_odd_value_for_any_argument(odd):
    fight = pair("adnd", WRESTLER, BRAWLER)
    forecast = fight.forecast(PLANS, 1)
    calls = {
        fight.forecast: (PLANS, 1, "A"),
        fight.compare_rulings: ("both_hit", PLANS, 1, "A"),
        fight.planned_move: ("A", "pin", "B"),
        forecast.reached: (1, "A"),
        forecast.chance: (1, "A", "pin"),
        forecast.condition: (1, "A", "dead"),
        forecast.down: (1, "A"),
        forecast.damage: (1, "A"),
        forecast.free: (1,),
    }
    for call, good in calls.items():
        for place in range(len(good)):
            with pytest.raises(ClinchError):
                call(*good[:place], odd, *good[place + 1 :])
    for plans in ({odd: "pin", "B": "wait"}, {"A": odd, "B": "wait"}):
        with pytest.raises(ClinchError):
            fight.forecast(plans, 1)


def test_asking_a_result_for_what_it_lacks():
    fight = pair("adnd", WRESTLER, BRAWLER)
    forecast = fight.forecast(PLANS, 3)
    for arguments in [(0, "A", "pin"), (4, "A", "pin"), (1, "Z", "pin"), (1, "A", "fully")]:
        with pytest.raises(ClinchError):
            forecast.chance(*arguments)
    with pytest.raises(ClinchError, match="No choice"):
        fight.planned_answer("pin")


def test_too_many_ways(monkeypatch):
    fight = pair("adnd", {**WRESTLER, "hp": 60}, {**BRAWLER, "hp": 60})
    monkeypatch.setattr(limits, "FORECAST_WORK", 1_000_000)
    plans = {"A": "hurt", "B": "hurt"}
    with pytest.raises(ClinchError, match=r"too many ways to forecast 10 rounds.*fewer.*hp"):
        fight.forecast(plans, 10)
    assert fight.forecast(plans, 4).damage(4, "B") > 0
    for name in "AB":
        fight.edit(name, hp=None)
    assert fight.forecast(plans, 10).damage(10, "B") > 0
