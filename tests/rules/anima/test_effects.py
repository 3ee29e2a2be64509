"""For each scope, an effect does what the same change to the sheet would."""

import pytest

from tests.rules.anima.table import (
    RULES,
    bonus,
    damage,
    figures,
    lead,
    play,
    scene,
    start,
    state,
    told,
)

pytestmark = pytest.mark.clause("roll.effects")

SCORES = ("strength", "dexterity", "agility", "constitution")
SHEET = {
    **dict.fromkeys(("attack", "block", "style", "initiative", "phr", "base_damage"), 61),
    **dict.fromkeys(SCORES, 7),
    "dodge": 70,
    "life_points": 90,
}
SAME = {
    "attacks": ("attack",),
    "damage": ("base_damage",),
    "defences": ("block", "dodge"),
    "checks": SCORES,
    "saves": ("phr",),
    "all_actions": ("attack", "block", "dodge", "style"),
    "initiative": ("initiative",),
}


def pair(scope, value, *holds):
    """A under an effect, and A with the sheet changed instead."""
    changed = {field: SHEET[field] + value for field in SAME[scope]}
    under, edited = (scene(*holds, A=sheet, B=SHEET) for sheet in (SHEET, SHEET | changed))
    under.add_effect("A", "Charm", value, scope)
    return under, edited


def every_chance(fight):
    return {
        (actor, offer.move): fight.odds(actor, offer.move, offer.target).outcomes
        for actor in "AB"
        for offer in fight.moves(actor)
        if offer.legal and offer.target
    }


def test_every_scope_is_covered():
    assert set(SAME) == set(RULES.scopes)


@pytest.mark.parametrize("holds", [(), ("A mostly B",), ("B mostly A",)])
@pytest.mark.parametrize(
    ("scope", "value"), [("attacks", 25), ("defences", -25), ("checks", 2), ("all_actions", -35)]
)
def test_the_odds_of_every_move(scope, value, holds):
    under, edited = pair(scope, value, *holds)
    assert (
        every_chance(under) == every_chance(edited) != every_chance(scene(*holds, A=SHEET, B=SHEET))
    )


@pytest.mark.parametrize(
    ("scope", "plans", "victim"),
    [
        ("damage", {"A": "fight_back", "B": "wait"}, "B"),
        ("saves", {"A": "wait", "B": "strangle"}, "A"),
    ],
)
def test_the_chance_of_going_down(scope, plans, victim):
    fights = (*pair(scope, -25), scene(A=SHEET, B=SHEET))
    under, edited, plain = (fight.forecast(plans, 3).down(3, victim) for fight in fights)
    assert under == pytest.approx(edited)
    assert under != pytest.approx(plain)


@pytest.mark.parametrize(
    ("scope", "value", "change"), [("initiative", 30, 30), ("all_actions", -35, -17)]
)
def test_initiative(scope, value, change):
    fight = pair(scope, value)[0]
    assert RULES.abilities(state(fight), "A")[3][:3] == ("Initiative", 61 + change, change)


@pytest.mark.parametrize(
    ("scope", "move", "answers", "options"),
    [
        ("attacks", "A trap B", (), {}),
        ("defences", "B attack A", (50, "block"), {}),
        ("checks", "A escape B", (), {}),
        ("checks", "B crush A", (5,), {}),
        ("saves", "B strangle A", (10, 1), {}),
        ("all_actions", "A take_down B", (), {"grandstand": True}),
    ],
)
def test_each_shows_by_name(scope, move, answers, options):
    under, edited = pair(scope, 2, *(() if "trap" in move else ("B mostly A",)))
    assert (2, "Charm on A", "table.effects", "Charm") in figures(
        start(under, move, *answers, **options)
    )
    assert bonus(under) == bonus(start(edited, move, *answers, **options))


@pytest.mark.parametrize(("value", "dealt"), [(10, 36), (-99, 0)])
def test_damage_changes_before_it_is_halved_and_stops_at_0(value, dealt):
    fight = scene(A=SHEET)
    fight.add_effect("A", "Charm", value, "damage")
    play(fight, "A trap B", *lead(120), 1, 10, damage=True)
    assert damage(fight) == dealt
    assert any("Charm, A's base damage of 61" in text for text, _ in told(fight))


def test_the_air_clock_counts_an_effect():
    fight = pair("saves", -20)[0]
    fight.set_condition("A", "strangled")
    assert RULES.clocks(state(fight))[0].detail.startswith("PhR at −20")


@pytest.mark.clause("table.bound")
@pytest.mark.parametrize("holds", [(), ("A partial B",)])
def test_the_bound_take_the_penalties_of_the_fully_immobilized_once(holds):
    fight = scene(*holds, C={})
    fight.set_condition("B", "bound")
    assert [each.value for each in RULES.abilities(state(fight), "B")] == [-200, -200, -200, -100]
    assert bonus(start(fight, "C attack B", 50, "dodge")) == -200
