"""What each phrase of this game's stakes promises."""

import re
from itertools import takewhile

from clinch.engine.model.events import Noted, Rolled
from tests.rules.anima.table import scene

LEVELS = {"partially": "partial", "mostly": "mostly", "fully": "fully"}


def rare_position():
    """A second holder can strangle someone who is already without air."""
    fight = scene("A mostly B", "C partial B")
    fight.set_condition("B", "strangled")
    return fight


def gains(seen, name, condition):
    was, now = (state.fighter(name).conditions for state in (seen.before, seen.then))
    return condition in now - was


def notes(seen, clause):
    return [each.text for each in seen.later if isinstance(each, Noted) and each.clause == clause]


def share_dealt(seen, least, armour):
    """By this blow, and not a later one of the same move."""
    own = takewhile(lambda each: not isinstance(each, Rolled), seen.later[1:])
    told = " ".join(each.text for each in own if isinstance(each, Noted))
    found = re.search(r"Against AT (\d+), (\d+)% of", told)
    return found and armour in {None, found[1]} and int(found[2]) >= int(least)


def held_by_margin(seen, how, steps):
    lead = seen.lead if how == "Win" else -seen.lead
    old = seen.before.hold(*seen.rollers)
    reached = [
        LEVELS[word] for by, word in re.findall(r"(\d+) [a-z ]*?(\w+ly)", steps) if lead >= int(by)
    ]
    return set_to(seen) == (reached[-1] if reached else old and old.level)


def set_to(seen):
    """The level that the test leaves, before any damage can end the hold."""
    old = seen.before.hold(*seen.rollers)
    new = seen.later[1] if len(seen.later) > 1 else None
    return getattr(new, "level", old and old.level)


def crushed(seen, name, small, large, bound):
    margin = abs(seen.lead)
    dealt = seen.end.fighter(name).wounds.damage - seen.before.fighter(name).wounds.damage
    style = re.search(r"(\d+) for Style", " ".join(notes(seen, "crush.damage")))
    each = int(large if margin >= int(bound) else small)
    return dealt and dealt == margin * each + int(style[1] if style else 0)


def thrown(seen, name):
    return any(text.startswith(f"{name} flies") for text in notes(seen, "throw.tables"))


def strangling(seen, holder, held):
    return seen.then.hold(holder, held).mark("strangling")


def style_added(seen, step, flat):
    """The damage that follows, if any, rests on one step more for each difficulty reached."""
    roll = seen.later[0].throws[0]
    passed = sum(roll.total >= each for each in (120, 140, 180, 240, 280, 320, 440))
    fumbled = seen.face <= (2 if seen.before.sheet(seen.me).style >= 200 else 3)
    bonus, blow = 0 if fumbled else int(step) * passed, seen.before.sheet(seen.me).blow
    if flat:
        told = notes(seen, "crush.damage")
        return not told or (f"and {bonus} for Style" in told[0]) == bool(bonus)
    bases = re.findall(r"% of (\d+) is", " ".join(notes(seen, "roll.percent")))
    if notes(seen, "throw.tables"):  # its base comes from the impact
        return all(int(base) >= bonus for base in bases)
    return all(int(base) - bonus in {blow, (blow + 1) // 2} for base in bases)


def shield_takes_it(seen, name):
    return any(text.startswith(f"{name} takes the blow") for text in notes(seen, "shield.result"))


def let_go(seen, name):
    attacker, defender = seen.rollers
    holder = attacker if name == defender else defender
    return seen.before.hold(holder, name) and not seen.end.hold(holder, name)


def goes_on(seen):
    """Even a failed Style test leaves the move to be made."""
    return seen.prompt and seen.then.fighters == seen.before.fighters


PHRASES = {
    r"(?:earns|means) an opposed test": lambda seen: seen.next_roll == "Test",
    r"(?:does|means) (\d+)% damage or more(?: against AT (\d+))?": share_dealt,
    r"puts the blow on (\w+)": shield_takes_it,
    r"(\w+) is let go either way": let_go,
    r"knocks (\w+) down": lambda seen, name: gains(seen, name, "knocked_down"),
    r"(\w+) is already knocked down": lambda seen, name: (
        "knocked_down" in seen.before.fighter(name).conditions
    ),
    r"(Win|Lose) by (.+)": held_by_margin,
    r"The hold can get no tighter": lambda seen: (
        seen.before.hold(*seen.rollers).level == set_to(seen) == "fully"
    ),
    r"frees (\w+) from (\w+)": lambda seen, held, holder: (
        seen.before.hold(holder, held) and not seen.level(holder, held)
    ),
    r"keeps the hold": lambda seen: seen.level(seen.me, seen.other),
    r"hurts (\w+) for (\d+) damage a point, or (\d+) a point from a margin of (\d+)": crushed,
    r"hurts (\w+) for (\d+) damage a point": lambda seen, name, each: crushed(
        seen, name, each, each, 1
    ),
    r"cuts off (\w+)'s air": lambda seen, name: gains(seen, name, "strangled"),
    r"has (\w+) strangling (\w+) too": strangling,
    r"knocks out (\w+)": lambda seen, name: gains(seen, name, "unconscious"),
    r"kills (\w+)": lambda seen, name: gains(seen, name, "dead"),
    r"throws (\w+)(?:, and a wide one throws further)?": thrown,
    r"Each degree of success adds (\d+) (?:(damage)|to the base damage)": style_added,
    r"Failing costs nothing": goes_on,
}
