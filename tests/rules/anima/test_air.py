"""Strangling and the air clock."""

import pytest

from clinch import ClinchError, Encounter
from tests.rules.anima.table import (
    RULES,
    bonus,
    conditions,
    figures,
    give,
    holds,
    lead,
    margin,
    play,
    refusal,
    rounds,
    scene,
    shown,
    start,
    state,
    tags,
    told,
    verdicts,
)

WINS, PASSES, FAILS = margin(1), 100, 1


def strangling(*others, **given):
    return play(scene("A partial B", *others, **given), "A strangle B", *WINS, PASSES)


def clocks(fight):
    return [tuple(clock) for clock in RULES.clocks(state(fight))]


def next_check(fight):
    """Skip to it and pass it, giving its round and the modifier rolled with."""
    fight.skip_to_check()
    seen = fight.round, bonus(fight)
    fight.answer(PASSES)
    return seen


@pytest.mark.clause("strangle.test")
@pytest.mark.parametrize("score", ["strength", "constitution"])
def test_strength_against_strength_or_constitution(score):
    fight = scene("A partial B", A={"dexterity": 20}, B={score: 8, "agility": 20})
    assert conditions(play(fight, "A strangle B", *margin(3))) == set()
    assert conditions(play(fight, "A strangle B", *margin(4), PASSES)) == {"strangled"}


def test_a_strangling_as_the_table_sees_it():
    fight = start(scene("A partial B", first_air_check="penalised"), "A strangle B")
    assert shown(fight) == (
        "Strangle", "A rolls d10 to strangle B.", "strangle.test", "A win cuts off B's air."
    )  # fmt: skip
    assert figures(fight) == [(5, "A's Strength", "strangle.test", "Strength")]
    assert give(fight, 9).prompt.text == "B rolls d10 to keep breathing."
    assert figures(fight) == [(5, "B's Strength", "strangle.test", "Strength")]
    assert shown(give(fight, 1)) == (
        "Air check", "B rolls d100 to go without air.", "air.check", "Failure knocks out B."
    )  # fmt: skip
    assert figures(fight) == [
        (80, "The difficulty of going without air", "air.check", "Difficulty"),
        (30, "B's Physical Resistance", "air.check", "PhR"),
        (-5, "Short of air", "air.penalty", "Air"),
    ]
    assert verdicts(fight) == [("pass", "Passes", 0), ("fail", "Fails", 1)]
    assert told(give(fight, 54))[1:] == [
        ("B is being strangled.", "strangle.test"),
        ("Air check: B rolls 54 (total 79). Fails.", "air.check"),
        ("B falls unconscious.", "air.failure"),
    ]
    assert clocks(fight) == [("B's air", "PhR at −10 against 80, or die", 3, 3)]
    assert RULES.hold_detail(state(fight), state(fight).holds[0]) == "Strangling"
    fight.skip_to_check()
    assert shown(fight)[-1] == "Failure kills B."
    assert "Passes at 80" in give(fight, PASSES).log(sums=True)


@pytest.mark.clause("air.check")
@pytest.mark.parametrize(
    ("phr", "die", "passes"),
    [(30, 50, True), (30, 49, False), (-50, 100, True), (-50, 99, False), (79, 1, True)],
)
def test_a_plain_d100_against_80(phr, die, passes):
    fight = play(scene("A partial B", B={"phr": phr}), "A strangle B", *WINS, die)
    assert ("unconscious" not in conditions(fight)) == passes


@pytest.mark.clause("air.check", "air.penalty")
@pytest.mark.parametrize(
    ("first", "figure"),
    [
        pytest.param("unpenalised", 30, marks=pytest.mark.switch("first_air_check", "unpenalised")),
        pytest.param("penalised", 25, marks=pytest.mark.switch("first_air_check", "penalised")),
    ],
)
def test_every_third_round_and_5_worse_each_time(first, figure):
    fight = start(rounds(scene("A partial B", first_air_check=first), 1), "A strangle B", *WINS)
    assert bonus(fight) == figure
    give(fight, PASSES)
    checks = [next_check(fight) for _ in range(3)]
    assert checks == [(5, figure - 5), (8, figure - 10), (11, figure - 15)]


def test_the_clock_counts_down_and_survives_a_link():
    fight = strangling()
    assert [clocks(rounds(fight, 1))[0][2] for _ in range(2)] == [2, 1]
    assert next_check(Encounter.from_link(fight.to_link())) == (4, 25)


@pytest.mark.clause("air.penalty")
def test_breathing_sheds_10_a_round_and_the_rest_carries_over():
    fight = strangling()
    for _ in range(4):
        next_check(fight)
    assert tags(fight, "B") == ["Other actions −40"]
    play(fight, "A stop_strangling B")
    assert "Short of air −25" in tags(fight, "B")
    assert told(rounds(fight, 1))[0] == (
        "B breathes, and the air penalty fades to −15.",
        "air.penalty",
    )
    assert bonus(start(fight, "A strangle B", *WINS)) == 15
    fight.cancel()
    assert told(rounds(fight, 2))[0] == ("B breathes, and the air penalty is gone.", "air.penalty")
    assert bonus(start(fight, "A strangle B", *WINS)) == 30


def test_rest_runs_until_the_breath_is_back():
    fight = strangling()
    next_check(fight)
    next_check(fight)
    play(fight, "A release B").rest()
    assert (fight.round, tags(fight, "B")) == (9, [])


