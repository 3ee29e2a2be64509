"""Attacks, their damage, and what a hit does to a hold."""

import pytest

from clinch.analysis.target_number import stakes
from tests.rules.adnd.table import (
    CLAWS,
    DAGGER,
    SWORD,
    chance,
    figures,
    holds,
    on,
    play,
    refusal,
    rolling,
    scene,
    start,
    told,
    wounds,
)


@pytest.mark.clause("roll.hit")
@pytest.mark.parametrize(
    ("attacker", "target", "needs"),
    [
        ({}, {}, 10),
        ({"thac0": 17, "strength": 17}, {"armour": "chain"}, 11),
        ({}, {"armour": 7, "dexterity": 15, "shield": 1, "magic": 2}, 17),
        ({}, {"dexterity": 3}, 6),
        ({}, {"oiled": True, "size": "G"}, 10),
        ({}, {"ac": 6, "armour": "plate", "dexterity": 18, "shield": 1, "magic": 2}, 14),
        ({"thac0": 10}, {"ac": 0}, 10),
        ({}, {"ac": 6, "dexterity": 17, "surprised": True}, 10),
        ({}, {"ac": 6, "dexterity": 4, "surprised": True}, 13),
        ({"weapon": "mace", "weapon_bonus": 2}, {}, 8),
        ({"weapon_bonus": 2}, {}, 10),
        ({"weapon_bonus": 2, **CLAWS}, {}, 10),
        ({"strength": 22, "strength_estimated": True}, {}, 10),
        ({}, {"ac": -10}, 20),
        ({"thac0": -5}, {}, 2),
    ],
)
def test_the_die_that_an_attack_needs(attacker, target, needs):
    fight = scene(A=attacker, B=target)
    assert chance(fight, "A attack B") == on(needs)
    assert wounds(play(fight, "A attack B", needs - 1), "B") == (0, 0)
    assert wounds(play(fight, "A attack B", needs, 1), "B") != (0, 0)


@pytest.mark.clause("roll.hit", "roll.damage")
def test_an_attack_shows_its_working():
    target = {"armour": "chain", "dexterity": 15, "shield": 2, "magic": 3}
    fight = scene(A={"thac0": 9, "strength": 18, "weapon": "mace", "weapon_bonus": 3}, B=target)
    assert start(fight, "A attack B").clause == "roll.hit"
    assert stakes(rolling(fight)) == "A hit does damage."
    assert figures(fight) == [
        (9, "A's THAC0", "roll.hit", "THAC0"),
        (-5, "B's armour, AC 5", "roll.hit", "Armour"),
        (1, "B's Dexterity of 15", "roll.hit", "Dex"),
        (2, "B's shield", "roll.hit", "Shield"),
        (3, "B's magic", "roll.hit", "Magic"),
        (1, "A's Strength of 18", "roll.hit", "Strength"),
        (3, "A's mace", "roll.damage", "Weapon"),
    ]
    fight.answer(6)
    assert (fight.prompt.text, fight.prompt.verdicts) == ("A rolls d6 for damage to B.", ())
    assert figures(fight) == [
        (1, "The mace: 1d6+1", "roll.damage", "Dice"),
        (2, "A's Strength of 18", "roll.damage", "Strength"),
        (3, "Weapon bonus", "roll.damage", "Weapon"),
    ]
    fight.answer(4)
    assert told(fight) == [
        ("Attack: A rolls 6 (total 10). Hit.", "roll.hit"),
        ("Damage: A rolls 4 (total 10).", "roll.damage"),
        ("B takes 10 damage (10 in all).", "roll.damage"),
    ]


@pytest.mark.parametrize(
    ("held", "fields", "clause"),
    [((), {"surprised": True}, "grab.surprise"), (("C pin B",), {}, "outside.pin")],
)
def test_a_printed_ac_names_the_rule_that_takes_its_dex_bonus(held, fields, clause):
    fight = scene(*held, B={"ac": 3, "dexterity": 16, **fields})
    start(fight, "A attack B")
    assert figures(fight)[1:3] == [
        (-3, "B's AC of 3", "roll.hit", "AC"),
        (-2, "B loses the Dex bonus", clause, "No Dex"),
    ]


