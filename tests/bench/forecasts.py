"""Times the forecast against simulation. It needs only `clinch`, so it runs in Pyodide too.

`measure()` returns plain data. `PYTHONPATH=py python tests/bench/forecasts.py` prints it.
"""

import json
from random import Random
from statistics import median
from time import perf_counter

from clinch import Encounter
from clinch.dice.checks import Check
from clinch.dice.distribution import lead_weight
from clinch.engine.asking import Amount, Choice, Fork, Measure, Result
from clinch.engine.commands import make_move, next_round
from clinch.engine.plans import planned_move
from clinch.engine.scene import Scene
from clinch.forecast.matchup import match_up
from clinch.rules.adnd import people as adnd
from clinch.rules.anima import people as anima

FIGHTS = 2_500
ROUNDS = 6
MOST_FOR_TWICE_THE_ROUNDS = 2.5

# For each game: the field that holds hit points, and each fighter's fields and plan.
MATCH_UPS = {
    "adnd": (
        "hp",
        {
            "Brenna": ({**adnd.STARTERS[0], "hp": 26}, "pin"),
            "Ogre": ({**adnd.OPPONENTS["Ogre"], "weapon": "club"}, "fight_back"),
        },
    ),
    "anima": (
        "life_points",
        {
            "Kael": ({**anima.STARTERS[0], "life_points": 160}, "strangle"),
            "Soldier": (anima.OPPONENTS["Soldier"], "fight_back"),
        },
    ),
}


def set_up(game, *, hit_points=True):
    field, fighters = MATCH_UPS[game]
    fight = Encounter.new(game)
    for name, (fields, _) in fighters.items():
        fight.add(name, **(fields if hit_points else {**fields, field: None}))
    return fight, {name: plan for name, (_, plan) in fighters.items()}


def forecast_ms(game, rounds, *, hit_points=True, runs=5):
    """The median. Each run starts without the sums that the one before left in the cache."""
    fight, plans = set_up(game, hit_points=hit_points)
    times = []
    for _ in range(runs):
        lead_weight.cache_clear()
        start = perf_counter()
        fight.forecast(plans, rounds)
        times.append(1000 * (perf_counter() - start))
    return median(times)


def simulate(game, fights, seed=8):
    """How each fight ends, played straight through the resolvers: no log, prompts or undo."""
    fight, plans = set_up(game)
    match = match_up(fight._referee.rules, fight._referee.state, plans, ROUNDS, None)
    random, ends = Random(seed), []
    for _ in range(fights):
        state = match.state
        for _ in range(ROUNDS):
            for side in (0, 1) if random.random() < 0.5 else (1, 0):
                me, foe = match.names[side], match.names[1 - side]
                if ruling := planned_move(match.rules, state, match.plans[side], me, foe):
                    scene = Scene(match.rules, state)
                    _play(make_move(scene, ruling), match, random)
                    state = scene.state
            scene = Scene(match.rules, state)
            _play(next_round(scene), match, random)
            state = scene.state
        ends.append(state)
    return ends


def measure_game(game, fights=FIGHTS):
    first = forecast_ms(game, ROUNDS, runs=1)
    six = forecast_ms(game, ROUNDS)
    # In turns, so that a busy moment on the machine falls on both.
    turns = [[forecast_ms(game, n, hit_points=False, runs=1) for n in (5, 10)] for _ in range(9)]
    five, ten = map(median, zip(*turns, strict=True))
    start = perf_counter()
    simulate(game, fights)
    simulated = 1000 * (perf_counter() - start)
    return {
        "match_up": " against ".join(f"{n} ({plan})" for n, plan in set_up(game)[1].items()),
        "first_forecast_ms": round(first, 1),
        "forecast_ms": round(six, 1),
        "fights": fights,
        "simulation_ms": round(simulated, 1),
        "beats_simulation": six < simulated,
        "five_rounds_ms": round(five, 1),
        "ten_rounds_ms": round(ten, 1),
        "ten_over_five": round(ten / five, 2),
        "scales": ten / five <= MOST_FOR_TWICE_THE_ROUNDS,
    }


def measure(fights=FIGHTS):
    return {game: measure_game(game, fights) for game in MATCH_UPS}


def _play(resolver, match, random):
    question = next(resolver, None)
    try:
        while question is not None:
            question = resolver.send(_reply(question, match, random))
    except StopIteration:
        return


def _reply(question, match, random):
    match question:
        case Check():
            dice = ()
            while not (verdict := question.judge(dice)):
                dice += (_rolled(question.rolls[len(dice)].dice, random),)
            return Result(question, verdict, dice)
        case Choice():
            return match.answer(question)
        case Fork(choice, checks):
            picked = match.answer(choice)
            return picked, _reply(checks[picked], match, random)
        case Measure(result, grade):
            return grade(result.margin)
        case Amount(_, roll):
            return roll.total(_rolled(roll.dice, random))
    return question.default


def _rolled(dice, random):
    faces = ()
    while ask := dice.ask(faces):
        faces += (sum(random.randint(1, ask.sides) for _ in range(ask.number)),)
    return dice.value(faces)


if __name__ == "__main__":
    print(json.dumps(measure(), indent=2))
