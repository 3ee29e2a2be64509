"""The ways to answer a prompt: dice, totals, verdicts, modifiers, skipping and the app's dice."""

from random import Random

import pytest

from clinch import ClinchError
from tests.rules.adnd.table import chance, holds, on, scene, start, told, wounds


def securing(**holder):
    fight = scene("A basic B", A=holder)
    start(fight, "A secure B")
    return fight


@pytest.mark.parametrize("typed", [10, "10", " +10 ", "１０", 10.0])
def test_a_die_is_read_as_it_is_typed(typed):
    fight = securing()
    fight.answer(typed)
    assert told(fight)[0][0] == "Secure hold: A rolls 10. Hit."


def test_a_choice_is_read_whatever_its_case():
    fight = scene(A={"weapon": "halberd"})
    assert start(fight, " a  Grab b", "Drop weapon", "PASS").text == "A rolls d20 to grab B."


@pytest.mark.parametrize(("total", "verdict"), [(9, "Miss"), (10, "Hit")])
def test_a_total_includes_the_modifiers(total, verdict):
    fight = securing(strength=19)
    fight.answer_total(total)
    assert told(fight)[0][0] == f"Secure hold: A has {total}. {verdict}."


def test_a_total_still_knows_a_natural_twenty_and_one():
    clumsy, deadly = securing(thac0=30, strength=1), securing(thac0=0, strength=25)
    clumsy.answer_total(15)
    deadly.answer_total(8)
    assert (holds(clumsy), holds(deadly)) == (["A secure B"], ["A basic B"])


def test_a_damage_total_may_be_the_floor_only_if_the_dice_can_reach_it():
    weak, strong = scene(A={"strength": 1}), scene(A={"strength": 16})
    for fight in (weak, strong):
        start(fight, "A attack B", 20)
    weak.answer_total(1)
    assert wounds(weak, "B") == (1, 0)
    with pytest.raises(ClinchError, match=r"cannot total 1 with \+1"):
        strong.answer_total(1)


def test_rolling_under_has_no_total():
    fight = scene("B secure A", opposed_strength="roll_under")
    start(fight, "A break_free B")
    with pytest.raises(ClinchError, match="give the die itself"):
        fight.answer_total(5)


@pytest.mark.parametrize(
    ("dice", "line"), [((), "called at the table"), ((20,), "A rolls 20 (total 22)")]
)
def test_a_verdict_settles_a_contest_at_either_die(dice, line):
    fight = scene("A basic B")
    start(fight, "A wrestle B", *dice)
    fight.answer_verdict("lose")
    assert (holds(fight), told(fight)[0][0]) == (["B lock A"], f"Wrestling: {line}. B wins.")
    assert "A → B: Wrestle [game master]" in fight.log()


def test_one_off_modifiers_add_up_on_one_side_of_one_roll():
    fight = scene("A basic B")
    start(fight, "A wrestle B", 10)
    fight.add_modifier("+3")
    fight.add_modifier("−1")
    assert fight.prompt.who == "B"
    fight.answer(9)
    assert told(fight)[0][0] == "Wrestling: A rolls 10 (total 12); B rolls 9 (total 13). B wins."
    assert "+3 Game master's modifier, −1 Game master's modifier" in fight.log(sums=True)
    assert "Wrestle [game master]" in fight.log()
    assert chance(fight, "A attack B") == on(6)


def test_a_modifier_on_the_first_roll_lasts_to_the_verdict():
    fight = scene("A basic B")
    start(fight, "A wrestle B")
    fight.add_modifier(2)
    fight.answer(6)
    fight.answer(7)
    assert holds(fight) == ["A lock B"]


def test_damage_takes_a_modifier_or_stays_on_paper():
    fight = scene("B basic A", A={"weapon": "club"})
    start(fight, "A attack B", 20)
    fight.skip_roll()
    assert told(fight)[-1] == ("Damage: kept on paper.", "roll.damage")
    assert (holds(fight), wounds(fight, "B")) == ([], (0, 0))
    fight.undo()
    fight.add_modifier(4)
    fight.answer(2)
    assert wounds(fight, "B") == (6, 6)


def test_roll_for_me_throws_each_die_and_answers_with_the_sum():
    fight = scene(A={"weapon": "3d6"})
    start(fight, "A attack B", 20)
    twin = Random(5)
    expected = twin.randint(1, 6) + twin.randint(1, 6) + twin.randint(1, 6)
    assert fight.roll_for_me(Random(5)) == expected == fight.fighter("B").damage
    fight.undo()
    assert fight.roll_for_me() == fight.fighter("B").damage


def test_during_a_move_odds_are_those_before_it_and_no_other_is_legal():
    fight = scene()
    before = fight.odds("A", "grab", "B")
    start(fight, "A grab B", "pass")
    assert fight.odds("A", "grab", "B") == before
    reasons = {offer.reason for offer in fight.moves("B")}
    assert reasons == {"A move is still being resolved. Finish it or undo it first."}