@pytest.mark.clause("roll.damage", "roll.fists", "roll.natural", "roll.estimate")
@pytest.mark.parametrize(
    ("attacker", "die", "taken", "clause"),
    [
        (SWORD, 8, (8, 8), "roll.damage"),
        (SWORD | {"strength": "18/76", "weapon_bonus": 1}, 3, (8, 8), "roll.damage"),
        (SWORD | {"strength": 1}, 6, (2, 2), "roll.damage"),
        (SWORD | {"strength": 1}, 4, (1, 1), "roll.damage"),
        (SWORD | {"strength": 25, "strength_estimated": True}, 3, (3, 3), "roll.damage"),
        ({}, 2, (2, 0), "subdual.split"),
        ({"strength": 19, "weapon_bonus": 5}, 2, (9, 2), "subdual.split"),
        ({"strength": 1}, 1, (1, 0), "subdual.split"),
        ({"natural_attack": "2-7", "strength": 16}, 6, (8, 8), "roll.natural"),
    ],
)
def test_damage(attacker, die, taken, clause):
    fight = play(scene(A=attacker), "A attack B", 20, die)
    assert (wounds(fight, "B"), told(fight)[-1][1]) == (taken, clause)


@pytest.mark.clause("roll.fists")
def test_fists_roll_a_d2():
    prompt = start(scene(B={"size": "L"}), "A attack B", 10)
    assert (prompt.low, prompt.high, prompt.clause) == (1, 2, "roll.fists")


@pytest.mark.clause("basic.attack", "secure.knife", "lock.broken", "hands.spare")
@pytest.mark.parametrize(
    ("hold", "clause"),
    [
        ("A basic B", "basic.attack"),
        ("B basic A", "basic.attack"),
        ("B secure A", "secure.knife"),
        ("B lock A", "lock.broken"),
        ("A secure B", "hands.spare"),
        ("A lock B", "hands.spare"),
    ],
)
def test_plus_four_in_a_hold_against_ordinary_ac(hold, clause):
    fight = scene(hold, A=CLAWS, B={"armour": "chain", "dexterity": 16})
    assert chance(fight, "A attack B") == on(13)
    assert start(fight, "A attack B").clause == clause
    assert figures(fight)[-1] == (4, "A shares a hold with B", clause, "In a hold")
    loosened = "A hit leaves B with only a basic hold on A."
    shaken = {"B basic A": "A hit frees A from B.", "B secure A": loosened, "B lock A": loosened}
    assert stakes(rolling(fight)) == shaken.get(hold, "A hit does damage.")


@pytest.mark.clause("basic.broken", "secure.hit", "lock.broken")
@pytest.mark.parametrize(
    ("level", "left", "line"),
    [
        ("basic", [], ("A is free of B.", "basic.broken")),
        ("secure", ["B basic A"], ("B has A in a basic hold.", "secure.hit")),
        ("lock", ["B basic A"], ("B has A in a basic hold.", "lock.broken")),
    ],
)
def test_the_held_hits_the_holder(level, left, line):
    fight = scene(f"B {level} A", A=DAGGER)
    assert holds(play(fight, "A attack B", 5)) == [f"B {level} A"]
    assert holds(play(fight, "A attack B", 6, 1)) == left
    assert told(fight)[1] == line


