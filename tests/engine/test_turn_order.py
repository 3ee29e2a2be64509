"""Sides and turn order, which every game shares. Here the lowest total goes first."""

import pytest

from clinch import ClinchError, Encounter
from tests.formats.forging import forged_save
from tests.playing import position, settle


def table(game="adnd", **totals):
    fight = Encounter.new(game)
    for name in ("Ann", "Bo", "Cy", "Di"):
        fight.add(name)
    for name, total in totals.items():
        fight.set_initiative(name, total)
    return fight


def in_order(turns_ended=0):
    fight = table(Ann=1, Bo=3, Cy=5, Di=7)
    for _ in range(turns_ended):
        fight.next_turn()
    return fight


def rest_of_round(fight):
    names, now = [], fight.round
    while fight.round == now and not fight.prompt:
        names.append(fight.turn)
        fight.next_turn()
    return names


def test_the_first_is_of_the_party_until_told_otherwise():
    fight = table()
    odds = fight.odds("Ann", "grab", "Bo")
    assert [fight.fighter(n).side for n in fight.names] == ["party", "foes", "foes", "foes"]
    fight.set_side("bo", "Party")
    fight.set_side("Cy", "party")
    fight.set_side("Cy", "foes")
    assert [fight.fighter(n).side for n in fight.names] == ["party", "party", "foes", "foes"]
    assert fight.odds("Ann", "grab", "Bo") == odds


def test_it_is_off_at_first_and_a_round_asks_nothing():
    fight = table()
    fight.next_round()
    assert (fight.order, fight.turn, fight.prompt, fight.round) == ([], None, None, 2)


@pytest.mark.parametrize(
    ("call", "reason"),
    [
        (lambda fight: fight.next_turn(), "Turn order is off"),
        (lambda fight: fight.set_side("Ann", "neutral"), "party or foes"),
        (lambda fight: fight.set_initiative("Ann", "soon"), "Ann's initiative must be a whole"),
        (lambda fight: fight.set_initiative("Ann", 10_000), "to 9,?999"),
        (lambda fight: fight.set_initiative("Ed", 3), "no fighter called “Ed”"),
        (lambda _fight: Encounter.new("adnd").roll_initiative(), "Add a fighter first"),
    ],
)
def test_bad_input_changes_nothing(call, reason):
    fight = table()
    before = fight.to_json()
    with pytest.raises(ClinchError, match=reason):
        call(fight)
    assert fight.to_json() == before


def test_ties_go_to_the_first_added_and_no_total_comes_last():
    fight = table(Di=4, Bo=4, Cy=2)
    assert (fight.order, fight.turn) == (["Cy", "Bo", "Di", "Ann"], "Cy")
    assert "Turn order: Cy (2), Bo (4), Di (4), Ann." in fight.log()


def test_ending_a_turn_marks_that_fighter_and_passes_over_the_down():
    fight = in_order()
    fight.set_condition("Bo", "unconscious")
    fight.set_condition("Di", "dead")
    fight.next_turn()
    assert (fight.turn, [n for n in fight.names if fight.fighter(n).acted]) == ("Cy", ["Ann"])
    fight.next_turn()
    settle(fight, choices=["keep"])
    assert (fight.round, fight.turn, fight.fighter("Cy").acted) == (2, "Ann", False)


def test_a_move_out_of_turn_is_allowed_and_costs_no_turn():
    fight = in_order()
    fight.play("Bo", "attack", "Di")
    settle(fight, [1])
    assert rest_of_round(fight) == ["Ann", "Bo", "Cy", "Di"]


def test_the_down_roll_nothing_and_come_last_when_they_wake():
    fight = in_order()
    fight.set_condition("Ann", "unconscious")
    fight.roll_initiative()
    settle(fight, [9, 2, 5])
    fight.set_condition("Ann", "unconscious", on=False)
    assert rest_of_round(fight) == ["Cy", "Di", "Bo", "Ann"]


