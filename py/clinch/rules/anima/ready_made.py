"""Ready-made fighters. The figures are Clinch's own."""

from clinch.engine.authoring import Fields, Hold, Sample
from clinch.rules.anima.tables import MOSTLY


def _fighter(combat: tuple[int, ...], scores: tuple[int, ...], **more: object) -> Fields:
    abilities = zip(("attack", "block", "dodge", "initiative"), combat, strict=True)
    characteristics = zip(("strength", "dexterity", "agility", "constitution"), scores, strict=True)
    return {**dict(abilities), **dict(characteristics), **more}


STARTERS: tuple[Fields, Fields] = (
    _fighter((140, 90, 120, 70), (10, 8, 8, 8), phr=50, style=60),
    _fighter((80, 70, 50, 45), (6, 6, 6, 6), phr=35, impact_at=1),
)

OPPONENTS: dict[str, Fields] = {
    "Thug": _fighter((60, 40, 50, 40), (7, 5, 5, 6), life_points=95, phr=30),
    "Soldier": _fighter(
        (90, 85, 40, 40), (7, 7, 6, 7),
        life_points=120, phr=40, impact_at=2, weapon="medium", base_damage=55,
    ),
    "Wrestler": _fighter(
        (130, 80, 115, 65), (10, 8, 7, 9),
        life_points=170, phr=55, style=70, trap_training="half", take_down_training="half",
    ),
    "Slaver": _fighter(
        (105, 50, 95, 55), (6, 9, 8, 6),
        life_points=110, phr=40, weapon="medium", trapping_strength=8, base_damage=40,
    ),
    "War hound": _fighter(
        (70, 0, 60, 70), (6, 6, 8, 6),
        life_points=70, phr=30, base_damage=35, four_legged=True, body="small",
    ),
    "Town guard": _fighter(
        (75, 70, 45, 45), (6, 6, 6, 6),
        life_points=105, phr=35, impact_at=1, cut_at=3, thrust_at=2,
        weapon="medium", weapon_damage=45, damage_type="thrust",
    ),
    "Bear": _fighter(
        (95, 0, 55, 45), (11, 5, 6, 10),
        life_points=230, phr=55, impact_at=2, cut_at=1, thrust_at=1, base_damage=65,
        four_legged=True, body="large",
    ),
    "Stone giant": _fighter(
        (130, 0, 0, 20), (13, 5, 4, 13),
        life_points=1200, phr=80, impact_at=5, base_damage=90, damage_resistance=True, body="large",
    ),
}  # fmt: skip

SAMPLE = Sample(
    "Ambush on the quay",
    {
        "Kael": {**STARTERS[0], "life_points": 160},
        "Thug": OPPONENTS["Thug"],
        "Soldier": OPPONENTS["Soldier"],
        "War hound": OPPONENTS["War hound"],
    },
    (Hold("Kael", "Thug", MOSTLY),),
)
