"""Ready-made fighters. The figures are Clinch's own."""

from clinch.engine.authoring import Fields, Hold, Sample
from clinch.rules.d20.ready_made import creature

_WRESTLER: Fields = {"bab": 3, "strength": 16, "dexterity": 14, "ac": 16, "improved_grapple": True}
_CUTTHROAT: Fields = {
    "bab": 2, "strength": 14, "dexterity": 13, "ac": 14,
    "weapon": "light", "attack": "+4", "damage": "1d6+2", "critical": "19-20/x2",
}  # fmt: skip

STARTERS: tuple[Fields, Fields] = (_WRESTLER, _CUTTHROAT)

OPPONENTS: dict[str, Fields] = {
    "Cutthroat": {**_CUTTHROAT, "hp": 14},
    "Toll keeper": creature(
        "M", (15, 10, 13), bab=3, ac=17, hp=23,
        weapon="one_handed", attack="+6", damage="1d8+2", critical="19-20/x2",
    ),
    "Roof runner": creature(
        "S", (9, 17, 11), bab=2, ac=16, hp=13, escape_artist=9,
        weapon="light", attack="+6", damage="1d4-1", critical="19-20/x2",
    ),
    "Back-street conjurer": creature("M", (9, 12, 12), bab=2, ac=11, hp=17, concentration=9),
    "Fairground wrestler": creature(
        "M", (18, 14, 15), bab=7, ac=15, hp=57, use_rope=5, improved_grapple=True,
    ),
    "Reed strangler": creature(
        "L", (19, 13, 14), bab=3, ac=14, hp=31,
        weapon="natural", attack="+6", damage="1d4+6", grab=True, constrict="1d6+4",
    ),
    "Scree stalker": creature(
        "L", (19, 16, 14), bab=4, ac=16, hp=37,
        weapon="natural", attack="+7/+7", damage="1d6+4", grab=True, rake="1d4+2",
    ),
    "Sinkhole maw": creature(
        "H", (24, 8, 19), bab=6, ac=17, hp=74, weapon="natural", attack="+11", damage="2d6+10",
        grab=True, swallow="2d4+3", gut_ac=15, gut_hp=15,
    ),
}  # fmt: skip

SAMPLE = Sample(
    "Ambush in the reeds",
    {
        "Maren": {**_WRESTLER, "hp": 32, "constitution": 14},
        "Reed strangler": OPPONENTS["Reed strangler"],
        "Tobin": {**OPPONENTS["Roof runner"], "hp": 18},
        "Cutthroat": OPPONENTS["Cutthroat"],
    },
    (Hold("Reed strangler", "Maren", "grappled", rounds=1),),
    party=("Tobin",),
)
