"""Penalties, escapes, attacks on the held, Crush and letting go."""

import pytest

from tests.rules.anima.table import (
    RULES,
    SWORD,
    Called,
    bonus,
    choice,
    damage,
    figures,
    give,
    hint,
    holds,
    lead,
    margin,
    play,
    refusal,
    scene,
    shown,
    start,
    state,
    tags,
    told,
)


def penalties(fight, name):
    return [ability.penalty for ability in RULES.abilities(state(fight), name)]


@pytest.mark.clause("trap.table", "trap.holder")
@pytest.mark.parametrize(
    ("level", "row", "other"),
    [
        ("partial", [-20, -20, -40, -20], "Other actions −40"),
        ("mostly", [-80, -80, -80, -30], "Other actions −60"),
        ("fully", [-200, -200, -200, -100], "Other actions −200"),
    ],
)
def test_the_penalty_table(level, row, other):
    fight = scene(f"A {level} B", C={})
    assert (penalties(fight, "B"), tags(fight, "B")[-1]) == (row, other)
    assert penalties(fight, "A") == [-20, -20, -40, -20]
    assert penalties(fight, "C") == [0, 0, 0, 0]
    for move, answers, column in (
        ("B attack A", (), 0),
        ("C attack B", (50, "block"), 1),
        ("C attack B", (50, "dodge"), 2),
    ):
        assert bonus(start(fight, move, *answers)) == row[column]
        fight.cancel()


@pytest.mark.clause("trap.holder", "table.holds")
def test_only_the_worst_hold_counts():
    fight = scene("A partial B", "C mostly B", "D partial B", "B fully E", "A fully E")
    assert penalties(fight, "A") == [-20, -20, -40, -20]
    held = (-80, "B is mostly immobilized", "trap.table", "Held")
    assert figures(start(fight, "B attack A"))[1:] == [held]


@pytest.mark.clause("escape.test")
@pytest.mark.parametrize("level", ["partial", "mostly"])
@pytest.mark.parametrize(("dice", "free"), [(3, False), (4, True)])
@pytest.mark.parametrize(("mine", "theirs"), [("strength", "dexterity"), ("agility", "strength")])
def test_an_escape_at_minus_3_frees_outright(level, dice, free, mine, theirs):
    fight = scene(f"A {level} B", A={theirs: 8, "agility": 20}, B={mine: 8, "dexterity": 20})
    assert holds(play(fight, "B escape A", *margin(dice))) == ([] if free else [f"A {level} B"])


def test_an_escape_as_the_table_sees_it():
    fight = scene("A partial B", "C partial B")
    assert hint(fight, "B escape A") == "At −3; needs the initiative"
    start(fight, "B escape A")
    assert shown(fight) == (
        "Escape",
        "B rolls d10 to get free.",
        "escape.test",
        "A win frees B from A.",
    )
    assert figures(fight) == [
        (5, "B's Strength", "escape.test", "Strength"),
        (-3, "B is trapped", "escape.test", "Trapped"),
    ]
    assert give(fight, 9).prompt.text == "A rolls d10 to hold on to B."
    assert figures(fight) == [(5, "A's Strength", "escape.test", "Strength")]
    assert told(give(fight, 1))[-1] == ("B is free of A.", "escape.test")
    assert holds(fight) == ["C partial B"]


@pytest.mark.clause("escape.test")
def test_who_cannot_escape():
    fight = scene("A fully B", "C partial B")
    fully = "B is fully immobilized. A must let go, or be put out of the fight."
    assert refusal(fight, "B escape A") == (fully, "escape.test", True)
    assert refusal(fight, "B escape C") == (fully, "escape.test", True)
    assert refusal(fight, "A escape B") == (
        "B is not holding A. Only the one who is held can escape.",
        "escape.test",
        False,
    )


@pytest.mark.clause("held.attack")
@pytest.mark.switch("free_escape", "after")
@pytest.mark.parametrize("attack", [(1,), lead(0), lead(120)])
def test_every_attack_on_the_held_is_followed_by_a_free_escape(attack):
    fight = start(scene("A mostly B"), "A attack B")
    assert fight.prompt.clause == "held.attack"
    assert figures(fight)[1:] == [
        (-20, "A is holding B", "trap.holder", "Holding"),
        (-20, "Attacking B without letting go", "held.attack", "In hold"),
    ]
    assert choice(give(fight, *attack)) == (
        "B",
        "A's attack gives B a free try at escaping.",
        [("escape", "Try to escape", ""), ("pass", "Pass", "")],
        "escape",
        "held.attack",
    )
    assert give(fight, "escape").prompt.who == "B"
    assert holds(give(fight, *margin(4))) == []
    assert not fight.fighter("B").acted


@pytest.mark.clause("held.attack")
@pytest.mark.switch("free_escape", "before")
@pytest.mark.parametrize(
    ("escape", "attack", "dodge"),
    [(("pass",), -40, -80), (("escape", *margin(3)), -40, -80), (("escape", *margin(4)), 0, 0)],
)
def test_an_escape_before_the_attack_leaves_an_ordinary_one(escape, attack, dodge):
    fight = start(scene("A mostly B", free_escape="before"), "A attack B", *escape)
    assert bonus(fight) == attack
    assert bonus(give(fight, 50, "dodge")) == dodge
    assert give(fight, 50).prompt is None


