"""The wrestling check, and locks."""

import pytest

from clinch.analysis.target_number import stakes
from clinch.dice.rolls import Tally
from tests.rules.adnd.table import (
    SWORD,
    asked,
    end_round,
    figures,
    holds,
    labels,
    play,
    refusal,
    rolling,
    scene,
    start,
    told,
    wounds,
)

WINS, LOSES = (20, 1), (1, 20)


@pytest.mark.clause("wrestle.roll", "grab.surprise", "roll.estimate")
@pytest.mark.parametrize(
    ("mine", "theirs", "needs"),
    [
        ({}, {}, 8),
        ({"armour": "leather"}, {}, 10),
        ({"armour": "chain"}, {}, 13),
        ({"armour": "splint"}, {}, 14),
        ({"ac": 0, "magic": 3, "oiled": True}, {}, 8),
        ({"thac0": 18, "strength": "18/00"}, {}, 3),
        ({"strength": 20, "strength_estimated": True}, {}, 8),
        ({"size": "L"}, {}, 5),
        ({"size": "M"}, {"size": "T"}, 2),
        ({"size": "G", "thac0": 30}, {"size": "S"}, 6),
        ({"size": "S"}, {"size": "H"}, 8),
        ({}, {"oiled": True}, 11),
        ({}, {"dexterity": 17, "magic": 1}, 12),
        ({}, {"dexterity": 6}, 7),
        ({}, {"armour": "plate", "shield": 2, "ac": 0}, 8),
        ({}, {"dexterity": 17, "surprised": True}, 8),
        ({}, {"magic": 20}, 20),
        ({"thac0": 0}, {}, 2),
    ],
)
def test_the_die_that_a_wrestler_needs_on_either_side_of_the_check(mine, theirs, needs):
    fight = scene("A basic B", A=mine, B=theirs)
    assert holds(play(fight, "A wrestle B", needs - 1, 1)) == ["A basic B"]
    assert holds(play(fight, "A wrestle B", needs, 1)) == ["A lock B"]
    fight = scene("B secure A", A=mine, B=theirs)
    assert holds(play(fight, "B wrestle A", 1, needs - 1)) == ["B secure A"]
    assert holds(play(fight, "B wrestle A", 1, needs)) == ["A lock B"]


@pytest.mark.clause("wrestle.roll")
def test_a_wrestling_check_shows_its_working():
    mine = {"thac0": 15, "strength": 17, "armour": "splint", "size": "H"}
    fight = scene("A basic B", A=mine, B={"dexterity": 16, "magic": 1, "oiled": True})
    prompt = start(fight, "A wrestle B")
    assert (prompt.text, prompt.verdicts) == ("A rolls d20 to wrestle B.", ("win", "lose", "draw"))
    assert stakes(rolling(fight)) == "The winner gets a lock."
    assert figures(fight) == [
        (15, "A's THAC0", "roll.hit", "THAC0"),
        (-10, "AC 10: only Dexterity and magic change it", "wrestle.roll", "Base AC"),
        (2, "B's Dexterity of 16", "wrestle.roll", "Dex"),
        (1, "B's magic", "wrestle.roll", "Magic"),
        (1, "A's Strength of 17", "roll.hit", "Strength"),
        (-4, "A wears AC 4 armour", "wrestle.roll", "Armour"),
        (6, "A is bigger", "wrestle.roll", "Size"),
        (-3, "B is oiled", "wrestle.roll", "Oiled"),
    ]
    fight.answer(8)
    assert figures(fight)[2:] == [(2, "B wears no armour", "wrestle.roll", "Armour")]
    fight.answer(7)
    assert told(fight) == [
        ("Wrestling: A rolls 8; B rolls 7 (total 9). A wins.", "wrestle.winner"),
        ("A has B in a lock.", "wrestle.lock"),
        ("A's first squeeze does 2 damage, counting Strength.", "lock.damage"),
        ("B takes 2 subdual damage (2 in all).", "subdual.split"),
    ]


def winner(rule, *dice):
    """A hits on a 5 and B on an 8."""
    fight = play(scene("A basic B", A={"thac0": 17}, both_hit=rule), "A wrestle B", *dice)
    name = {"A lock B": "A", "B lock A": "B", "A basic B": "Neither"}[holds(fight)[0]]
    assert told(fight)[0][0].endswith(f" {name} wins.")
    return name


@pytest.mark.clause("wrestle.winner", "wrestle.lock")
@pytest.mark.parametrize("rule", ["better_margin", "lowest_die", "nothing"])
def test_a_hit_beats_a_miss(rule):
    assert [winner(rule, *dice) for dice in ((5, 7), (4, 8), (4, 2))] == ["A", "B", "Neither"]


@pytest.mark.switch("both_hit", "better_margin")
def test_two_hits_go_to_the_better_margin():
    assert [winner("better_margin", 10, die) for die in (12, 13, 14)] == ["A", "Neither", "B"]
    assert winner("better_margin", 18, 20) == "A"


