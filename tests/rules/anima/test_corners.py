"""Where two rules meet."""

import pytest

from clinch.rules.anima.position import AIR_CLOCK
from tests.rules.anima.table import (
    Total,
    conditions,
    damage,
    hint,
    holds,
    lead,
    margin,
    play,
    refusal,
    scene,
    start,
    state,
    told,
    verdicts,
)


@pytest.mark.clause("strangle.test")
def test_a_tighter_hold_set_by_hand_does_not_take_over_a_strangling():
    fight = play(scene("A partial B", C={}), "A strangle B", *margin(1), 100)
    fight.set_hold("C", "B", "mostly")
    play(fight, "A stop_strangling B")
    assert (conditions(fight), state(fight).fighter("B").mark(AIR_CLOCK)) == (set(), 0)


@pytest.mark.clause("trap.again")
def test_a_tighter_trap_does_not_start_a_strangling():
    fight = play(scene("A partial B"), "A trap B", *lead(120), *margin(3), "pass")
    assert holds(fight) == ["A mostly B"]
    play(fight, "A strangle B", *margin(0))
    assert conditions(fight) == set()


@pytest.mark.clause("shield.dodge")
def test_the_held_is_no_shield_against_their_own_maneuver():
    fight = start(scene("A mostly B"), "B take_down A", 50, damage=True)
    assert fight.prompt.options == ("block", "dodge")


@pytest.mark.clause("roll.defence")
@pytest.mark.parametrize(("floor", "bonus"), [(True, 25), (False, 45)])
def test_the_floor_holds_for_a_total_from_outside(floor, bonus):
    fight = scene(totals_floor=floor)
    play(fight, "A outside_attack", "dodge", 50, total=-40, base_damage=10)
    assert (f"A may counterattack at +{bonus}.", "roll.notes") in told(fight)


@pytest.mark.clause("maneuver.training")
def test_half_a_penalty_is_a_whole_number():
    assert hint(scene(A={"trap_training": "half"}), "A trap B") == "Attack at −20; then a test"


@pytest.mark.clause("maneuver.damage")
def test_the_last_life_point_counts_in_the_odds_of_trapping_again():
    # Either way a result of 100% kills, which forestalls the free escape.
    def odds(life):
        a, b = {"attack": 150, "base_damage": 2 * life}, {"life_points": life}
        return scene("A partial B", A=a, B=b).odds("A", "trap", "B", damage=True).success

    assert odds(1) == pytest.approx(odds(10), abs=1e-12)


@pytest.mark.clause("grandstand.test")
def test_style_has_seven_degrees():
    fight = start(scene(), "A trap B", grandstand=True)
    labels = [label for _, label, _ in verdicts(fight)]
    assert labels == ["No bonus", *(f"+{bonus} damage" for bonus in range(10, 80, 10))]


@pytest.mark.clause("grandstand.test")
@pytest.mark.parametrize(("degree", "total"), list(enumerate((120, 140, 180, 240, 280, 320, 440))))
def test_each_degree_of_style_starts_at_its_own_total(degree, total):
    for style, bonus in ((total - 1, 10 * degree), (total, 10 * degree + 10)):
        fight = scene("A mostly B", A={"style": style - 50})
        assert damage(play(fight, "A crush B", 50, *margin(1), grandstand=True)) == 10 + bonus


@pytest.mark.clause("roll.percent")
def test_base_damage_for_every_strength():
    bonuses = (-30, -20, -10, -5, 0, 5, 5, 10, 10, 15, 20, 20, 25, 25, 30, 35, 35, 40, 40, 45)
    for strength, bonus in enumerate(bonuses, 1):
        fight = play(scene(A={"strength": strength}), "A attack B", *lead(120))
        assert damage(fight) == max(10 + bonus, 0)


@pytest.mark.clause("roll.percent")
@pytest.mark.parametrize(("total", "armour"), [(29, 0), (39, 2)])
def test_the_first_edition_gives_a_weak_blow_nothing_at_all(total, armour):
    fight = scene("A mostly B", B={"impact_at": armour}, damage_table="first_edition")
    assert damage(play(fight, "A shield", Total(100), total=total, base_damage=500)) == 0


@pytest.mark.clause("throw.targets")
def test_a_medium_body_hits_at_most_four():
    fight = scene("A mostly B", **{name: {} for name in "CDEFG"})
    assert "at most 4 targets" in refusal(fight, "A throw B", at=list("CDEFG"))[0]


@pytest.mark.clause("shield.dodge")
def test_the_thrower_is_no_shield_against_their_own_throw():
    fight = scene("A mostly B", "C mostly A", impact_damage={1: 10})
    start(fight, "A throw B", Total(1001), Total(1000), *margin(1), at=["C"])
    assert (fight.prompt.who, fight.prompt.options) == ("C", ("block", "dodge"))


@pytest.mark.clause("shield.overflow")
def test_a_shield_with_no_life_left_passes_on_half_of_everything():
    fight = scene("A mostly B", B={"life_points": 10}, shield_damage="base")
    play(fight, "B outside_hit", damage=10).set_condition("B", "dead", False)
    assert damage(play(fight, "A shield", Total(100), total=50, base_damage=40), "A") == 20


@pytest.mark.parametrize(("old", "new"), [("none", "large"), ("large", "none")])
def test_a_change_of_weapon_cites_the_rule_of_base_damage(old, new):
    fight = scene(A={"weapon": old, "base_damage": 40})
    fight.edit("A", weapon=new)
    assert told(fight)[-1][1] == "roll.percent"
