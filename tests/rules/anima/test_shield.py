"""The human shield, and attacks from outside the encounter."""

import pytest

from tests.rules.anima.table import (
    SWORD,
    Called,
    Total,
    bonus,
    choice,
    conditions,
    damage,
    figure_asked,
    figures,
    give,
    holds,
    lead,
    margin,
    play,
    refusal,
    rolling,
    scene,
    shown,
    start,
    tags,
    told,
    verdicts,
)

BLOW = {"total": 120, "base_damage": 100}
"""100% of 100 against no defence and no armour."""
MATCHED = Total(120)
TOUGH = {"life_points": 500}


def holding(*others, **given):
    return scene("A mostly B", *others, **{"C": {"base_damage": 100}, **given})


@pytest.mark.clause("shield.dodge")
def test_two_more_defences_and_neither_is_the_default():
    fight = start(holding(A={"dodge": 100}), "C attack A", 50)
    assert choice(fight)[2:4] == (
        [
            ("block", "Block", "−20"),
            ("dodge", "Dodge", "+60"),
            ("shield", "Shield with B", "+30"),
            ("shield_release", "Shield and let go", "+100"),
        ],
        "dodge",
    )
    assert shown(give(fight, "shield"))[1:] == (
        "A rolls d100 to dodge.",
        "shield.dodge",
        "Success puts the blow on B.",
    )
    assert figures(fight)[-1] == (-30, "Hauling B into the way", "shield.dodge", "Shield")
    assert verdicts(fight) == [
        ("shielded", "The shield takes it", 1),
        ("past_shield", "Past the shield, but no damage", 0),
        ("hit", "Hit", 0),
    ]


@pytest.mark.clause("shield.dodge")
@pytest.mark.parametrize(
    ("fight", "move"),
    [
        (lambda: scene("A partial B", C={}), "C attack A"),
        (holding, "B attack A"),
        (holding, "C trap A"),
        (lambda: holding(house_maneuvers=False), "C attack A"),
    ],
)
def test_when_there_is_no_shield(fight, move):
    assert start(fight(), move, 50).prompt.options == ("block", "dodge")


@pytest.mark.clause("shield.dodge", "shield.result")
@pytest.mark.parametrize("defence", ["shield", "shield_release"])
@pytest.mark.parametrize(
    ("points", "taken"), [(-50, (0, 80)), (0, (0, 80)), (1, (0, 0)), (39, (0, 0)), (40, (10, 0))]
)
def test_the_lead_decides_who_takes_it(defence, points, taken):
    fight = holding(A={"impact_at": 1}, B={"impact_at": 2, **TOUGH})
    play(fight, "C attack A", Total(120), defence, Total(120 - points))
    assert damage(fight, "AB") == taken
    assert holds(fight) == (["A mostly B"] if defence == "shield" else [])
    assert [text for text, clause in told(fight) if clause == "roll.notes"] == (
        ["A is on the defensive."] if points > 0 else ["A may counterattack at +25."] * (points < 0)
    )
    assert "Next defence −30" in tags(fight, "A")
    assert "Next defence −30" not in tags(fight, "B")


def test_an_ordinary_defence_leaves_the_captive_alone():
    fight = play(holding(), "C attack A", *lead(0))
    assert (damage(fight, "AB"), holds(fight)) == ((0, 0), ["A mostly B"])


@pytest.mark.clause("shield.dodge")
@pytest.mark.parametrize(
    ("other", "kept", "released"),
    [((), -70, 0), (("A partial D",), -70, -40), (("D mostly A",), -110, -80)],
)
def test_letting_go_removes_only_that_holds_penalty(other, kept, released):
    assert bonus(start(holding(*other), "A shield", **BLOW)) == kept
    fight = start(holding(*other, B=TOUGH), "A shield", **BLOW, release=True)
    assert bonus(fight) == released
    assert ("B is free of A.", "shield.dodge") in told(give(fight, MATCHED))
    assert (holds(fight), damage(fight), fight.fighter("A").acted) == (list(other), 100, False)


@pytest.mark.clause("shield.result")
@pytest.mark.parametrize(
    ("switch", "armour", "taken"),
    [
        pytest.param(
            "undefended", [4], 60, marks=pytest.mark.switch("shield_damage", "undefended")
        ),
        pytest.param("base", [], 100, marks=pytest.mark.switch("shield_damage", "base")),
    ],
)
def test_what_the_shield_takes_from_a_weapon(switch, armour, taken):
    fight = holding(B={"impact_at": 2, "life_points": 500}, shield_damage=switch)
    fight.edit("C", **SWORD)
    play(fight, "C attack A", MATCHED, "shield", MATCHED, *armour)
    assert told(fight)[-2:] == [
        (f"B takes the blow: {taken}% of 100 is {taken}.", "shield.result"),
        (f"B takes {taken} damage ({500 - taken} LP left).", "shield.result"),
    ]


@pytest.mark.clause("shield.overflow")
@pytest.mark.parametrize(
    ("life", "carried", "death_at", "through", "fate"),
    [
        (101, 0, "zero", 0, set()),
        (100, 0, "zero", 0, {"dead"}),
        (99, 0, "zero", 0, {"dead"}),
        (98, 0, "zero", 1, {"dead"}),
        (60, 15, "zero", 27, {"dead"}),
        (76, 0, "minus_five_con", 0, {"unconscious"}),
        (60, 15, "minus_five_con", 15, {"dead"}),
        (10, 30, "zero", 50, {"dead"}),
    ],
)
def test_half_of_what_is_beyond_death_goes_through(life, carried, death_at, through, fate):
    fight = holding(B={"life_points": life}, death_at=death_at)
    fight.set_damage("B", carried)
    play(fight, "A shield", MATCHED, **BLOW)
    assert (damage(fight, "AB"), conditions(fight)) == ((through, carried + 100), fate)


