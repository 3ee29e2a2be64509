"""Damage and healing by an amount, going back, and the party's next fight."""

import pytest

from clinch import ClinchError, Encounter


def duel(**switches):
    fight = Encounter.new("adnd", **switches)
    fight.add("Ann", hp=20, weapon="long sword", weapon_bonus=1)
    fight.add("Orc", hp=8)
    return fight


def wounds(fight, name):
    status = fight.fighter(name)
    return status.damage, status.real_damage, status.conditions


@pytest.mark.parametrize(
    ("damage", "real", "amount", "after"),
    [
        (9, 4, 3, (6, 1, ())),
        (9, 4, 6, (3, 0, ())),
        (9, 4, 50, (0, 0, ())),
        (23, 23, 3, (20, 20, ("unconscious",))),
        (23, 23, 4, (19, 19, ())),
        (21, 5, 2, (19, 3, ())),
    ],
)
def test_healing_takes_real_damage_first_and_wakes_above_0(damage, real, amount, after):
    fight = duel()
    fight.set_damage("Ann", damage, real)
    fight.heal("Ann", amount)
    assert wounds(fight, "Ann") == after
    assert wounds(Encounter.from_link(fight.to_link()), "Ann") == after


@pytest.mark.parametrize(
    ("amount", "conditions"),
    [(15, ()), (16, ("unconscious",)), (28, ("unconscious",)), (29, ("dead",))],
)
def test_damage_is_real_and_adds_to_what_is_there(amount, conditions):
    fight = duel()
    fight.set_damage("Ann", 4, 1)
    fight.hurt("ann", str(amount))
    assert wounds(fight, "Ann") == (4 + amount, 1 + amount, conditions)


def test_damage_loosens_no_hold_until_the_holder_is_down():
    fight = duel()
    fight.set_hold("Orc", "Ann", "basic")
    fight.hurt("Orc", 7)
    assert fight.holds == [("Orc", "Ann", "basic")]
    assert fight.log().splitlines()[-3:] == [
        "  Damage [game master]",
        "    Orc takes 7 damage (1 hp left).",
        "    That is not a hit, so Orc keeps hold of Ann.",
    ]
    fight.hurt("Orc", 1)
    assert fight.holds == []


def test_healing_does_not_wake_someone_whom_wounds_did_not_fell():
    fight = Encounter.new("anima")
    fight.add("Kael", life_points=100)
    fight.hurt("Kael", 10)
    fight.set_condition("Kael", "unconscious")
    fight.heal("Kael", 25)
    assert wounds(fight, "Kael") == (0, 0, ("unconscious",))
    assert fight.log().endswith("Kael recovers 10 (100 LP left).\n    Kael is still unconscious.")


@pytest.mark.parametrize(
    ("method", "name", "amount", "reason"),
    [
        ("heal", "Orc", 5, "Orc is dead"),
        ("heal", "Ann", 5, "no damage to heal"),
        ("heal", "Orc", 0, "Healing must be a whole number from 1"),
        ("hurt", "Ann", -2, "Damage must be a whole number from 1"),
        ("hurt", "Ann", "2d6", "Damage must be"),
        ("hurt", "Orc", 1_000_000, "at most 1,000,000"),
        ("hurt", "Bo", 1, "no fighter called"),
    ],
)
def test_a_refusal_names_its_reason_and_changes_nothing(method, name, amount, reason):
    fight = duel()
    fight.hurt("Orc", 18)
    before = fight.to_json()
    with pytest.raises(ClinchError, match=reason):
        getattr(fight, method)(name, amount)
    assert fight.to_json() == before


def test_going_back_keeps_redo():
    fight = duel()
    for amount in (1, 2, 4):
        fight.hurt("Ann", amount)
    assert fight.steps == ["New fighter"] * 2 + ["Damage"] * 3
    for wrong in (6, -1, "x", None):
        with pytest.raises(ClinchError, match="from 0 to 5"):
            fight.go_back(wrong)
    fight.go_back(3)
    assert fight.fighter("Ann").damage == 1
    fight = Encounter.from_json(fight.to_json())
    fight.redo()
    assert fight.fighter("Ann").damage == 3
    fight.go_back(0)
    assert (fight.names, fight.steps) == ([], [])


def test_the_party_carries_what_lasts_and_nothing_else():
    fight = duel(both_hit="nothing")
    for name, damage in (("Bo", 6), ("Cy", 16)):
        fight.add(name, hp=6, surprised=True)
        fight.set_side(name, "party")
        fight.hurt(name, damage)
    fight.set_damage("Ann", 9, 4)
    fight.add_effect("Ann", "Bless", 1, "attacks", rounds=6)
    fight.add_effect("Ann", "Curse", -1, "attacks")
    fight.set_initiative("Ann", 3)
    fight.set_hold("Ann", "Orc", "basic")
    fight.play("Ann", "secure", "Orc")
    fight.answer("drop_weapon")
    while fight.prompt:
        fight.answer(1 if fight.prompt.kind == "dice" else fight.prompt.default)
    assert fight.fighter("Ann").fields["weapon"] is None
    before = fight.to_json()

    carried = fight.carry_party()
    assert carried.notices == ("The dead stay behind: Cy.",)
    assert fight.to_json() == before
    for new in (carried, Encounter.from_json(carried.to_json())):
        ann, bo = new.fighter("Ann"), new.fighter("Bo")
        assert (new.names, new.round, new.holds, new.order) == (["Ann", "Bo"], 1, [], [])
        assert (wounds(new, "Ann"), wounds(new, "Bo")) == ((9, 4, ()), (6, 6, ("unconscious",)))
        assert (ann.fields["weapon"], ann.fields["weapon_bonus"]) == ("long sword", 1)
        assert (ann.acted, bo.side, bo.fields["surprised"]) == (False, "party", False)
        assert [effect.label for effect in ann.effects] == ["Curse"]
        assert new.rulings["both_hit"] == "nothing"


def test_a_dead_party_cannot_be_carried():
    fight = duel()
    fight.hurt("Ann", 30)
    with pytest.raises(ClinchError, match="no living member"):
        fight.carry_party()
