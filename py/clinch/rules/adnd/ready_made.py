"""Ready-made fighters. The figures are Clinch's own."""

from clinch.engine.authoring import Fields, Hold, Sample
from clinch.rules.adnd.position import BASIC, LOCK

STARTERS: tuple[Fields, Fields] = (
    {"thac0": 17, "strength": 17, "dexterity": 12, "armour": "leather"},
    {"thac0": 19, "strength": 12, "armour": "scale", "weapon": "short sword"},
)


def _monster(thac0: int, hp: int, size: str, strength: int, **more: object) -> Fields:
    guess = {"strength": strength, "strength_estimated": True}
    return {"thac0": thac0, "hp": hp, "size": size, **guess, **more}


OPPONENTS: dict[str, Fields] = {
    "Goblin": _monster(20, 4, "S", 7, armour="leather", weapon="knife"),
    "Orc": _monster(19, 6, "M", 12, armour="scale", weapon="short sword"),
    "Brawler": {"thac0": 19, "hp": 11, "strength": 15},
    "Town guard": {"thac0": 20, "hp": 7, "strength": 13, "armour": "chain", "weapon": "club"},
    "Wolf": _monster(19, 12, "S", 9, ac=7, natural_attack="1d4+1"),
    "Ogre": _monster(17, 22, "L", 18, armour="hide"),
    "Great snake": _monster(15, 28, "L", 19, ac=6, natural_attack="1d4"),
    "Cultist": {"thac0": 20, "hp": 6, "strength": 12, "armour": "padded", "weapon": "dagger"},
    "Owlbear": _monster(
        15, 31, "L", 19, ac=6, other_attacks="2 claws 1d6 seizes on 18, beak 1d10", hug="2d6"
    ),
    "Constrictor": _monster(17, 18, "M", 17, ac=7, other_attacks="bite 1d3 seizes", hug="1d4+1"),
}

SAMPLE = Sample(
    "Brawl at the toll bridge",
    {
        "Brenna": {"thac0": 17, "strength": 17, "dexterity": 12, "armour": "leather", "hp": 26},
        "Ogre": OPPONENTS["Ogre"],
        "Tomas": {"thac0": 19, "dexterity": 16, "armour": "leather", "weapon": "dagger", "hp": 13},
        "Goblin": OPPONENTS["Goblin"],
    },
    (Hold("Ogre", "Brenna", LOCK, rounds=1), Hold("Goblin", "Brenna", BASIC)),
    party=("Tomas",),
)
