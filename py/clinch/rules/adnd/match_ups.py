"""Standard match-ups. Between them they use every number. The figures are Clinch's own."""

from dataclasses import replace

from clinch.engine.authoring import Hold
from clinch.engine.authoring.match_ups import Standard
from clinch.rules.adnd.plans import PLAYBOOK
from clinch.rules.adnd.position import BASIC, LOCK, PIN

_FIGHTER = {"thac0": 17, "strength": 17, "dexterity": 12, "armour": "leather"}
_SWORDSMAN = {"thac0": 19, "strength": 12, "armour": "scale", "weapon": "short sword"}
_BRAWLER = {"thac0": 19, "strength": 15}
_THIEF = {"thac0": 19, "strength": 11, "dexterity": 15, "armour": "leather", "weapon": "dagger"}
_OGRE = {"thac0": 17, "size": "L", "strength": 18, "strength_estimated": True, "armour": "hide"}

_SQUEEZE_ONCE = replace(
    PLAYBOOK.plan("hurt"),
    summary="squeezes once, then lets go",
    policy=lambda state, *_: ["release" if hold.marks else "squeeze" for hold in state.holds],
)

STANDARDS = (
    Standard(
        "Fighter against a swordsman",
        {"Fighter": _FIGHTER, "Swordsman": _SWORDSMAN},
        ("lock", "fight_back"),
        6,
    ),
    Standard(
        "Ogre squeezing a brawler",
        {"Ogre": _OGRE, "Brawler": {**_BRAWLER, "hp": 11}},
        ("hurt", "get_free"),
        4,
        (Hold("Ogre", "Brawler", LOCK),),
    ),
    Standard(
        "Fighter holding a brawler",
        {"Fighter": _FIGHTER, "Brawler": _BRAWLER},
        ("hold", "get_free"),
        2,
        (Hold("Fighter", "Brawler", BASIC),),
    ),
    Standard(
        "Fighter against an oiled wrestler",
        {"Fighter": _FIGHTER, "Wrestler": {**_BRAWLER, "oiled": True}},
        ("lock", "get_free"),
        6,
    ),
    Standard(
        "Pinning a thief with a dagger",
        {"Fighter": _FIGHTER, "Thief": _THIEF},
        ("pin", "wait"),
        4,
        (Hold("Fighter", "Thief", LOCK),),
    ),
    Standard(
        "Pinning a brawler",
        {"Fighter": _FIGHTER, "Brawler": _BRAWLER},
        ("pin", "wait"),
        4,
        (Hold("Fighter", "Brawler", LOCK),),
    ),
    Standard(
        "Resting after one hard squeeze",
        {"Strongman": {**_FIGHTER, "strength": "18/50"}, "Brawler": _BRAWLER},
        (_SQUEEZE_ONCE, "wait"),
        5,
        (Hold("Strongman", "Brawler", LOCK),),
    ),
    Standard(
        "Brawler under a pin",
        {"Brawler": _BRAWLER, "Fighter": _FIGHTER},
        ("get_free", "pin"),
        3,
        (Hold("Fighter", "Brawler", PIN),),
    ),
    Standard(
        "Stabbing a pinned guard",
        {"Thief": _THIEF, "Guard": {**_SWORDSMAN, "weapon": None, "hp": 5}, "Fighter": _FIGHTER},
        ("fight_back", "wait"),
        3,
        (Hold("Fighter", "Guard", PIN),),
    ),
)
