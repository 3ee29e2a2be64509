"""Whatever value a public method is handed, it works or raises a `ClinchError`."""

from decimal import Decimal
from inspect import getmembers, isroutine, signature
from random import Random
from types import SimpleNamespace

import pytest

from clinch import ClinchError, Encounter
from tests.formats.fights import CAST, RULINGS, crowded
from tests.playing import GAMES
from tests.properties import invariants, whims

ODD = [None, True, -1, 2.5, float("nan"), float("inf"), 10**5000, "", "\ud800", b"x", [], {1: 2}]
ODD += [[10**5000], {"a"}, object(), Random, 1j, Decimal("NaN"), "9" * 5000]

ONE, TWO = CAST[:2]
_ANSWERS = {"roll_for_me", "planned_answer", "add_modifier", "spend"}
_ANSWERS |= {"answer", "answer_total", "answer_verdict", "answer_once"}


def _calls(fight):
    rules = whims.referee(fight).rules
    level, plan = rules.levels[0].id, next(iter(fight.plans))
    yield fight.add, ["Newcomer"], dict.fromkeys(rules.sheet.specs())
    yield fight.edit, [ONE], dict.fromkeys(rules.sheet.specs())
    yield fight.set_rulings, [], dict.fromkeys(rules.rulings.specs())
    for move in rules.moves:
        aim = [ONE, move.id, TWO if move.targeted else None]
        yield fight.odds, aim, dict.fromkeys(move.options.specs())
    yield fight.allow, [ONE, "attack", TWO], {}
    yield fight.rename, [ONE, "Other"], {}
    yield fight.set_hold, [ONE, TWO, level, 1], {}
    yield fight.set_condition, [ONE, "dead", True], {}
    yield fight.set_damage, [ONE, 5, 2], {}
    yield fight.set_acted, [ONE, True], {}
    yield fight.hurt, [ONE, 3], {}
    yield fight.heal, [TWO, 3], {}
    yield fight.set_side, [ONE, "foes"], {}
    yield fight.set_initiative, [ONE, 12], {}
    yield fight.add_effect, [ONE, "Bless", 1, "attacks", 6], {}
    yield fight.remove_effect, [ONE, "Gagged"], {}
    yield fight.play, [ONE, "other_action"], {"note": None}
    yield fight.go_back, [0], {}
    yield fight.advise, [ONE, TWO, "hold", 1, "wait"], {}
    waiting, switch = {ONE: "wait", TWO: "wait"}, next(iter(RULINGS[fight.rules]))
    yield fight.compare_rulings, [switch, waiting, 1, ONE, [fight.rulings[switch]]], {}
    yield fight.planned_move, [ONE, plan, TWO], {}
    yield fight.forecast, [{ONE: "wait", TWO: "wait"}, 1, ONE], {}
    yield fight.play, [ONE, "attack", TWO], {}
    yield fight.log, [], {"sums": None}
    yield Encounter.new, [fight.rules], dict.fromkeys(rules.rulings.specs())
    for call in (
        fight.remove,
        fight.fighter,
        fight.moves,
        Encounter.from_link,
        Encounter.from_json,
    ):
        yield call, [ONE], {}


def _try(fight, call, *arguments, **keywords):
    before = invariants.history(fight)
    try:
        call(*arguments, **keywords)
    except ClinchError as refusal:
        str(refusal).encode()
    else:
        if invariants.history(fight) != before:
            invariants.check_save(fight)
            fight.undo()
        return
    assert invariants.history(fight) == before


@pytest.mark.parametrize("game", GAMES)
def test_an_odd_value_in_any_place(game):
    for value in ODD:
        _try_everywhere(crowded(game, Random(1)), value)


def test_every_call_that_takes_a_value_is_tried():
    public = (each for name, each in getmembers(Encounter, isroutine) if name[0] != "_")
    wanted = {each.__name__ for each in public if set(signature(each).parameters) - {"self"}}
    assert {call.__name__ for call, *_ in _calls(crowded("adnd", Random(1)))} | _ANSWERS == wanted


def _try_everywhere(fight, value):
    for name in sorted(_ANSWERS):
        _try(fight, getattr(fight, name), value)
    fight.cancel()
    fight.add_effect(ONE, "Gagged")
    fight = Encounter.from_link(fight.to_link())
    for call, arguments, keywords in _calls(fight):
        for index in range(len(arguments)):
            _try(fight, call, *arguments[:index], value, *arguments[index + 1 :])
        for keyword in keywords:
            _try(fight, call, *arguments, **{keyword: value})


def test_dice_that_cannot_roll_are_refused_and_any_that_can_are_used():
    fight = Encounter.new("adnd")
    fight.add("Ann")
    fight.add("Bo")
    fight.play("Ann", "attack", "Bo")
    for dice in (True, 7, "d20", Random):
        with pytest.raises(ClinchError, match="The dice must be"):
            fight.roll_for_me(dice)
    assert fight.roll_for_me(SimpleNamespace(randint=max)) == 20