@pytest.mark.clause("air.failure", "table.down")
def test_unconscious_then_dead():
    fight = rounds(strangling("B partial C"), 3, FAILS)
    assert (conditions(fight), holds(fight)) == ({"strangled", "unconscious"}, ["A partial B"])
    assert conditions(rounds(fight, 3, PASSES)) == {"strangled", "unconscious"}
    assert told(rounds(fight, 3, FAILS))[-2:] == [
        ("B is dead.", "air.failure"),
        ("B is no longer being strangled.", "table.down"),
    ]
    assert (conditions(fight), holds(fight), clocks(fight)) == ({"dead"}, ["A partial B"], [])
    assert refusal(fight, "A strangle B") == ("B is dead. Release B.", "table.down", False)
    assert refusal(fight, "A stop_strangling B")[0].startswith("A is not strangling B.")
    assert not RULES.recovering(state(fight))


@pytest.mark.clause("air.failure")
def test_only_the_game_master_wakes_them():
    fight = play(rounds(strangling(), 3, FAILS), "A release B")
    assert conditions(rounds(fight, 10)) == {"unconscious"}


ENDINGS = {
    "stop": lambda fight: play(fight, "A stop_strangling B"),
    "release": lambda fight: play(fight, "A release B"),
    "escape": lambda fight: play(fight, "B escape A", *margin(9)),
    "full attack": lambda fight: play(fight, "A full_attack B", 1),
    "holder falls": lambda fight: fight.set_condition("A", "unconscious"),
    "holder leaves": lambda fight: fight.remove("A"),
    "hold cleared": lambda fight: fight.set_hold("A", "B", None),
    "hold turned": lambda fight: fight.set_hold("B", "A", "partial"),
    "cleared by hand": lambda fight: fight.set_condition("B", "strangled", False),
    "renamed": lambda fight: (fight.rename("A", "Z"), play(fight, "Z release B")),
}


@pytest.mark.clause("strangle.test", "air.clock")
@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.parametrize("ending", ENDINGS)
def test_every_way_for_it_to_end(ending, by_hand):
    fight = scene("A partial B", "C partial B") if by_hand else strangling("C partial B")
    fight.set_condition("B", "strangled")
    ENDINGS[ending](fight)
    assert (conditions(fight), clocks(fight)) == (set(), [])
    assert not any(hold.marks for hold in state(fight).holds)
    rounds(fight, 4)


def test_the_strangled_can_leave_the_fight():
    fight = strangling()
    fight.remove("B")
    assert clocks(rounds(fight, 4)) == []


@pytest.mark.clause("strangle.test")
def test_it_outlasts_a_change_of_level_and_anothers_hold():
    fight = play(strangling("C fully B"), "C release B")
    play(fight, "A trap B", *lead(120), *margin(3), "pass")
    assert refusal(fight, "A strangle B") == (
        "A is already strangling B. It goes on with no further test.",
        "strangle.test",
        False,
    )
    fight.set_hold("A", "B", "fully")
    assert next_check(fight) == (4, 25)
    assert fight.odds("A", "stop_strangling", "B").success == 1
    assert told(play(fight, "A stop_strangling B")) == [
        ("A stops strangling B.", "strangle.test"),
        ("B is no longer being strangled.", "strangle.test"),
    ]
    assert refusal(fight, "A stop_strangling B") == (
        "A is not strangling B. Win a Strangle first.",
        "strangle.test",
        False,
    )


@pytest.mark.clause("air.clock")
def test_two_stranglers_share_one_clock():
    fight = play(rounds(strangling("C partial B"), 1), "C strangle B", *WINS)
    assert told(fight)[-1] == ("B is already without air, so the same clock runs on.", "air.clock")
    fight.set_hold("C", "B", "mostly")
    assert next_check(play(fight, "A release B")) == (4, 25)
    assert conditions(play(fight, "C stop_strangling B")) == set()


@pytest.mark.clause("air.clock")
def test_by_hand_it_belongs_to_the_tightest_hold():
    fight = scene("A partial B", "C mostly B")
    fight.set_condition("B", "strangled")
    assert clocks(fight) == [("B's air", "PhR against 80, or pass out", 3, 3)]
    assert next_check(play(fight, "A release B")) == (4, 30)
    assert conditions(play(fight, "C release B")) == set()


@pytest.mark.clause("air.clock")
def test_by_hand_with_no_hold_it_runs_until_a_hold_takes_it_over():
    fight = scene()
    fight.set_condition("B", "strangled")
    assert next_check(fight) == (4, 30)
    fight.set_hold("A", "B", "partial")
    assert conditions(play(fight, "A release B")) == set()


def test_the_dead_cannot_be_set_strangled():
    fight = scene()
    fight.set_condition("B", "dead")
    with pytest.raises(ClinchError, match=r"^B is dead, and cannot be strangled\.$"):
        fight.set_condition("B", "strangled")
    assert conditions(fight) == {"dead"}


def test_a_strangler_who_fails_first_spares_their_victim_the_check():
    fight = play(strangling("B partial C", "A partial D"), "B strangle C", *WINS, PASSES)
    play(fight, "A strangle D", *WINS, PASSES)
    rounds(fight, 3, FAILS, FAILS)
    assert [conditions(fight, name) for name in "CD"] == [set(), {"strangled", "unconscious"}]
