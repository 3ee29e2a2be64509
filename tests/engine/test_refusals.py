"""Bad input names its cause and changes nothing."""

import pytest

from clinch import ClinchError, Encounter, limits
from tests.playing import position
from tests.rules.adnd.table import scene, start


def assert_refused(fight, act, words):
    before = position(fight), fight.to_json()
    with pytest.raises(ClinchError) as refused:
        act(fight)
    assert words in str(refused.value)
    assert (position(fight), fight.to_json()) == before


AT_REST = {
    "There is no fighter called “Z”. The fighters are A and B.": lambda f: f.play("Z", "grab", "A"),
    "There is no fighter called “None”": lambda f: f.fighter(None),
    "There is no move “hug”. Choose grab, ": lambda f: f.play("A", "hug", "B"),
    "Grab needs a target.": lambda f: f.odds("A", "grab"),
    "Attack needs a target other than A.": lambda f: f.play("A", "attack", "a"),
    "Hit from outside takes no target.": lambda f: f.play("A", "outside_hit", "B"),
    "no option “hard”. There are none here.": lambda f: f.play("A", "secure", "B", hard=True),
    "no option “hard”. Choose using.": lambda f: f.play("A", "attack", "B", hard=True),
    "Damage must be a whole number from 0 to 9999": lambda f: f.play("A", "outside_hit", damage=-1),
    "A does not have B in a lock.": lambda f: f.allow("A", "pin", "B"),
    "A and B already share a hold.": lambda f: f.odds("A", "grab", "B"),
    "There is already a fighter called A.": lambda f: f.add(" a "),
    "There is already a fighter called B.": lambda f: f.rename("A", "b"),
    "A name cannot be empty.": lambda f: f.add(" \u200b"),
    "A name must be text, not “7”.": lambda f: f.add(7),
    "A name can have at most 40 characters.": lambda f: f.add("x" * 41),
    "A name cannot contain control characters.": lambda f: f.add("\x1b[31mred"),
    "There is no field “luck”. Choose thac0, ": lambda f: f.add("C", luck=3),
    "Dexterity must be": lambda f: f.edit("A", strength=18, dexterity=26),
    "Surprised must be on or off, not “maybe”.": lambda f: f.edit("A", surprised="maybe"),
    "Size must be T, S, M, L, H or G, not “XL”.": lambda f: f.edit("A", size="XL"),
    "There is no switch “fumbles”.": lambda f: f.set_rulings(death_at="zero", fumbles=True),
    "must be minus_ten or zero, not “never”.": lambda f: f.set_rulings(death_at="never"),
    "Choose basic, secure, lock or pin.": lambda f: f.set_hold("A", "B", "nelson"),
    "A hold needs two fighters; A is on both sides.": lambda f: f.set_hold("A", "A", "lock"),
    "has lasted must be a whole number from 0": lambda f: f.set_hold("A", "B", "lock", -1),
    "There is no hold between A and A.": lambda f: f.set_hold("A", "A", None),
    "There is no condition “sad”.": lambda f: f.set_condition("A", "sad"),
    "A condition is on or off, not “no”.": lambda f: f.set_condition("A", "dead", "no"),
    "Damage must be a whole number from 0 to 1000000": lambda f: f.set_damage("A", -1),
    "part of all damage, must be a whole number from 0 to 3": lambda f: f.set_damage("A", 3, 4),
    "Nobody can rest in the middle of a grapple.": Encounter.rest,
    "No check is coming up.": Encounter.skip_to_check,
    "Nothing is waiting for an answer.": lambda f: f.answer(3),
    "Nothing is waiting": Encounter.cancel,
}
AT_A_D20 = {
    "A d20 shows 1 to 20, not “21”.": lambda f: f.answer(21),
    "not “0”.": lambda f: f.answer(0),
    "not “00”.": lambda f: f.answer("00"),
    "not “True”.": lambda f: f.answer(True),
    "not “2.5”.": lambda f: f.answer(2.5),
    "not “hit”.": lambda f: f.answer("hit"),
    "not a number that large.": lambda f: f.answer(10**5000),
    "These dice cannot total 4 with +4.": lambda f: f.answer_total(4),
    "These dice cannot total 25 with +4.": lambda f: f.answer_total(25),
    "There is no verdict “win”. Choose hit or miss.": lambda f: f.answer_verdict("win"),
    "A modifier must be a whole number from −9999 to 9999": lambda f: f.add_modifier(10_000),
    "it cannot be skipped.": Encounter.skip_roll,
    "A move is still being resolved.": lambda f: f.play("B", "attack", "A"),
    "Finish it or undo it first.": Encounter.next_round,
    "still being resolved": lambda f: f.remove("B"),
}
AT_DAMAGE = {
    "2d4 comes to 2 to 8, not “1”.": lambda f: f.answer(1),
    "This roll has no verdict.": lambda f: f.answer_verdict("hit"),
}
AT_A_CHOICE = {
    "There is no choice “grab”. Choose attack or pass.": lambda f: f.answer("grab"),
    "There is no choice “12”.": lambda f: f.answer(12),
    "which asks for a choice.": lambda f: f.answer_total(12),
    "This prompt is not for dice.": Encounter.roll_for_me,
}


@pytest.mark.parametrize("words", AT_REST)
def test_between_moves(words):
    assert_refused(scene("A basic B"), AT_REST[words], words)


@pytest.mark.parametrize("words", AT_A_D20 | AT_DAMAGE)
def test_at_a_roll(words):
    fight = scene("A basic B", A={"weapon": "broad sword"})
    start(fight, "A attack B", *[20] * (words in AT_DAMAGE))
    assert_refused(fight, (AT_A_D20 | AT_DAMAGE)[words], words)


@pytest.mark.parametrize("words", AT_A_CHOICE)
def test_at_a_choice(words):
    fight = scene()
    start(fight, "A grab B")
    assert_refused(fight, AT_A_CHOICE[words], words)


def test_an_unknown_game_or_switch():
    with pytest.raises(ClinchError, match=r"There is no rule set “gurps”\. Choose adnd"):
        Encounter.new("gurps")
    with pytest.raises(ClinchError, match=r"There is no switch “crits”\. Choose opposed_strength"):
        Encounter.new("adnd", crits=True)


def test_an_empty_fight_and_a_full_one():
    fight = Encounter.new("adnd")
    assert_refused(fight, lambda f: f.moves("A"), "Add one first.")
    for number in range(limits.FIGHTERS):
        fight.add(f"{number:040}")
    assert_refused(fight, lambda f: f.add("One more"), "at most 40 fighters")


def test_the_unconscious_neither_hold_nor_are_allowed_to_move():
    fight = scene()
    fight.set_condition("A", "dead")
    assert_refused(fight, lambda f: f.set_hold("A", "B", "basic"), "cannot hold anyone")
    assert_refused(fight, lambda f: f.allow("A", "attack", "B"), "A is dead.")
