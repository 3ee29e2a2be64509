"""What belongs to a weapon or a shield goes, and comes back, with it."""

from clinch import Encounter
from tests.playing import settle


def pair(rules, **fields):
    fight = Encounter.new(rules)
    fight.add("A", **fields)
    fight.add("B")
    return fight


def test_a_printed_ac_gets_its_shield_back():
    fight = pair("adnd", ac=2, shield=1, weapon="mace")
    fight.play("A", "grab", "B")
    settle(fight, [1], ["drop_shield", "pass"])
    assert fight.fighter("A").fields["ac"] == 3
    fight.edit("A", shield=1)
    assert fight.fighter("A").fields["ac"] == 2
    fight.edit("A", shield=2)
    assert fight.fighter("A").fields["ac"] == 2


def test_saying_that_a_printed_ac_includes_a_shield_does_not_change_it():
    fight = pair("adnd", ac=4)
    fight.edit("A", shield=1)
    assert fight.fighter("A").fields["ac"] == 4


def test_a_dagger_does_not_inherit_the_need_for_two_hands():
    fight = pair("adnd", weapon="1d10", two_handed=True)
    fight.edit("A", weapon="1d12", two_handed=True)
    assert fight.fighter("A").fields["two_handed"]
    fight.edit("A", weapon="dagger")
    assert not fight.fighter("A").fields["two_handed"]


def test_a_punch_does_not_do_the_damage_of_the_weapon_put_away():
    fight = pair("anima", weapon="large", base_damage=100, attack=80)
    fight.edit("A", weapon="none")
    fight.play("A", "attack", "B")
    settle(fight, [50, 10])  # a lead of 120 is 100% of 10
    assert fight.fighter("B").damage == 10


def test_a_base_damage_that_is_given_with_the_change_stays():
    fight = pair("anima", weapon="large", base_damage=100)
    fight.edit("A", weapon="none", base_damage=30)
    assert fight.fighter("A").fields["base_damage"] == 30
    fight.edit("A", weapon="small")
    assert "base damage is still 30" in fight.log()
