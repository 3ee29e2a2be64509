"""Going for a pin, and living with one."""

import pytest

from clinch.analysis.target_number import stakes
from tests.rules.adnd.table import (
    CLAWS,
    DAGGER,
    SWORD,
    asked,
    chance,
    end_round,
    figures,
    holds,
    labels,
    legal,
    on,
    play,
    refusal,
    rolling,
    scene,
    start,
    told,
    wounds,
)

RIPE = "A lock B 2"


@pytest.mark.clause("pin.when")
def test_a_pin_can_be_tried_from_the_locks_third_round():
    fight = scene("A basic B 5")
    play(fight, "A wrestle B", 20, 1)
    for ordinal in ("first", "second"):
        message = f"This is only the lock's {ordinal} round. A pin can be tried from its third."
        assert refusal(fight, "A pin B") == (message, "pin.when")
        end_round(fight, "pass")
    assert holds(play(fight, "A pin B", "pass", 20, 1)) == ["A pin B"]


@pytest.mark.clause("pin.when")
def test_the_attempt_and_the_squeeze_exclude_each_other():
    fight = play(scene(RIPE), "A squeeze B")
    squeezed = "A has already squeezed this round. Go to the next round."
    assert refusal(fight, "A pin B") == (squeezed, "pin.when")
    end_round(fight)
    play(fight, "A pin B", "pass", 1, 20)
    spent = "A has spent this round's squeeze trying for a pin. Go to the next round."
    assert refusal(fight, "A squeeze B") == refusal(fight, "A pin B") == (spent, "pin.when")
    fight.next_round()
    assert fight.prompt is None
    assert told(play(fight, "A squeeze B"))[0][0] == "A's fourth squeeze does 4 damage."


@pytest.mark.clause("pin.response")
@pytest.mark.parametrize(
    ("holder", "held", "knife", "default"),
    [
        ({}, {}, None, "wrestle"),
        ({}, SWORD, None, "wrestle"),
        ({}, {"hands": 0}, None, "wrestle"),
        ({}, DAGGER, "dagger", "knife"),
        ({}, SWORD | CLAWS, "claws or bite", "knife"),
        ({}, DAGGER | CLAWS, "dagger", "knife"),
        ({"armour": "full plate"}, DAGGER, "dagger", "wrestle"),
    ],
)
def test_the_held_goes_first_and_defaults_to_the_likelier_answer(holder, held, knife, default):
    fight = scene(RIPE, A=holder, B=held)
    options = ("wrestle", "knife", "pass") if knife else ("wrestle", "pass")
    question = ("B", "B goes first against the pin.", options, default, "pin.response")
    assert asked(start(fight, "A pin B")) == question
    assert labels(fight)[:-1] == ["Wrestle at +3", f"Attack with {knife} at +6"][: len(options) - 1]


@pytest.mark.clause("pin.response")
@pytest.mark.parametrize(("ac", "default"), [(4, "wrestle"), (5, "knife")])
def test_level_chances_go_to_wrestling(ac, default):
    # Both wrestle on an 11, so B wins one in four. The knife needs a 16 against AC 4.
    fight = scene(RIPE, A={"thac0": 23, "ac": ac}, B=DAGGER | {"thac0": 26}, both_hit="nothing")
    assert start(fight, "A pin B").default == default


@pytest.mark.clause("pin.response", "table.turns")
def test_resisting_by_wrestling_at_plus_three():
    fight = scene(RIPE)
    assert start(fight, "A pin B", "wrestle").who == "B"
    assert stakes(rolling(fight)) == "Success breaks the lock to a basic hold."
    assert figures(fight)[2] == (3, "Resisting a pin", "pin.response", "Resisting")
    fight.answer(5)
    fight.answer(7)
    assert told(fight)[2:] == [("A has B in a basic hold.", "pin.response")]
    assert (fight.prompt, fight.fighter("A").acted, fight.fighter("B").acted) == (None, True, True)
    assert holds(play(scene(RIPE), "A pin B", "wrestle", 4, 7, 20, 1)) == ["A pin B"]
    assert holds(play(scene(RIPE, B=DAGGER), "A pin B", "wrestle", 5, 7)) == ["A basic B"]


@pytest.mark.clause("pin.response")
def test_resisting_with_a_knife_at_plus_six():
    fight = play(scene(RIPE, B=DAGGER), "A pin B", "knife", 4, 3)
    assert told(fight)[1] == ("Attack: B rolls 4 (total 10). Hit.", "pin.response")
    assert (holds(fight), wounds(fight, "A")) == (["A basic B"], (3, 3))
    fight = play(scene(RIPE, B=DAGGER), "A pin B", "knife", 3, 20, 1)
    assert (holds(fight), fight.fighter("B").acted) == (["A pin B"], True)


@pytest.mark.parametrize("response", ["knife", "wrestle"])
def test_either_response_says_what_is_at_stake(response):
    fight = scene(RIPE, B=DAGGER)
    start(fight, "A pin B", response)
    assert stakes(rolling(fight)) == "Success breaks the lock to a basic hold."


