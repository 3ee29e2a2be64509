"""Two fighters, A and B, ready to be forecast."""

from clinch import Encounter
from clinch.engine.registry import rule_set

WRESTLER = {"thac0": 15, "strength": 17, "armour": "leather"}
KNIFER = {"thac0": 18, "strength": 13, "armour": "chain", "weapon": "knife"}
BRAWLER = {"thac0": 17, "strength": 16}
MONK = {"attack": 170, "dodge": 90, "strength": 9, "agility": 7, "phr": 45}
GUARD = {"attack": 140, "block": 60, "strength": 8, "constitution": 6, "phr": 50, "impact_at": 1}


def pair(game, a, b, hold=None, **switches):
    fight = Encounter.new(game, **switches)
    fight.add("A", **a)
    fight.add("B", **b)
    if hold:
        fight.set_hold(*hold)
    return fight


def figures(forecast, game, number):
    """Every figure of one round, by a key that says what it is."""
    rules, found = rule_set(game), {"free": forecast.free(number)}
    for name in "AB":
        found |= {(name, lv): forecast.chance(number, name, lv) for lv in rules.levels_by_id}
        found |= {(name, c): forecast.condition(number, name, c) for c in rules.conditions_by_id}
        found[name, "down"] = forecast.down(number, name)
        found[name, "damage"] = forecast.damage(number, name)
    return found


def observed(holds, conditions, damage):
    """The same keys, for one fight. Those that are 0 are left out."""
    found = {(holder, level): 1 for holder, _, level, *_ in holds} or {"free": 1}
    for name in "AB":
        found |= {(name, condition): 1 for condition in conditions[name]}
        found[name, "down"] = int(bool({"unconscious", "dead"} & set(conditions[name])))
        found[name, "damage"] = damage[name]
    return found
