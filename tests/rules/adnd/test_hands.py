"""Counting hands, and what they leave a fighter to strike with."""

import pytest

from tests.rules.adnd.table import (
    CLAWS,
    DAGGER,
    SWORD,
    asked,
    chance,
    holds,
    labels,
    on,
    play,
    refusal,
    scene,
    start,
    told,
)

ARMED = {"weapon": "long sword", "shield": 1}
HALBERD = {"weapon": "halberd"}
HARMLESS = {"hands": 0}


def in_hand(fight, name="A"):
    fields = fight.fighter(name).fields
    return fields["weapon"], fields["shield"]


@pytest.mark.clause("hands.count")
@pytest.mark.parametrize(
    ("grabber", "offers"),
    [
        (SWORD, ()),
        ({"shield": 3}, ()),
        (ARMED, ("drop_weapon", "drop_shield", "cancel")),
        (ARMED | {"hands": 3}, ()),
        (HALBERD, ("drop_weapon", "cancel")),
        ({"weapon": "quarterstaff"}, ("drop_weapon", "cancel")),
        ({"weapon": "two-handed sword"}, ("drop_weapon", "cancel")),
        (HALBERD | {"hands": 3}, ()),
        ({"weapon": "2d6", "two_handed": True}, ("drop_weapon", "cancel")),
        ({"weapon": "2d6"}, ()),
        ({"two_handed": True, "hands": 1}, ()),
        ({"shield": 1, "hands": 1}, ("drop_shield", "cancel")),
    ],
)
def test_a_move_that_lacks_a_hand_offers_to_free_one(grabber, offers):
    assert start(scene(A=grabber, B=HARMLESS), "A grab B").options == offers


@pytest.mark.clause("hands.count")
def test_dropping_the_weapon():
    fight = scene(A=ARMED, B=HARMLESS)
    assert chance(fight, "A grab B") == on(10)
    options = ("drop_weapon", "drop_shield", "cancel")
    question = ("A", "A needs a free hand.", options, "drop_weapon", "hands.count")
    assert asked(start(fight, "A grab B")) == question
    assert labels(fight) == ["Drop the long sword", "Drop the shield", "Call it off"]
    fight.answer("drop_weapon")
    assert told(fight)[1:] == [("A drops the long sword.", "hands.count")]
    assert in_hand(fight) == (None, 1)


@pytest.mark.clause("hands.count")
def test_a_dropped_weapon_leaves_nothing_to_the_next_one():
    fight = scene(A={"weapon": "2d6", "two_handed": True, "weapon_bonus": 2}, B=HARMLESS)
    play(fight, "A grab B", "drop_weapon", 10)
    assert told(fight)[1] == ("A drops the weapon (2d6) +2.", "hands.count")
    fight.edit("A", **DAGGER)
    assert chance(fight, "A attack B") == on(6)
    assert start(fight, "A attack B").text == "A rolls d20 to hit B with dagger."


@pytest.mark.clause("hands.shield")
@pytest.mark.parametrize(("printed", "after"), [(None, None), (4, 5), (19, 20), (20, 20)])
def test_dropping_the_shield_worsens_a_printed_ac(printed, after):
    fight = play(scene(A=ARMED | {"ac": printed}, B=HARMLESS), "A grab B", "drop_shield", 1)
    assert told(fight)[1] == ("A drops the shield.", "hands.count")
    assert (in_hand(fight), fight.fighter("A").fields["ac"]) == (("long sword", 0), after)


@pytest.mark.clause("hands.count", "table.turns")
@pytest.mark.parametrize(
    ("held", "fields", "move"),
    [
        ((), ARMED, "A grab B"),
        (("A basic B",), SWORD, "A secure B"),
        (("A basic B",), SWORD, "A wrestle B"),
        (("B basic A",), SWORD, "A wrestle B"),
        (("B basic A",), HALBERD, "A attack B"),
    ],
)
def test_calling_a_move_off_costs_nothing(held, fields, move):
    fight = scene(*held, A=fields)
    before = fight.fighter("A")
    play(fight, move, "cancel")
    assert (fight.fighter("A"), holds(fight)) == (before, list(held))


@pytest.mark.clause("hands.count", "wrestle.hands")
def test_freeing_both_hands_asks_twice():
    fight = scene("B basic A", A=ARMED)
    assert start(fight, "A wrestle B").text == "A needs both hands free."
    fight.answer("drop_shield")
    assert fight.prompt.options == ("drop_weapon", "cancel")
    fight.answer("drop_weapon")
    assert (fight.prompt.kind, in_hand(fight)) == ("dice", (None, 0))


