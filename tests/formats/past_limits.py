"""Goes past every limit under a cap on memory and CPU time, and prints each refusal as JSON."""

import json
import resource
from itertools import combinations

from clinch import Encounter, limits
from clinch.app import Session
from clinch.formats.exports import read_export
from tests.formats.fights import refusal
from tests.formats.forging import forged_export, forged_link, forged_save

MEMORY, SECONDS = 600 * 2**20, 20
"""For all of it. Taking any one of these inputs at its word would need far more."""

_CAST = [["added", "Ann", {}], ["added", "Bo", {}]]
_GRAB = ["move", "Ann", "grab", "Bo"]


def _pair():
    fight = Encounter.new("adnd")
    fight.add("Ann")
    fight.add("Bo")
    return fight


def _crowd(fighters):
    fight = Encounter.new("adnd")
    for number in range(fighters):
        fight.add(f"Orc {number}")
    return fight


def _pile(fight):
    for pair in combinations(fight.names, 2):
        fight.set_hold(*pair, "basic")


def _rolling(give):
    def answer(value):
        fight = _pair()
        fight.play("Ann", "grab", "Bo")
        fight.answer("pass")
        give(fight, value)

    return answer


def _save(checkpoint=_CAST, steps=()):
    return forged_save(["adnd", checkpoint, list(steps), 0, None, 0])


def _attempts():
    link, save = Encounter.from_link, Encounter.from_json
    empty = ["adnd", [], [], 0, None, 0]
    yield "fighters", _crowd, 10**9
    yield "fighters in a file", save, _save([["added", f"Orc {n}", {}] for n in range(4000)])
    yield "holds", _pile, _crowd(limits.FIGHTERS)
    yield "name", _pair().add, "x" * 10**8
    yield "field", lambda value: _pair().edit("Ann", weapon=value), "9" * 10**7 + "d6"
    yield "dice", lambda value: _pair().edit("Ann", weapon=value), "999999999d999999999"
    yield "damage", lambda value: _pair().set_damage("Ann", value), 1 << 10**7
    yield "hold's age", lambda value: _pair().set_hold("Ann", "Bo", "lock", value), 10**12
    yield "total", _rolling(Encounter.answer_total), "9" * 10**7
    yield "modifier", _rolling(Encounter.add_modifier), limits.NUMBER + 1
    yield "rounds", save, _save([["advanced", limits.ROUNDS]])
    yield "steps", save, _save(steps=[[["next_round"], [], [["advanced"]]]] * 100_000)
    yield "answers", save, _save(steps=[[_GRAB, [0] * 10**6, None]])
    yield "events", save, _save([["advanced"]] * 200_000)
    yield "link", link, "f1.9." + "A" * 10**8
    yield "link of look-alikes", link, "f1.9." * (3 * limits.LINK_CHARACTERS // 5)
    yield "inflating link", link, forged_link(b" " * 14_000_000)
    yield "nested link", link, forged_link(b"[" * 400_000)
    yield "file", save, b" " * (limits.FILE_BYTES + 1)
    yield "nested file", save, '{"a":' * 10**6
    yield "wrong shapes", save, _save([["rolled", "Grab", [None] * 2_000_000, "Hit"]])
    yield "wrong roster", read_export, forged_export(roster=[[0] * 2_000_000])
    yield "roster", read_export, forged_export(roster=[["adnd", "Orc", {}]] * (limits.ROSTER + 1))
    yield "fights", read_export, forged_export([empty] * (limits.FIGHTS + 1))


def main():
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    said = {name: refusal(attempt, value) for name, attempt, value in _attempts()}
    reply = json.loads(Session().handle(" " * (8 * limits.FILE_BYTES + 1)))["reply"]
    print(json.dumps({**said, "request": reply["message"]["text"]}))


if __name__ == "__main__":
    main()