@pytest.mark.clause("held.attack")
@pytest.mark.parametrize("moment", ["before", "after"])
def test_no_free_escape_for_the_fully_held_the_fallen_or_from_anyone_else(moment):
    play(scene("A fully B", free_escape=moment), "A attack B", 1)
    play(scene("A partial B", "C fully B", free_escape=moment), "A attack B", 1)
    play(scene("C partial B", free_escape=moment), "A attack B", 1)
    play(scene("B partial A", free_escape=moment), "A attack B", 1)
    fight = scene("A partial B", free_escape=moment)
    fight.set_condition("B", "unconscious")
    assert holds(play(fight, "A attack B", 1)) == ["A partial B"]


@pytest.mark.clause("held.attack")
def test_the_further_20_adds_to_the_worst_hold_and_only_against_the_held():
    assert bonus(start(scene("A partial B", "C mostly A"), "A attack B")) == -100
    assert bonus(start(scene("A partial C"), "A attack B")) == -20
    assert bonus(start(scene("A partial B"), "B attack A", 50, "block")) == -20


@pytest.mark.clause("held.full-attack")
@pytest.mark.parametrize(
    ("other", "penalty"), [((), 0), (("A fully C",), -20), (("C mostly A",), -80)]
)
def test_a_full_attack_drops_only_its_own_holds_penalty(other, penalty):
    fight = start(scene("A mostly B", *other), "A full_attack B")
    assert shown(fight)[:3] == ("Full attack", "A rolls d100 to hit B.", "held.full-attack")
    assert bonus(fight) == penalty
    assert bonus(give(fight, 50, "dodge")) == -80
    assert told(give(fight, 50))[-1] == ("B is free of A.", "held.full-attack")
    assert (holds(fight), fight.prompt) == (list(other), None)


@pytest.mark.clause("held.full-attack")
def test_a_fumbled_full_attack_still_lets_go():
    assert holds(play(scene("A fully B", free_escape="before"), "A full_attack B", 1)) == []


@pytest.mark.clause("crush.test", "crush.damage")
@pytest.mark.parametrize("level", ["mostly", "fully"])
@pytest.mark.parametrize(
    ("won_by", "taken"), [(-1, 0), (0, 0), (1, 10), (6, 60), (7, 140), (9, 180)]
)
def test_crush_damage_by_margin(level, won_by, taken):
    fight = scene(f"A {level} B", A={"strength": 7, "dexterity": 20}, B={"impact_at": 2})
    assert damage(play(fight, "A crush B", *margin(won_by))) == taken
    assert holds(fight) == [f"A {level} B"]


@pytest.mark.clause("crush.test")
def test_crushing_while_acting_costs_3():
    assert damage(play(scene("A mostly B"), "A crush B", *margin(5), while_acting=True)) == 20


def test_a_crush_as_the_table_sees_it():
    fight = start(scene("A mostly B", B={"impact_at": 1, "agility": 9}), "A crush B")
    assert shown(fight) == (
        "Crush",
        "A rolls d10 to crush B.",
        "crush.test",
        "A win hurts B for 10 damage a point, or 20 a point from a margin of 7.",
    )
    assert figures(fight) == [(5, "A's Strength", "crush.test", "Strength")]
    assert give(fight, 10).prompt.text == "B rolls d10 to bear it."
    assert figures(fight) == [
        (5, "B's Strength", "crush.test", "Strength"),
        (1, "B's Impact AT", "crush.test", "AT"),
    ]
    assert told(give(fight, Called("win"), 7))[-2:] == [
        ("A win by 7, at 20 a point.", "crush.damage"),
        ("B takes 140 damage (140 in all).", "crush.damage"),
    ]


@pytest.mark.parametrize(("move", "clause"), [("crush", "crush.test"), ("throw", "throw.attack")])
def test_a_partial_hold_is_not_enough(move, clause):
    assert refusal(scene("A partial B", "A fully C", "D fully B"), f"A {move} B") == (
        "A has B only partially immobilized. Trap B again, and win by 3 or more.",
        clause,
        True,
    )


@pytest.mark.parametrize(
    ("move", "clause"),
    [
        ("crush", "crush.test"),
        ("throw", "throw.attack"),
        ("strangle", "strangle.test"),
        ("full_attack", "held.full-attack"),
        ("release", "trap.release"),
    ],
)
def test_only_a_holder(move, clause):
    expected = ("A is not holding B. Escape, then trap B.", clause, False)
    assert refusal(scene("B mostly A"), f"A {move} B") == expected


@pytest.mark.clause("trap.release")
def test_a_hit_keeps_a_hold_and_release_ends_it():
    fight = play(scene("A fully B", C={}), "C attack A", *lead(200))
    assert (holds(fight), fight.odds("A", "release", "B").success) == (["A fully B"], 1)
    assert told(play(fight, "A release B")) == [("B is free of A.", "trap.release")]


@pytest.mark.parametrize(
    ("given", "fields", "move", "words"),
    [
        ((), {}, "attack", "Unarmed"),
        ((), SWORD, "attack", "With a weapon"),
        (("A partial B",), {}, "attack", "At −20; gives a free escape"),
        (("A fully B",), {}, "attack", "At −20"),
        (("A fully B",), {}, "full_attack", "No penalty for this hold; lets go"),
    ],
)
def test_hints(given, fields, move, words):
    assert hint(scene(*given, A=fields), f"A {move} B") == words