@pytest.mark.switch("both_hit", "lowest_die")
def test_two_hits_go_to_the_lower_die():
    assert [winner("lowest_die", 10, die) for die in (9, 10, 11)] == ["B", "Neither", "A"]


@pytest.mark.switch("both_hit", "nothing")
def test_two_hits_do_nothing():
    assert winner("nothing", 20, 8) == winner("nothing", 5, 20) == "Neither"


@pytest.mark.clause("wrestle.hands")
@pytest.mark.parametrize(
    ("held", "hands", "message"),
    [
        (("A basic B",), 1, "A has no hand free. Loosen or release a hold."),
        (("A basic B", "A basic C"), 2, "A has no hand free. Loosen or release a hold."),
        (("B basic A",), 1, "A does not have both hands free. Edit A to have more hands."),
        (
            ("B secure A", "A basic C"),
            2,
            "A does not have both hands free. Loosen or release a hold.",
        ),
    ],
)
def test_starting_to_wrestle_takes_two_hands(held, hands, message):
    fight = scene(*held, A={"hands": hands})
    assert refusal(fight, "A wrestle B") == (message, "wrestle.hands")
    fight.edit("A", hands=hands + 1)
    assert holds(play(fight, "A wrestle B", *WINS)) == ["A lock B", *held[1:]]


@pytest.mark.clause("wrestle.hands")
@pytest.mark.parametrize("fields", [{"hands": 0}, SWORD | {"shield": 1}])
@pytest.mark.parametrize(("level", "left"), [("lock", ["B basic A"]), ("pin", [])])
def test_fighting_a_lock_or_pin_takes_no_hand(fields, level, left):
    assert holds(play(scene(f"B {level} A", A=fields), "A wrestle B", *WINS)) == left


@pytest.mark.clause("wrestle.lock")
@pytest.mark.parametrize("hold", ["A basic B", "B basic A"])
def test_a_winner_with_something_in_hand_keeps_it_or_takes_the_lock(hold):
    fight = scene(hold, B=SWORD)
    question = (
        "B",
        "B wins, but a lock takes both hands.",
        ("keep", "drop"),
        "keep",
        "wrestle.lock",
    )
    assert asked(start(fight, "A wrestle B", *LOSES)) == question
    assert labels(fight) == ["Keep the long sword", "Drop the long sword"]
    assert fight._referee.pending.choice.options[0].detail == "No lock: nothing changes"
    fight.answer("keep")
    assert (holds(fight), fight.fighter("B").fields["weapon"]) == ([hold], "long sword")
    play(fight, "A wrestle B", *LOSES, "drop")
    assert (holds(fight), fight.fighter("B").fields["weapon"]) == (["B lock A"], None)
    assert (wounds(fight, "A"), fight.fighter("B").acted) == ((1, 0), False)


@pytest.mark.clause("wrestle.hands-full")
@pytest.mark.parametrize(
    ("hands", "answers", "weapon", "shield", "others"),
    [
        (6, (), "long sword", 1, "CD"),
        (5, ("drop",), None, 1, "CD"),
        (4, ("drop",), None, 0, "CD"),
        (3, ("drop",), None, 0, "D"),
        (2, ("drop",), None, 0, ""),
    ],
)
def test_a_winner_lets_go_of_no_more_than_the_lock_needs(hands, answers, weapon, shield, others):
    fight = scene("B basic A", "B basic C", "B basic D", B=SWORD | {"shield": 1, "hands": hands})
    play(fight, "A wrestle B", *LOSES, *answers)
    fields = fight.fighter("B").fields
    assert (fields["weapon"], fields["shield"]) == (weapon, shield)
    assert holds(fight) == ["B lock A", *(f"B basic {name}" for name in others)]
    assert (("C is free of B.", "wrestle.hands-full") in told(fight)) == ("C" not in others)
    assert "A is free of B." not in fight.log()


@pytest.mark.clause("wrestle.hands-full", "pin.escape", "outside.pin")
@pytest.mark.parametrize(("held", "fields"), [((), {"hands": 1}), (("C pin B",), {})])
def test_a_winner_who_cannot_take_a_lock_still_rolls_as_usual(held, fields):
    fight = scene("A basic B", *held, B=fields | {"dexterity": 18})
    play(fight, "A wrestle B", 11, 7)
    assert told(fight)[0][0].endswith("Neither wins.")
    play(fight, "A wrestle B", 11, 8)
    assert holds(fight) == ["A basic B", *held]
    assert told(fight)[1:] == [("B is in no position to take a lock.", "wrestle.hands-full")]


@pytest.mark.clause("lock.damage", "roll.estimate")
@pytest.mark.parametrize(
    ("holder", "steps"),
    [
        ({}, [1, 2, 3, 4]),
        ({"strength": 18}, [3, 4, 5, 6]),
        ({"strength": 2}, [0, 0, 1, 2]),
        ({"strength": 19, "strength_estimated": True}, [8, 9, 10, 11]),
    ],
)
def test_a_lock_does_one_more_each_round(holder, steps):
    fight = play(scene("A basic B", A=holder), "A wrestle B", *WINS)
    assert fight.fighter("B").damage == steps[0]
    for done in (2, 3, 4):
        fight.next_round()
        assert fight.odds("A", "squeeze", "B").success == 1
        assert play(fight, "A squeeze B").fighter("B").damage == sum(steps[:done])


