"""Take Down, Trap and standing up."""

import pytest

from tests.rules.anima.table import (
    SWORD,
    Called,
    bonus,
    conditions,
    damage,
    figures,
    give,
    hint,
    holds,
    lead,
    margin,
    play,
    refusal,
    rounds,
    scene,
    shown,
    start,
    told,
    verdicts,
)

LEGS = {"four_legged": True}
WHIP = {"weapon": "medium", "trapping_strength": 4, "strength": 9, "dexterity": 11}


@pytest.mark.clause("maneuver.hit")
@pytest.mark.parametrize("move", ["A take_down B", "A trap B"])
@pytest.mark.parametrize(
    ("table", "bonus_from", "bounds"),
    [
        pytest.param(
            "core_exxet", "at_200", (120, 220), marks=pytest.mark.switch("bonus_from", "at_200")
        ),
        pytest.param(
            "core_exxet",
            "above_200",
            (120, 230),
            marks=pytest.mark.switch("bonus_from", "above_200"),
        ),
        ("first_edition", "at_200", (100, 200)),
        ("first_edition", "above_200", (100, 210)),
    ],
)
def test_the_hit_against_no_armour_sets_the_edge(move, table, bonus_from, bounds):
    def armoured():
        return scene(B={"impact_at": 9}, damage_table=table, bonus_from=bonus_from)

    even, high = bounds
    leads = (30, even - 1, even, high - 1, high)
    scores = [bonus(start(armoured(), move, *lead(points), damage=True)) for points in leads]
    assert scores == [2, 2, 5, 5, 8]
    missed = play(armoured(), move, *lead(29), damage=True)
    assert (holds(missed), conditions(missed), damage(missed)) == ([], set(), 0)


@pytest.mark.clause("maneuver.damage")
@pytest.mark.parametrize("move", ["A take_down B", "A trap B"])
@pytest.mark.parametrize("dice", [5, -5])
@pytest.mark.parametrize(("base", "taken"), [(25, 26), (24, 24)])
def test_half_the_base_rounded_up_whoever_wins_the_test(move, dice, base, taken):
    fight = scene(A={"base_damage": base}, B={"impact_at": 2})
    assert damage(play(fight, move, *lead(240), *margin(dice), damage=True)) == taken
    assert told(fight)[-1][1] == "maneuver.damage"


@pytest.mark.parametrize("move", ["A take_down B", "A trap B"])
def test_no_damage_unless_it_is_chosen(move):
    assert damage(play(scene(), move, *lead(300), *margin(0))) == 0


@pytest.mark.clause("maneuver.damage")
def test_a_maneuver_with_a_weapon_meets_impact_armour_unasked():
    fight = scene(A={**SWORD, "base_damage": 60}, B={"impact_at": 5})
    assert damage(play(fight, "A take_down B", *lead(120), *margin(0), damage=True)) == 15


@pytest.mark.clause("take-down.penalty")
@pytest.mark.parametrize(
    ("switch", "penalties"),
    [
        pytest.param(
            "any", [-30, -60, -60, -60], marks=pytest.mark.switch("take_down_weapon", "any")
        ),
        pytest.param(
            "small", [-30, -60, -30, -30], marks=pytest.mark.switch("take_down_weapon", "small")
        ),
    ],
)
def test_take_down_by_weapon(switch, penalties):
    weapons = ("none", "small", "medium", "large")
    fights = (scene(A={"weapon": weapon}, take_down_weapon=switch) for weapon in weapons)
    assert [bonus(start(fight, "A take_down B")) for fight in fights] == penalties


@pytest.mark.clause("maneuver.training")
@pytest.mark.parametrize(
    ("fields", "take_down", "trap"),
    [
        ({"take_down_training": "half"}, -15, -40),
        ({"take_down_training": "full"}, 0, -40),
        ({"trap_training": "half"}, -30, -20),
        ({"trap_training": "full"}, -30, 0),
        ({**WHIP, "take_down_training": "half"}, -30, -40),
    ],
)
def test_training_cuts_its_own_maneuvers_penalty(fields, take_down, trap):
    assert bonus(start(scene(A=fields), "A take_down B")) == take_down
    assert bonus(start(scene(A=fields), "A trap B")) == trap


