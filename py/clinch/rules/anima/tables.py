"""The game's figures: penalties, the two damage tables, Style and the throw."""

from bisect import bisect_right
from functools import cache
from itertools import count
from typing import Literal, NamedTuple

PARTIAL, MOSTLY, FULLY = "partial", "mostly", "fully"
LEVELS = (PARTIAL, MOSTLY, FULLY)
IMMOBILIZED = {
    PARTIAL: "partially immobilized",
    MOSTLY: "mostly immobilized",
    FULLY: "fully immobilized",
}

Skill = Literal["attack", "block", "dodge", "initiative", "action"]
SKILLS: tuple[Skill, ...] = ("attack", "block", "dodge", "initiative", "action")
SKILL_TITLES = dict(
    zip(SKILLS, ("Attack", "Block", "Dodge", "Initiative", "Other action"), strict=True)
)


def _penalties(*figures: int) -> dict[Skill, int]:
    return dict(zip(SKILLS, figures, strict=True))


HOLD_PENALTIES = {
    PARTIAL: _penalties(-20, -20, -40, -20, -40),
    MOSTLY: _penalties(-80, -80, -80, -30, -60),
    FULLY: _penalties(-200, -200, -200, -100, -200),
}
"""As the source prints them. `Rulings.hold_penalty` gives those in force."""
KNOCKED_DOWN_PENALTIES = _penalties(-30, -30, -30, -10, -30)

REPEATED_DEFENCES = (0, -30, -50, -70, -90)
"""By the number of defences already rolled this round. The last figure stands for any more."""

FATIGUE_BONUS = 15
FATIGUE_A_ROUND = 2
FATIGUE_PENALTIES = (-120, -80, -40, -20, -10)
"""By the points left, once some are spent."""

STRENGTH_BONUSES = (-30, -20, -10, -5, 0, 5, 5, 10, 10, 15, 20, 20, 25, 25, 30, 35, 35, 40, 40, 45)

STYLE_DEGREES = (120, 140, 180, 240, 280, 320, 440)
"""Each one that is reached adds to the base damage."""

DamageTable = Literal["core_exxet", "first_edition"]


def percent(table: DamageTable, lead: int, armour: int) -> int:
    """The share of the base damage that a lead does."""
    tens = lead // 10
    if table == "core_exxet":
        return max(tens - 2 - armour, 0) * 10
    if tens < 3:
        return 0
    if tens == 3:
        return 10 if armour <= 1 else 0
    return max((3 if tens == 4 else tens) - armour, 0) * 10


@cache
def lead_for(table: DamageTable, wanted: int, armour: int) -> int:
    """The lowest lead that does this percentage or more."""
    return next(lead for lead in count(0, 10) if percent(table, lead, armour) >= wanted)


Body = Literal["small", "medium", "large"]
AREA_TARGETS: dict[Body, int] = {"small": 3, "medium": 4, "large": 5}

GRADES = (1, 2, 3, 4, 5)


class Flight(NamedTuple):
    metres: str
    grade: int

    def __str__(self) -> str:
        return f"{self.metres}: {self.grade}"


THROW_MARGINS = {1: "1", 2: "2", 3: "3–4", 5: "5–6", 7: "7–8", 9: "9+"}
THROW_STRENGTHS = {1: "up to 9", 10: "10–12", 13: "13–14", 15: "15–16", 17: "17–18", 19: "19–20"}
_METRES = (
    ("1–3", "5–10", "10–15", "15–30", "30+", "50+"),
    ("2–4", "7–15", "15–30", "30–50", "50+", "100+"),
    ("3–6", "10–20", "30–50", "50–100", "150+", "500+"),
    ("5–10", "15–25", "50–80", "100–200", "500+", "1,000+"),
    ("7–15", "20–35", "80–120", "200–500", "1,000+", "5,000+"),
    ("10–20", "30–50", "120–150", "500–1,000", "5,000+", "25,000+"),
)
_IMPACT_GRADES = (
    (1, 1, 2, 2, 3, 4),
    (1, 1, 2, 3, 3, 4),
    (1, 2, 3, 3, 4, 4),
    (1, 2, 3, 4, 4, 5),
    (1, 2, 3, 4, 5, 5),
    (2, 2, 4, 4, 5, 5),
)


def throw_cell(margin: int, strength: int) -> str:
    """A cell's key: the lowest margin of its row, and the lowest Strength of its column."""
    rows, columns = list(THROW_MARGINS), list(THROW_STRENGTHS)
    return f"{rows[bisect_right(rows, margin) - 1]}/{columns[bisect_right(columns, strength) - 1]}"


THROWS = {
    throw_cell(margin, strength): Flight(_METRES[row][column], _IMPACT_GRADES[row][column])
    for row, margin in enumerate(THROW_MARGINS)
    for column, strength in enumerate(THROW_STRENGTHS)
}
