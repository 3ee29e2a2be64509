"""What each phrase of this game's stakes promises."""

from clinch.engine.model.events import Held
from tests.rules.adnd.table import SWORD, scene
from tests.rules.stakes import at_least


def rare_position():
    """A winner with one hand cannot take a lock, and one with a sword must drop it. E seizes."""
    seizing = {"other_attacks": "claw 1d4 seizes on 12, tail 1d4 seizes", "hands": 0}
    return scene("A basic B", "A basic C", "D secure A", B={"hands": 1}, C=SWORD, E=seizing)


def changed(seen):
    """The holds that are gone or at another level."""
    return [hold for hold in seen.before.holds if seen.level(*hold[:2]) != hold.level]


def kept(seen, level):
    """The check's own hold is still at this level."""
    pair = seen.rollers if len(seen.rollers) > 1 else None
    if not pair:
        return seen.then.holds == seen.before.holds and seen.before.holds_by(seen.me)
    old = seen.before.hold_between(*pair)
    return seen.level(*old[:2]) == old.level and level in {old.level, None}


def lock_broken(seen):
    pairs = [hold[:2] for hold in changed(seen) if hold.level == "lock"]
    return any(seen.level(*pair) == "basic" and seen.me in pair for pair in pairs)


def offered_a_lock(seen, name):
    choice = seen.prompt and seen.prompt.choice
    return (
        choice and choice.who == name and [each.id for each in choice.options] == ["keep", "drop"]
    )


def locks(seen, name):
    return seen.level(name, *(set(seen.rollers) - {name})) == "lock"


def frees(seen, held, holder):
    return seen.before.hold(holder, held) and not seen.then.hold(holder, held)


def may_attack(seen, name):
    choice = seen.prompt and seen.prompt.choice
    return bool(choice and choice.who == name and choice.default == "attack")


def winner_locks(seen):
    if seen.favours is None:
        return seen.then.holds == seen.before.holds
    return locks(seen, seen.rollers[seen.favours])


def hit_after_high_low(seen):
    return [name for name, *_ in seen.end.fighters if seen.wounds(name)]


def near_miss(seen, low, high, or_less, target, stray):
    faces = range(1 if or_less else int(low), int(high or low) + 1)
    if seen.face not in faces:
        return seen.next_roll is None or seen.favours == 0
    hit = hit_after_high_low(seen)
    named = stray == "someone else" or hit in ([], [stray])
    return seen.next_roll == "High-low" and target not in hit and named


def reaches(seen, name):
    return seen.verdict.id == name and hit_after_high_low(seen) in ([], [name])


def by_face(seen, table):
    names = dict(each.split(": ") for each in table.split(", "))
    return seen.verdict.id in names.values() and (
        modified(seen) or reaches(seen, names[str(seen.face)])
    )


def seizes(seen, lowest, target):
    due = seen.face >= int(lowest) and target in hit_after_high_low(seen)
    taken = (each[:3] for each in seen.later if isinstance(each, Held))
    return due == ((seen.me, target, "basic") in taken)


def modified(seen):
    return seen.later[0].called


PHRASES = {
    r"gives a basic hold": lambda seen: any(
        isinstance(each, Held) and (each.holder, each.level) == (seen.me, "basic")
        for each in seen.later
    ),
    r"Hitting (\w+) also gives a basic hold": lambda seen, target: seizes(seen, 1, target),
    r"On (\d+) or more, hitting (\w+) also gives a basic hold": seizes,
    r"stops the grab": lambda seen: (
        not any(isinstance(each, Held) and each.held == seen.me for each in seen.later)
        and seen.next_roll != "Grab"
    ),
    r"does damage": lambda seen: seen.next_roll == "Damage" and not changed(seen),
    r"breaks or loosens (\d+) holds": lambda seen, count: len(changed(seen)) == int(count),
    r"leaves (\w+) with only a basic hold on (\w+)": lambda seen, holder, held: (
        seen.level(holder, held) == "basic"
    ),
    r"frees (\w+) from (\w+)": frees,
    r"frees (\w+) from (\w+), who may then attack": lambda seen, held, holder: (
        frees(seen, held, holder) and may_attack(seen, holder)
    ),
    r"keeps the basic hold": lambda seen: kept(seen, "basic"),
    r"keeps the hold": lambda seen: kept(seen, None),
    r"keeps the (lock|pin)": kept,
    r"The winner gets a lock": winner_locks,
    r"gives (\w+) a lock": locks,
    r"lets (\w+) free both hands for a lock": offered_a_lock,
    r"changes nothing": at_least(lambda seen: not changed(seen) and not seen.prompt),
    r"breaks the lock to a basic hold": lock_broken,
    r"earns the roll to pin": lambda seen: (
        seen.next_roll == "Strength" and seen.prompt.rolling.roll.who == seen.me
    ),
    r"pins (\w+)": lambda seen, held: seen.level(seen.rollers[0], held) == "pin",
    r"leaves (\w+) in the lock": lambda seen, held: seen.level(seen.other, held) == "lock",
    r"High-low decides whom a hit reaches": lambda seen: (
        (seen.next_roll == "High-low") == (seen.verdict.id != "miss")
    ),
    r"(\d+)(?:–(\d+))?( or less)? misses (\w+), but may hit (.+)": near_miss,
    r"1 to 3 reaches (\w+) instead": lambda seen, name: (
        modified(seen) or reaches(seen, name) == (seen.face <= 3)
    ),
    r"(1: \w+(?:, \d+: \w+)+)": by_face,
}
