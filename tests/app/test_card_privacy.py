"""A player's card tells nothing of a bystander, and no number of anyone who shares a hold."""

from functools import cache, partial

import pytest

from clinch import ClinchError, Encounter
from clinch.engine.play import overrides
from clinch.engine.registry import rule_set
from tests.app.page import Page
from tests.playing import GAMES


def positions():
    for game in GAMES:
        yield pytest.param(game, None, id=f"{game}-free")
        for level in rule_set(game).levels_by_id:
            yield pytest.param(game, ("Pat", "Foe", level), id=f"{game}-holding-{level}")
            yield pytest.param(game, ("Foe", "Pat", level), id=f"{game}-held-{level}")


def fight_with(game, hold):
    fight = Encounter.new(game)
    for name in ("Assassin", "Pat", "Foe"):
        fight.add(name, **rule_set(game).starters[0])
    if hold:
        fight.set_hold(*hold)
    return fight


def card(fight, name="Pat"):
    """All of the card's screen, and its link."""
    return card_from(fight.to_link(), name)


@cache
def card_from(link, name):
    """Many a change sets a field to what it was, and so gives the same link."""
    page = Page().send("open_link", text=link).send("card", name=name)
    return page.words(), page.tap("Share this card").words()


def field_changes(game):
    rules = rule_set(game)
    yield from rules.opponents.values()
    for spec in rules.sheet.specs().values():
        values = (True, False) if spec.kind == "toggle" else (*spec.choices,)[:3]
        for value in (spec.low, spec.high) if spec.kind == "number" else values:
            yield {spec.id: value}


@pytest.mark.parametrize(("game", "hold"), list(positions()))
def test_no_field_of_another_fighter_changes_the_card(game, hold):
    expected, tried = card(fight_with(game, hold)), 0
    for fields in field_changes(game):
        fight = fight_with(game, hold)
        try:
            fight.edit("Assassin", **fields)
            fight.edit("Foe", **fields)
        except ClinchError:
            continue
        tried += 1
        assert card(fight) == expected, fields
    assert tried > 30


def _leaves_alone(game, hold, level):
    """Pinning or swallowing the foe can end Pat's own hold, and the swallowed are out of reach."""
    fight = fight_with(game, hold)
    try:
        fight.set_hold("Assassin", "Foe", level)
    except ClinchError:
        return False
    return hold in [each[:3] for each in fight._referee.state.holds]


@pytest.mark.parametrize(("game", "hold"), list(positions()))
def test_nothing_that_happens_to_a_bystander_changes_the_card(game, hold):
    fight, rules = fight_with(game, hold), rule_set(game)
    expected = card(fight)
    assert "Assassin" not in "".join(expected)
    assert ("Foe" in expected[0]) == bool(hold)
    changes = [
        lambda: fight.set_damage("Foe", 3),
        *(
            lambda name=name, on=on: fight.add_effect(name, "Secret", 7, on)
            for name in ("Foe", "Assassin")
            for on in rules.scopes
        ),
        *(
            lambda level=level: fight.set_hold("Assassin", "Foe", level)
            for level in rules.levels_by_id
            if not hold or _leaves_alone(game, hold, level)
        ),
        *(
            lambda each=each: fight.set_condition("Assassin", each)
            for each in rules.conditions_by_id
        ),
        lambda: fight.remove("Assassin"),
        lambda: fight.add("The target"),
        lambda: fight.remove("The target"),
        *([] if hold else [lambda: fight.remove("Foe")]),
    ]
    for number, change in enumerate(changes):
        change()
        assert card(fight) == expected, number


@pytest.mark.parametrize("game", GAMES)
def test_the_card_shows_its_owners_effects_and_no_unlisted_move(game):
    fight = fight_with(game, ("Pat", "Foe", rule_set(game).levels[-1].id))
    fight.add_effect("Pat", "Zeal", 2, "attacks", rounds=3)
    fight.add_effect("Pat", "Gagged")
    shown = card(fight)[0]
    assert f"Zeal (+2 on {rule_set(game).scopes['attacks']}, 3 rounds) · Gagged" in shown
    unlisted = [move.label for move in rule_set(game).moves if not move.listed]
    assert not [label for label in unlisted if f'"{label}"' in shown]
    assert '"Other action"' not in shown


def test_whether_a_captive_has_acted_is_not_on_the_card():
    fight = fight_with("adnd", ("Pat", "Foe", "basic"))
    expected = card(fight)
    fight.play("Foe", "break_free", "Pat")
    fight.answer(1)
    fight.answer(20)
    assert fight.holds == [("Pat", "Foe", "basic")]
    assert card(fight) == expected


def test_a_fighter_may_have_the_name_that_stands_for_everyone_else():
    fight = fight_with("adnd", None)
    fight.add("the target")
    fight.set_hold("the target", "Pat", "basic")
    assert "The other target may strike first" in card(fight)[0]


@pytest.mark.parametrize(("game", "hold"), list(positions()))
def test_turn_order_sides_counters_and_effects_of_others_do_not_change_the_card(game, hold):
    fight, rules = fight_with(game, hold), rule_set(game)
    expected, others = card(fight), ("Foe", "Assassin")

    def count(name, key, value):
        with fight._referee.by_hand("count", name) as scene:
            overrides.set_count(scene, name, key, value)

    totals = (("Pat", 5), ("Foe", 9), ("Assassin", 1), ("Foe", 2), ("Assassin", 8))
    counters = [each.key for each in rules.counters if each.key != "air_clock"]
    changes = [
        *(partial(fight.set_initiative, *each) for each in totals),
        fight.next_turn,
        *(partial(fight.set_side, name, side) for name in others for side in ("foes", "party")),
        *(partial(count, name, key, 2) for name in others for key in counters),
        *(partial(fight.add_effect, "Foe", f"Curse {on}", -5, on, 2) for on in rules.scopes),
        partial(fight.add_effect, "Foe", "Invisible"),
        partial(fight.set_acted, "Foe"),
    ]
    for change in changes:
        change()
        assert card(fight) == expected, change


@pytest.mark.parametrize("hold", [None, ("Foe", "Pat", "partial"), ("Pat", "Foe", "mostly")])
def test_an_opponents_counterattack_is_not_on_the_card(hold):
    fight = fight_with("anima", hold)
    expected = card(fight)
    fight.edit("Foe", dodge=300)
    fight.play("Assassin", "attack", "Foe")
    for answer in (4, "dodge", 89):
        fight.answer(answer)
    assert Page().send("open_link", text=fight.to_link()).fight["dock"]["openings"]
    assert card(fight) == expected


def test_every_screen_of_a_card_is_handed_over_with_the_link_that_opens_it_again():
    page = Page().send("open_link", text=fight_with("adnd", None).to_link())
    shown = page.send("card", name="Pat").dialog
    link = page.tap("Share this card").dialog["blocks"][0]["fragment"]
    linked = Page().send("open_link", text=link).dialog
    assert shown["handed_over"] == page.dialog["handed_over"] == linked["handed_over"] == link
    assert linked["blocks"][:-1] == shown["blocks"]
