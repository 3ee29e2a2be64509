"""The formats written by hand from `docs/formats.md`, so that any content gets a checksum."""

import base64
import json
import zlib

from clinch.formats.card_dictionary import CARD_PHRASES
from clinch.formats.fight_dictionary import FIGHT_PHRASES
from clinch.formats.house_dictionary import HOUSE_PHRASES
from clinch.formats.link_dictionary import PHRASES

FIGHT_PARTS = ("rules", "checkpoint", "steps", "done", "taken", "forgotten")


def forged_link(value, kind="f", version=1):
    data = value if isinstance(value, bytes) else json.dumps(value).encode()
    deflater = zlib.compressobj(wbits=-15, zdict=PHRASES)
    payload = base64.urlsafe_b64encode(deflater.compress(data) + deflater.flush())
    return sealed_link(payload.decode().rstrip("="), kind, version)


def sealed_link(payload, kind="f", version=1):
    text = f"{kind}{version}.{len(payload)}.{payload}"
    return f"{text}.{zlib.crc32(text.encode()):08x}"


def link_content(fragment):
    deflated = base64.urlsafe_b64decode(fragment.split(".")[2].replace("+", "") + "==")
    own = {"f": FIGHT_PHRASES, "c": CARD_PHRASES, "h": HOUSE_PHRASES}
    return json.loads(zlib.decompressobj(-15, own[fragment[0]] + PHRASES).decompress(deflated))


def forged_file(document):
    document = {key: value for key, value in document.items() if key != "checksum"}
    canonical = json.dumps(document, sort_keys=True, separators=(",", ":"))
    return json.dumps({**document, "checksum": f"{zlib.crc32(canonical.encode()):08x}"})


def forged_save(fight):
    parts = dict(zip(FIGHT_PARTS, fight, strict=True))
    return forged_file({"format": "clinch-save", "version": 1, **parts})


def forged_export(fights=(), **parts):
    empty = {"roster": [], "settings": [{}, False], "unreadable": {}}
    records = [dict(zip(FIGHT_PARTS, fight, strict=True)) for fight in fights]
    return forged_file(
        {"format": "clinch-export", "version": 1, "fights": records, **empty, **parts}
    )


def forged_store(fight, **head):
    rules, checkpoint, steps, done, taken, forgotten = fight
    place = {"steps": len(steps), "done": done, "taken": taken, "forgotten": forgotten}
    records = {
        "head/a": {"version": 1, "value": {"rules": rules, "cast": "Forged", **place, **head}},
        "log/a/checkpoint": checkpoint,
        **{f"log/a/{number}": step for number, step in enumerate(steps, forgotten)},
    }
    return {key: json.dumps(value) for key, value in records.items()}
