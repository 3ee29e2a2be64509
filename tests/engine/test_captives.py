"""Tying up, and other actions."""

import pytest

from clinch import ClinchError, Encounter
from clinch.engine.registry import rule_set

HELPLESS = {"adnd": "pin", "anima": "fully"}
pytestmark = pytest.mark.parametrize("game", HELPLESS)


def three(game):
    fight = Encounter.new(game)
    for name in ("Ann", "Bo", "Cy"):
        fight.add(name)
    return fight


def test_anyone_can_tie_up_the_helpless_and_every_hold_on_them_ends(game):
    fight, loosest = three(game), rule_set(game).levels[0].id
    fight.set_hold("Ann", "Bo", HELPLESS[game])
    fight.set_hold("Bo", "Cy", loosest)
    fight.set_hold("Cy", "Ann", loosest)
    assert fight.odds("Cy", "bind", "Bo").success == 1
    fight.play("Cy", "bind", "Bo")
    assert (fight.prompt, fight.holds) == (None, [("Cy", "Ann", loosest)])
    assert (fight.fighter("Bo").conditions, fight.fighter("Cy").acted) == (("bound",), True)
    assert "Ann lets go of Bo.\n    Bo is tied up." in fight.log()


def test_only_the_helpless_can_be_tied_up(game):
    fight = three(game)
    for level in (each.id for each in rule_set(game).levels[:-1]):
        fight.set_hold("Ann", "Bo", level)
        with pytest.raises(ClinchError, match=r"Bo is neither .* nor unconscious"):
            fight.play("Ann", "bind", "Bo")
    fight.set_hold("Ann", "Bo", HELPLESS[game])
    with pytest.raises(ClinchError, match="Ann is neither"):
        fight.play("Cy", "bind", "Ann")
    fight.set_condition("Cy", "unconscious")
    with pytest.raises(ClinchError, match=r"Bo is (pinned|fully immobilized)"):
        fight.play("Bo", "bind", "Cy")
    fight.play("Ann", "bind", "Cy")
    with pytest.raises(ClinchError, match="Cy is already tied up"):
        fight.play("Ann", "bind", "Cy")


def test_the_bound_make_no_move_but_an_other_action_until_untied(game):
    fight = three(game)
    fight.set_condition("Bo", "unconscious")
    fight.play("Ann", "bind", "Bo")
    fight.set_condition("Bo", "unconscious", on=False)
    fight.next_round()
    assert {(o.reason, o.clause) for o in fight.moves("Bo")} == {("Bo is tied up.", "table.bound")}
    fight.play("Bo", "other_action", note="shouts")
    assert fight.fighter("Bo").acted
    fight.set_condition("Bo", "bound", on=False)
    assert any(offer.legal for offer in fight.moves("Bo"))


def test_the_bound_are_asked_for_no_blow_or_escape_of_their_own(game):
    fight = three(game)
    fight.edit("Bo", weapon="dagger" if game == "adnd" else "small")
    fight.set_condition("Bo", "bound")
    fight.play("Ann", "grab" if game == "adnd" else "trap", "Bo")
    assert (fight.prompt.kind, fight.prompt.who) == ("dice", "Ann")


def test_a_bound_fighter_who_is_held_again_gets_no_free_try_at_escape(game):
    fight = three(game)
    fight.set_condition("Bo", "bound")
    fight.set_hold("Ann", "Bo", "basic" if game == "adnd" else "mostly")
    fight.play("Ann", "attack", "Bo")
    while prompt := fight.prompt:
        assert "escape" not in prompt.options
        fight.answer(5 if prompt.default is None else prompt.default)
    assert fight.holds


def test_neither_move_is_listed(game):
    fight = three(game)
    fight.set_hold("Ann", "Bo", HELPLESS[game])
    assert not {offer.move for offer in fight.moves("Ann")} & {"bind", "other_action"}


def test_an_other_action_logs_the_note_as_typed(game):
    fight, note = three(game), "casts <i>{target}</i> at 100%s"
    fight.play("Ann", "other_action", note=note)
    fight.play("Bo", "other_action")
    told = Encounter.from_link(fight.to_link()).log()
    assert f"Ann acts: “{note}”" in told
    assert told.endswith("Bo does something else.")
    assert [fight.fighter(name).acted for name in fight.names] == [True, True, False]


def test_in_a_hold_it_says_what_is_left_to_the_game_master(game):
    fight = three(game)
    fight.set_hold("Ann", "Bo", HELPLESS[game])
    fight.play("Cy", "other_action")
    assert "left to the game master" not in fight.log()
    fight.play("Bo", "other_action")
    assert "left to the game master. Dragging" in fight.log()


def test_a_bad_note_or_an_unconscious_actor_changes_nothing(game):
    fight = three(game)
    fight.set_condition("Bo", "unconscious")
    before = fight.to_json()
    for actor, note, reason in (
        ("Ann", "x" * 201, "A note can have at most 200 characters"),
        ("Ann", "\x1b[2J", "A note cannot contain control characters"),
        ("Ann", 7, "A note must be text"),
        ("Bo", "snores", "Bo is unconscious"),
    ):
        with pytest.raises(ClinchError, match=reason):
            fight.play(actor, "other_action", note=note)
    assert fight.to_json() == before
