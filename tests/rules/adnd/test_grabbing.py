"""The grab, and the attack that it provokes."""

import pytest

from clinch.analysis.target_number import stakes
from tests.rules.adnd.table import (
    DAGGER,
    SWORD,
    asked,
    chance,
    end_round,
    figures,
    holds,
    labels,
    on,
    play,
    refusal,
    rolling,
    scene,
    start,
    told,
    wounds,
)

HARMLESS = {"hands": 0}


@pytest.mark.clause("grab.roll", "roll.hit")
@pytest.mark.parametrize(
    ("grabber", "target", "needs"),
    [
        ({}, {}, 10),
        ({"thac0": 15}, {}, 5),
        ({"strength": 17}, {}, 9),
        ({"strength": 3}, {}, 13),
        ({"strength": 20, "strength_estimated": True}, {}, 10),
        ({"weapon": "dagger", "weapon_bonus": 3}, {}, 10),
        ({"armour": "plate", "size": "H", "oiled": True}, {}, 10),
        ({}, {"armour": "full plate"}, 10),
        ({}, {"ac": -5}, 10),
        ({}, {"dexterity": 16}, 12),
        ({}, {"dexterity": 5}, 8),
        ({}, {"shield": 1}, 11),
        ({}, {"magic": 2}, 12),
        ({}, {"oiled": True}, 13),
        ({}, {"dexterity": 18, "shield": 1, "magic": 1, "oiled": True}, 19),
        ({}, {"magic": 15}, 20),
        ({"thac0": 1}, {}, 2),
    ],
)
def test_the_die_that_a_grab_needs(grabber, target, needs):
    fight = scene(A=grabber, B=target | HARMLESS)
    assert chance(fight, "A grab B") == on(needs)
    assert holds(play(fight, "A grab B", needs - 1)) == []
    assert holds(play(fight, "A grab B", needs)) == ["A basic B"]


@pytest.mark.clause("grab.roll")
def test_a_grab_shows_its_working():
    target = {"dexterity": 16, "shield": 1, "magic": 4, "oiled": True}
    fight = scene(A={"thac0": 12, "strength": "18/51"}, B=target)
    prompt = start(fight, "A grab B", "pass")
    assert (prompt.text, prompt.clause) == ("A rolls d20 to grab B.", "grab.roll")
    assert (prompt.low, prompt.high, prompt.verdicts) == (1, 20, ("hit", "miss"))
    assert stakes(rolling(fight)) == "A hit gives a basic hold."
    assert figures(fight) == [
        (12, "A's THAC0", "roll.hit", "THAC0"),
        (-10, "AC 10: armour does not stop a grab", "grab.roll", "Base AC"),
        (2, "B's Dexterity of 16", "grab.roll", "Dex"),
        (1, "B's shield", "grab.roll", "Shield"),
        (4, "B's magic", "grab.roll", "Magic"),
        (3, "B is oiled", "grab.roll", "Oiled"),
        (2, "A's Strength of 18/51", "roll.hit", "Strength"),
    ]
    fight.answer(10)
    assert told(fight) == [
        ("B chooses: Pass.", "grab.opportunity"),
        ("Grab: A rolls 10 (total 12). Hit.", "grab.roll"),
        ("A has B in a basic hold.", "grab.roll"),
    ]


@pytest.mark.clause("grab.opportunity")
def test_the_target_strikes_first_at_plus_four():
    fight = scene(A={"armour": "chain"}, B=SWORD)
    assert chance(fight, "A grab B") == (1 - on(11)) * on(10)
    question = "B may strike first, at +4."
    offer = ("B", question, ("attack", "pass"), "attack", "grab.opportunity")
    assert asked(start(fight, "A grab B")) == offer
    assert labels(fight) == ["Attack with long sword", "Pass"]
    fight.answer("attack")
    assert fight.prompt.text == "B rolls d20 to hit A with long sword."
    assert stakes(rolling(fight)) == "A hit stops the grab."
    assert figures(fight)[-1] == (4, "A is reaching in", "grab.opportunity", "Opportunity")
    fight.answer(11)
    fight.answer(5)
    assert told(fight)[1:] == [
        ("Attack of opportunity: B rolls 11 (total 15). Hit.", "grab.opportunity"),
        ("The blow stops A's grab.", "grab.opportunity"),
        ("Damage: B rolls 5.", "roll.damage"),
        ("A takes 5 damage (5 in all).", "roll.damage"),
    ]
    assert (fight.prompt, holds(fight)) == (None, [])
    assert (fight.fighter("A").acted, fight.fighter("B").acted) == (True, False)
    assert holds(play(fight, "A grab B", "attack", 10, 10)) == ["A basic B"]


