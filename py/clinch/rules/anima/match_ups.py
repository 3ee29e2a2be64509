"""Standard match-ups. Between them they use every number. The figures are Clinch's own."""

from dataclasses import replace

from clinch.engine.authoring import Fields, Hold
from clinch.engine.authoring.match_ups import Standard
from clinch.engine.authoring.plans import DOWN, Candidate
from clinch.rules.anima.plans import PLAYBOOK
from clinch.rules.anima.ready_made import OPPONENTS, STARTERS
from clinch.rules.anima.tables import FULLY, MOSTLY, PARTIAL


def _on_paper(name: str) -> Fields:
    return {**OPPONENTS[name], "life_points": None}


_MONK, _SOLDIER, _THUG = STARTERS[0], _on_paper("Soldier"), _on_paper("Thug")

# No plan that the forecast offers makes these choices.
_CHOKE_OUT = replace(PLAYBOOK.plan("strangle"), goal=DOWN)
_SHOW_OFF = replace(
    PLAYBOOK.plan("hurt"),
    summary="crushes while doing something else, and grandstands",
    policy=lambda *_: [
        Candidate("crush", {"while_acting": True, "grandstand": grandstand})
        for grandstand in (True, False)
    ],
)
_TACKLE = replace(
    PLAYBOOK.plan("take_down"), policy=lambda *_: [Candidate("take_down", {"damage": True})]
)
_SHIELD = replace(
    PLAYBOOK.plan("wait"), summary="meets every attack with a human shield", prefers=("shield",)
)

STANDARDS = (
    Standard(
        "Monk trapping a soldier", {"Monk": _MONK, "Soldier": _SOLDIER}, ("trap", "fight_back"), 3
    ),
    Standard(
        "Monk strangling a thug",
        {"Monk": _MONK, "Thug": _THUG},
        (_CHOKE_OUT, "get_free"),
        6,
        (Hold("Monk", "Thug", PARTIAL),),
    ),
    Standard(
        "Showy wrestler crushing a thug",
        {"Wrestler": _on_paper("Wrestler"), "Thug": OPPONENTS["Thug"]},
        (_SHOW_OFF, "wait"),
        2,
        (Hold("Wrestler", "Thug", MOSTLY),),
    ),
    Standard(
        "War hound taking down a thug",
        {"Hound": _on_paper("War hound"), "Thug": _THUG},
        ("take_down", "wait"),
        2,
    ),
    Standard(
        "Soldier taking down a war hound",
        {"Soldier": _SOLDIER, "Hound": _on_paper("War hound")},
        ("take_down", "wait"),
        2,
    ),
    Standard(
        "Thug punching a held monk",
        {"Thug": _THUG, "Monk": _MONK},
        ("fight_back", "fight_back"),
        2,
        (Hold("Thug", "Monk", MOSTLY),),
    ),
    Standard(
        "Monk pummelling a helpless wrestler",
        {"Monk": _MONK, "Wrestler": _on_paper("Wrestler")},
        ("fight_back", "fight_back"),
        1,
        (Hold("Monk", "Wrestler", FULLY),),
    ),
    *(
        Standard(
            f"Monk punching a {level} immobilized soldier",
            {"Monk": _MONK, "Soldier": _SOLDIER},
            ("fight_back", "wait"),
            1,
            (Hold("Monk", "Soldier", level),),
        )
        for level in (MOSTLY, FULLY)
    ),
    Standard(
        "Tackling a monk with a human shield",
        # A forecast cannot follow damage to the shield, so the tackle does none.
        {"Wrestler": {**_on_paper("Wrestler"), "base_damage": 0}, "Monk": _MONK, "Thug": _THUG},
        (_TACKLE, _SHIELD),
        1,
        (Hold("Monk", "Thug", FULLY),),
        fixed={"shield_damage": "base"},
    ),
)
