"""Fights to start from. Every number is given, so that no move asks for one."""

from clinch import Encounter

ADND = {"dexterity": 10, "armour": "leather", "shield": 0, "size": "M", "hp": 30}
ANIMA = {
    "attack": 120,
    "block": 90,
    "dodge": 100,
    "initiative": 60,
    "style": 40,
    "dexterity": 6,
    "agility": 6,
    "constitution": 6,
    "phr": 50,
    "impact_at": 0,
    "life_points": 200,
    "weapon": "none",
    "base_damage": 20,
}


def adnd(level=None, rounds=0, names=("Brenna", "Orc")):
    """Brenna hits AC 10 at 7, and adds 1 for Strength 17."""
    fight = Encounter.new("adnd")
    fight.add(names[0], **ADND, thac0=17, strength=17, weapon=None)
    for name in names[1:]:
        weapon = None if level else "short sword"
        fight.add(name, **ADND, thac0=19, strength=10, weapon=weapon)
    if level:
        fight.set_hold(*names[:2], level, rounds)
    return fight


def anima(level=None, names=("Kael", "Guard")):
    """Kael has Strength 10; everyone else has 6."""
    fight = Encounter.new("anima")
    for name in names:
        fight.add(name, **ANIMA, strength=10 if name == names[0] else 6)
    if level:
        fight.set_hold(*names[:2], level)
    return fight


def long_names(count):
    """Of the greatest length, alternately with and without a place to break."""
    stems = ("Aldebrand the Unready of Wolfenbuttel M", "W" * 39)
    return tuple(f"{stems[index % 2]}{index}" for index in range(count))


def pile(fight, level):
    """Everyone but the last piles on the second fighter."""
    for name in fight.names[2:-1]:
        fight.set_hold(name, fight.names[1], level)
    return fight