@pytest.mark.clause("take-down.legs")
@pytest.mark.parametrize(
    ("defends", "score"),
    [
        pytest.param(False, 5, marks=pytest.mark.switch("four_legged_defends", False)),
        pytest.param(True, 8, marks=pytest.mark.switch("four_legged_defends", True)),
    ],
)
def test_four_legs(defends, score):
    fight = start(scene(A=LEGS, B=LEGS, four_legged_defends=defends), "A take_down B", *lead(120))
    assert figures(fight)[1:] == [(3, "A has four legs", "take-down.legs", "Four legs")]
    assert bonus(give(fight, 5)) == score
    fight.cancel()
    assert (bonus(start(fight, "A trap B", *lead(120))), bonus(give(fight, 5))) == (5, 5)


@pytest.mark.clause("take-down.result")
def test_down_until_standing_up():
    fight = play(scene(), "A take_down B", *lead(120), *margin(0))
    assert refusal(fight, "B stand_up") == (
        "B is already standing. It is only for a fighter who is knocked down.",
        "take-down.result",
        False,
    )
    play(fight, "A take_down B", *lead(120), *margin(1))
    assert told(fight)[-1] == ("B is knocked down.", "take-down.result")
    assert conditions(rounds(fight, 3)) == {"knocked_down"}
    assert (fight.odds("B", "stand_up").success, hint(fight, "B stand_up")) == (1, "No roll")
    assert told(play(fight, "B stand_up")) == [("B stands up.", "take-down.result")]


@pytest.mark.clause("take-down.result")
def test_being_down_adds_to_a_hold_and_ends_none():
    fight = play(scene("B partial A"), "A take_down B", *lead(120), *margin(1))
    assert holds(fight) == ["B partial A"]
    assert figures(start(fight, "B take_down A"))[1:3] == [
        (-20, "B is holding A", "trap.holder", "Holding"),
        (-30, "B is knocked down", "take-down.result", "Down"),
    ]


def test_a_take_down_as_the_table_sees_it():
    fight = start(scene(A={**SWORD, "take_down_training": "half"}), "A take_down B")
    assert shown(fight) == (
        "Take Down",
        "A rolls d100 to take down B.",
        "maneuver.hit",
        "A lead of 30 earns an opposed test.",
    )
    assert figures(fight)[1:] == [
        (-60, "Take Down, with a weapon in hand", "take-down.penalty", "Take Down"),
        (30, "A martial art", "maneuver.training", "Training"),
    ]
    assert verdicts(fight)[2:] == [
        ("hit", "Hit, under 100%", 0),
        ("hit_100", "Hit, 100% or more", 0),
        ("hit_200", "Hit, 200% or more", 0),
    ]
    give(fight, Called("hit"))
    assert shown(fight) == (
        "Test", "A rolls d10 to bring B down.", "test.roll", "A win knocks B down."
    )  # fmt: skip
    assert figures(fight)[1:] == [(-3, "The hit was under 100%", "maneuver.hit", "Weak hit")]
    assert verdicts(fight) == [("lose", "A fails", 1), ("win", "A wins", 0)]
    assert give(fight, 4).prompt.text == "B rolls d10 to stay up."
    unarmed = start(scene(), "A take_down B")
    assert figures(unarmed)[1] == (-30, "Take Down", "take-down.penalty", "Take Down")


@pytest.mark.clause("trap.level")
@pytest.mark.parametrize(
    ("won_by", "level"),
    [(0, None), (1, "partial"), (2, "partial"), (3, "mostly"), (10, "mostly"), (11, "fully")],
)
def test_the_margin_sets_the_level(won_by, level):
    fight = play(scene(A={"strength": 10}), "A trap B", *lead(120), *margin(won_by - 5))
    assert holds(fight) == ([f"A {level} B"] if level else [])


def test_a_trap_by_verdicts_alone():
    fight = start(scene(bonus_from="above_200"), "A trap B")
    assert shown(fight)[:2] == ("Trap", "A rolls d100 to trap B.")
    assert figures(fight)[1:] == [(-40, "Trap", "trap.penalty", "Trap")]
    assert verdicts(fight)[-1] == ("hit_200", "Hit, over 200%", 0)
    give(fight, Called("hit_200"))
    assert shown(fight) == (
        "Test",
        "A rolls d10 to hold B.",
        "trap.level",
        "Win by 1 to hold partially, by 3 mostly, by 11 fully.",
    )
    assert figures(fight) == [
        (5, "A's Strength", "maneuver.hit", "Strength"),
        (3, "The hit reached 200%", "maneuver.hit", "Strong hit"),
    ]
    assert give(fight, 5).prompt.text == "B rolls d10 to slip the hold."
    assert told(give(fight, Called("mostly")))[-1] == ("A has B mostly immobilized.", "trap.level")
    assert fight.prompt is None


