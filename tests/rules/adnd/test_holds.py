"""Securing, loosening, breaking free and letting go."""

import pytest

from clinch.analysis.target_number import stakes
from tests.rules.adnd.table import (
    CLAWS,
    DAGGER,
    SWORD,
    asked,
    chance,
    end_round,
    figures,
    holds,
    labels,
    legal,
    on,
    play,
    refusal,
    rolling,
    scene,
    start,
    told,
    wounds,
)


@pytest.mark.parametrize(
    ("held", "holder", "other"),
    [
        ((), "grab attack", "grab attack"),
        (("A basic B",), "secure wrestle attack release", "wrestle break_free attack"),
        (("A secure B",), "loosen wrestle release", "wrestle break_free"),
        (("A lock B 1",), "squeeze release", "wrestle attack"),
        (("A lock B 2",), "squeeze pin release", "wrestle attack"),
        (("A pin B 2",), "squeeze release", "wrestle"),
    ],
)
def test_the_moves_at_each_level(held, holder, other):
    fight = scene(*held)
    assert legal(fight, "A", "B") == set(holder.split())
    assert legal(fight, "B", "A") == set(other.split())


@pytest.mark.clause("basic.secure")
@pytest.mark.switch("secure_hold", "roll")
def test_securing_is_a_second_grab_roll_that_provokes_nothing():
    fight = scene("A basic B", B={"dexterity": 15, "oiled": True, "armour": "plate", **SWORD})
    assert chance(fight, "A secure B") == on(14)
    assert start(fight, "A secure B").text == "A rolls d20 to get both hands on B."
    assert stakes(rolling(fight)) == "A miss keeps the basic hold."
    fight.answer(13)
    assert holds(fight) == ["A basic B"]
    assert told(play(fight, "A secure B", 14)) == [
        ("Secure hold: A rolls 14. Hit.", "grab.roll"),
        ("A has B in a secure hold.", "basic.secure"),
    ]


@pytest.mark.switch("secure_hold", "automatic")
def test_securing_may_be_automatic_but_still_takes_a_hand():
    fight = scene("A basic B", A=SWORD, secure_hold="automatic")
    assert chance(fight, "A secure B") == 1
    assert holds(play(fight, "A secure B", "drop_weapon")) == ["A secure B"]


@pytest.mark.clause("secure.loosen", "table.turns")
def test_loosening_takes_no_action():
    fight = scene("A secure B")
    assert chance(fight, "A loosen B") == 1
    assert told(play(fight, "A loosen B")) == [("A has B in a basic hold.", "secure.loosen")]
    assert not fight.fighter("A").acted


@pytest.mark.parametrize(
    ("held", "move", "message", "clause"),
    [
        (
            "B basic A",
            "secure",
            "A does not have B in a basic hold. Only a basic hold can be secured.",
            "basic.secure",
        ),
        (
            "A basic B,A basic C",
            "secure",
            "A has no hand free. Loosen or release a hold.",
            "basic.secure",
        ),
        (
            "A basic B",
            "loosen",
            "A does not have B in a secure hold. Only a secure hold can be loosened.",
            "secure.loosen",
        ),
        (
            "B basic A",
            "release",
            "A does not have B in a hold. Only a holder can let go.",
            "release.free-attack",
        ),
        (
            "A basic B",
            "break_free",
            "B is not holding A. Only the one who is held can break free.",
            "basic.break-free",
        ),
        (
            "B lock A",
            "break_free",
            "Strength does not break a lock. Win a wrestling check, or hit the holder.",
            "lock.broken",
        ),
    ],
)
def test_refusals_say_what_to_do(held, move, message, clause):
    assert refusal(scene(*held.split(",")), f"A {move} B") == (message, clause)


@pytest.mark.clause("basic.break-free", "secure.break-free", "table.ties")
@pytest.mark.parametrize(("level", "tie"), [("basic", 9), ("secure", 12)])
def test_breaking_free_has_plus_three_only_in_a_basic_hold(level, tie):
    fight = scene(f"B {level} A", A={"strength": 12}, B={"strength": 14})
    assert holds(play(fight, "A break_free B", tie, 10)) == [f"B {level} A"]
    assert told(fight) == [
        (f"Strength: A rolls {tie} (total 24); B rolls 10 (total 24). A fails.", "roll.strength")
    ]
    assert holds(play(fight, "A break_free B", tie + 1, 10, "pass")) == []
    assert told(fight)[0][0].endswith("A wins.")
    assert told(fight)[1] == ("A is free of B.", f"{level}.break-free")
    assert (fight.fighter("A").acted, fight.fighter("B").acted) == (True, False)


@pytest.mark.clause("roll.strength")
def test_a_strength_contest_shows_its_working():
    fight = scene("B basic A", A={"strength": "18/20"})
    prompt = start(fight, "A break_free B")
    assert (prompt.text, prompt.verdicts) == ("A rolls d20 to break free.", ("win", "lose"))
    assert stakes(rolling(fight)) == "Success frees A from B, who may then attack."
    assert figures(fight) == [
        (18, "A's Strength of 18/20", "roll.strength", "Strength"),
        (3, "Only one hand holds on", "basic.break-free", "Basic hold"),
    ]
    fight.answer(1)
    assert fight.prompt.text == "B rolls d20 to stop A."


