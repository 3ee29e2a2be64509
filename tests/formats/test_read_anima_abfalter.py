"""Anima actors from abfalter, a system for Foundry VTT. The figures are invented."""

from tests.formats.anima_actors import item, noted, read


def abfalter(*items, **changes):
    scores = {"Strength": 8, "Dexterity": 10, "Agility": 6, "Constitution": 9, "Power": 7}
    system = {
        "stats": {name: {"base": n - 1, "spec": 1, "temp": 0} for name, n in scores.items()},
        "combatValues": {
            "attack": {"base": 70, "special": 5},
            "block": {"base": 60, "temp": -10},
            "dodge": {"base": 0},
        },
        "secondaryFields": {"social": {"style": {"base": 20, "nat": 1, "temp": 0}}},
        "resistances": {"Physical": {"mod": 10}},
        "armor": {"wearArmor": {"base": 15}},
        "info": {"size": 17},
        "lifepoints": {"multiple": 2},
        "lp": {"value": 183, "max": 0},
        "fatigue": {"value": 9, "max": 0},
        "fistDamage": {"base": 10, "mult": 1, "multOption": "str", "multOption2": "none"},
        **changes,
    }
    gains = {"levels": 3, "lp": 15, "initiative": 5, "attack": 5, "block": 20, "weararmor": 5}
    career = item("class", "Ferrywoman", main=gains, secondary={"style": 5})
    return {"name": "Ysolde", "type": "character", "system": system, "items": [career, *items]}


def test_an_abfalter_actor():
    found = read(abfalter())
    assert found.fields == {
        "strength": 8,
        "dexterity": 10,
        "agility": 6,
        "constitution": 9,
        "attack": 70 + 5 + 15 + 15,
        "block": 60 - 10 + 15 + 50,  # A class gives 50 at most.
        "dodge": 5,
        "initiative": 20 + 20 + 15 + 5 + 15,
        "style": 20 + 2 * 5 + 15,
        "phr": 40 + 10 + 10,
        "life_points": 120 + 2 * 9 + 45,
        "fatigue": 9,
        "cut_at": 0,
        "impact_at": 0,
        "thrust_at": 0,
    }
    assert found.notes == found.missing == []
    assert found.sources.keys() == found.fields.keys()
    assert found.sources["attack"] == "Attack: base 70 + Dex 15 + class 15 + special 5"


def test_abfalter_arms_and_armour():
    plate = item("armor", "Plate", AT={"cut": 5, "imp": 4, "thr": 5}, requirement=60, natPenalty=20)
    coat = item("armor", "Coat", AT={"cut": 2, "imp": 0, "thr": 1}, quality=5, type="armor")
    helm = item("armor", "Helm", AT={"cut": 9, "imp": 9, "thr": 9}, type="helmet")
    how = {"melee": {"dmgMod": "str"}, "properties": {"twoHanded": {"bool": True}}}
    axe = item("weapon", "Halberd", baseDmg=60, speed=-15, quality=5, primDmgT="CUT", **how)
    found = read(abfalter(plate, coat, helm, axe))
    # Wear Armour is 40, which is 20 short. The plate and the second layer each cost 20.
    expected = {"attack": 85, "initiative": 35, "cut_at": 6, "impact_at": 4, "thrust_at": 6}
    assert found.fields.items() >= (expected | {"weapon_damage": 90, "damage_type": "cut"}).items()
    assert found.armed == {"weapon": "large", "attack": 90, "block": 100, "initiative": 5}


def test_an_abfalter_monster():
    bought = {key: {"base": 15, "additional": 7} for key in ("str", "dex", "agi", "con", "pow")}
    found = read(
        abfalter(
            toggles={"monsterChar": True, "dmgRes": True},
            monsterChar=bought,
            monsterStats={"hpDp": 100},
            info={"size": 26},
            lp={"value": 0},
            aamField={"base": -20},
        )
    )
    # Each characteristic is 23, whose modifier of 55 still counts.
    expected = {"strength": 20, "attack": 125, "initiative": 135, "damage_resistance": True}
    assert found.fields.items() >= (expected | {"life_points": 305 + 1450}).items()
    assert noted(found, "9 of 23 fatigue")


def test_an_older_abfalter_actor():
    found = read(abfalter(combatValues=None, combatstats={"atkbase": 50, "atktemp": 10}, aam=-5))
    assert found.fields["attack"] == 85
    assert noted(found, "older abfalter")
