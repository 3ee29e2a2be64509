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


def nine():
    """Four against five, in four holds, with turn order on. It is Mirel's turn."""
    fight = Encounter.new("adnd")
    party = {"Garrick": 42, "Mirel": 14, "Odo": 30, "Pip": 19}
    foes = {"Owlbear": 30, "Cultist 3": 13, "Cultist 4": 13, "Constrictor": 31, "Cultist 2": 13}
    for name, hp in (party | foes).items():
        fight.add(name, **{**ADND, "hp": hp}, thac0=17, strength=12, weapon="dagger")
        fight.set_side(name, "party" if name in party else "foes")
    fight.set_hold("Owlbear", "Garrick", "lock")
    fight.set_hold("Cultist 3", "Mirel", "secure")
    fight.set_hold("Cultist 4", "Mirel", "basic")
    fight.set_hold("Constrictor", "Odo", "lock")
    fight.set_damage("Garrick", 8)
    fight.set_damage("Cultist 2", 13)
    for name in party:
        fight.add_effect(name, "Bless", 1, "attacks", 6)
    order = ("Garrick", "Owlbear", "Cultist 3", "Mirel", "Cultist 4", "Odo", "Constrictor", "Pip")
    for total, name in enumerate(order, 1):
        fight.set_initiative(name, total)
    for _ in range(3):
        fight.next_turn()
    return fight


def counterattack():
    """Kael's Dodge has just beaten the guard's attack by 60."""
    fight = anima(names=("Ada", "Kael", "Guard"))
    fight.set_side("Kael", "party")
    fight.play("Guard", "attack", "Kael")
    fight.answer_total(125)
    if fight.prompt.kind == "choice":
        fight.answer("dodge")
    fight.answer_total(185)
    return fight


def goblins(count=5, holding=5):
    fight = adnd(names=("Knight", *(f"Goblin {n}" for n in range(1, count + 1))))
    for goblin in fight.names[1:][:holding]:
        fight.set_hold(goblin, "Knight", "basic")
    return fight


def horde():
    """At the limits: twenty a side, and 200 holds."""
    fight = adnd(names=tuple(f"{kind} {n}" for kind in ("Guard", "Orc") for n in range(1, 21)))
    guards, orcs = fight.names[:20], fight.names[20:]
    for index, guard in enumerate(guards):
        fight.set_side(guard, "party")
        for step in range(10):
            fight.set_hold(orcs[(index + step) % 20], guard, "basic")
    return fight
