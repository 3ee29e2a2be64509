"""The plans, move by move, and forecasts that are short enough to work by hand."""

import pytest

from clinch.engine.registry import rule_set
from tests.rules.pf1.table import BOW, CLAWS, DAGGER, GRABBER, GREATER, GULPER, play, scene

NEW, OLD, PINNED = "A grappled B", "A grappled B 1", "A pinned B 1"
HELD, INSIDE = "B grappled A", "B swallowed A"


def planned(fight, plan):
    move = fight.planned_move("A", plan, "B")
    return move and move.move


def turn(fight, plan, *dice):
    """The moves of A's turn. Dice are 1 once these run out, and choices take their defaults."""
    moves, dice = [], list(dice)
    while move := fight.planned_move("A", plan, "B"):
        moves.append(" ".join(map(str, [move.move, *move.options.values()])))
        fight.play("A", move.move, move.target, **move.options)
        while prompt := fight.prompt:
            fight.answer(prompt.default if prompt.options else dice.pop(0) if dice else 1)
    return moves


@pytest.mark.parametrize(
    ("positions", "a", "expected"),
    [
        # pin, tie_up, hurt, get_free, fight_back
        ((), {}, "grapple grapple grapple None attack"),
        ((), GRABBER, "attack attack attack None attack"),
        ((), GRABBER | {"size": "S"}, "grapple grapple grapple None attack"),
        ((), BOW | {"grab": True}, "grapple grapple grapple None attack"),
        ((NEW,), GULPER, "pin pin damage release damage"),
        ((OLD,), GULPER, "pin pin swallow release swallow"),
        ((PINNED,), {}, "hold tie damage release damage"),
        (("A swallowed B",), GULPER, "None None None release None"),
        ((HELD,), {}, "reverse reverse reverse escape attack"),
        (("B pinned A",), {}, "reverse reverse reverse escape escape"),
        ((INSIDE,), {}, "escape escape escape escape escape"),
        ((INSIDE,), DAGGER, "escape escape escape escape attack"),
        (("A tied",), {}, "slip_ropes slip_ropes slip_ropes slip_ropes slip_ropes"),
        (("A tied",), {"cmb": -1, "escape_artist": 9}, "None None None None None"),
        (("B tied",), {}, "grapple None grapple None attack"),
        ((OLD, "B unconscious"), {}, "None None None None None"),
    ],
)
def test_each_plans_first_move(positions, a, expected):
    fight = scene(*positions, A=a)
    plans = ("pin", "tie_up", "hurt", "get_free", "fight_back")
    assert [str(planned(fight, plan)) for plan in plans] == expected.split()
    assert planned(fight, "wait") is None


def test_a_turn_has_one_standard_action_and_a_rake():
    assert turn(scene(), "pin", 19) == ["grapple"]
    assert turn(scene(OLD, A={"rake": "1d4"}), "hurt", 19) == ["damage", "rake"]
    assert turn(scene(OLD, A={"rake": "1d4"}), "hurt", 1) == ["damage"]


def test_greater_grapple_adds_a_check():
    assert turn(scene(A=GREATER), "tie_up", 19, 19) == ["grapple", "pin"]
    assert turn(scene(OLD, A=GREATER), "tie_up", 19, 19) == ["pin", "tie"]
    assert turn(scene(HELD, A=GREATER), "pin", 19) == ["reverse", "pin"]
    assert turn(scene(A=GREATER), "pin", 1) == ["grapple"]


def test_a_full_attack_is_finished_even_after_a_grab_but_not_on_the_fallen():
    two = GRABBER | GREATER | {"attack": "+8/+8"}
    assert turn(scene(A=two), "pin", 10, 1, 19) == ["attack", "attack 2"]
    assert turn(scene(A=two, B={"hp": 1}), "fight_back", 10, 6) == ["attack"]
    listed = CLAWS | {"other_attacks": "2 wings +0 1d4, longbow +0 1d8"}
    assert turn(scene(A=listed), "fight_back") == ["attack", "attack wings", "attack wings"]


def test_letting_go_leaves_the_turn_whole():
    assert turn(play(scene(OLD), "A release B"), "pin", 19) == ["grapple"]
    assert turn(play(scene(OLD, "A grappled C 1"), "A release C"), "pin", 19) == ["pin"]


def test_an_attack_of_opportunity_leaves_the_turn_whole():
    assert planned(play(scene(A=DAGGER), "B grapple A", "attack", 1, 1), "fight_back") == "attack"


@pytest.mark.parametrize(
    ("a", "plan", "rounds", "chance"),
    [
        # 11 faces grapple. An old hold pins on 3, and ties on 2; a new one, at +2, pins on 6.
        ({}, "pin", 2, 0.55 * 0.9),
        ({}, "tie_up", 3, 0.55 * 0.9 * 0.95),
        (GREATER, "pin", 1, 0.65 * 0.75),
    ],
)
def test_a_forecast_against_someone_who_waits(a, plan, rounds, chance):
    forecast = scene(A=a).forecast({"A": plan, "B": "wait"}, rounds)
    assert forecast.reached(rounds, "A") == pytest.approx(chance)


def test_the_tied_are_not_free_until_the_ropes_are_off():
    forecast = scene("A tied", A={"cmb": 4}).forecast({"A": "get_free", "B": "wait"}, 2)
    assert forecast.reached(2, "A") == pytest.approx(1 - 0.75**2)


@pytest.mark.parametrize(
    ("sheet", "parts", "figures"),
    [
        ({"strength": 16, "dexterity": 13}, {"base_attack": 4, "defence": 2}, (7, 20)),
        ({"size": "H"}, {"base_attack": "+9", "strength": 25, "dexterity": 7}, (18, 26)),
        ({"size": "T", "strength": 3, "dexterity": 15}, {}, (0, 6)),
        ({"strength": "—", "dexterity": 18, "dex_cmb": True}, {"base_attack": 1}, (5, 15)),
    ],
)
def test_the_calculator(sheet, parts, figures):
    (calculator,) = rule_set("pf1").calculators
    fighter = scene(A=sheet)._referee.state.fighter("A")
    fields = calculator.compute(fighter, calculator.inputs.read(parts))
    assert (fields["cmb"], fields["cmd"]) == figures
