"""Changing JSON by its structure: parts swapped, dropped, doubled, or replaced by awkward ones."""

import copy
import os

INPUTS = int(os.environ.get("CLINCH_FUZZ", "12"))
"""How many each fuzzer tries in each game."""
SEED = os.environ.get("CLINCH_SEED", "0")

_NUMBERS = [
    0,
    1,
    -1,
    2,
    3,
    4,
    20,
    21,
    100,
    999,
    9999,
    -9999,
    10**6,
    10**8,
    10**9,
    10**30,
    0.5,
    1e99,
]
_WORDS = [
    *["", " ", "0", "7", "9" * 30, "x" * 41, "x" * 20_000, "\0", "a\tb", "\u202e", "<b>", "²", "ß"],
    *["../", "head/", "a/b", "__class__", "desk", "self", "adnd", "anima", "dead", "unconscious"],
    *["pf1", "dnd5e", "dnd35", "grappled", "pinned", "swallowed", "tied", "stable", "—"],
    *["move", "next_round", "skip", "rest", "die", "total", "verdict", "modifier", "choice"],
    *["spend", "once", "next_turn", "last_turn", "initiative", "hurt", "heal", "party", "foes"],
    *["sided", "ordered", "turn", "effect", "lifted", "attacks", "all_actions", "pin", "odds"],
]
_ODD = [None, True, False, [], {}, [[]], [None], {"": {}}, *_NUMBERS, *_WORDS]


def _slots(value, found):
    if isinstance(value, list | dict):
        for key in list(value) if isinstance(value, dict) else range(len(value)):
            found.append((value, key))
            _slots(value[key], found)
    return found


def _alike(old, pool, random):
    """A value of the same type gets past the first checks, to reach the deeper ones."""
    if isinstance(old, bool):
        return not old
    if isinstance(old, int):
        return random.choice([old + 1, old - 1, -old, random.choice(_NUMBERS)])
    if isinstance(old, str) and random.random() < 0.3:
        return random.choice([old.upper(), f" {old}\t", random.choice(_WORDS)])
    return random.choice([each for each in pool if type(each) is type(old)])


def mangled(value, random, donor=None):
    """A copy with one to three changes. New parts may come from the `donor`."""
    root = [copy.deepcopy(value)]
    for _ in range(random.choice([1, 1, 1, 2, 3])):
        slots = _slots(root, [])
        pool = [parent[key] for parent, key in _slots([donor], list(slots))]
        parent, key = random.choice(slots)
        old, how = parent[key], random.random()
        if how < 0.55:
            parent[key] = copy.deepcopy(_alike(old, pool, random))
        elif how < 0.7 or parent is root:
            parent[key] = copy.deepcopy(random.choice(_ODD))
        elif how < 0.85:
            del parent[key]
        elif isinstance(parent, list):
            parent.insert(key, copy.deepcopy(_alike(old, pool, random)))
        else:
            parent[random.choice([e for e in pool if isinstance(e, str)] + _WORDS)] = old
    return root[0]


def manglers(random, share=1):
    """One for each input. The first changes nothing, to show that the forgery itself is sound."""
    yield lambda value, donor=None: value
    for _ in range(int(INPUTS * share) - 1):
        yield lambda value, donor=None: mangled(value, random, donor)


def garbled(text, random):
    """The text itself, with a stretch cut out, repeated or replaced."""
    start = random.randrange(len(text) + 1)
    end = random.choice([start, start + 1, start + 8, random.randint(start, len(text))])
    middle = random.choice(["", text[start:end] * 2, random.choice(_WORDS), *'.#%"[{\\\ud800'])
    return text[:start] + middle + text[end:]
