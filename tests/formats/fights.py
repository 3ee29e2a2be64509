"""Realistic fights, for the tests of links, saves and the store."""

from clinch import ClinchError, Encounter
from clinch.app.assumptions import as_known, fields_in_use
from clinch.engine.registry import rule_set
from tests.playing import roll_out

CAST = ("Brenna Ironhand", "Gruul the Unwashed", "Tomas de Vere", "Hobgoblin sergeant")
PARTY = ("Brenna Ironhand", "Tomas de Vere", "Sister Ilsabet", "Quillon Thistle")
FOES = ("Gruul the Unwashed", "Hobgoblin sergeant", "Marsh owlbear", "Captain Vashti", "Pike Oddny")


def _adnd_sheet(random):
    return {
        "thac0": random.randint(9, 19),
        "hp": random.randint(90, 160),
        "strength": random.choice([11, 14, 16, 17, "18/76", "18/00"]),
        "dexterity": random.randint(7, 18),
        "armour": random.choice(["leather", "chain", "scale", "hide", 4]),
        "weapon": random.choice(["dagger", "short sword", "club", "long sword", "2d4+1"]),
        "shield": random.randint(0, 2),
        "size": random.choice("SML"),
        "surprised": random.random() < 0.3,
        "oiled": random.random() < 0.3,
        "magic": random.randint(0, 3),
        "ac": random.randint(-2, 9),
        "weapon_bonus": random.randint(0, 3),
        "natural_attack": random.choice(["1d6+1", "2-8", "1d4"]),
        "hands": random.choice([2, 2, 4]),
        "two_handed": random.random() < 0.2,
        "strength_estimated": random.random() < 0.5,
        "initiative": random.randint(0, 9),
        "other_attacks": random.choice(["2 claws 1d6 seizes on 18, beak 2d6", "short bow"]),
        "hug": random.choice(["2d4", "1d6"]),
    }


def _anima_sheet(random):
    abilities = ("attack", "block", "dodge", "phr", "initiative", "style", "base_damage")
    scores = ("strength", "dexterity", "agility", "constitution", "trapping_strength")
    training = ["none", "half", "full"]
    return {
        **{ability: random.randint(45, 175) for ability in abilities},
        **{score: random.randint(5, 13) for score in scores},
        "life_points": random.randint(900, 2400),
        **{armour: random.randint(0, 6) for armour in ("impact_at", "cut_at", "thrust_at")},
        "damage_type": random.choice(["impact", "cut", "thrust"]),
        "weapon_damage": random.randint(30, 120),
        "fatigue": random.randint(5, 12),
        "weapon": random.choice(["none", "small", "medium", "large"]),
        "trap_training": random.choice(training),
        "take_down_training": random.choice(training),
        "body": random.choice(["small", "medium", "large"]),
        "four_legged": random.random() < 0.3,
        "damage_resistance": random.random() < 0.1,
    }


def _numbers(random, low, high, fields):
    return {field: random.randint(low, high) for field in fields.split()}


def _toggles(random, fields):
    return {field: random.random() < 0.3 for field in fields.split()}


def _d20_sheet(random):
    return {
        **_numbers(random, 8, 22, "strength dexterity"),
        "initiative": random.randint(-1, 7),
        "ac": random.randint(14, 22),
        "hp": random.randint(190, 260),
        "size": random.choice("SMML"),
        "weapon": random.choice(["unarmed", "natural", "light", "one_handed"]),
        "damage": random.choice(["1d8+4", "1d6+2", "2d6+7"]),
        "other_attacks": random.choice(["2 claws +8 1d6+4", "longbow +6 1d8"]),
        "grab": random.random() < 0.3,
        "grab_size": random.choice("ML"),
        "grapple_immune": False,
    }


