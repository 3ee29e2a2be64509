"""Whatever value a public method is handed, it works or raises a `ClinchError`."""

from decimal import Decimal
from random import Random
from types import SimpleNamespace

import pytest

from clinch import ClinchError, Encounter
from tests.formats.fights import CAST, crowded
from tests.playing import GAMES
from tests.properties import invariants, whims

ODD = [None, True, -1, 2.5, float("nan"), float("inf"), 10**5000, "", "\ud800", b"x", [], {1: 2}]
ODD += [[10**5000], {"a"}, object(), Random, 1j, Decimal("NaN"), "9" * 5000]

ONE, TWO = CAST[:2]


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
@pytest.mark.parametrize("odd", range(len(ODD)))
def test_an_odd_value_in_any_place(game, odd):
    fight, value = crowded(game, Random(1)), ODD[odd]
    for give in (
        fight.roll_for_me,
        fight.planned_answer,
        fight.answer,
        fight.answer_total,
        fight.answer_verdict,
        fight.add_modifier,
    ):
        _try(fight, give, value)
    fight.cancel()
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
