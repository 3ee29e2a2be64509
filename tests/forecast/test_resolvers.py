"""A resolver may do what it likes with a damage roll, though it is given every result at once."""

from dataclasses import replace

import pytest

from clinch.dice.kinds import Pool
from clinch.dice.rolls import Roll
from clinch.engine.authoring.questions import Amount, amount
from tests.forecast.fights import pair

FACES = range(1, 7)


@pytest.mark.parametrize(
    "blows",
    [
        lambda die: [die],
        lambda die: [3 * die // 2 + 1],
        lambda die: [die if die > 4 else 0],
        lambda die: [max(die - 2, 0) * die],
        lambda die: [7 - die],
        lambda die: [{1: 9}.get(die, 1)],
        lambda die: [die % 3, int(die)],
        lambda die: [die, die],
    ],
)
def test_damage_worked_out_from_a_die(blows, monkeypatch):
    fight = pair("adnd", {}, {"hp": 6})
    moves = fight._referee.rules.moves_by_id

    def resolve(scene, attempt):
        die = yield from amount(Amount("Damage", Roll(attempt.actor, Pool(1, 6), ""), ""))
        for blow in blows(die):
            scene.hurt(attempt.target, blow, "")

    monkeypatch.setitem(moves, "attack", replace(moves["attack"], resolve=resolve))
    forecast = fight.forecast({"A": "fight_back", "B": "wait"}, 1)
    totals = [sum(blows(die)) for die in FACES]
    assert forecast.damage(1, "B") == pytest.approx(sum(totals) / 6)
    assert forecast.down(1, "B") == pytest.approx(sum(total >= 6 for total in totals) / 6)
    assert forecast.condition(1, "B", "dead") == pytest.approx(sum(t >= 16 for t in totals) / 6)
