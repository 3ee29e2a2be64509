import json

import pytest

from clinch.cli import main
from tests.forecast.fights import KNIFER, WRESTLER, pair

FIGHT = pair("adnd", WRESTLER, KNIFER, ("A", "B", "lock", 2))
PINS = FIGHT.odds("A", "pin", "B").success
ONE_MOVE = ("--plan", "A=pin", "--plan", "B=wait", "--rounds", "1")


@pytest.fixture
def clinch(capsys):
    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main(["forecast", "#" + FIGHT.to_link(), *arguments])
        return stopped.value.code, *capsys.readouterr()

    return run


def test_text(clinch):
    status, out, _ = clinch(*ONE_MOVE, "--first", "b")
    assert status == 0
    assert out.startswith(f"B pinned by round 1: {float(PINS):.0%}\n")
    assert "B makes no move" in out
    assert "B goes first" in out


def test_json(clinch):
    (only,) = json.loads(clinch(*ONE_MOVE, "--json")[1])["rounds"]
    assert only["fighters"]["A"]["holds"]["pin"] == pytest.approx(PINS)
    assert [only["fighters"][name]["reached"] for name in "AB"] == [pytest.approx(PINS), None]


def test_plans_left_out_are_the_likeliest(clinch):
    assert json.loads(clinch("--json")[1])["plans"] == {"A": "pin", "B": "get_free"}
    assert json.loads(clinch("--json", "--plan", "b=wait")[1])["plans"] == {"B": "wait", "A": "pin"}


def test_a_pile(capsys):
    fight = pair("adnd", WRESTLER, KNIFER, ("A", "B", "basic"))
    fight.add("C")
    fight.set_hold("C", "B", "basic")
    with pytest.raises(SystemExit):
        main(["forecast", "#" + fight.to_link(), "--plan", "C=hold"])
    out = capsys.readouterr().out
    assert out.startswith("B still in C's hold after round 6: ")
    assert "Others in the pile keep their holds and make no move: A." in out


def test_compare_a_number(clinch):
    asked = (*ONE_MOVE, "--compare", "pin_penalty", "--values", "-3,0", "--values", "+2")
    compared = json.loads(clinch(*asked, "--json")[1])
    assert [(c["value"], c["in_force"]) for c in compared] == [(-3, True), (0, False), (2, False)]
    pins = [each["rounds"][0]["fighters"]["A"]["holds"]["pin"] for each in compared]
    assert pytest.approx(PINS) == pins[0] < pins[1] < pins[2]
    assert "−3 (in force)" in clinch(*asked)[1]


def test_compare(clinch):
    compared = json.loads(clinch(*ONE_MOVE, "--compare", "opposed_strength", "--json")[1])
    assert [each["value"] for each in compared] == ["add", "roll_under"]
    assert compared[0]["rounds"][0]["fighters"]["A"]["holds"]["pin"] == pytest.approx(PINS)
    assert [each["in_force"] for each in compared] == [True, False]
    out = clinch(*ONE_MOVE, "--compare", "Death at")[1]
    assert "either way" in out
    assert (out.count("(in force)"), "minus_ten (in force)" in out) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("--plan", "pin"), "NAME=PLAN"),
        (("--plan", "A=pin", "--plan", "a=wait"), "two plans"),
        (("--plan", "A=fly"), "no plan"),
        (("--rounds", "11"), "from 1 to 10"),
        (("--compare", "luck"), "no switch"),
        (("--values", "1,2"), "with --compare"),
        (("--compare", "pin_penalty", "--values", "1,,2"), "empty"),
        (("--compare", "pin_penalty", "--values", "99"), "to 20"),
    ],
)
def test_refusals(clinch, arguments, message):
    status, out, error = clinch(*arguments)
    assert (status, out) == (1, "")
    assert message in error