@pytest.mark.clause("pin.roll", "table.turns")
def test_the_holder_must_win_strength_at_minus_three():
    fight = scene(RIPE)
    assert start(fight, "A pin B", "pass").text == "A rolls d20 to pin B."
    assert stakes(rolling(fight)) == "Success pins B. Failure keeps the lock."
    assert figures(fight)[1] == (-3, "Forcing a pin", "pin.roll", "Pin")
    fight.answer(13)
    fight.answer(10)
    assert (holds(fight), fight.fighter("B").acted) == (["A lock B"], False)
    fight = play(scene(RIPE), "A pin B", "pass", 14, 10)
    assert told(fight)[-1] == ("A has B in a pin.", "pin.roll")


@pytest.mark.clause("pin.damage")
def test_a_pin_squeezes_from_one_again_starting_in_the_same_round():
    fight = play(scene(RIPE, A={"strength": 16}), "A pin B", "pass", 20, 1)
    assert wounds(fight, "B") == (0, 0)
    assert wounds(play(fight, "A squeeze B"), "B") == (2, 0)
    assert legal(fight, "A", "B") == {"release"}
    fight.next_round()
    assert wounds(play(fight, "A squeeze B"), "B") == (5, 1)


@pytest.mark.clause("lock.damage")
def test_the_round_of_a_pin_ends_with_no_question():
    fight = play(scene(RIPE), "A pin B", "pass", 20, 1)
    fight.next_round()
    assert (fight.prompt, fight.round) == (None, 2)


@pytest.mark.clause("pin.escape", "pin.broken")
def test_escaping_at_minus_six_frees_both_with_no_parting_blow():
    fight = scene("A pin B", A={"dexterity": 15})
    assert holds(play(fight, "B wrestle A", 14, 1)) == ["A pin B"]
    start(fight, "B wrestle A")
    assert stakes(rolling(fight)) == "Success frees B from A."
    assert (-6, "B is pinned", "pin.escape", "Pinned") in figures(fight)
    fight.answer(15)
    fight.answer(1)
    assert told(fight)[1:] == [("B is free of A.", "pin.broken")]
    assert (fight.prompt, legal(fight, "A", "B")) == (None, {"grab", "attack"})


@pytest.mark.clause("pin.escape")
@pytest.mark.parametrize(
    ("hold", "moves"),
    [
        ("C basic D", "grab attack"),
        ("B basic C", "secure wrestle release attack"),
        ("B secure C", "loosen wrestle"),
        ("B lock C 2", "squeeze pin"),
        ("C basic B", "break_free wrestle"),
        ("C lock B", "wrestle"),
    ],
)
def test_the_pinned_can_do_nothing_to_anyone_else(hold, moves):
    fight = scene("A pin B", hold, B=DAGGER | CLAWS)
    assert legal(fight, "B", "C") == set()
    for move in moves.split():
        message = "B is pinned. Wrestle out of the pin first."
        assert refusal(fight, f"B {move} C") == (message, "pin.escape")
        fight.allow("B", move, "C")
        assert told(fight)[0] == ("Allowed by the game master. B is pinned.", "pin.escape")
        fight.undo()


@pytest.mark.clause("pin.escape")
def test_the_pinned_neither_squeezes_nor_resists_a_second_pin():
    fight = play(scene("C pin B", RIPE, "B lock D", B=DAGGER), "A pin B", 14, 10)
    assert holds(fight) == ["C pin B", "A pin B", "B lock D"]
    end_round(fight, "pass")
    assert wounds(fight, "D") == (0, 0)
    assert holds(play(fight, "B wrestle A", 14, 1)) == ["C pin B", "B lock D"]


@pytest.mark.clause("outside.pin", "pin.broken")
@pytest.mark.parametrize(("dexterity", "needs"), [(18, 11), (10, 11), (5, 9)])
@pytest.mark.parametrize(("target", "left"), [("A", []), ("B", ["A pin B"])])
def test_either_side_of_a_pin_is_attacked_safely(dexterity, needs, target, left):
    fields = {"dexterity": dexterity, "armour": "chain"}
    fight = scene("A pin B", "D lock B", **{target: fields}, C={})
    assert chance(fight, f"C attack {target}") == on(needs)
    start(fight, f"C attack {target}")
    assert figures(fight)[-1] == (4, f"{target} is caught in a pin", "outside.pin", "In a pin")
    fight.answer(needs)
    fight.answer(2)
    assert (wounds(fight, target), holds(fight)) == ((2, 0), [*left, "D lock B"])


@pytest.mark.clause("outside.pin", "table.holds")
def test_a_pins_bonus_adds_to_an_opportunitys_but_not_to_a_holds():
    quick = {"dexterity": 18, "armour": "plate", "hands": 3}
    assert chance(scene("A pin B", "C basic A", A=quick), "C attack A") == on(13)
    assert chance(scene("A pin B", A=quick, C={}), "A grab C") == (1 - on(9)) * on(10)


@pytest.mark.parametrize("tried", [False, True])
def test_the_game_master_can_allow_an_early_or_a_second_attempt(tried):
    fight = play(scene(RIPE), "A pin B", "pass", 1, 20) if tried else scene("A lock B")
    fight.allow("A", "pin", "B")
    assert fight.prompt.clause == "pin.response"
