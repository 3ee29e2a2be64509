"""Open rolls, fumbles, defences, the damage tables and opposed tests."""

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
    lead,
    margin,
    play,
    rolling,
    rounds,
    scene,
    shown,
    start,
    told,
    verdicts,
)

HUNDRED = {"base_damage": 100}
SOAKS = {"damage_resistance": True}


@pytest.mark.clause("roll.open")
@pytest.mark.parametrize(
    ("dice", "share"),
    [
        ((89,), 60),
        ((90, 90), 160),
        ((90, 91, 91), 250),
        ((90, 91, 92, 1), 250),
        (("00", 2), 80),
        ((*[100] * 12, 99), 1270),
    ],
)
def test_each_open_roll_needs_one_more_and_100_always_opens(dice, share):
    assert damage(play(scene(A=HUNDRED, B=SOAKS), "A attack B", *dice)) == share


@pytest.mark.clause("roll.open")
def test_a_defence_opens_too():
    assert (
        damage(play(scene(A={**HUNDRED, "attack": 100}), "A attack B", 80, "dodge", 90, 10)) == 60
    )


@pytest.mark.clause("roll.fumble")
@pytest.mark.parametrize(
    ("attack", "die", "fumbles"), [(199, 3, True), (199, 4, False), (200, 3, False), (200, 2, True)]
)
def test_mastery_goes_by_the_ability_before_modifiers(attack, die, fumbles):
    fight = scene(A={"attack": attack})
    fight.play("A", "take_down", "B")
    fight.answer(die)
    assert (fight.prompt is None) == fumbles


@pytest.mark.clause("roll.fumble")
@pytest.mark.parametrize(
    ("defence", "dice", "share"),
    [("block", (3, 95), 180), ("block", (4,), 80), ("dodge", (3,), 80), ("dodge", (2, 50), 130)],
)
def test_a_fumbled_defence_subtracts_one_plain_die(defence, dice, share):
    # 310 against a Block of 199 + 3 − 95 = 107 or 203, or a master's Dodge of 203 or 152.
    fight = scene(A={**HUNDRED, "attack": 260}, B={"block": 199, "dodge": 200})
    assert damage(play(fight, "A attack B", 50, defence, *dice)) == share


@pytest.mark.clause("roll.defence", "roll.fumble")
def test_each_defence_rolled_costs_more_until_the_round_ends():
    fight, seen = scene(), []
    play(fight, "A attack B", 1)
    for defence in ("block", "dodge") * 3:
        seen.append(bonus(start(fight, "A attack B", 10, defence)))
        give(fight, 50)
    assert seen == [0, -30, -50, -70, -90, -90]
    assert bonus(start(rounds(fight, 1), "A attack B", 10, "dodge")) == 0


@pytest.mark.clause("roll.defence")
@pytest.mark.parametrize(("dodge", "default"), [(69, "block"), (70, "dodge"), (71, "dodge")])
def test_the_default_defence_is_the_higher_after_modifiers(dodge, default):
    fight = start(scene("C partial B", B={"block": 50, "dodge": dodge}), "A attack B", 50)
    options = [("block", "Block", "+30"), ("dodge", "Dodge", f"+{dodge - 40}")]
    assert choice(fight) == ("B", "How does B defend?", options, default, "roll.defence")


@pytest.mark.clause("roll.defence")
@pytest.mark.parametrize(
    ("floor", "share"),
    [
        pytest.param(False, 220, marks=pytest.mark.switch("totals_floor", False)),
        pytest.param(True, 30, marks=pytest.mark.switch("totals_floor", True)),
    ],
)
def test_a_defence_below_0(floor, share):
    fight = scene("C fully B", A=HUNDRED, totals_floor=floor)
    assert damage(play(fight, "A attack B", 50, "dodge", 10)) == share


@pytest.mark.parametrize(("floor", "counter"), [(False, 85), (True, 10)])
def test_an_attack_below_0(floor, counter):
    fight = play(scene("C fully A", totals_floor=floor), "A attack B", 50, "dodge", 20)
    assert told(fight)[-1][0] == f"B may counterattack at +{counter}."


@pytest.mark.clause("roll.resistance")
def test_damage_resistance_rolls_no_defence_but_tests_as_usual():
    fight = start(scene(A={"attack": 30}, B={**SOAKS, "dodge": 300}), "A take_down B")
    defence = rolling(fight).check.rolls[1]
    assert (defence.who, defence.purpose) == ("B", "with no defence")
    assert defence.modifiers == ((0, "B soaks blows", "roll.resistance", "No defence", None),)
    assert conditions(give(fight, 30, 5, 2)) == set()
    assert conditions(play(fight, "A take_down B", 30, 5, 1)) == {"knocked_down"}