@pytest.mark.parametrize(("life", "noted"), [(100, False), (99, True)])
def test_overflow_is_mentioned_only_if_there_is_any(life, noted):
    fight = play(holding(B={"life_points": life}), "A shield", MATCHED, **BLOW)
    assert ("shield.overflow" in [clause for _, clause in told(fight)]) == noted


@pytest.mark.clause("shield.overflow")
def test_unknown_life_points_are_asked_for_and_kept():
    fight = start(holding(), "A shield", MATCHED, **BLOW)
    question = "How many life points does B have when unhurt?"
    assert figure_asked(fight) == (question, "B's life points", 1, 99_999, "shield.overflow", None)
    assert told(give(fight, 41))[-2:] == [
        ("That is 59 more than kills B, and half goes through to A.", "shield.overflow"),
        ("A takes 29 damage (29 in all).", "shield.overflow"),
    ]
    assert (conditions(fight), fight.fighter("B").fields["life_points"]) == ({"dead"}, 41)


@pytest.mark.clause("shield.overflow")
def test_life_points_are_not_asked_for_a_corpse_or_a_harmless_blow():
    fight = play(holding(), "A shield", Total(29), total=29, base_damage=100)
    fight.set_condition("B", "dead")
    assert damage(play(fight, "A shield", MATCHED, **BLOW), "AB") == (50, 100)


@pytest.mark.clause("shield.who")
def test_the_tightest_and_then_the_first_captive_is_the_shield():
    fight = holding("A fully D", "A fully E", D={"life_points": 200}, E={"life_points": 200})
    assert damage(play(fight, "A shield", MATCHED, **BLOW), "BDE") == (0, 100, 0)
    assert choice(start(fight, "D attack A", 50))[2][2][1] == "Shield with E"


@pytest.mark.clause("shield.who")
@pytest.mark.parametrize("move", ["C trap A", "C take_down A"])
@pytest.mark.parametrize(("dodge", "taken"), [(120, 50), (119, 0)])
def test_a_shield_takes_only_the_damage_of_a_maneuver(move, dodge, taken):
    fight = play(holding(B=TOUGH), move, MATCHED, "shield", Total(dodge), damage=True)
    assert (damage(fight), holds(fight), conditions(fight)) == (taken, ["A mostly B"], set())


def test_a_shield_against_a_thrown_body():
    fight = holding("C mostly D", impact_damage={1: 10}, B={"life_points": 90})
    play(fight, "C throw D", MATCHED, Total(119), *margin(1), "shield", MATCHED, at=["A"])
    assert damage(fight, "ABD") == (0, 20, 0)


def test_numbers_that_were_left_out_are_asked_for():
    fight = start(holding(), "A shield")
    assert figure_asked(fight) == (
        "What did the attack come to?", "Attack total", -9999, 9999, "outside.attack", None
    )  # fmt: skip
    assert figure_asked(give(fight, 120)) == (
        "What is the attack's base damage?", "Base damage", 0, 9999, "outside.attack", None
    )  # fmt: skip
    assert damage(give(fight, 40, Called("hit"), 70), "A") == 20


def test_who_cannot_use_a_shield():
    assert refusal(holding(), "B shield", **BLOW) == (
        "B is not holding anyone. Trap someone first.", "shield.dodge", False
    )  # fmt: skip
    assert refusal(scene("A partial B"), "A shield", **BLOW)[1:] == ("shield.dodge", True)
    assert refusal(holding(A={"damage_resistance": True}), "A shield", **BLOW) == (
        "A has Damage Resistance, and rolls no defence. A human shield takes a Dodge.",
        "roll.resistance",
        False,
    )


@pytest.mark.clause("outside.attack")
def test_a_hit_from_outside_is_only_recorded():
    fight = play(holding(A={"life_points": 50, "impact_at": 5}), "A outside_hit", damage=20)
    assert told(fight) == [
        ("A is hit by someone outside the grapple.", "outside.attack"),
        ("A takes 20 damage (30 LP left).", "outside.attack"),
    ]
    assert (holds(fight), fight.fighter("A").acted) == (["A mostly B"], False)
    assert fight.odds("A", "outside_hit").success == 1
    assert holds(play(fight, "A outside_hit", damage=30)) == []


@pytest.mark.clause("outside.attack")
def test_a_defence_against_an_attack_from_outside():
    fight = start(holding(A={"impact_at": 1}), "A outside_attack", **BLOW)
    assert fight.prompt.options == ("block", "dodge", "shield", "shield_release")
    assert shown(give(fight, "block"))[::3] == (
        "Attack from outside",
        "Failure means 10% damage or more.",
    )
    incoming = rolling(fight).check.rolls[0]
    assert incoming.modifiers == ((120, "The attack total", "outside.attack", "Attack", None),)
    assert told(give(fight, 60))[::3] == [
        (
            "Attack from outside: The attacker has 120; A rolls 60 (total 40). Hit.",
            "outside.attack",
        ),
        ("A takes 50 damage (50 in all).", "outside.attack"),
    ]
    assert (tags(fight, "A")[0], fight.fighter("A").acted) == ("Next defence −30", False)


@pytest.mark.clause("outside.attack")
def test_a_weapon_from_outside_asks_for_the_armour_type():
    fight = scene(A={"damage_resistance": True})
    assert damage(play(fight, "A outside_attack", 4, **BLOW, weapon=True), "A") == 60