def test_a_new_round_asks_after_its_other_prompts():
    fight = table("anima", Ann=50, Bo=40)
    fight.set_hold("Ann", "Bo", "fully")
    fight.set_condition("Bo", "strangled")
    asked = []
    for _ in range(3):
        fight.next_round()
        while fight.prompt.kind == "dice":
            asked.append(fight.prompt.clause)
            fight.answer(85)
        prompt = fight.prompt
        assert (prompt.options, prompt.default) == (("roll", "keep"), "roll")
        fight.answer("keep")
    assert asked == ["air.check"]
    fight.next_turn()
    fight.skip_to_check()
    while fight.prompt:
        assert fight.prompt.clause == "air.check"
        fight.answer(85)
    assert fight.turn == "Ann"


def test_resting_and_forecasts_never_ask():
    fight, plain = in_order(2), table()
    plain.set_acted("Ann")
    plain.set_acted("Bo")
    plans = {"Cy": "fight_back", "Di": "fight_back"}
    for first in (None, "Di"):
        ordered, unordered = (each.forecast(plans, 3, first) for each in (fight, plain))
        assert ordered.damage(3, "Cy") == unordered.damage(3, "Cy") > 0
    fight.set_damage("Bo", 3, 0)
    fight.rest()
    assert (fight.prompt, fight.round, fight.turn) == (None, 4, "Ann")


def test_with_nobody_standing_rounds_pass_unasked():
    fight = in_order()
    for name in fight.names:
        fight.set_condition(name, "unconscious")
    fight.next_turn()
    assert (fight.round, fight.turn, fight.prompt) == (2, None, None)


def test_a_newcomer_comes_last_and_a_new_name_keeps_its_place():
    fight = in_order(1)
    fight.add("Ed")
    fight.rename("Bo", "Bea")
    assert rest_of_round(fight) == ["Bea", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    ("ended", "gone", "left"),
    [
        (1, "Ann", ["Bo", "Cy", "Di"]),
        (1, "Bo", ["Cy", "Di"]),
        (1, "Cy", ["Bo", "Di"]),
        (3, "Di", [None]),
    ],
)
def test_leaving_costs_nobody_a_turn(ended, gone, left):
    fight = in_order(ended)
    fight.remove(gone)
    assert rest_of_round(fight) == left


def test_falling_in_ones_own_turn_costs_nobody_a_turn():
    fight = in_order(1)
    fight.set_condition("Bo", "dead")
    fight.next_turn()
    assert fight.turn == "Cy"


@pytest.mark.parametrize(
    ("name", "total", "left"),
    [
        ("Di", 4, ["Bo", "Di", "Cy"]),
        ("Di", 0, ["Bo", "Cy"]),
        ("Bo", 4, ["Bo", "Cy", "Di"]),
        ("Bo", 6, ["Cy", "Bo", "Di"]),
    ],
)
def test_a_total_set_in_mid_round(name, total, left):
    fight = in_order(1)
    fight.set_initiative(name, total)
    assert rest_of_round(fight) == left


def test_turning_it_off_forgets_the_totals():
    fight = in_order(1)
    fight.clear_initiative()
    assert (fight.order, fight.turn) == ([], None)
    fight.next_round()
    fight.set_initiative("Cy", 9)
    assert fight.order == ["Cy", "Ann", "Bo", "Di"]


def test_it_is_kept_and_undone_even_between_dice():
    fight = in_order(3)
    fight.set_side("Cy", "party")
    fight.next_turn()
    fight.answer("roll")
    fight.answer(10)
    for again in (Encounter.from_json(fight.to_json()), Encounter.from_link(fight.to_link())):
        assert position(again) == position(fight)
        settle(again, [3, 2, 1])
        assert (again.round, again.order, again.turn) == (2, ["Di", "Cy", "Bo", "Ann"], "Di")
    fight.cancel()
    assert (fight.round, fight.turn) == (1, "Di")


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ([["ordered", ["Ann"]]], "each fighter once"),
        ([["ordered", ["Ann", "Ann"]]], "each fighter once"),
        ([["turn", "Ann"]], "not in the turn order"),
        ([["sided", "Ann", "gods"]], "a side called “gods”"),
        ([["initiative", "Ann", 10**9]], "Ann's initiative is beyond"),
        ([["initiative", "Bo", 1], ["ordered", ["Ann", "Bo"]]], "does not follow"),
    ],
)
def test_an_impossible_order_is_refused(events, reason):
    cast = [["added", "Ann", {}], ["added", "Bo", {}]]
    with pytest.raises(ClinchError, match=reason):
        Encounter.from_json(forged_save(["adnd", [*cast, *events], [], 0, None, 0]))