@pytest.mark.clause("lock.damage")
def test_one_squeeze_a_round_unless_the_game_master_allows_another():
    fight = play(scene("A basic B"), "A wrestle B", *WINS)
    message = "A has already squeezed this round. Go to the next round."
    assert refusal(fight, "A squeeze B") == (message, "lock.damage")
    fight.allow("A", "squeeze", "B")
    assert wounds(fight, "B") == (3, 0)


@pytest.mark.clause("lock.damage", "pin.damage")
@pytest.mark.parametrize(("level", "default"), [("lock", "squeeze"), ("pin", "pass")])
def test_the_end_of_a_round_offers_the_squeeze_and_only_a_squeeze_raises_it(level, default):
    fight = scene("C secure D", f"A {level} B 2")
    fight.next_round()
    question = "A has not squeezed B this round."
    assert asked(fight.prompt) == ("A", question, ("squeeze", "pass"), default, "lock.damage")
    assert labels(fight) == ["Squeeze for 3", "Pass"]
    fight.answer("pass")
    end_round(fight, "squeeze")
    assert told(fight)[1] == ("A's third squeeze does 3 damage.", f"{level}.damage")
    assert (fight.round, wounds(fight, "B")) == (3, (3, 0))


@pytest.mark.clause("lock.damage", "table.down")
def test_each_holder_is_asked_in_turn_unless_an_earlier_squeeze_has_dropped_them():
    fight = scene("E lock F", "A lock B", "B lock C", "C lock D", B={"hp": 1})
    play(fight, "E squeeze F").next_round()
    for holder in "AC":
        assert fight.prompt.who == holder
        fight.answer("squeeze")
    assert (fight.round, holds(fight)) == (2, ["E lock F", "A lock B", "C lock D"])


@pytest.mark.clause("lock.broken")
def test_wrestling_out_of_a_lock():
    fight = scene("B lock A 1")
    for dice in (LOSES, (7, 7)):
        assert holds(play(fight, "A wrestle B", *dice)) == ["B lock A"]
    start(fight, "A wrestle B")
    assert stakes(rolling(fight)) == "Success breaks the lock to a basic hold."
    fight.answer(8)
    fight.answer(7)
    assert told(fight)[1:] == [("B has A in a basic hold.", "lock.broken")]
    assert wounds(fight, "A") == wounds(fight, "B") == (0, 0)
    assert wounds(play(fight, "B wrestle A", *WINS), "A") == (1, 0)


@pytest.mark.parametrize(
    ("hold", "move", "message", "clause"),
    [
        ("A basic C", "wrestle", "A and B share no hold. Grab first.", "wrestle.hands"),
        (
            "A lock B",
            "wrestle",
            "A already has B in a lock. Only B can wrestle now.",
            "wrestle.lock",
        ),
        ("A pin B", "wrestle", "A already has B in a pin. Only B can wrestle now.", "wrestle.lock"),
        (
            "A secure B",
            "squeeze",
            "A does not have B in a lock or pin. Win a wrestling check first.",
            "lock.damage",
        ),
        (
            "A pin B 5",
            "pin",
            "A does not have B in a lock. Only a lock can become a pin.",
            "pin.when",
        ),
    ],
)
def test_refusals_say_what_to_do(hold, move, message, clause):
    assert refusal(scene(hold), f"A {move} B") == (message, clause)


@pytest.mark.clause("wrestle.winner")
def test_each_verdict_favours_its_winner():
    fight = scene("A basic B")
    start(fight, "A wrestle B")
    favoured = {verdict.label: verdict.favours for verdict in rolling(fight).verdicts}
    assert favoured == {"A wins": 0, "B wins": 1, "Neither wins": None}


@pytest.mark.clause("wrestle.roll")
def test_each_wrestler_hits_or_misses_on_their_own_die():
    fight = scene("A basic B")
    start(fight, "A wrestle B")
    roll = rolling(fight).roll
    assert [roll.passes(Tally(die, roll.bonus)) for die in (7, 8)] == [False, True]


@pytest.mark.clause("roll.strength")
def test_rolling_under_strength_passes_at_the_score_and_has_no_total():
    fight = scene("B secure A", opposed_strength="roll_under")
    start(fight, "A break_free B")
    roll = rolling(fight).roll
    assert [roll.passes(Tally(die, roll.bonus)) for die in (10, 11)] == [True, False]
    assert roll.total(7) == 7
    assert [verdict.favours for verdict in rolling(fight).verdicts] == [0, 1]


@pytest.mark.clause("lock.broken")
def test_the_game_master_can_let_strength_break_a_lock():
    fight = scene("B lock A")
    fight.allow("A", "break_free", "B")
    assert fight.prompt.text == "A rolls d20 to break free."