@pytest.mark.clause("roll.percent")
@pytest.mark.switch("damage_table", "core_exxet")
@pytest.mark.parametrize(
    ("points", "armour", "share"),
    [(29, 0, 0), (30, 0, 10), (39, 0, 10), (40, 0, 20), (59, 3, 0), (60, 3, 10), (425, 3, 370)],
)
def test_the_core_exxet_table(points, armour, share):
    fight = scene(A=HUNDRED, B={"impact_at": armour})
    assert damage(play(fight, "A attack B", *lead(points))) == share


@pytest.mark.clause("roll.percent")
@pytest.mark.switch("damage_table", "first_edition")
@pytest.mark.parametrize(
    ("points", "by_armour"),
    [
        (29, [0, 0, 0, 0, 0, 0]),
        (30, [10, 10, 0, 0, 0, 0]),
        (39, [10, 10, 0, 0, 0, 0]),
        (40, [30, 20, 10, 0, 0, 0]),
        (49, [30, 20, 10, 0, 0, 0]),
        (50, [50, 40, 30, 20, 10, 0]),
        (139, [130, 120, 110, 100, 90, 80]),
    ],
)
def test_the_first_edition_table(points, by_armour):
    fights = (
        scene(A=HUNDRED, B={"impact_at": at}, damage_table="first_edition") for at in range(6)
    )
    assert [damage(play(fight, "A attack B", *lead(points))) for fight in fights] == by_armour


@pytest.mark.clause("roll.percent")
def test_unarmed_base_damage_by_strength():
    fights = (scene(A={"strength": strength}) for strength in range(1, 21))
    assert [damage(play(fight, "A attack B", *lead(120))) for fight in fights] == [
        0, 0, 0, 5, 10, 15, 15, 20, 20, 25, 30, 30, 35, 35, 40, 45, 45, 50, 50, 55
    ]  # fmt: skip
    assert damage(play(scene(A={"base_damage": 0}), "A attack B", *lead(120))) == 0


@pytest.mark.clause("roll.percent")
@pytest.mark.parametrize(
    ("points", "armour", "share"), [(30, 0, 10), (49, 2, 0), (50, 2, 10), (50, 3, 0), (90, 1, 60)]
)
def test_a_weapon_may_meet_another_armour_type(points, armour, share):
    fight = start(scene(A={**SWORD, **HUNDRED}, B={"impact_at": 2}), "A attack B", *lead(points))
    question = "What is B's AT against this weapon?"
    assert figure_asked(fight) == (question, "B's AT", 0, 50, "roll.percent", 2)
    assert damage(give(fight, armour)) == share
    assert fight.fighter("B").fields["impact_at"] == 2


def test_armour_is_not_asked_about_when_none_could_matter():
    assert damage(play(scene(A=SWORD, B={"impact_at": 2}), "A attack B", *lead(29))) == 0


@pytest.mark.clause("roll.notes")
@pytest.mark.parametrize(
    ("points", "notes"),
    [
        (0, []),
        (1, ["B is on the defensive."]),
        (-1, ["B may counterattack at +0."]),
        (-19, ["B may counterattack at +5."]),
        (-20, ["B may counterattack at +10."]),
        (-299, ["B may counterattack at +145."]),
        (-400, ["B may counterattack at +150."]),
    ],
)
def test_notes_on_who_won(points, notes):
    fight = play(scene(), "A attack B", *lead(points))
    assert told(fight)[1:] == [(note, "roll.notes") for note in notes]


@pytest.mark.clause("roll.notes")
@pytest.mark.parametrize(
    ("carried", "taken", "critical"),
    [(20, 39, False), (20, 40, True), (99, 1, True), (100, 1, False), (20, 200, False)],
)
def test_half_of_the_remaining_life_is_a_critical(carried, taken, critical):
    fight = scene(B={"life_points": 100}, death_at="minus_five_con")
    fight.set_damage("B", carried)
    note = ("A critical: it takes half or more of what B had left.", "roll.notes")
    assert (note in told(play(fight, "B outside_hit", damage=taken))) == critical