def _third_edition_sheet(random):
    """What Pathfinder and 3.5 have in common."""
    return {
        **_d20_sheet(random),
        **_numbers(random, 0, 12, "escape_artist concentration rake_attack"),
        **_numbers(random, 10, 14, "constitution flat_ac gut_ac"),
        **_toggles(random, "improved_grapple improved_unarmed precise_shot"),
        **{field: random.choice(["1d4+2", "2d6+4"]) for field in ("constrict", "rake", "swallow")},
        "attack": random.choice(["+11/+6", "+8/+8", "+5"]),
        "critical": random.choice(["19-20/x2", "20/x3"]),
        "swallow_size": random.choice("SM"),
        "lifeless": False,
        "gut_hp": random.randint(5, 25),
    }


def _pf1_sheet(random):
    return {
        **_third_edition_sheet(random),
        **_numbers(random, 2, 14, "cmb grapple_cmb fortitude"),
        **_numbers(random, 14, 26, "cmd grapple_cmd"),
        **_toggles(random, "hands_full greater_grapple finesse dex_cmb"),
    }


def _dnd35_sheet(random):
    return {
        **_third_edition_sheet(random),
        **_numbers(random, 2, 14, "bab grapple_bonus use_rope"),
        **_toggles(random, "combat_reflexes improved_precise_shot"),
        "touch_ac": random.randint(9, 14),
    }


def _dnd5e_sheet(random):
    return {
        **_d20_sheet(random),
        **_numbers(random, 0, 9, "athletics acrobatics str_save dex_save attack"),
        **_numbers(random, 11, 17, "grapple_dc escape_dc save_dc"),
        **_numbers(random, 1, 3, "attacks free_hands"),
        **_toggles(random, "grappler restrains"),
        "proficiency": random.randint(2, 5),
    }


SHEETS = {
    "adnd": _adnd_sheet,
    "anima": _anima_sheet,
    "pf1": _pf1_sheet,
    "dnd5e": _dnd5e_sheet,
    "dnd35": _dnd35_sheet,
}
"""Each fills in every field."""

RULINGS = {
    "adnd": {"opposed_strength": "roll_under", "both_hit": "lowest_die", "death_at": "zero"},
    "anima": {
        "ten_counts_twelve": True,
        "gap_doubles": True,
        "four_legged_defends": True,
        "take_down_weapon": "small",
        "bonus_from": "above_200",
        "death_at": "minus_five_con",
    },
    "pf1": {"pinned_dex": "stacked", "pin_escape": "grappled", "grab_damage": "twice"},
    "dnd5e": {"edition": "2014", "escape_from": "all", "incapacitated_target": "roll"},
    "dnd35": {"grapple_check": "attack_roll", "pinned_ac": "text", "letting_go": "holder"},
}
_LEVELS = {
    "adnd": ("lock", "basic", "secure"),
    "anima": ("mostly", "partial", "fully"),
    "pf1": ("pinned", "grappled", "grappled"),
    "dnd5e": ("pinned", "grappled", "restrained"),
    "dnd35": ("pinned", "grappled", "grappled"),
}


def _gathered(game, random, names):
    fight = Encounter.new(game, **RULINGS[game])
    for name in names:
        fight.add(name, **SHEETS[game](random))
    return fight


def crowded(game, random, names=CAST):
    """Four fighters set up in the middle of three holds, with a prompt open."""
    fight = _gathered(game, random, names)
    one, two, three, four = names
    pairs = ((one, two), (three, one), (four, three))
    for pair, level in zip(pairs, _LEVELS[game], strict=True):
        fight.set_hold(*pair, level, rounds=random.randint(1, 4))
    fight.set_damage(two, random.randint(5, 40))
    if game == "anima":
        fight.set_condition(two, "strangled", True)
    fight.play(two, "wrestle" if game == "adnd" else "escape", None if game == "dnd35" else one)
    fight.roll_for_me(random)
    if not fight.prompt:  # one die settled it
        fight.undo()
    return fight


