"""The log's words, and the figures in them."""

from fractions import Fraction
from textwrap import dedent

import pytest

from clinch import Encounter
from clinch.text.numbers import percent
from clinch.text.parsing import whole_number
from tests.rules.adnd.table import end_round, play, scene, start, told


def test_a_fight_reads_round_by_round_up_to_the_open_prompt():
    fight = Encounter.new("adnd")
    fight.add("Brenna", strength=17)
    fight.add("Orc", hp=5)
    play(fight, "Brenna grab Orc", "attack", 3, 12)
    play(fight, "Brenna wrestle Orc", 15, 2)
    end_round(fight)
    fight.edit("Orc", oiled=True, ac=-1)
    end_round(fight)
    fight.set_condition("Orc", "unconscious", False)
    start(fight, "Brenna pin Orc", "pass")
    assert fight.log() == dedent("""\
        Round 1
          New fighter
            Brenna joins the fight.
          New fighter
            Orc joins the fight.
          Brenna → Orc: Grab
            Orc chooses: Attack with fists.
            Attack of opportunity: Orc rolls 3 (total 7). Miss.
            Grab: Brenna rolls 12 (total 13). Hit.
            Brenna has Orc in a basic hold.
          Brenna → Orc: Wrestle
            Wrestling: Brenna rolls 15 (total 18); Orc rolls 2 (total 4). Brenna wins.
            Brenna has Orc in a lock.
            Brenna's first squeeze does 2 damage, counting Strength.
            Orc takes 2 subdual damage (3 hp left).
          End of the round
            Round 2 begins.

        Round 2
          Numbers changed [game master]
            Orc — Oiled or slimy: yes; Printed AC: −1.
          End of the round
            Brenna chooses: Squeeze for 3.
            Brenna's second squeeze does 3 damage, counting Strength.
            Orc takes 3 subdual damage (0 hp left).
            Orc falls unconscious.
            Round 3 begins.

        Round 3
          Condition set [game master]
            Orc wakes.
          Brenna → Orc: Pin
            Orc chooses: Pass.""")


def test_sums_show_each_figure_with_its_clause():
    fight = play(scene("A basic B", A={"strength": 3}, B={"shield": 1}), "A attack B", 2)
    assert fight.log(sums=True).splitlines()[-3:] == [
        "    Attack: A rolls 2 (total 3). Miss.",
        (
            "      Hits at 11: 20 A's THAC0 [roll.hit], −10 B's armour, AC 10 [roll.hit], "
            "+1 B's shield [roll.hit]"
        ),
        (
            "      A's roll +1: +4 A shares a hold with B [basic.attack], "
            "−3 A's Strength of 3 [roll.hit]"
        ),
    ]


def test_a_score_to_roll_under_is_not_shown_as_a_bonus():
    fight = play(scene("B basic A", opposed_strength="roll_under"), "A break_free B", 14, 5)
    assert fight.log(sums=True).splitlines()[-3:] == [
        "    Strength: A rolls 14; B rolls 5. A fails.",
        (
            "      A rolls at or under 13: 10 A's Strength of 10 [roll.strength], "
            "+3 Only one hand holds on [basic.break-free]"
        ),
        "      B rolls at or under 10: 10 B's Strength of 10 [roll.strength]",
    ]


def test_damage_set_by_hand_says_what_changed():
    fight = scene(A={"hp": 4})
    for damage, real, words in (
        (6, 0, "A takes 6 damage (−2 hp left)."),
        (6, 2, "A has 2 real damage (−2 hp left)."),
        (5, 2, "A recovers 1 (−1 hp left)."),
    ):
        fight.set_damage("A", damage, real)
        assert told(fight)[0][0] == words


@pytest.mark.parametrize(
    ("chance", "shown"),
    [(0, "0"), (1e-9, "<1"), (0.005, "1"), (Fraction(1, 8), "13"), (0.996, ">99"), (1, "100")],
)
def test_a_percentage_hides_no_possibility_and_no_risk(chance, shown):
    assert percent(chance) == shown


def test_whole_numbers_as_they_are_typed():
    read = {"− 2": -2, "–7": -7, "1,200": 1200, "3.0": 3, "007": 7}
    unread = dict.fromkeys(["1,2", "3.5", "1e3", "1_0", "", "--1", float("nan"), True])
    assert {typed: whole_number(typed) for typed in read | unread} == read | unread
