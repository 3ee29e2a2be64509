"""Files of just under 30 MB, sound and otherwise, and stores of many fights."""

import json
import zlib
from functools import cache
from itertools import cycle, islice

from clinch import limits
from clinch.formats.documents import compact
from tests.bench import fights
from tests.formats.forging import FIGHT_PARTS, forged_store

ROOM = 300
"""About so many bytes are left below the limit."""
_STEPS_PLAYED = 100
_JUNK = b'"JUNK"'


@cache
def _played(game):
    save = json.loads(fights.played(game, _STEPS_PLAYED).to_json())
    return {part: save[part] for part in FIGHT_PARTS} | {"players": ["Hero"]}


def sealed(document, junk=b""):
    """`junk` goes in place of the text "JUNK". As Python's lists it would take long to write."""
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":")).encode()
    checksum = f"{zlib.crc32(canonical.replace(_JUNK, junk)):08x}"
    return compact({**document, "checksum": checksum}).encode().replace(_JUNK, junk)


def _filled(document, fight, size):
    """Notes are added to the fight's last steps until the file has that size."""
    lacking = size - ROOM - len(compact(document).encode())
    assert lacking >= 0, lacking
    steps = fight["steps"] = list(fight["steps"])
    for index in cycle(range(-1, -_STEPS_PLAYED, -1)):
        if lacking < 20:
            break
        note = ["noted", "a" * min(lacking - 13, 9000)]
        steps[index] = [*steps[index][:2], [*steps[index][2], note]]
        lacking -= len(compact(note)) + 1
    return document


def export(size=limits.FILE_BYTES):
    """Hundreds of played fights of nine, in three games."""
    played = [_played(game) for game in ("adnd", "anima", "pf1")]
    count = int(size / (sum(len(compact(each).encode()) + 30 for each in played) / 3)) - 1
    listed = [{**each, "name": f"Fight {n}"} for n, each in enumerate(islice(cycle(played), count))]
    table = {"roster": [], "settings": [{}, False, True], "unreadable": {}, "house_sets": []}
    document = {"format": "clinch-export", "version": 2, "fights": listed, **table}
    return _filled(document, listed[-1], size)


def save(size=limits.FILE_BYTES):
    """One fight of about 7,000 steps, each with the rolls and notes of several played ones."""
    fight = _played("pf1")
    told = [e for *_, events in fight["steps"] for e in events if e[0] in {"rolled", "noted"}]
    said, steps = cycle(told), list(fight["steps"])
    lacking = size - len(compact(fight).encode()) - 20_000
    while lacking > 0:
        steps.append([["next_round"], [], [*islice(said, 20), ["advanced"]]])
        lacking -= len(compact(steps[-1]).encode()) + 1
    document = {"format": "clinch-save", "version": 2, **fight, "steps": steps, "done": len(steps)}
    return _filled(document, document, size)


def refused(size=limits.FILE_BYTES):
    """By name: a file, and words of its refusal."""
    sound = save(size)
    data, last = sealed(sound), [["next_round"], [], [["removed", "Nobody"]]]
    bare = {**sound, "steps": [], "done": 0}
    many = (size - 20_000) // 3

    def with_junk(item, **parts):
        return sealed({**bare, **parts}, b"[%b0]" % (item * (3 * many // len(item))))

    yield "altered", data.replace(b'"forgotten":0', b'"forgotten":1'), "checksum is wrong"
    yield "cut short", data[:-100], "cut short"
    yield "impossible last step", sealed({**sound, "steps": [*sound["steps"], last]}), "Nobody"
    yield "empty lists", (lists := with_junk(b"[],", steps="JUNK")), "limit of 10,000 steps"
    yield "altered empty lists", lists.replace(b'"done":0', b'"done":1'), "checksum is wrong"
    yield "tiny numbers", with_junk(b"0,", checkpoint=["JUNK"]), "wrong shape"
    yield "unknown key", with_junk(b"{},", extra="JUNK"), "wrong shape"
    step = [["next_round", "", "", "", {"a": [[]] * 300}], [], [["advanced"]]]
    yield "junk in options", sealed({**bare, "steps": [step] * (many // 320)}), "list of names"
    keys = b"".join(b'"%06x":0,' % number for number in range(size // 11 - 1))
    yield "many keys", b'{%b"":0}' % keys, "not a Clinch"
    yield "one long text", sealed({**bare, "name": "🐉" + "a" * (3 * many)}), "10,000 characters"
    yield "past the limit", data + b" " * 1000, "too large"


def small_fight(number):
    """All have the same cast, round, number of steps and last step. Only the damage differs."""
    cast = [["added", "Brenna", {"hp": 5000}], ["added", "Orc", {}]]
    hurt = [["damage", "Brenna"], [], [["wounded", "Brenna", [number + 1, number + 1]]]]
    steps = [hurt, *[[["next_round"], [], [["advanced"]]]] * 9]
    return ["adnd", cast, steps, len(steps), None, 0]


def first_release_store(count, *, alike):
    """If `alike`, nothing in the heads tells the fights from each other, or from `small_fight`."""
    records = {}
    for number in range(count):
        cast = "Brenna and Orc" if alike else f"Brenna and Orc {number}"
        one = forged_store(small_fight(number), cast=cast, round=10, opened=number + 1)
        records |= {key.replace("/a", f"/{number:x}", 1): text for key, text in one.items()}
    return records
