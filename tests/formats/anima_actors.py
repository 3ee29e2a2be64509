"""Actors in the shape that AnimaBeyondFoundry exports. The figures are invented."""

import json

from clinch.importing import read_fighters


def box(base, special=None, final=0):
    return {"base": {"value": base}, "special": {"value": special}, "final": {"value": final}}


def armour(impact, quality=0, *, worn=True, place="complete", key="system"):
    system = {
        "impact": {"value": 0, "base": {"value": impact}, "final": {"value": 0}},
        "quality": {"value": quality},
        "equipped": {"value": worn},
        "localization": {"value": place},
    }
    return {"name": "Coat", "type": "armor", key: system}


def item(kind, name, **system):
    return {"name": name, "type": kind, "system": {"equipped": True, **system}}


def weapon(name="Hacha", **changes):
    system = {"damage": box(45), "initiative": box(-10), "size": {"value": "big"}}
    return item("weapon", name, **system | {"critic": {"primary": {"value": "cut"}}} | changes)


def noted(found, words):
    return any(words in note for note in found.notes)


def actor(*, key="system", items=(), score=lambda n: {"value": n, "mod": 0}, **changes):
    scores = {"strength": 9, "dexterity": 8, "agility": 6, "constitution": 7}
    system = {
        "characteristics": {
            "primaries": {name: score(value) for name, value in scores.items()},
            "secondaries": {
                "lifePoints": changes.pop("life", {"value": 140, "max": 140}),
                "initiative": box(60, final=25),
                "resistances": {"physical": box(45)},
            },
        },
        "combat": {
            "attack": box(100),
            "block": box(85, 10),
            "dodge": box(None),
            "totalArmor": {"at": {"impact": {"value": 9}}},
        },
        "secondaries": {"social": {"style": box(15)}},
        **changes,
    }
    return {"name": "Barquera", "type": "character", key: system, "items": list(items)}


def read(document):
    (found,) = read_fighters("anima", json.dumps(document))
    return found
