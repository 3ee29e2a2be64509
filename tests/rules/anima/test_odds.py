"""Exact odds, against plain enumeration, icepool and seeded play."""

from collections import Counter
from functools import cache
from itertools import accumulate, product
from math import sqrt
from random import Random

import icepool
import pytest

from clinch import ClinchError
from tests.playing import roll_out
from tests.rules.anima.table import RULES, SWORD, conditions, damage, holds, scene, told

D10 = range(1, 11)


@cache
def open_roll(opens=90, depth=8):
    """The chance of each total. What lies deeper is below 1e-9."""
    totals = Counter()
    for face in range(1, 101):
        rest = open_roll(opens + 1, depth - 1) if face >= opens and depth else {0: 1}
        for more, chance in rest.items():
            totals[face + more] += chance / 100
    return totals


def attack(bonus, fumbles=3):
    """Fumbles are left out, so these sum to less than 1."""
    return {bonus + die: chance for die, chance in open_roll().items() if die > fumbles}


def defence(bonus, fumbles=3):
    totals = Counter(attack(bonus, fumbles))
    for die, taken in product(range(1, fumbles + 1), range(1, 101)):
        totals[bonus + die - taken] += 1 / 10_000
    return totals


def floored(totals):
    kept = Counter()
    for total, chance in totals.items():
        kept[max(total, 0)] += chance
    return kept


def leads(first, second, least):
    """The chance that the first total is at least this far ahead."""
    values = range(-2000, 2000)
    up_to = dict(zip(values, accumulate(second.get(value, 0) for value in values), strict=True))
    return sum(chance * up_to[total - least] for total, chance in first.items())


def wins_by(edge, low, high=99):
    return sum(low <= mine + edge - theirs <= high for mine, theirs in product(D10, D10)) / 100


def maneuver(first, second, edge, low=1, high=99, steps=(30, 120, 220), test=wins_by):
    weak, solid, great = (leads(first, second, step) for step in steps)
    chances = {-3: weak - solid, 0: solid - great, 3: great}
    return sum(chance * test(edge + more, low, high) for more, chance in chances.items())


def trap(first, second, edge, **more):
    spans = {"partial": (1, 2), "mostly": (3, 10), "fully": (11, 99)}
    return {level: maneuver(first, second, edge, *span, **more) for level, span in spans.items()}


def close(expected):
    return pytest.approx(expected, abs=1e-8)


def levels(fight, **options):
    outcomes = fight.odds("A", "trap", "B", **options).outcomes
    assert sum(outcomes.values()) == close(1)
    return {level: float(outcomes[level]) for level in ("partial", "mostly", "fully")}


STRONG = {"attack": 150, "strength": 9}
"""4 ahead of a default fighter in any test."""


def test_mastery_on_both_sides():
    fight = scene(A={**STRONG, "attack": 200}, B={"block": 200})
    assert levels(fight) == close(trap(attack(160, 2), defence(200, 2), 4))


def test_the_first_edition_table():
    fight = scene(A=STRONG, B={"dodge": 40}, damage_table="first_edition", bonus_from="above_200")
    assert levels(fight) == close(trap(attack(110), defence(40), 4, steps=(30, 100, 210)))


def test_a_floor_under_both_totals():
    fight = scene("C mostly A", "C mostly B", A={"attack": 50}, totals_floor=True)
    expected = leads(floored(attack(-30)), floored(defence(-80)), 30)
    assert fight.odds("A", "attack", "B").success == close(expected)


def test_damage_resistance():
    fight = scene(A={**STRONG, "attack": 60}, B={"damage_resistance": True, "dodge": 90})
    assert fight.odds("A", "take_down", "B").success == close(maneuver(attack(30), {0: 1}, 4))


def test_an_unconscious_target():
    def against_bare_score(edge, low, high):
        return sum(low <= max(die + edge, 1) <= high for die in D10) / 10

    fight = scene(A={**STRONG, "attack": 90}, B={"agility": 10})
    fight.set_condition("B", "unconscious")
    assert levels(fight) == close(trap(attack(50), {0: 1}, -1, test=against_bare_score))


@pytest.mark.parametrize("weapon", [{}, SWORD])
def test_an_attack_succeeds_after_armour(weapon):
    fight = scene(A={**STRONG, **weapon}, B={"block": 80, "impact_at": 4})
    assert fight.odds("A", "attack", "B").success == close(leads(attack(150), defence(80), 70))


def test_a_free_escape_before_the_attack():
    fight = scene(
        "A mostly B", A={"attack": 60}, B={"dodge": 70, "agility": 9}, free_escape="before"
    )
    free, loose = wins_by(1, 1), leads(attack(60), defence(70), 30)
    expected = free * loose + (1 - free) * leads(attack(20), defence(-10), 30)
    assert fight.odds("A", "attack", "B").success == close(expected)


def test_trapping_again_ends_at_the_better_level_unless_they_escape():
    won, kept = trap(attack(70), defence(-20), 4), 1 - wins_by(-7, 1)
    assert levels(scene("A partial B", A=STRONG), grandstand=True) == close(
        {
            "partial": (1 - won["mostly"] - won["fully"]) * kept,
            "mostly": won["mostly"] * kept,
            "fully": won["fully"],
        }
    )


