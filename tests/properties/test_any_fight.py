"""A state machine for each game: whatever the table does, the invariants hold after every step.

`CLINCH_STEPS` is how many steps each game takes, and `CLINCH_SEED` picks other fights. Play then
goes on until all that `seeking.everything` lists has come up. Each fight has a seed of its own.
"""

import os
from functools import partial
from itertools import count
from random import Random

import pytest

from clinch import ClinchError, limits
from clinch.engine.registry import rule_set
from tests.playing import GAMES
from tests.properties import consequences, invariants, promises, seeking, whims
from tests.properties.invariants import history, standing
from tests.properties.mangling import SEED

STEPS = int(os.environ.get("CLINCH_STEPS", "100"))
FIGHT_STEPS = 60
MOST_FIGHTS = 200
"""In which to come upon whatever those steps did not."""
THOROUGH_FIGHTS = 20
"""Later fights alternate the costly checks. A save or a link still holds the last ten steps."""

_LEANINGS = ((), (), (whims.move,), whims.TURNS, whims.EFFECTS, whims.WORDS, (whims.pass_time,))
"""What a table does more than its share of, so that some fights go deep into each."""


class Table:
    def __init__(self, game, number, unmet, *, steered=False):
        """A `steered` table checks a position only if it has met something new there."""
        self.steered = steered
        self.name, self.unmet, self.played = f"{game} {SEED} {number}", unmet, 0
        self.random = random = Random(self.name)
        self.fight = whims.new_fight(
            game, random, 4 if steered else random.choice([2, 2, 3, 3, 4, 6])
        )
        self.leaning, self.thorough = random.choice(_LEANINGS), number < THOROUGH_FIGHTS

    def whim(self, fight, random):
        if random.random() < 0.01:  # in mid-move too
            return random.choice([whims.carry_party, whims.go_back, whims.move])(fight, random)
        if self.leaning and not fight.prompt and random.random() < 0.4:
            return random.choice(self.leaning)(fight, random)
        return whims.any_whim(fight, random)

    def act(self, whim):
        try:
            self.step(whim)
        except Exception as fault:
            fault.add_note(
                f"In fight {self.name}, step {self.played}:\n{self.fight.log(sums=True)}"
            )
            raise
        self.played += 1

    def step(self, whim):
        fight, watched = self.fight, promises.Watched(self.fight)
        before, log, sought = standing(fight), history(fight), len(self.unmet)
        try:
            carried = whim(watched, self.random)
        except ClinchError as refusal:
            assert str(refusal).strip()  # noqa: PT017 (a refusal is only one of the outcomes)
            assert (standing(fight), history(fight)) == (before, log)
            return
        self.unmet -= {("call", name) for name in watched.kept}
        if carried:
            assert (standing(fight), history(fight)) == (before, log)
            self.fight = carried
            whims.add(carried, self.random, "Newcomer " + str(self.played))
        elif history(fight)[0] != log[0]:
            self.check_undo(before)
            self.check_consequences()
        self.unmet -= seeking.met_in(self.fight)
        changed = carried or (standing(fight), history(fight)) != (before, log)
        if changed and (not self.steered or len(self.unmet) < sought):
            self.check_position()

    def check_undo(self, before):
        after = standing(self.fight)
        self.fight.undo()
        assert standing(self.fight) == before
        self.fight.redo()
        assert standing(self.fight) == after

    def check_consequences(self):
        if not self.fight.prompt:
            timeline = whims.referee(self.fight).timeline
            before, after = timeline.states[-2:]
            met = consequences.check_step(self.fight.rules, before, timeline.steps[-1], after)
            self.unmet -= {("situation", each) for each in met}

    def check_position(self):
        fight = self.fight
        pair = whims.some_pair(fight, self.random) if len(fight.names) > 1 else ()
        invariants.check_holds(fight)
        invariants.check_order(fight)
        drawn = [partial(invariants.check_view, fight, *pair)]
        if pair and not fight.prompt:
            drawn.append(partial(invariants.check_moves, fight, *pair))
        stored = [partial(invariants.check_save, fight), partial(invariants.check_link, fight)]
        for checks in (drawn, stored):
            for check in checks if self.thorough else [self.random.choice(checks)]:
                check()


@pytest.mark.parametrize("game", GAMES)
def test_the_invariants_hold_after_every_step(monkeypatch, game):
    # With a short history, every position also passes through a checkpoint.
    monkeypatch.setattr(limits, "STEPS", 10)
    unmet, played, numbers = seeking.everything(rule_set(game)), 0, count()
    while played < STEPS:
        table = Table(game, next(numbers), unmet)
        for _ in range(min(FIGHT_STEPS, STEPS - played)):
            table.act(table.whim)
        played += table.played
    steered = 0
    for _ in range(MOST_FIGHTS):
        if unmet:
            table = Table(game, next(numbers), unmet, steered=True)
            while unmet and table.played < FIGHT_STEPS // 2:
                table.act(partial(seeking.seek, unmet=unmet))
            steered += table.played
    print(f"{game}: {played} steps, and {steered} steered")
    assert not unmet
