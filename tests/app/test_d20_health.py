"""Hit points, nonlethal damage and healing in the d20 games, wherever they are shown."""

import pytest

from tests.app.test_d20_evenings import opened, pair

BOTH = pytest.mark.parametrize("game", ["pf1", "dnd35"])


def healed(fight, amount):
    return opened(fight).open_card("Bob").tap("Heal", {"amount": str(amount)})


@pytest.mark.parametrize("damage", [17, 18, 33])
def test_any_healing_wakes_the_fallen_in_fifth_edition(damage):
    fight = pair("dnd5e", {}, {"hp": 17})
    fight.hurt("Bob", damage)
    page = healed(fight, 5)
    assert page.fight["result"] == ["Bob wakes.", "Bob recovers 5 (5 hp left)."]
    assert page.fight["fighters"][1]["conditions"] == ["Prone"]


@BOTH
def test_the_fallen_make_up_their_negative_hit_points_in_the_older_games(game):
    fight = pair(game, {}, {"hp": 17})
    fight.hurt("Bob", 25)
    assert "Bob recovers 5 (−3 hp left)." in healed(fight, 5).fight["result"]


@BOTH
@pytest.mark.parametrize(
    ("lethal", "nonlethal", "told"),
    [
        (10, 12, "from 8 lethal and 8 nonlethal damage (18 hp left, 4 nonlethal in all)"),
        (3, 12, "from 3 lethal and 8 nonlethal damage (20 hp left, 4 nonlethal in all)"),
        (10, 2, "from 8 lethal and 2 nonlethal damage (18 hp left)"),
        (0, 9, "from 8 nonlethal damage (20 hp left, 1 nonlethal in all)"),
    ],
)
def test_a_cure_takes_as_much_nonlethal_damage_off_too(game, lethal, nonlethal, told):
    fight = pair(game, {}, {"hp": 20})
    fight.set_damage("Bob", lethal + nonlethal, lethal)
    assert healed(fight, 8).fight["result"][-1] == f"Bob recovers {told}."


@pytest.mark.parametrize(
    ("before", "told"),
    [(9, "2 of it counted as lethal (8 hp left"), (10, "all of it counted as lethal (7 hp left")],
)
def test_nonlethal_damage_that_overflows_is_told_as_lethal(before, told):
    fight = pair("pf1", {"damage": "3", "improved_unarmed": True}, {"hp": 10})
    fight.set_damage("Bob", before, 0)
    fight.play("Ann", "attack", "Bob", harm="nonlethal")
    fight.answer(18)
    assert f"Bob takes 3 nonlethal damage, {told}, 10 nonlethal in all)." in fight.log()


@BOTH
def test_with_hit_points_on_paper_each_kind_is_counted_alike_everywhere(game):
    fight = pair(game)
    fight.set_damage("Bob", 5, 0)
    page = opened(fight).open_card("Bob")
    assert page.dialog["subtitle"] == "5 nonlethal damage"
    page.tap("Damage", {"amount": "8"})
    assert page.fight["result"] == ["Bob takes 8 damage (8 lethal and 5 nonlethal in all)."]
    assert page.open_card("Bob").dialog["subtitle"] == "8 damage · 5 nonlethal damage"


@BOTH
def test_nonlethal_damage_leads_the_limits_on_a_tile(game):
    fight = pair(game, {}, {"hp": 15})
    fight.set_hold("Ann", "Bob", "pinned")
    fight.set_damage("Bob", 11, 0)
    limits = opened(fight).fight["fighters"][1]["limits"]
    assert limits == ["11 nonlethal damage", "Can only escape or cast"]


@BOTH
@pytest.mark.parametrize(
    ("damage", "lethal", "told"),
    [
        (20, 9, "now has 9 lethal and 11 nonlethal damage (15 hp left)"),
        (16, 11, "now has 11 lethal and 5 nonlethal damage (13 hp left)"),
        (11, 4, "now has 4 lethal and 7 nonlethal damage (20 hp left)"),
        (14, 14, "takes 3 damage (10 hp left)"),
    ],
)
def test_a_correction_says_what_became_of_each_kind(game, damage, lethal, told):
    fight = pair(game, {}, {"hp": 24})
    fight.hurt("Bob", 11)
    fight.set_damage("Bob", damage, lethal)
    assert f"Bob {told}." in fight.log()


def test_the_fallen_are_still_prone_in_the_next_fight_which_opens_on_someone_standing():
    fight = pair("dnd5e", {"hp": 10})
    fight.set_side("Bob", "party")
    fight.set_condition("Bob", "prone")
    fight.hurt("Ann", 10)
    ann, bob = opened(fight).tap("Next fight, same party").fight["fighters"]
    assert (set(ann["conditions"]), bob["conditions"]) == ({"Unconscious", "Prone"}, [])
    assert (ann.get("acting", False), bob["acting"]) == (False, True)