@pytest.mark.parametrize(
    ("options", "needed"), [({"damage": True}, 230), ({"grandstand": True}, 0)]
)
def test_damage_that_would_drop_the_held_protects_the_hold(options, needed):
    # Half of 20 needs 200% to take the last 20 life points through AT 1; with Style, less.
    fight = scene("A mostly B", A={"attack": 150, "base_damage": 20, "style": 100})
    fight.edit("B", agility=15, impact_at=1, life_points=25)
    fight.set_damage("B", 5)
    degrees = (120, 140, 180, 240, 280, 320, 440)
    by_style = (230, 130, 100, 80, 70, 70, 60, 60)
    reach = Counter({needed or 230: 0.03})
    for total, chance in attack(100).items():
        reach[needed or by_style[sum(total >= degree for degree in degrees)]] += chance
    drops = sum(chance * leads(attack(70), defence(-80), lead) for lead, chance in reach.items())
    expected = drops + (1 - drops) * (1 - wins_by(7, 1))
    assert fight.odds("A", "trap", "B", **options).success == close(expected)


@pytest.mark.parametrize(("at", "bonus"), [((), 20), (("C",), 20), (("C", "D"), -30)])
def test_a_throw_needs_no_impact_damage(at, bonus):
    fight = scene(
        "A mostly B", A={**STRONG, "attack": 20}, B={"dodge": 90, "block": 200}, C={}, D={}
    )
    expected = leads(attack(bonus), defence(10), 1) * wins_by(4, 1)
    assert fight.odds("A", "throw", "B", at=at, grandstand=True).success == close(expected)


@pytest.mark.parametrize(("release", "bonus"), [(False, 30), (True, 100)])
def test_a_shield_succeeds_when_the_dodge_matches_the_total(release, bonus):
    fight = scene("A mostly B", A={"dodge": 100})
    expected = leads(defence(bonus), {140: 1}, 0)
    assert fight.odds("A", "shield", total=140, release=release).success == close(expected)
    fight.set_rulings(shield_damage="base")
    assert fight.odds("A", "shield", total=140, release=release).success == close(expected)
    with pytest.raises(ClinchError, match="What did the attack come to"):
        fight.odds("A", "shield")


def test_a_trap_against_icepool():
    d100 = icepool.d100

    def opening_from(opens):
        rest = opening_from(opens + 1) if opens < 94 else d100
        return d100.map(lambda face: face + rest if face >= opens else face)

    rest = opening_from(91)
    # A fumbled attack is sent far below any defence.
    swing = d100.map(lambda face: -9999 if face <= 3 else face + rest if face >= 90 else face)
    guard = d100.map(lambda face: face - d100 if face <= 3 else face + rest if face >= 90 else face)
    d10 = icepool.d10.map({10: 12})

    def test(lead):
        edge = -3 if lead < 120 else 0 if lead < 220 else 3
        return d10 - d10 + 6 + 2 + edge if lead >= 30 else 0

    won_by = (swing + 110 - guard - 60).clip(0, 220).map(test)
    at_least = [float(won_by.probability(">=", margin)) for margin in (1, 3, 11)]
    fight = scene(A={**STRONG, "strength": 11}, B={"dodge": 60})
    fight.set_rulings(ten_counts_twelve=True, gap_doubles=True)
    partial, mostly, fully = levels(fight).values()
    assert [partial + mostly + fully, mostly + fully, fully] == pytest.approx(at_least, abs=1e-6)


def held_at(fight):
    return next((level for _, held, level in fight.holds if held == "B"), "failure")


def said(words):
    return lambda fight: any(words in text for text, _ in told(fight))


def is_hurt(fight):
    return damage(fight) > 0


def has(condition):
    return lambda fight: condition in conditions(fight)


BLOW = {"total": 90, "base_damage": 50}
PLAYS = [
    ((), "A take_down B", {"damage": True}, has("knocked_down")),
    ((), "A trap B", {}, held_at),
    (("A partial B",), "A trap B", {"grandstand": True}, held_at),
    (("A mostly B",), "B escape A", {}, lambda fight: not holds(fight)),
    (("A partial B",), "A attack B", {}, is_hurt),
    (("A partial B",), "A full_attack B", {"grandstand": True}, is_hurt),
    (("A mostly B",), "A crush B", {"while_acting": True}, is_hurt),
    (("A partial B",), "A strangle B", {}, said("B is being strangled")),
    (("A mostly B",), "A throw B", {"at": ["C", "D"]}, has("knocked_down")),
    (("A mostly B",), "A shield", BLOW, is_hurt),
    ((), "B outside_attack", {**BLOW, "total": 150, "weapon": True}, is_hurt),
]


@pytest.mark.parametrize(("given", "move", "options", "outcome"), PLAYS, ids=[p[1] for p in PLAYS])
@pytest.mark.parametrize(
    "switches",
    [{}, {**RULES.presets["Core Exxet"], "free_escape": "before", "totals_floor": True}],
    ids=["printed", "exxet"],
)
def test_seeded_play_agrees_with_the_odds(given, move, options, outcome, switches):
    fight = scene(
        *given,
        A={"attack": 130, "dodge": 110, "style": 70, "strength": 9},
        B={"block": 60, "dodge": 70, "agility": 8, "impact_at": 1, "life_points": 40},
        C={},
        D={},
        **switches,
    )
    timeline, random, tries, seen = fight._referee.timeline, Random(move), 400, Counter()
    before = timeline.done
    for _ in range(tries):
        fight.play(*move.split(), **options)
        roll_out(fight, random)
        result = outcome(fight)
        seen[{True: "success", False: "failure"}.get(result, result)] += 1
        timeline.go_to(before)
    odds = fight.odds(*move.split(), **options)
    assert set(seen) <= set(odds.outcomes)
    for result, chance in odds.outcomes.items():
        assert abs(seen[result] - tries * chance) <= 3.5 * sqrt(tries * chance * (1 - chance)) + 1


def test_seeded_play_covers_every_move_that_rolls():
    certain = {"stand_up", "release", "stop_strangling", "outside_hit", "bind", "other_action"}
    assert {move.split()[1] for _, move, *_ in PLAYS} == set(RULES.moves_by_id) - certain