@pytest.mark.clause("trap.penalty")
def test_a_trapping_weapon_is_tested_in_its_wielders_place():
    weapon = (4, "The Strength of A's weapon", "trap.penalty", "Weapon")
    fight = start(scene(A=WHIP), "A trap B", *lead(120))
    assert figures(fight) == [weapon]
    give(fight, *margin(5))
    assert figures(start(fight, "B escape A", 5)) == [weapon]
    fight.cancel()
    assert bonus(start(fight, "A crush B")) == 9
    fight.cancel()
    assert bonus(start(fight, "A take_down B", *lead(120))) == 11
    fight.cancel()
    fight.edit("A", weapon="none")
    assert bonus(start(fight, "B escape A", 5)) == 11


def test_a_trapping_strength_alone_puts_a_weapon_in_hand():
    fight = scene(A={"trapping_strength": 8})
    assert fight.fighter("A").fields["weapon"] == "medium"
    assert bonus(start(fight, "A trap B", *lead(120))) == 8


@pytest.mark.clause("trap.penalty")
def test_an_ordinary_weapon_cannot_trap_unless_allowed():
    fight = scene(A=SWORD)
    assert refusal(fight, "A trap B") == (
        (
            "A's weapon does not have the trapping quality. Edit A to go unarmed, or "
            "give the weapon its trapping Strength."
        ),
        "trap.penalty",
        True,
    )
    fight.allow("A", "trap", "B")
    assert holds(give(fight, *lead(120), *margin(1))) == ["A partial B"]


def test_nobody_traps_their_own_holder_unless_allowed():
    fight = scene("B partial A")
    assert refusal(fight, "A trap B") == ("B is holding A. Escape first.", "table.holds", True)
    fight.allow("A", "trap", "B")
    assert holds(give(fight, *lead(120), *margin(3))) == ["A mostly B"]


@pytest.mark.clause("trap.again")
@pytest.mark.parametrize(
    ("old", "won_by", "new", "escape"),
    [
        ("partial", 3, "mostly", ["pass"]),
        ("mostly", 1, "mostly", ["pass"]),
        ("mostly", -1, "mostly", ["pass"]),
        ("partial", 11, "fully", []),
        ("fully", 3, "fully", []),
    ],
)
def test_only_a_better_level_replaces_the_old(old, won_by, new, escape):
    fight = start(scene(f"A {old} B", A={"strength": 10}), "A trap B")
    assert bonus(fight) == -80
    assert give(fight, *lead(120), *margin(won_by - 5), *escape).prompt is None
    assert holds(fight) == [f"A {new} B"]


@pytest.mark.clause("trap.again")
def test_trapping_again_says_what_it_did():
    fight = play(scene("A partial B"), "A trap B", *lead(120), *margin(2), "pass")
    assert told(fight)[-2] == ("That is no better than the hold that A has.", "trap.again")
    play(fight, "A trap B", *lead(120), *margin(3), "pass")
    assert told(fight)[-2] == ("A has B mostly immobilized.", "trap.again")


@pytest.mark.clause("trap.again", "held.attack")
@pytest.mark.parametrize("move", ["A trap B", "A take_down B"])
def test_a_maneuver_on_the_held_gives_one_free_escape(move):
    assert holds(play(scene("A mostly B"), move, 1, "escape", *margin(4))) == []
    early = scene("A mostly B", free_escape="before")
    assert holds(play(early, move, "escape", *margin(3), 1)) == ["A mostly B"]
    start(early, move, "escape", *margin(4))
    assert bonus(early) == (-40 if "trap" in move else -30)


def test_damage_that_drops_the_held_leaves_no_escape():
    fight = scene("A partial B", B={"life_points": 5})
    play(fight, "A trap B", *lead(120), *margin(0), damage=True)
    assert (holds(fight), conditions(fight)) == (["A partial B"], {"dead"})


@pytest.mark.parametrize(
    ("given", "fields", "move", "words"),
    [
        ((), {}, "A trap B", "Attack at −40; then a test"),
        ((), SWORD, "A take_down B", "Attack at −60; then a test"),
        ((), {"trap_training": "full"}, "A trap B", "Attack; then a test"),
        (("A partial B",), {}, "A trap B", "Attack at −60; gives a free escape"),
        (("A fully B",), {}, "A take_down B", "Attack at −50; then a test"),
    ],
)
def test_hints(given, fields, move, words):
    assert hint(scene(*given, A=fields), move) == words
