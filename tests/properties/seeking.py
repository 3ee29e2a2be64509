"""Steering random play to what it has not met, since chance seldom swallows or slips a rope."""

from itertools import permutations

from clinch.engine.authoring.numbers import numbers_of
from tests.properties import consequences, promises, whims
from tests.properties.whims import referee

# What the rarer moves ask of a sheet or of the rulings, in the games that have such fields.
_GIFTS = {"rake": "1d4", "swallow": "1d6", "swallow_size": "C", "grappler": True}
_GIFTS |= {"fatigue": 6, "hp": 12, "life_points": 130}
_RULINGS = {"edition": "2014"}

_ANSWERED_IN = {"attack": "spend", "throw": "answer_once"}
"""The calls that answer only some moves' prompts."""
_FOR_THE_TABLE = (
    *(*whims.TURNS, *whims.EFFECTS, whims.next_turn, whims.next_turn, whims.set_initiative),
    *(whims.hurt, whims.hurt, whims.heal, whims.set_rulings, whims.set_number, whims.pass_time),
    *(whims.add, whims.remove, whims.go_back, whims.carry_party, whims.heal),
)


def everything(rules):
    kinds = {
        "move": rules.moves_by_id,
        "level": rules.levels_by_id,
        "condition": rules.conditions_by_id,
        "call": promises.calls(rules.game.id),
        "situation": consequences.situations(rules.game.id),
        "ruling": ["a house number"] if numbers_of(rules.rulings) else [],
    }
    return {(kind, each) for kind, of_kind in kinds.items() for each in of_kind}


def met_in(fight):
    """The holds and conditions in force, and the last move if it was legal and has finished."""
    timeline = referee(fight).timeline
    met = {("level", level) for _, _, level in fight.holds}
    met |= {("condition", c) for each in timeline.state.fighters for c in each.conditions}
    if timeline.done:
        command = timeline.steps[timeline.done - 1].command
        if command.move and not command.allowed:
            met.add(("move", command.move))
            numbers = numbers_of(timeline.rules.rulings).values()
            if any(each.under(timeline.state.rulings) != each.source for each in numbers):
                met.add(("ruling", "a house number"))
    return met


def seek(fight, random, unmet):
    """Make a move that is unmet, if anyone can. Otherwise change the position."""
    judge = referee(fight)
    if fight.prompt:
        return random.choice(whims.answers(fight))(fight, random)
    wanted = {each for kind, each in unmet if kind == "move"}
    wanted |= {move for move, call in _ANSWERED_IN.items() if ("call", call) in unmet}
    for chosen in judge.rules.moves if random.random() < 0.7 else ():
        for actor, other in permutations(fight.names, 2) if chosen.id in wanted else ():
            target = other if chosen.targeted else None
            if not judge.legality_of(actor, chosen.id, target, {}).refusal:
                return fight.play(actor, chosen.id, target, **whims.required(chosen))
    kinds = {kind for kind, _ in unmet}
    ways = [_equip, _afflict, whims.move]
    if wanted or kinds & {"level", "condition"}:
        ways += [_hold, _hold, _hold, _rule]
    if kinds & {"call", "situation", "ruling"} and random.random() < 0.7:
        ways = _FOR_THE_TABLE if fight.order else [_line_up]
        if "situation" in kinds and fight.order and random.random() < 0.15:
            ways = [_knock_out]
    return random.choice(ways)(fight, random)


def _hold(fight, random):
    level = random.choice(referee(fight).rules.levels).id
    fight.set_hold(*whims.any_pair(fight, random), level, 2)


def _line_up(fight, random):
    random.choice([whims.set_initiative, whims.order])(fight, random)


def _knock_out(fight, random):
    fight.set_condition(random.choice(fight.order), "unconscious")


def _equip(fight, random):
    fields = referee(fight).rules.sheet.specs()
    gifts = {key: value for key, value in _GIFTS.items() if key in fields}
    fight.edit(whims.some_pair(fight, random)[0], **gifts)


def _rule(fight, _random):
    fight.set_rulings(**{key: value for key, value in _RULINGS.items() if key in fight.rulings})


def _afflict(fight, random):
    condition = random.choice(referee(fight).rules.conditions).id
    fight.set_condition(whims.someone(fight, random), condition)