@pytest.mark.clause("basic.broken")
@pytest.mark.parametrize(
    ("switch", "left"),
    [
        pytest.param(
            "hit_on_holder",
            ["A basic B", "C secure B", "D basic B", "E lock B"],
            marks=pytest.mark.switch("what_breaks_basic", "hit_on_holder"),
        ),
        pytest.param(
            "any_hit",
            ["C secure B", "E lock B"],
            marks=pytest.mark.switch("what_breaks_basic", "any_hit"),
        ),
    ],
)
def test_a_hit_on_the_held(switch, left):
    fight = scene("A basic B", "C secure B", "D basic B", "E lock B", what_breaks_basic=switch)
    assert holds(play(fight, "A attack B", 6, 1)) == left
    assert (("B is free of D.", "basic.broken") in told(fight)) == (switch == "any_hit")


@pytest.mark.clause("outside.hit", "secure.hit", "pin.broken")
def test_one_hit_shakes_each_of_a_fighters_holds_by_one_step():
    fight = scene("A basic B", "A secure C", "A lock D", "A pin E", "F basic A", A={"hands": 8})
    fight.play("A", "outside_hit", damage=3)
    assert told(fight) == [
        ("A is hit by someone outside the grapple.", "outside.hit"),
        ("B is free of A.", "basic.broken"),
        ("A has C in a basic hold.", "secure.hit"),
        ("A has D in a basic hold.", "lock.broken"),
        ("E is free of A.", "pin.broken"),
        ("A takes 3 damage (3 in all).", "outside.hit"),
    ]
    assert holds(fight) == ["A basic C", "A basic D", "F basic A"]
    assert (wounds(fight, "A"), fight.fighter("A").acted) == ((3, 3), False)


@pytest.mark.clause("outside.hit")
def test_a_hit_from_outside_needs_no_figure_and_is_not_one_of_the_moves():
    fight = scene("A basic B")
    assert chance(fight, "A outside_hit") == 1
    assert "outside_hit" not in {offer.move for offer in fight.moves("A")}
    play(fight, "A outside_hit")
    assert (holds(fight), wounds(fight, "A")) == ([], (0, 0))


KNIFE_ONLY = "Held like this, A can strike only with a knife or dagger. "
DRAW = "Edit A to draw one."


@pytest.mark.clause("secure.knife", "hands.others", "table.holds")
@pytest.mark.parametrize("fields", [{}, SWORD, {"weapon": "1d4"}])
@pytest.mark.parametrize("target", ["B", "C", "D"])
def test_only_a_knife_serves_in_a_secure_hold(fields, target):
    fight = scene("B secure A", "C basic A", A=fields, D={})
    assert refusal(fight, f"A attack {target}") == (KNIFE_ONLY + DRAW, "secure.knife")


@pytest.mark.switch("weapons_in_lock", "one_handed")
@pytest.mark.parametrize("fields", [{}, SWORD, DAGGER])
def test_any_one_handed_weapon_serves_in_a_lock(fields):
    assert chance(scene("B lock A", A=fields), "A attack B") == on(6)


@pytest.mark.switch("weapons_in_lock", "knife")
def test_a_table_may_allow_only_knives_in_a_lock():
    for fields in ({}, SWORD):
        fight = scene("B lock A", A=fields, weapons_in_lock="knife")
        assert refusal(fight, "A attack B") == (KNIFE_ONLY + DRAW, "lock.broken")
    for hold, fields in (("B lock A", DAGGER), ("B lock A", CLAWS), ("B basic A", SWORD)):
        assert chance(scene(hold, A=fields, weapons_in_lock="knife"), "A attack B") == on(6)


@pytest.mark.parametrize(
    ("hold", "fields", "arm"),
    [
        ("B secure A", SWORD, "long sword"),
        ("B secure A", {}, "fists"),
        ("B pin A", SWORD | CLAWS, "long sword"),
        ("B pin A", CLAWS, "claws or bite"),
        ("A lock B", {"shield": 1}, "fists"),
    ],
)
def test_the_game_master_can_allow_a_forbidden_blow(hold, fields, arm):
    fight = scene(hold, A=fields)
    fight.allow("A", "attack", "B")
    assert fight.prompt.text == f"A rolls d20 to hit B with {arm}."
    assert rolling(fight).roll.bonus == 4