def gets_away(mine, theirs, dice, rule):
    held, holder = {"strength": mine}, {"strength": theirs, "hands": 0}
    fight = scene("B secure A", A=held, B=holder, opposed_strength=rule)
    return not holds(play(fight, "A break_free B", *dice))


@pytest.mark.clause("roll.strength")
@pytest.mark.switch("opposed_strength", "add")
@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "free"),
    [
        (25, 3, (1, 20), True),
        (3, 25, (20, 1), False),
        ("18/02", "18/01", (7, 7), True),
        ("18/01", 18, (7, 7), True),
        ("18/50", "18/50", (7, 7), False),
        ("18/99", "18/00", (7, 7), False),
        ("18/00", 18, (6, 7), False),
        (18, "18/00", (8, 7), True),
        ("18/00", 17, (7, 8), False),
        ("18/00", 19, (8, 7), False),
    ],
)
def test_added_strength(mine, theirs, dice, free):
    assert gets_away(mine, theirs, dice, "add") == free


@pytest.mark.clause("roll.strength")
@pytest.mark.switch("opposed_strength", "roll_under")
@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "free"),
    [
        (12, 15, (12, 11), True),
        (12, 15, (13, 11), False),
        (12, 15, (12, 12), False),
        (12, 15, (1, 15), False),
        (12, 15, (1, 16), True),
        (12, 15, (20, 16), False),
        (20, 19, (20, 19), True),
        ("18/51", "18/50", (9, 9), True),
        ("18/51", "18/50", (19, 19), False),
    ],
)
def test_rolling_under_strength(mine, theirs, dice, free):
    assert gets_away(mine, theirs, dice, "roll_under") == free


@pytest.mark.clause("free.opportunity")
def test_the_parting_blow_has_no_bonus_and_is_never_a_grab():
    fight = scene("B basic A", "C basic A", B=SWORD)
    offer = ("B", "B may attack as A gets away.", ("attack", "pass"), "attack", "free.opportunity")
    assert asked(start(fight, "A break_free B", 20, 1)) == offer
    fight.answer("attack")
    fight.answer(9)
    assert (fight.prompt, wounds(fight, "A")) == (None, (0, 0))
    play(fight, "A break_free C", 20, 1, "attack", 10, 2)
    assert wounds(fight, "A") == (2, 0)


@pytest.mark.clause("free.opportunity", "grab.opportunity-limit")
def test_the_parting_blow_counts_towards_one_a_round():
    fight = scene("B basic A", opportunity_attacks="one_per_round")
    play(fight, "A break_free B", 20, 1, "attack", 1)
    assert chance(fight, "A grab B") == on(10)


def after_acting(*held, **fighters):
    fight = scene("A basic B", *held, **fighters)
    fight.set_acted("B")
    return fight


@pytest.mark.clause("release.free-attack", "table.turns")
@pytest.mark.parametrize("level", ["basic", "secure", "lock", "pin"])
def test_letting_go_is_safe_until_the_held_has_acted_this_round(level):
    fight = scene(f"A {level} B")
    play(fight, "B wrestle A", 1, 1)
    assert chance(fight, "A release B") == 1
    assert start(fight, "A release B").options == ("attack", "grab", "pass")
    fight.cancel()
    end_round(fight)
    assert told(play(fight, "A release B")) == [("B is free of A.", "release.free-attack")]
    assert fight.fighter("A").acted


@pytest.mark.clause("release.free-attack")
@pytest.mark.parametrize(
    ("held", "fields", "options", "default"),
    [
        ((), SWORD, ("attack", "grab", "pass"), "attack"),
        ((), {"weapon": "halberd"}, ("attack", "pass"), "attack"),
        ((), CLAWS | {"hands": 0}, ("attack", "pass"), "attack"),
        (("C secure B",), {}, ("grab", "pass"), "pass"),
        ((), {"hands": 0}, None, None),
        (("C pin B",), DAGGER, None, None),
    ],
)
def test_what_the_released_can_do(held, fields, options, default):
    fight = after_acting(*held, B=fields)
    fight.play("A", "release", "B")
    question = "B has already acted, and gets a free attack."
    wanted = options and ("B", question, options, default, "release.free-attack")
    assert (fight.prompt and asked(fight.prompt)) == wanted


@pytest.mark.clause("release.free-attack")
def test_the_free_attack_has_no_bonus():
    assert wounds(play(after_acting(), "A release B", "pass"), "A") == (0, 0)
    assert wounds(play(after_acting(), "A release B", "attack", 9), "A") == (0, 0)
    fight = play(after_acting(), "A release B", "attack", 10, 2)
    assert told(fight)[2] == ("Free attack: B rolls 10. Hit.", "roll.hit")
    assert wounds(fight, "A") == (2, 0)


@pytest.mark.clause("release.free-attack")
def test_the_free_grab_provokes():
    fight = after_acting()
    start(fight, "A release B")
    assert labels(fight) == ["Attack with fists", "Grab A", "Pass"]
    fight.cancel()
    assert holds(play(fight, "A release B", "grab", "attack", 5, 10)) == ["B basic A"]
    assert holds(play(after_acting(), "A release B", "grab", "attack", 6, 1)) == []


@pytest.mark.clause("release.free-attack", "outside.high-low")
def test_the_free_attack_can_stray():
    fight = play(after_acting("A basic C"), "A release B", "attack", 10, 3, 2)
    assert (wounds(fight, "A"), wounds(fight, "C")) == ((0, 0), (2, 0))
