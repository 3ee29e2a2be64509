"""Effects: what they are, how long they last, and what is refused."""

import pytest

from clinch import ClinchError, Effect, Encounter, limits
from tests.playing import GAMES, position, settle


def two(game="adnd", **fields):
    fight = Encounter.new(game)
    fight.add("Ann", **fields)
    fight.add("Bo")
    return fight


def lines(fight):
    return [line.strip() for line in fight.log().splitlines()]


@pytest.mark.parametrize("game", GAMES)
def test_an_effect_lasts_its_round_ends(game):
    fight = two(game)
    fight.add_effect("ann", " Bless ", "+1", "Attacks", "2")
    fight.add_effect("Ann", "Gagged")
    fight.add_effect("Bo", "Bless", 1, "attacks", 2)
    assert fight.fighter("Ann").effects == [Effect("Bless", 1, "attacks", 2), Effect("Gagged")]
    fight.next_round()
    assert [effect.rounds for effect in fight.fighter("Ann").effects] == [1, None]
    fight.next_round()
    assert (fight.fighter("Ann").effects, fight.fighter("Bo").effects) == ([Effect("Gagged")], [])
    assert lines(fight)[-2:] == ["Bless runs out for Ann and Bo.", "Round 3 begins."]
    fight.undo()
    assert fight.fighter("Bo").effects == [Effect("Bless", 1, "attacks", 1)]


def test_effects_of_one_label_add_up_and_end_together():
    fight = two(thac0=20)
    needed = 10  # against AC 10
    fight.add_effect("Ann", "Luck", 2, "attacks")
    fight.add_effect("Ann", "luck", 3, "attacks", rounds=1)
    fight.add_effect("Ann", "Fear", -1, "attacks")
    assert fight.odds("Ann", "attack", "Bo").success * 20 == 21 - (needed - 4)
    fight.remove_effect("Ann", "LUCK")
    assert fight.fighter("Ann").effects == [Effect("Fear", -1, "attacks")]


def test_the_log_does_not_end_an_effect_of_which_a_part_is_left():
    fight = two()
    fight.add_effect("Ann", "Prayer", 1, "attacks", rounds=1)
    fight.add_effect("Ann", "Prayer", 1, "damage")
    fight.next_round()
    assert "Part of Prayer runs out for Ann." in lines(fight)


def test_rest_runs_effects_down():
    fight = two()
    fight.set_damage("Ann", 3, 0)
    for label, rounds in (("Short", 2), ("Just", 3), ("Long", 5)):
        fight.add_effect("Bo", label, 1, "attacks", rounds)
    fight.rest()
    assert (fight.round, fight.fighter("Bo").effects) == (4, [Effect("Long", 1, "attacks", 2)])
    told = [line for line in lines(fight) if line.endswith("for Bo.")]
    assert told == ["Short runs out for Bo.", "Just runs out for Bo."]


def test_skipping_to_a_check_tells_of_an_expiry_in_its_own_round():
    fight = two("anima")
    fight.set_hold("Ann", "Bo", "fully")
    fight.set_condition("Bo", "strangled")
    fight.add_effect("Bo", "Iron lungs", 100, "saves", rounds=2)
    fight.skip_to_check()
    settle(fight, [2])
    assert "unconscious" in fight.fighter("Bo").conditions
    told = lines(fight)
    assert told.index("Round 2") < told.index("Iron lungs runs out for Bo.")
    assert told.index("Iron lungs runs out for Bo.") < told.index("Round 4")


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (("Cy", "Bless"), "no fighter called “Cy”"),
        (("Ann", "Bless", 1, "luck"), "cannot be on “luck”. Choose attacks, damage"),
        (("Ann", "Bless", 1, "saves"), "AD&D 2e cannot be on “saves”"),
        (("Ann", "Bless", 0, ["attacks"]), "cannot be on a list"),
        (("Ann", "Bless", 1), "must say what it is on"),
        (("Ann", "Bless", 1, "attacks", 0), "rounds that an effect lasts must be .* from 1 "),
        (("Ann", "Bless", 1, "attacks", -3), "from 1 "),
        (("Ann", "Bless", 1, "attacks", 1.5), "whole number"),
        (("Ann", "Bless", True, "attacks"), "value must be a whole number"),
        (("Ann", "Bless", 10**30, "attacks"), "value must be a whole number"),
        (("Ann", " "), "name cannot be empty"),
        (("Ann", None), "name must be text"),
        (("Ann", "x" * 41), "at most 40 characters"),
        (("Ann", "a\x1b[2J"), "control characters"),
    ],
)
def test_bad_input_changes_nothing(arguments, reason):
    fight = two()
    before = fight.to_json()
    with pytest.raises(ClinchError, match=reason):
        fight.add_effect(*arguments)
    assert fight.to_json() == before


def test_a_twenty_first_effect_and_one_that_is_not_there():
    fight = two()
    for number in range(20):
        fight.add_effect("Ann", f"Tag {number}")
    before = fight.to_json()
    with pytest.raises(ClinchError, match="Ann can have at most 20 effects"):
        fight.add_effect("Ann", "One more")
    with pytest.raises(ClinchError, match="Bo has no effect called “Tag 1”"):
        fight.remove_effect("Bo", "Tag 1")
    assert fight.to_json() == before


@pytest.mark.parametrize("steps", [10, 100])
def test_effects_are_stored_as_text_in_order_even_in_a_checkpoint(monkeypatch, steps):
    monkeypatch.setattr(limits, "STEPS", steps)
    fight, label = two(), "<b>{name} %s</b>"
    for value in (1, 1, -2):
        fight.add_effect("Ann", label, value, "attacks", rounds=15)
    for _ in range(14):
        fight.next_round()
    for again in (Encounter.from_json(fight.to_json()), Encounter.from_link(fight.to_link())):
        assert position(again) == position(fight)
        assert again.fighter("Ann").effects == [Effect(label, v, "attacks", 1) for v in (1, 1, -2)]
    fight.next_round()
    assert f"{label} runs out for Ann." in lines(fight)