@pytest.mark.clause("grab.opportunity", "roll.damage")
def test_a_blow_stops_the_grab_even_if_its_damage_stays_on_paper():
    fight = scene()
    start(fight, "A grab B", "attack", 6)
    assert rolling(fight).skip == "Keep it on paper"
    fight.skip_roll()
    assert (fight.prompt, holds(fight), wounds(fight, "A")) == (None, [], (0, 0))


@pytest.mark.clause("grab.opportunity-limit")
def test_the_blow_goes_straight_to_a_grabber_in_a_scuffle_and_shakes_their_hold():
    fight = play(scene("A basic C"), "A grab B", "attack", 6, 2)
    assert (holds(fight), wounds(fight, "A"), wounds(fight, "C")) == ([], (2, 0), (0, 0))


@pytest.mark.switch("opportunity_attacks", "unlimited")
def test_every_grab_provokes():
    fight = play(scene(C={}), "A grab B", "attack", 1, 1)
    assert start(fight, "C grab B").options == ("attack", "pass")


@pytest.mark.clause("grab.opportunity-limit")
@pytest.mark.switch("opportunity_attacks", "one_per_round")
def test_one_opportunity_a_round_which_passing_does_not_spend():
    fight = play(scene(C={}, opportunity_attacks="one_per_round"), "A grab B", "pass", 1)
    play(fight, "A grab B", "attack", 1, 1)
    assert chance(fight, "C grab B") == on(10)
    assert chance(fight, "B grab A") == (1 - on(6)) * on(10)
    play(fight, "C grab B", 1)
    end_round(fight)
    assert chance(fight, "C grab B") == (1 - on(6)) * on(10)


@pytest.mark.clause("hands.others", "grab.opportunity-limit")
@pytest.mark.parametrize(
    ("hold", "target", "strikes_with"),
    [
        ("C basic B", SWORD, "long sword"),
        ("C basic B", {"weapon": "halberd"}, None),
        ("C secure B", SWORD, None),
        ("C secure B", {}, None),
        ("C secure B", DAGGER, "dagger"),
        ("C lock B", {}, "fists"),
        ("C pin B", DAGGER, None),
        ("B basic C", {}, "fists"),
        ("B basic C", {"shield": 1}, None),
        ("B secure C", {}, None),
        ("B lock C", {"natural_attack": "1d6"}, "claws or bite"),
    ],
)
def test_a_hold_limits_the_attack_of_opportunity(hold, target, strikes_with):
    fight = scene(hold, B=target)
    if start(fight, "A grab B").kind == "choice":
        assert labels(fight)[0] == f"Attack with {strikes_with}"
        fight.answer("attack")
        assert rolling(fight).roll.bonus == 4
    else:
        assert strikes_with is None


@pytest.mark.clause("grab.surprise")
@pytest.mark.parametrize(("dexterity", "needs"), [(18, 9), (10, 9), (6, 8)])
def test_the_surprised_do_not_strike_and_lose_their_dex_bonus(dexterity, needs):
    fight = scene(B={"surprised": True, "dexterity": dexterity, **SWORD})
    assert chance(fight, "A grab B") == chance(fight, "A attack B") == on(needs)
    assert start(fight, "A grab B").kind == "dice"
    assert figures(fight)[-1] == (1, "B is surprised", "grab.surprise", "Surprise")


@pytest.mark.clause("grab.surprise")
def test_surprise_ends_with_the_round():
    fight = scene(B={"surprised": True, "dexterity": 18})
    end_round(fight)
    assert told(fight) == [("B is no longer surprised.", "grab.surprise"), ("Round 2 begins.", "")]
    assert chance(fight, "A attack B") == on(14)


@pytest.mark.clause("grab.hand")
@pytest.mark.parametrize(
    ("held", "hands", "remedy"),
    [
        ((), 0, "Edit A to have more hands."),
        (("A basic C",), 1, "Loosen or release a hold."),
        (("A secure C",), 2, "Loosen or release a hold."),
        (("A basic C", "A basic D"), 2, "Loosen or release a hold."),
        (("A lock C", "A pin D"), 4, "Loosen or release a hold."),
    ],
)
def test_a_grab_needs_a_hand(held, hands, remedy):
    fight = scene(*held, A={"hands": hands}, B=HARMLESS)
    assert refusal(fight, "A grab B") == (f"A has no hand free. {remedy}", "grab.hand")
    fight.edit("A", hands=hands + 1)
    assert "A basic B" in holds(play(fight, "A grab B", 10))


@pytest.mark.clause("table.holds")
@pytest.mark.parametrize("hold", ["A basic B", "B basic A"])
def test_two_fighters_share_one_hold(hold):
    message = "A and B already share a hold. End it first."
    assert refusal(scene(hold), "A grab B") == (message, "table.holds")