@pytest.mark.clause("roll.fists", "roll.natural", "hands.spare", "hands.overfull", "hands.others")
@pytest.mark.parametrize("target", ["B", "C"])
@pytest.mark.parametrize(
    ("hold", "fields", "arm"),
    [
        ("A basic B", SWORD, "long sword"),
        ("A basic B", SWORD | CLAWS, "long sword"),
        ("A basic B", ARMED, "long sword"),
        ("A basic B", {}, "fists"),
        ("A basic B", CLAWS, "claws or bite"),
        ("A basic B", HALBERD | {"hands": 4}, "fists"),
        ("A basic B", SWORD | CLAWS | {"hands": 1}, "claws or bite"),
        ("A secure B", SWORD | {"hands": 3}, "long sword"),
        ("A secure B", DAGGER | CLAWS, "claws or bite"),
        ("A lock B", {"hands": 3}, "fists"),
        ("A pin B", CLAWS, "claws or bite"),
        ("B basic A", ARMED, "long sword"),
        ("B basic A", HALBERD | CLAWS, "claws or bite"),
        ("B basic A", {"hands": 1}, "fists"),
        ("B basic A", CLAWS | {"hands": 0}, "claws or bite"),
        ("B secure A", DAGGER, "dagger"),
        ("B secure A", {"weapon": "knife"}, "knife"),
        ("B secure A", SWORD | CLAWS, "claws or bite"),
        ("B lock A", SWORD, "long sword"),
    ],
)
def test_what_a_fighter_in_a_hold_strikes_with(hold, fields, arm, target):
    fight = scene(hold, A=fields, C={})
    assert chance(fight, f"A attack {target}") == on(6 if target == "B" else 10)
    assert start(fight, f"A attack {target}").text == f"A rolls d20 to hit {target} with {arm}."


@pytest.mark.clause("hands.count", "basic.attack")
def test_a_two_handed_weapon_serves_only_outside_a_hold():
    assert start(scene(A=HALBERD), "A attack B").text.endswith("with halberd.")
    fight = scene("B basic A", A=HALBERD)
    assert start(fight, "A attack B", "drop_weapon").text.endswith("with fists.")


@pytest.mark.clause("hands.count", "hands.overfull")
@pytest.mark.parametrize(
    ("held", "fields", "remedy"),
    [
        ((), HARMLESS, "Edit A to have more hands."),
        ((), SWORD | HARMLESS, "Edit A to have more hands."),
        (("A basic B",), {"hands": 1}, "Loosen or release a hold."),
        (("A secure B",), DAGGER, "Loosen or release a hold."),
    ],
)
def test_no_hand_no_blow(held, fields, remedy):
    message = f"A has no hand free. {remedy}"
    assert refusal(scene(*held, A=fields), "A attack B") == (message, "hands.count")


@pytest.mark.clause("hands.count")
def test_securing_a_hold_takes_only_one_more_hand():
    fight = play(scene("A basic B", A=SWORD | {"hands": 3}), "A secure B", 20)
    assert holds(fight) == ["A secure B"]
    assert fight.fighter("A").fields["weapon"] == "long sword"


@pytest.mark.clause("hands.count")
def test_a_punch_takes_only_one_free_hand():
    fight = scene("B basic A", A=HALBERD | {"shield": 1})
    assert play(fight, "A attack B", "drop_weapon", 1).fighter("A").fields["shield"] == 1


@pytest.mark.clause("hands.shield")
@pytest.mark.parametrize(
    ("ac", "edits", "after"),
    [
        (-1, [{"shield": 2}], -1),
        (4, [{"oiled": True}, {"shield": 2}], 4),
        (4, [{"ac": 3}, {"shield": 2}], 3),
        (4, [{"ac": 3, "shield": 2}], 3),
        (4, [{"ac": None, "shield": 2}], None),
        (20, [{"shield": 2}], 20),
    ],
)
def test_a_printed_ac_gets_back_only_what_dropping_the_shield_cost(ac, edits, after):
    fight = scene(A=SWORD | {"ac": ac, "shield": 2})
    play(fight, "A grab B", "drop_shield", "pass", 1)
    for edit in edits:
        fight.edit("A", **edit)
    assert fight.fighter("A").fields["ac"] == after
    assert {clause for text, clause in told(fight) if "shield back" in text} <= {"hands.shield"}
