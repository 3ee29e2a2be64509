"""Crowded fights, and long logs of them."""

from itertools import cycle
from random import Random

from clinch import Encounter
from clinch.app.assumptions import as_known
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from clinch.engine.registry import rule_set
from tests.playing import roll_out

_MOVES_A_ROUND = 8


def nine(game):
    """Four against five, in four holds, with effects and a turn order."""
    return _crowd(game, party=4, foes=5, holds=4)


def forty(game):
    """The most fighters and holds that a fight can have."""
    return _crowd(game, party=20, foes=20, holds=200)


def _crowd(game, party, foes, holds):
    """No two have the same numbers and effects, so one pair's odds seldom serve for another."""
    hardy = {"life_points": 5000} if game == "anima" else {"hp": 400}  # to last the benchmark
    rules, fight, random = rule_set(game), Encounter.new(game), Random(game)
    cast = [*zip(("Hero", "Rival"), rules.starters, strict=True), *rules.opponents.items()]
    for index, (name, fields) in zip(range(party + foes), cycle(cast)):
        copy = index // len(cast)
        name = f"{name} {copy + 1}" if copy else name  # noqa: PLW2901
        fight.add(name, **as_known(rules, {**fields, **hardy}))
        fight.set_side(name, "party" if index < party else "foes")
        fight.set_initiative(name, random.randint(1, 20))
        if copy or index % 2:
            fight.add_effect(name, "Blessed", copy + 1, "attacks", rounds=1000)
    names, levels = fight.names, [level.id for level in rules.levels[:2]]
    if holds > party and game not in {"adnd", "anima"}:
        del levels[1:]  # there, someone in a tighter hold can hold nobody
    pairs = [(i, party + (i + shift) % foes) for shift in range(foes) for i in range(party)]
    for index, pair in enumerate(pairs[:holds]):
        holder, held = pair[:: -1 if index % 3 == 2 else 1]
        fight.set_hold(names[holder], names[held], levels[index % len(levels)])
    return fight


def played(game, steps):
    """Seeded moves, with a new round after every few."""
    fight, random = nine(game), Random(game)
    while (done := fight._referee.timeline.done) < steps:
        actor = random.choice(fight.names)
        legal = [offer for offer in fight.moves(actor) if offer.legal]
        down = [name for name in fight.names if fight._referee.state.fighter(name).down]
        if down:
            _revive(fight, down[0])
        elif not done % (_MOVES_A_ROUND + 1):
            fight.next_round()
        elif legal:
            offer = random.choice(legal)
            fight.play(actor, offer.move, offer.target)
        roll_out(fight, random)
    return fight


def last_steps(fight, steps):
    """The same position, with a log of only this length."""
    timeline = fight._referee.timeline
    short = Timeline(timeline.rules, timeline.states[-1 - steps], timeline.steps[-steps:])
    return Encounter(Referee(short))


def _revive(fight, name):
    status = fight.fighter(name)
    if status.damage:
        fight.set_damage(name, 0)
    else:
        fight.set_condition(name, status.conditions[0], on=False)