def _attack_list(game, random):
    """One to three attacks, seldom the same twice."""
    names = random.sample(["2 claws", "bite", "tail", "4 tentacles", "slam", "horns", "sting"], 3)
    bonus = "" if game == "adnd" else f" +{random.randint(2, 14)}"
    return ", ".join(
        f"{name}{bonus} {random.randint(1, 3)}d{random.choice([4, 6, 8])}+{random.randint(1, 7)}"
        + random.choice(["", "", " seizes"])
        for name in names[: random.randint(1, 3)]
    )


def filled_in(game, random):
    """Nine fighters who each have their own name and their own figure in every field."""
    fight = Encounter.new(game, **RULINGS[game])
    for name in PARTY + FOES:
        sheet = SHEETS[game](random)
        if "other_attacks" in sheet:
            sheet["other_attacks"] = _attack_list(game, random)
        fight.add(name, **sheet)
    return fight


def ready_made(game, random):
    """A party with health and the fields that moves ask for, against five ready-made foes."""
    rules, fight = rule_set(game), Encounter.new(game)
    typed = {*fields_in_use(rules), "hp", "life_points"}
    for name in PARTY:
        sheet = SHEETS[game](random)
        fight.add(name, **{field: sheet[field] for field in sheet if field in typed})
    for kind, copies in zip(random.sample(list(rules.opponents), 2), (3, 2), strict=True):
        for number in range(1, copies + 1):
            fight.add(f"{kind} {number}", **as_known(rules, rules.opponents[kind]))
    return fight


def assumed(game, _random):
    """Nine fighters of whom only the names are given."""
    fight = Encounter.new(game)
    for name in PARTY + FOES:
        fight.add(name)
    return fight


def melee(game, random, cast=filled_in):
    """Four against five in four holds, with turn order, wounds, seven effects and a prompt open."""
    fight, rules = cast(game, random), rule_set(game)
    party, foes = fight.names[:4], fight.names[4:]
    blessing = rules.ready_effects[0]
    for name in party:
        fight.set_side(name, "party")
        fight.add_effect(name, *blessing)
    for label in ("Ghoul fever", "Waist-deep in mud", "Potion of might"):
        scope, value = random.choice(list(rules.scopes)), random.choice([-2, -1, 2, 4])
        fight.add_effect(random.choice(fight.names), label, value, scope, random.randint(2, 9))
    pairs = [(party[0], foes[0]), (foes[1], party[1]), (party[2], foes[2]), (foes[3], party[3])]
    for pair, level in zip(pairs, (*_LEVELS[game], _LEVELS[game][1]), strict=True):
        fight.set_hold(*pair, level, rounds=random.randint(1, 4))
    for name in random.sample(fight.names, 5):
        fight.hurt(name, random.randint(1, 3) if cast is not filled_in else random.randint(5, 40))
    fight.roll_initiative()
    roll_out(fight, random)
    for _ in range(4):
        fight.next_turn()
    escape = "wrestle" if game == "adnd" else "escape"
    fight.play(party[1], escape, None if game == "dnd35" else foes[1])
    while fight.prompt.kind != "dice":
        fight.answer(fight.prompt.default)
    return fight


def duel(game, random):
    """Two fighters and 20 steps, nearly all of them moves with dice."""
    return brawl(_gathered(game, random, CAST[:2]), random, 20)


def brawl(fight, random, steps):
    roll_out(fight, random)
    for step in range(1, steps + 1):
        offers = [
            (name, offer)
            for name in fight.names
            for offer in fight.moves(name)
            if offer.legal and offer.move not in {"release", "loosen", "stop_strangling"}
        ]
        if step % 7 == 0 or not offers:
            fight.next_round()
        else:
            name, offer = random.choice(offers)
            toggles = {"damage", "grandstand"} & set(offer.options)
            options = {option: True for option in sorted(toggles) if random.random() < 0.4}
            fight.play(name, offer.move, offer.target, **options)
        roll_out(fight, random)
    return fight


def refusal(read, data):
    """The message with which a reader refuses."""
    try:
        read(data)
    except ClinchError as error:
        return str(error)
    raise AssertionError(f"It was not refused: {data!r:.200}")
