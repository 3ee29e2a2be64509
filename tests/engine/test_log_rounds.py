"""What falls due as a round starts is logged under that round."""

import json

import pytest

from clinch.cli import main
from tests.app.page import Page
from tests.forecast.fights import pair


def strangled(how):
    """In round 4, after the air check that starts it."""
    fight = pair("anima", {}, {"phr": 40}, ("A", "B", "fully"))
    fight.set_condition("B", "strangled")
    for _ in range(3 if how == "next_round" else 1):
        getattr(fight, how)()
    fight.answer_verdict("fail")
    return fight


@pytest.mark.parametrize("how", ["next_round", "skip_to_check"])
def test_an_air_check_is_under_its_own_round(how, capsys):
    fight = strangled(how)
    before, after = fight.log().split("\nRound 4\n")
    assert before.endswith("    Round 4 begins.\n")
    assert "Air check" not in before
    assert after.startswith("  Start of the round [game master]\n    Air check")
    assert "unconscious" in after

    page = Page().send("open_link", text=fight.to_link()).send("log")
    *_, earlier, last = next(b for b in page.dialog["blocks"] if b["kind"] == "log")["rounds"]
    (entry,) = last["entries"]
    assert (last["title"], entry["lines"][0]["text"][:9]) == ("Round 4", "Air check")
    assert (earlier["entries"][-1]["by_hand"], entry["by_hand"]) == (False, True)

    with pytest.raises(SystemExit):
        main(["replay", "#" + fight.to_link(), "--json"])
    entries = json.loads(capsys.readouterr().out)
    assert [each["round"] for each in entries if "Air check" in str(each)] == [4]


def test_a_skip_puts_each_line_under_the_round_in_which_it_happens():
    fight = strangled("skip_to_check")
    fight.add("C")
    fight.add("D")
    fight.set_hold("C", "D", "fully")
    fight.set_condition("D", "strangled")
    fight.next_round()
    fight.set_condition("B", "strangled", on=False)
    fight.skip_to_check()
    fight.answer(99)
    fifth, seventh = fight.log().split("\nRound 5\n")[1].split("\nRound 7\n")
    assert "the air penalty is gone" in fifth
    assert seventh.startswith("  Start of the round\n    Air check: D rolls 99")
