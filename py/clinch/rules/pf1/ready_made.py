"""Ready-made fighters. The figures are Clinch's own."""

from clinch.engine.authoring import Fields, Hold, Sample
from clinch.rules.d20.ready_made import creature

_WRESTLER: Fields = {
    "cmb": 6, "cmd": 18, "ac": 16, "strength": 16, "dexterity": 14,
    "improved_grapple": True, "improved_unarmed": True,
}  # fmt: skip
_BANDIT: Fields = {
    "cmb": 3, "cmd": 15, "ac": 15, "strength": 13, "dexterity": 14,
    "weapon": "light", "attack": "+3", "damage": "1d6+1", "critical": "19-20/x2",
}  # fmt: skip

STARTERS: tuple[Fields, Fields] = (_WRESTLER, _BANDIT)

OPPONENTS: dict[str, Fields] = {
    "Bandit": {**_BANDIT, "hp": 15, "fortitude": 3},
    "Gate warden": creature(
        "M", (15, 10, 13), cmb=5, cmd=15, ac=17, hp=24, fortitude=4,
        weapon="one_handed", attack="+6", damage="1d8+2", critical="19-20/x2",
    ),
    "Sneak thief": creature(
        "S", (9, 17, 11), cmb=0, cmd=13, ac=16, hp=14, fortitude=1, escape_artist=9,
        weapon="light", attack="+6", damage="1d4-1", critical="19-20/x2", finesse=True,
    ),
    "Hedge wizard": creature(
        "M", (9, 12, 12), cmb=1, cmd=12, ac=11, hp=21, fortitude=2, concentration=9,
    ),
    "Pit champion": creature(
        "M", (19, 14, 15), cmb=11, cmd=23, ac=17, hp=61, fortitude=7,
        attack="+11/+6", damage="1d3+4",
        improved_grapple=True, greater_grapple=True, improved_unarmed=True,
    ),
    "Fen coiler": creature(
        "L", (19, 13, 14), cmb=8, cmd=19, ac=14, hp=33, fortitude=6,
        weapon="natural", attack="+6", damage="1d6+6", grab=True, constrict="1d6+4",
    ),
    "Crag prowler": creature(
        "M", (17, 16, 14), cmb=6, cmd=19, ac=16, hp=27, fortitude=6,
        weapon="natural", attack="+6", damage="1d6+3", grab=True, rake="1d4+3",
    ),
    "Mire gulper": creature(
        "H", (24, 8, 19), cmb=15, cmd=24, ac=17, hp=76, fortitude=10,
        weapon="natural", attack="+11", damage="2d6+10", grab=True, swallow="2d4+3", gut_ac=15,
    ),
}  # fmt: skip

SAMPLE = Sample(
    "Coils at the ford",
    {
        "Isolde": {**_WRESTLER, "hp": 38, "constitution": 14, "fortitude": 5},
        "Fen coiler": OPPONENTS["Fen coiler"],
        "Wick": {**OPPONENTS["Sneak thief"], "hp": 19},
        "Bandit": OPPONENTS["Bandit"],
    },
    (Hold("Fen coiler", "Isolde", "grappled", rounds=1),),
    party=("Wick",),
)
