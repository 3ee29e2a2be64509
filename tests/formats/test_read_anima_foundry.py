"""Anima actors from AnimaBeyondFoundry, a system for Foundry VTT."""

import json

import pytest

from clinch import ClinchError
from clinch.importing import read_fighters
from tests.formats.anima_actors import actor, armour, box, item, noted, read, weapon

FIELDS = {"attack": 100, "block": 95, "dodge": 0, "initiative": 60, "style": 15, "phr": 45}
FIELDS |= {"strength": 9, "dexterity": 8, "agility": 6, "constitution": 7, "life_points": 140}
FIELDS |= {"cut_at": 0, "thrust_at": 0}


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
    found = read(actor(score=lambda n: {"value": {9: "strong", 8: float("nan"), 6: 0}.get(n, n)}))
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
        (PHR, box(0), "phr", None, "needs a level"),
        (PHR, box(0, 10), "phr", None, "needs a level"),
        (PHR, box("x", final=55), "phr", 55, "Physical Resistance is given as “x”"),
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
    # Poor quality adds a requirement and a penalty, which this much Wear Armour covers.
    found = read(changed("combat.wearArmor", {"value": 20}) | {"items": [worn]})
    assert found.fields["impact_at"] == impact_at
    assert [note in text for text in found.notes] == ([True] if note else [])


def test_the_copies_under_combat_count_only_where_there_are_no_items():
    document = changed("combat.armors", [armour(3)])
    assert read(document).fields["impact_at"] == 0
    del document["items"]
    assert read(document).fields["impact_at"] == 3


def test_a_second_weapon_and_a_shield_are_left_out_with_notes():
    found = read(actor(items=[weapon("Rodela", isShield=True), weapon(), weapon("Daga")]))
    assert found.sources["weapon_damage"].startswith("Hacha")
    assert noted(found, "“Daga” is equipped, but")
    assert noted(found, "“Rodela” is equipped, but")


def test_an_actor_of_another_system_is_known_by_its_token_too():
    with pytest.raises(ClinchError, match="not from"):
        read({"name": "Elf", "type": "npc", "system": {"hp": 3}, "prototypeToken": {}})


@pytest.mark.parametrize("name", [None, 7])
def test_a_name_that_is_not_text_counts_as_none(name):
    assert read(actor() | {"name": name}).name == read(actor() | {"name": ""}).name


def levelled(*levels, presence=0, phr=None):
    document = changed(PHR, phr or box(0))
    rows = [{"type": "level", "system": {"level": level}} for level in levels]
    document["system"]["general"] = {"levels": rows, "presence": box(0, presence)}
    return document


@pytest.mark.parametrize(
    ("document", "phr"),
    [
        (levelled(), 25),
        (levelled(0), 25),
        (levelled(1), 35),
        (levelled(2, phr=box(0, 10, final=10)), 50),
        (levelled(2, 3, presence=10), 65),
        (levelled(3, phr=box(45)), 45),
    ],
)
def test_phr_comes_from_presence_and_constitution(document, phr):
    found = read(document)
    assert (found.fields["phr"], found.notes) == (phr, [])


def test_a_stored_phr_that_differs_is_named():
    found = read(levelled(2, phr=box(60)))
    assert found.fields["phr"] == 40
    assert noted(found, "stored as 60")


def test_characteristics_stop_at_20():
    found = read(levelled(1) | {"system": actor(score=lambda n: box(n, 12))["system"]})
    assert [found.fields[name] for name in ("strength", "dexterity", "agility")] == [20, 20, 18]
    assert found.notes == ["Strength comes to 21, and is capped at 20."]


def test_an_ability_follows_a_raised_characteristic():
    document = actor(score=lambda n: box(n, 3))
    document["system"]["combat"]["attack"] |= {
        "attribute": "dexterity",
        "computeCharacteristicMod": True,
    }
    assert read(document).fields["attack"] == 110  # Dexterity 8 gives +10, and 11 gives +20.


@pytest.mark.parametrize(
    ("modifiers", "options"),
    [
        ({}, {}),
        ({"allActions": box(-40), "allActionsPenalties": {"fatigue": box(-40)}}, {}),
        ({"allActions": box(-40)}, {"calculateFatigueModifier": {"value": True}}),
    ],
)
def test_tiredness_is_left_to_the_fight(modifiers, options):
    document = changed("characteristics.secondaries.fatigue", {"value": 2, "max": 7})
    document["system"] |= {"general": {"modifiers": modifiers}, "automationOptions": options}
    found = read(document)
    assert found.fields == FIELDS | {"impact_at": 0, "fatigue": 7}
    assert noted(found, "penalty of -40 is left out")
    assert noted(found, "fatigue spent to 5")


