"""Realistic fights, for the tests of links, saves and the store."""

from clinch import ClinchError, Encounter
from tests.playing import roll_out

CAST = ("Brenna Ironhand", "Gruul the Unwashed", "Tomas de Vere", "Hobgoblin sergeant")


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


SHEETS = {"adnd": _adnd_sheet, "anima": _anima_sheet}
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
}
_LEVELS = {"adnd": ("lock", "basic", "secure"), "anima": ("mostly", "partial", "fully")}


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
    fight.play(two, "wrestle" if game == "adnd" else "escape", one)
    fight.roll_for_me(random)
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
