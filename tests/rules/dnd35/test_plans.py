"""The plans, move by move, and forecasts that are short enough to work by hand."""

import pytest

from clinch.engine.registry import rule_set
from tests.rules.dnd35.table import BEAST, LOSE, NEW, OLD, PINNED, SWORD, WIN, contest, scene
from tests.rules.pf1.table import BOW, CLAWS, DAGGER, GRABBER, GULPER, play
from tests.rules.pf1.test_plans import planned, turn

HELD, UNDER, INSIDE = "B grappled A", "B pinned A", "B swallowed A"
VETERAN = {"bab": 11}


@pytest.mark.parametrize(
    ("positions", "a", "expected"),
    [
        # pin, hurt, get_free, fight_back
        ((), {}, "grapple grapple None attack"),
        ((), BEAST, "attack attack None attack"),
        ((), GRABBER, "grapple grapple None attack"),
        ((), BOW | {"grab": True, "size": "L"}, "grapple grapple None attack"),
        ((), {"size": "T"}, "None None None attack"),
        ((NEW,), GULPER, "pin damage escape attack"),
        ((OLD,), GULPER, "pin swallow escape attack"),
        ((OLD,), GULPER | SWORD, "pin swallow escape swallow"),
        ((PINNED,), DAGGER, "pin damage None damage"),
        (("A pinned B",), {}, "damage damage None damage"),
        (("A swallowed B",), GULPER, "None None None None"),
        ((HELD,), {}, "pin damage escape damage"),
        ((HELD,), DAGGER, "pin damage escape attack"),
        ((UNDER,), DAGGER, "escape escape escape escape"),
        ((INSIDE,), {}, "escape escape escape escape"),
        ((INSIDE,), DAGGER, "escape escape escape attack"),
        (("A tied",), {}, "None None None None"),
        (("B tied",), {}, "None None None None"),
        ((OLD, "B helpless"), {}, "None None None None"),
    ],
)
def test_each_plans_first_move(positions, a, expected):
    fight = scene(*positions, A=a)
    plans = ("pin", "hurt", "get_free", "fight_back")
    assert [str(planned(fight, plan)) for plan in plans] == expected.split()
    assert planned(fight, "wait") is None


def test_the_pinned_who_may_fight_do_so():
    fight = scene(UNDER, A=DAGGER, pinned_moves="fight")
    assert (planned(fight, "pin"), planned(fight, "fight_back")) == ("damage", "attack")


@pytest.mark.clause("turn.actions")
@pytest.mark.parametrize(("bab", "tries"), [(5, 1), (6, 2), (10, 2), (11, 3), (16, 4), (30, 4)])
def test_base_attack_bonus_gives_the_attacks(bab, tries):
    assert len(turn(scene(A={"bab": bab}), "pin")) == tries


def test_a_turn_goes_from_grapple_to_pin_to_damage():
    assert turn(scene(A=VETERAN), "pin", 10, *WIN, 1, *WIN) == ["grapple", "pin 2", "damage 3"]
    assert turn(scene(UNDER, A=VETERAN), "pin", *WIN, *LOSE) == ["escape", "pin 2", "pin 3"]
    raker = {"rake": "1d4"}
    assert turn(scene(OLD, A=raker), "hurt", *LOSE) == ["damage", "rake"]
    assert turn(scene(OLD, A=VETERAN, B={"hp": 2}), "hurt", *WIN, 3) == ["damage"]


def test_escape_artist_fills_a_turn():
    artist = VETERAN | {"escape_artist": 12}
    assert turn(scene(HELD, A=artist), "get_free", *LOSE) == ["escape"]
    assert turn(scene(UNDER, A=VETERAN), "get_free", *WIN, *WIN) == ["escape", "escape 2"]


def test_natural_attacks_fill_a_turn():
    two = BEAST | VETERAN | {"attack": "+8/+8"}
    assert turn(scene(A=two), "pin") == ["attack", "attack 2"]
    assert turn(scene(A=two), "pin", 10, 1, *WIN) == ["attack"]
    assert turn(scene(OLD, A=two), "fight_back") == ["attack"]
    assert turn(scene(OLD, A=two, natural_weapons="all"), "fight_back") == ["attack", "attack 2"]
    listed = CLAWS | {"other_attacks": "2 wings +0 1d4, longbow +0 1d8"}
    assert turn(scene(A=listed), "fight_back") == ["attack", "attack wings", "attack wings"]
    assert turn(scene(OLD, A=listed), "fight_back") == ["attack"]


def test_drawing_leaves_one_attack_and_a_free_attack_leaves_all():
    assert turn(play(scene(OLD, A=VETERAN), "A draw B", *WIN), "pin", *LOSE) == ["pin"]
    assert planned(play(scene(A=DAGGER), "B grapple A", "attack", 1, 1), "fight_back") == "attack"


@pytest.mark.parametrize(
    ("positions", "a", "plan", "rounds", "chance"),
    [
        ((), {}, "pin", 2, 0.55 * 0.5 * 0.5),
        # At +6 the touch hits on 4. The pin that follows is at +1.
        ((), {"bab": 6}, "pin", 1, 0.85 * contest(6) * contest(1)),
        ((HELD,), {"bab": 6}, "get_free", 1, 1 - contest(-6) * contest(-1)),
        ((OLD,), {}, "get_free", 2, 0.75),
        # B's pin is new, and so lasts into the second round.
        ((UNDER,), {}, "get_free", 2, 0.25),
    ],
)
def test_a_forecast_against_someone_who_waits(positions, a, plan, rounds, chance):
    forecast = scene(*positions, A=a).forecast({"A": plan, "B": "wait"}, rounds)
    assert forecast.reached(rounds, "A") == pytest.approx(float(chance))


def test_advice_weighs_two_checks_against_escape_artist_and_the_next_attack_mid_turn():
    best, *_ = scene(HELD, A={"bab": 6, "escape_artist": 7}).advise("A", "B", "clear", 1, "wait")
    assert (best.move, best.options) == ("escape", {"by": "grapple"})
    assert best.chance == pytest.approx(float(1 - contest(-6) * contest(-1)))
    fight = play(scene(HELD, A={"bab": 6}, B=DAGGER | {"hp": 9}), "A pin B", *LOSE)
    ways = {each.move: each.options for each in fight.advise("A", "B", "down", 1, "wait")}
    assert ways["use_weapon"] == {"nth": 2}


def test_advice_counts_on_neither_a_pin_nor_the_foes_consent_to_leave_a_grapple():
    best, *others = scene(HELD).advise("A", "B", "clear", 1, "wait")
    assert (best.move, best.chance) == ("escape", pytest.approx(0.5))
    assert {each.move for each in others if each.chance} == {"draw"}  # which leaves an attack


@pytest.mark.parametrize(
    ("sheet", "parts", "figures"),
    [
        ({"dexterity": 16}, {"armour": 5, "deflection": 1, "dodge": 1}, (20, 15, 16, None)),
        ({"dexterity": 18, "size": "S"}, {"armour": 8, "most_dexterity": 1}, (20, 12, 19, None)),
        ({"dexterity": 8, "size": "H", "swallow": "1d8"}, {"natural": 11}, (18, 7, 18, 15)),
    ],
)
def test_the_calculator(sheet, parts, figures):
    (calculator,) = rule_set("dnd35").calculators
    fighter = scene(A=sheet)._referee.state.fighter("A")
    fields = calculator.compute(fighter, calculator.inputs.read(parts))
    assert tuple(map(fields.get, ("ac", "touch_ac", "flat_ac", "gut_ac"))) == figures
