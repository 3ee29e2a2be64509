"""Actors in the shapes that Foundry VTT's Anima system exports. The figures are invented."""

import json

import pytest

from clinch import ClinchError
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


FIELDS = {"attack": 100, "block": 95, "dodge": 0, "initiative": 60, "style": 15, "phr": 45}
FIELDS |= {"strength": 9, "dexterity": 8, "agility": 6, "constitution": 7, "life_points": 140}


@pytest.mark.parametrize("key", ["data", "system"])
def test_both_layouts_are_read_and_stale_finals_ignored(key):
    found = read(actor(key=key, items=[armour(3, key=key)]))
    assert (found.name, found.count) == ("Barquera", 1)
    assert found.fields == FIELDS | {"impact_at": 3}
    assert found.notes == found.missing == found.estimated == []


@pytest.mark.parametrize(
    "score",
    [
        lambda n: box(n - 2, 2, final=1),
        lambda n: box(n) | {"value": 5},
        lambda n: {"base": n - 1, "special": 1, "final": 0},
        lambda n: {"value": str(n)},
        lambda n: {"value": n, "base": {"value": None}},
        lambda n: {"final": {"value": n}},
    ],
)
def test_each_shape_of_characteristic(score):
    assert read(actor(score=score)).fields == FIELDS | {"impact_at": 0}


def test_layers_of_armour():
    worn = [armour(2), armour(4, quality=10), armour(1, quality=-5), armour(3)]
    ignored = [armour(8, worn=False), armour(7, place="head")]
    # The best is 4 + 2. The rest are 2, 0 and 3, and half of 5 is 2.
    assert read(actor(items=worn + ignored)).fields["impact_at"] == 8


def test_wounds_modifiers_soaking_and_a_weapon_are_reported():
    sword = {"name": "Espada", "type": "weapon", "system": {"equipped": {"value": True}}}
    general = {
        "settings": {"defenseType": {"value": "resistance"}},
        "modifiers": {"allActions": box(-20), "physicalActions": {"value": 5}},
    }
    found = read(actor(items=[sword], general=general, life={"value": 90, "max": 140}))
    expected = {"attack": 85, "block": 80, "life_points": 90, "damage_resistance": True}
    assert found.fields.items() >= expected.items()
    for words in ("90 of 140", "-15", "Espada"):
        assert words in " ".join(found.notes)


def test_a_spoilt_figure_is_left_out_with_a_note():
    found = read(actor(score=lambda n: {"value": {9: "strong", 8: float("nan"), 6: 99}.get(n, n)}))
    assert found.missing == ["strength", "dexterity", "agility"]
    assert len(found.notes) == 3


def test_a_list_of_actors_and_a_compendium():
    actors = [actor(), actor() | {"name": "Remero"}]
    for text in (json.dumps(actors), "\n".join(map(json.dumps, actors))):
        for data in (text, text.encode("utf-16"), f"```json\n{text}\n```"):
            assert [f.name for f in read_fighters("anima", data)] == ["Barquera", "Remero"]


@pytest.mark.parametrize(
    ("rules", "text", "cause"),
    [
        ("adnd", json.dumps(actor()), "Anima"),
        ("anima", json.dumps(actor())[:-30], "cut short"),
        ("anima", json.dumps(armour(3)), "no fighter"),
        ("anima", '{"name": "Elf", "type": "npc", "system": {"hp": 3}, "items": []}', "not from"),
    ],
)
def test_other_json_is_refused(rules, text, cause):
    with pytest.raises(ClinchError, match=cause):
        read_fighters(rules, text)


def changed(path, value):
    """An actor with the node at this path replaced."""
    document = node = actor()
    *parents, last = f"system.{path}".split(".")
    for key in parents:
        node = node.setdefault(key, {})
    node[last] = value
    return document


PHR = "characteristics.secondaries.resistances.physical"
LIFE = "characteristics.secondaries.lifePoints"


@pytest.mark.parametrize(
    ("path", "stored", "field", "value", "note"),
    [
        (PHR, box(0, final=55), "phr", 55, None),
        (PHR, box(0), "phr", None, None),
        (PHR, box(0, final="x"), "phr", None, "Physical Resistance is given as “x”"),
        ("combat.attack", box("x"), "attack", None, "Attack is given as “x”"),
        ("combat.attack", box(100, "x"), "attack", 100, "Attack is given as “x”"),
        ("combat.attack", {"final": "x"}, "attack", None, "Attack is given as “x”"),
        ("combat.attack", box("", 10, final=70), "attack", 10, None),
        ("combat.attack", None, "attack", None, None),
        (LIFE, {"value": 1, "max": 140}, "life_points", 1, "1 of 140 Life Points; 1 is used"),
        (LIFE, {"value": -5, "max": 140}, "life_points", 140, "140 is used"),
        (LIFE, {"max": 140}, "life_points", 140, None),
        (LIFE, {"value": 90}, "life_points", 90, None),
        (LIFE, {"value": "x", "max": 140}, "life_points", 140, "Life Points is given as “x”"),
        (LIFE, {"value": 90, "max": "x"}, "life_points", 90, "Life Points is given as “x”"),
        ("general.modifiers.allActions", box("x"), "attack", 100, "An action modifier is"),
    ],
)
def test_a_box(path, stored, field, value, note):
    found = read(changed(path, stored))
    assert found.fields.get(field) == value
    assert [note in text for text in found.notes] == ([True] if note else [])


@pytest.mark.parametrize(
    ("worn", "impact_at", "note"),
    [
        (armour(3, worn="true"), 3, None),
        (armour(None), 0, None),
        (armour(3, quality=4), 3, None),
        (armour(3, quality=5), 4, None),
        (armour(1, quality=-10), 0, None),
        (armour("x"), 0, "The Impact AT of “Coat” is given as “x”"),
        (armour(3, quality="x"), 3, "An armour's quality is given as “x”"),
    ],
)
def test_one_piece_of_armour(worn, impact_at, note):
    found = read(actor(items=[worn]))
    assert found.fields["impact_at"] == impact_at
    assert [note in text for text in found.notes] == ([True] if note else [])


def test_the_copies_under_combat_count_only_where_there_are_no_items():
    document = changed("combat.armors", [armour(3)])
    assert read(document).fields["impact_at"] == 0
    del document["items"]
    assert read(document).fields["impact_at"] == 3


def test_only_the_first_weapon_is_named():
    held = [{"name": n, "type": "weapon", "system": {"equipped": True}} for n in ("Hacha", "Daga")]
    (note,) = read(actor(items=held)).notes
    assert "“Hacha”" in note


def test_an_actor_of_another_system_is_known_by_its_token_too():
    with pytest.raises(ClinchError, match="not from"):
        read({"name": "Elf", "type": "npc", "system": {"hp": 3}, "prototypeToken": {}})


@pytest.mark.parametrize("name", [None, 7])
def test_a_name_that_is_not_text_counts_as_none(name):
    assert read(actor() | {"name": name}).name == read(actor() | {"name": ""}).name
