"""The winner's counterattack, and the loser on the defensive."""

import pytest

from clinch import ClinchError, Encounter
from tests.rules.anima.table import (
    RULES,
    Called,
    Total,
    bonus,
    figure_asked,
    lead,
    offered,
    play,
    refusal,
    scene,
    start,
    state,
    tags,
)

pytestmark = pytest.mark.clause("roll.counter")


def openings(fight):
    return [(each.actor, each.target, each.detail) for each in RULES.openings(state(fight))]


def parried(*holds, gap=64, **given):
    return play(scene(*holds, C={}, **given), "A attack B", *lead(-gap))


@pytest.mark.parametrize(
    ("gap", "earned"), [(1, 0), (9, 0), (10, 5), (64, 30), (299, 145), (400, 150)]
)
def test_the_bonus_is_half_the_gap_in_fives(gap, earned):
    fight = parried(gap=gap)
    assert openings(fight) == [("B", "A", f"+{earned}")]
    assert bonus(start(fight, "B attack A", counter=True)) == earned


@pytest.mark.parametrize("move", ["attack", "trap", "take_down", "full_attack", "throw"])
def test_every_move_with_an_attack_roll_can_counter(move):
    fight = parried("B mostly A")
    assert "counter" in offered(fight, f"B {move} A").options
    countering = fight.odds("B", move, "A", counter=True)
    fight.edit("B", attack=30)
    assert countering == fight.odds("B", move, "A") != fight.odds("B", move, "A", counter=True)


def test_it_is_only_for_that_defender_against_that_attacker():
    fight = parried()
    for move in ("B attack C", "C attack A", "A attack B"):
        assert "counter" not in offered(fight, move).options
        assert refusal(fight, move, counter=True)[1:] == ("roll.counter", False)


@pytest.mark.parametrize(
    "then",
    [
        lambda fight: fight.next_round(),
        lambda fight: play(fight, "C attack A", 1),
        lambda fight: play(fight, "C other_action", note="Shouts"),
        lambda fight: play(fight, "B attack A", 1),
        lambda fight: play(fight, "B attack A", 1, counter=True),
    ],
)
def test_it_lapses_with_any_move_or_the_round(then):
    fight = parried()
    then(fight)
    assert openings(fight) == []
    assert "lapses with the next move" in refusal(fight, "B trap A", counter=True)[0]


def test_it_outlasts_a_change_by_hand_a_link_and_a_cancelled_move():
    fight = parried()
    fight.rename("A", "Z")
    start(fight, "C attack Z").cancel()
    fight = Encounter.from_link(fight.to_link())
    assert openings(fight) == [("B", "Z", "+30")]
    fight.remove("Z")
    assert openings(fight) == []


def test_a_counterattack_can_be_countered():
    assert openings(play(parried(), "B attack A", *lead(-20), counter=True)) == [("A", "B", "+10")]


@pytest.mark.parametrize("answers", [lead(0), lead(1), (2,), (Called("hit"), 50)])
def test_only_a_winning_defence_gives_one(answers):
    assert openings(play(scene(), "A attack B", *answers)) == []


def test_an_outsider_cannot_be_countered_even_under_a_fighters_name():
    fight = scene()
    fight.rename("A", "The attacker")
    assert openings(play(fight, "B outside_attack", "dodge", 80, total=10, base_damage=5)) == []


def test_a_called_miss_asks_for_the_gap_only_when_it_is_used():
    fight = play(scene(), "A attack B", Called("miss"))
    assert (openings(fight), tags(fight, "B")) == (
        [("B", "A", "if the defence won")],
        ["Next defence −30"],
    )
    with pytest.raises(ClinchError, match="missing figure"):
        fight.odds("B", "attack", "A", counter=True)
    start(fight, "B attack A", counter=True)
    assert figure_asked(fight)[::2] == (
        "By how much did B's defence beat A's attack?",
        1,
        "roll.counter",
    )
    fight.answer(45)
    assert bonus(fight) == 20


def test_each_target_of_a_throw_has_a_counter_of_their_own():
    fight = scene("A mostly B", C={}, D={}, impact_damage={"1": 10})
    dodges = ("dodge", Total(1020), "dodge", Total(1050))
    play(fight, "A throw B", Total(1000), Total(900), 5, 1, *dodges, at=("C", "D"))
    assert openings(fight) == [("C", "A", "+10"), ("D", "A", "+25")]


@pytest.mark.parametrize(("points", "shown"), [(-1, False), (0, False), (1, True), (60, True)])
def test_a_loser_is_on_the_defensive_until_the_round_ends(points, shown):
    fight = play(scene(), "A attack B", *lead(points))
    play(fight, "B attack A", 1)
    assert ("On the defensive" in tags(fight, "B"), fight.fighter("B").conditions) == (shown, ())
    fight.next_round()
    assert tags(fight, "B") == []


def test_a_forecast_takes_no_counterattack():
    plans = {"A": "fight_back", "B": "fight_back"}
    won, tied = (play(scene(), "A attack B", *lead(points)) for points in (-200, 0))
    assert won.forecast(plans, 2).damage(2, "A") == pytest.approx(
        tied.forecast(plans, 2).damage(2, "A")
    )
