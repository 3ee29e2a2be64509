"""Pathfinder's own words for damage, who is offered Aid, and what the party carries on."""

from clinch import Encounter
from tests.app.page import new_fight


def test_aid_for_a_foe_is_under_more():
    page = new_fight("pf1")
    assert "aid" not in [move["key"] for move in page.moves]
    assert "Aid" in [each["move"]["label"] for each in page.under_more("moves")]


def test_damage_by_hand_is_lethal_or_nonlethal():
    fight = Encounter.new("pf1")
    fight.add("Isolde", hp=20)
    fight.add("Wick", hp=20)
    fight.set_hold("Isolde", "Wick", "grappled")
    fight.set_damage("Isolde", 7, 2)
    fight.hurt("Isolde", 1)
    fight.heal("Isolde", 4)
    log = fight.log()
    assert "from 3 lethal and 4 nonlethal damage (20 hp left, 1 nonlethal in all)." in log
    assert "not a hit" not in log
    assert "real" not in log


def test_the_stable_do_not_start_dying_again_in_the_next_fight():
    fight = Encounter.new("pf1")
    fight.add("Isolde", hp=20)
    fight.set_side("Isolde", "party")
    fight.hurt("Isolde", 23)
    for condition in ("stable", "tied"):
        fight.set_condition("Isolde", condition)
    assert set(fight.carry_party().fighter("Isolde").conditions) == {"unconscious", "stable"}