def test_pain_and_bonuses_reach_every_ability():
    penalties = {
        "pain": box(-40, -20) | {"multiplier": {"value": 0.5}},
        "withstandPainMitigation": {"value": 10},
        "supernatural": box(-10),
    }
    modifiers = {"allActionsPenalties": penalties, "allActions": box(-30) | {"bonus": box(5)}}
    fields = read(actor(general={"modifiers": modifiers})).fields
    assert (fields["attack"], fields["style"], fields["initiative"]) == (75, -10, 48)


@pytest.mark.parametrize(
    ("wear", "layers", "attack", "initiative"),
    [(90, 1, 100, 60), (60, 1, 100, 45), (20, 1, 70, 20), (100, 2, 100, -10)],
)
def test_armour_hinders_who_cannot_wear_it(wear, layers, attack, initiative):
    mail = item(
        "armor", "Malla", wearArmorRequirement=box(55), naturalPenalty=box(-30), quality=5
    )  # With its quality it needs 50, and costs 25.
    found = read(changed("combat.wearArmor", {"value": wear}) | {"items": [mail] * layers})
    assert (found.fields["attack"], found.fields["initiative"]) == (attack, initiative)
    assert noted(found, "Wear Armour") == (attack < 100)
    assert noted(found, "natural penalty") == (initiative < 60)


def test_a_weapon_each_at_and_the_sources():
    coat = item("armor", "Cota", cut=box(4), impact=box(2), thrust=box(1))
    found = read(actor(items=[weapon("Desarmado", damage=box(10)), weapon(quality=5), coat]))
    kept = {"cut_at": 4, "impact_at": 2, "thrust_at": 1, "weapon_damage": 65, "damage_type": "cut"}
    assert found.fields == FIELDS | kept
    assert found.armed == {"weapon": "large", "attack": 105, "block": 100, "initiative": 35}
    assert found.sources.keys() == {*found.fields, *(f"armed.{name}" for name in found.armed)}
    assert found.sources["block"] == "Block: base 85 + special 10"


@pytest.mark.parametrize(
    ("changes", "damage", "attack"),
    [
        ({"manageabilityType": "two_hands"}, 65, None),
        ({"manageabilityType": "one_or_two_hands", "oneOrTwoHanded": "two-handed"}, 65, None),
        ({"manageabilityType": "one_hand", "oneOrTwoHanded": "two-handed"}, 55, None),
        ({"sizeProportion": "enormous"}, 75, None),
        ({"hasOwnStr": True, "weaponStrength": box(12)}, 65, None),
        ({"knowledgeType": "similar", "strRequired": {"oneHand": box(10)}}, 55, 70),
        ({"isRanged": True, "shotType": "shot"}, None, None),
    ],
)
def test_how_a_weapon_is_held(changes, damage, attack):
    found = read(actor(items=[weapon(**changes)]))
    assert (found.fields.get("weapon_damage"), found.armed.get("attack")) == (damage, attack)
    assert noted(found, "damage of “Hacha” is left out") == (damage is None)


def test_a_trapping_weapon():
    whip = weapon("Látigo", special={"value": "Compleja, Presa (Fuerza 8)"})
    assert read(actor(items=[whip])).armed["trapping_strength"] == 8


@pytest.mark.parametrize(
    ("name", "base", "more"), [("Desarmado", 10, {}), ("Mordisco", 40, {"base_damage": 50})]
)
def test_bare_hands_and_jaws_are_no_weapon(name, base, more):
    found = read(actor(items=[weapon(name, damage=box(base))]))
    assert found.fields == FIELDS | {"impact_at": 0} | more
    assert (found.armed, found.notes) == ({}, [])


@pytest.mark.parametrize("disabled", [False, True])
def test_active_effects_are_said_to_be_left_out(disabled):
    effect = {"changes": [{"key": "system.combat.attack.final.value"}], "disabled": disabled}
    assert noted(read(actor() | {"effects": [effect]}), "active effects") != disabled


@pytest.mark.parametrize(
    ("system", "cause"), [("dnd5e", "from the system “dnd5e”"), ("abfalter", "no characteristics")]
)
def test_a_refusal_is_true_of_the_system(system, cause):
    document = {"type": "npc", "system": {"stats": {"Willpower": {"base": 3}}}, "items": []}
    with pytest.raises(ClinchError, match=cause):
        read(document | {"_stats": {"systemId": system}})