def test_an_attack_as_the_table_sees_it():
    fight = scene(A={"attack": 90, "strength": 8}, B={"block": 40, "impact_at": 1})
    play(fight, "A attack B", *lead(0))
    start(fight, "A attack B")
    assert shown(fight) == (
        "Attack", "A rolls d100 to hit B.", "roll.defence", "A lead of 40 does 10% damage or more."
    )  # fmt: skip
    assert figures(fight) == [(90, "A's Attack", "roll.defence", "Attack")]
    assert verdicts(fight) == [("fumble", "Fumble", 1), ("miss", "Miss", 1), ("hit", "Hit", 0)]
    assert give(fight, 45, "block").prompt.text == "B rolls d100 to block."
    assert figures(fight) == [
        (40, "B's Block", "roll.defence", "Block"),
        (-30, "B's second defence this round", "roll.defence", "Defence 2"),
    ]
    assert told(give(fight, 20)) == [
        ("Attack: A rolls 45 (total 135); B rolls 20 (total 30). Hit.", "roll.defence"),
        ("B is on the defensive.", "roll.notes"),
        ("Against AT 1, 70% of 20 is 14.", "roll.percent"),
        ("B takes 14 damage (14 in all).", "roll.percent"),
    ]
    assert [fight.fighter(name).acted for name in "AB"] == [True, False]


@pytest.mark.parametrize(
    ("armour", "between"), [(0, []), (1, [("soaked", "Stopped by armour", 1)])]
)
def test_a_weapon_tells_a_miss_from_a_hit_that_armour_stops(armour, between):
    assert verdicts(start(scene(A=SWORD, B={"impact_at": armour}), "A attack B"))[2:-1] == between


def test_a_called_hit_asks_only_for_the_lead():
    fight = start(scene(A=HUNDRED), "A attack B", Called("hit"))
    assert figure_asked(fight)[:3] == ("By how much did the attack beat B's defence?", "Lead", 30)
    assert damage(give(fight, 75)) == 50
    assert bonus(start(fight, "A attack B", 50, "dodge")) == -30


def test_a_called_miss_asks_nothing():
    assert damage(play(scene(A=SWORD), "A attack B", Called("miss"))) == 0


def test_a_total_that_implies_a_fumble_is_one():
    assert told(play(scene(A={"attack": 80}), "A attack B", Total(83)))[0][0].endswith("Fumble.")


@pytest.mark.clause("test.roll")
@pytest.mark.parametrize(("mine", "theirs"), [("strength", "agility"), ("dexterity", "strength")])
def test_each_side_uses_its_better_score_and_no_hold_penalty(mine, theirs):
    fight = scene("C fully A", "C fully B", A={mine: 9}, B={theirs: 7})
    fight.set_condition("A", "knocked_down")
    start(fight, "A take_down B", *lead(120))
    assert figures(fight) == [(9, f"A's {mine.title()}", "maneuver.hit", mine.title())]
    assert figures(give(fight, 5)) == [(7, f"B's {theirs.title()}", "maneuver.hit", theirs.title())]


@pytest.mark.clause("test.exxet")
@pytest.mark.parametrize(
    ("on", "dice", "taken"),
    [
        pytest.param(False, (10, 7), 40, marks=pytest.mark.switch("ten_counts_twelve", False)),
        pytest.param(True, (10, 7), 60, marks=pytest.mark.switch("ten_counts_twelve", True)),
        (True, (9, 7), 30),
        (False, (10, 10), 10),
        (True, (10, 10), 10),
    ],
)
def test_a_ten_may_count_twelve(on, dice, taken):
    fight = scene("A mostly B", A={"strength": 6}, ten_counts_twelve=on)
    assert damage(play(fight, "A crush B", *dice)) == taken


@pytest.mark.clause("test.exxet")
@pytest.mark.parametrize(
    ("on", "mine", "theirs", "dice", "taken"),
    [
        pytest.param(False, 11, 5, -3, 30, marks=pytest.mark.switch("gap_doubles", False)),
        pytest.param(True, 11, 5, -3, 50, marks=pytest.mark.switch("gap_doubles", True)),
        (True, 9, 5, -3, 10),
        (True, 10, 5, -3, 30),
        (True, 5, 9, 9, 50),
        (True, 5, 11, 9, 10),
    ],
)
def test_a_gap_beyond_4_may_count_twice(on, mine, theirs, dice, taken):
    fight = scene("A mostly B", A={"strength": mine}, B={"strength": theirs}, gap_doubles=on)
    assert damage(play(fight, "A crush B", *margin(dice))) == taken


@pytest.mark.clause("test.exxet")
def test_the_gap_is_between_bare_scores():
    fight = scene("A mostly B", A={"strength": 12}, B={"impact_at": 4}, gap_doubles=True)
    assert figures(start(fight, "A crush B", while_acting=True))[1:] == [
        (-3, "A is doing something else", "crush.test", "Busy"),
        (3, "Each point of the gap beyond 4 counts twice", "test.exxet", "Gap"),
    ]
