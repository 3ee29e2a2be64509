"""The game master's word: changes by hand, allowed moves and rests."""

import pytest

from clinch import limits
from tests.rules.adnd.table import chance, end_round, holds, legal, on, play, scene, told, wounds


def conditions(fight):
    return fight.fighter("A").conditions


def test_an_edit_changes_only_its_fields_and_a_blank_restores_the_default():
    fight = scene(A={"thac0": 15, "weapon": "mace", "weapon_bonus": 1})
    fight.edit("a", Str=17, weapon="")
    assert chance(fight, "A attack B") == on(4)
    assert told(fight) == [("A — Strength: 17; Weapon in hand: none.", "")]


def test_a_hold_set_by_hand_replaces_the_one_between_them_and_none_ends_it():
    fight = scene("A lock B 3", "C basic A")
    fight.set_hold("b", "a", "Secure")
    assert holds(fight) == ["B secure A", "C basic A"]
    fight.set_hold("A", "B", None)
    assert holds(fight) == ["C basic A"]


def test_renaming_keeps_holds_their_age_and_the_old_name_in_the_log():
    fight = play(scene("A lock B 1", "C basic A"), "A squeeze B")
    fight.rename("A", "<img src=x>")
    assert fight.holds == [("<img src=x>", "B", "lock"), ("C", "<img src=x>", "basic")]
    assert fight.fighter("<IMG src=x>").acted
    assert "A → B: Squeeze" in fight.log()
    assert told(fight) == [("A is now called <img src=x>.", "")]
    end_round(fight)
    assert legal(fight, "<img src=x>", "B") == {"pin", "squeeze", "release"}
    fight.rename("B", "b")
    fight.play("<img src=x>", "squeeze", "b")
    assert (fight.names[1], wounds(fight, "b")) == ("b", (5, 1))


def test_removing_a_fighter_ends_their_holds_and_undo_restores_them():
    held = ["A lock B", "C basic A", "C basic B"]
    fight = scene(*held)
    fight.remove("A")
    assert (fight.names, holds(fight)) == (["B", "C"], ["C basic B"])
    lines = ["B is free of A.", "A is free of C.", "A leaves the fight."]
    assert [text for text, _ in told(fight)] == lines
    fight.undo()
    assert (fight.names, holds(fight)) == (["A", "B", "C"], held)


def test_dead_replaces_unconscious_and_the_game_master_can_go_back():
    fight = scene("A basic B", "C basic A")
    fight.set_condition("A", "unconscious")
    assert holds(fight) == ["C basic A"]
    fight.set_condition("A", "dead")
    assert (conditions(fight), told(fight)) == (("dead",), [("A is dead.", "")])
    fight.set_condition("A", "unconscious")
    assert conditions(fight) == ("unconscious",)
    fight.set_condition("A", "unconscious", False)
    assert (conditions(fight), told(fight)) == ((), [("A wakes.", "")])


def test_conditions_follow_damage_and_hit_points_set_by_hand():
    fight = scene(A={"hp": 5})
    for damage, real, expected in ((15, None, ("dead",)), (15, 14, ("unconscious",)), (4, 0, ())):
        fight.set_damage("A", damage, real)
        assert conditions(fight) == expected
    fight.edit("A", hp=4)
    assert conditions(fight) == ("unconscious",)
    fight.edit("A", hp=None)
    assert conditions(fight) == ()


def test_healing_does_not_wake_a_sleeper_and_one_woken_by_hand_drops_at_the_next_blow():
    fight = scene(A={"hp": 5})
    fight.set_damage("A", 3, 0)
    fight.set_condition("A", "unconscious")
    end_round(fight)
    assert (wounds(fight, "A"), conditions(fight)) == ((2, 0), ("unconscious",))
    fight.set_damage("A", 8, 0)
    fight.set_condition("A", "unconscious", False)
    end_round(fight)
    assert conditions(fight) == ()
    assert conditions(play(fight, "B attack A", 20, 1)) == ("unconscious",)


def test_damage_stops_at_its_limit():
    fight = scene()
    fight.set_damage("A", limits.DAMAGE - 1)
    fight.play("A", "outside_hit", damage=50)
    assert fight.fighter("A").damage == limits.DAMAGE


def test_acting_twice_is_never_refused_and_the_mark_ends_with_the_round():
    fight = scene()
    fight.set_acted("A")
    assert told(fight) == [("A has acted this round.", "")]
    play(play(fight, "A attack B", 1), "A attack B", 1)
    end_round(fight)
    assert not fight.fighter("A").acted


def test_rulings_change_from_now_on():
    fight = play(scene("A basic B", both_hit="nothing"), "A secure B", 1)
    fight.set_rulings(secure_hold="Automatic", both_hit="nothing")
    assert told(fight) == [("From now on — Securing a hold: Needs no roll.", "")]
    assert (fight.rulings["both_hit"], chance(fight, "A secure B")) == ("nothing", 1)
    assert "Secure hold: A rolls 1. Miss." in fight.log()


@pytest.mark.parametrize(("level", "marked"), [("lock", True), ("basic", False)])
def test_allow_marks_the_log_only_if_a_rule_was_waived(level, marked):
    fight = scene(f"B {level} A")
    fight.allow("A", "break_free", "B")
    for answer in (20, 1, "pass"):
        fight.answer(answer)
    assert holds(fight) == []
    assert ("Break free [game master]" in fight.log()) == marked
    assert ("Allowed by the game master. Strength does not break" in fight.log()) == marked


def test_a_rest_is_one_step_with_the_effect_of_its_rounds():
    def bruised():
        fight = scene(A={"hp": 4, "surprised": True}, B={"strength": 19})
        fight.set_damage("B", 2, 0)
        return play(fight, "B attack A", 20, 1)

    rested, waited = bruised(), bruised()
    rested.rest()
    for _ in range(7):  # the round of the blow, then six temporary points
        end_round(waited)
    assert (rested.round, wounds(rested, "A"), conditions(rested)) == (8, (2, 2), ())
    assert [rested.fighter(name) for name in "AB"] == [waited.fighter(name) for name in "AB"]
    assert told(rested)[0] == ("Everyone rests for 7 rounds.", "")
    rested.undo()
    assert (rested.round, wounds(rested, "A")) == (1, (8, 2))


def test_a_huge_bruise_takes_more_than_one_rest():
    fight = scene()
    fight.set_damage("A", limits.DAMAGE, 0)
    fight.rest()
    assert (fight.round, fight.fighter("A").damage) == (1001, limits.DAMAGE - 1000)
    assert "there is more to recover" in fight.log()


def test_a_rest_that_heals_all_in_its_last_round_asks_for_no_other():
    fight = scene()
    fight.set_damage("A", 1000, 0)
    fight.rest()
    assert (fight.round, fight.fighter("A").damage) == (1001, 0)
    assert "more to recover" not in fight.log()
