"""Grandstanding: a Style test before a maneuver, for more damage."""

from bisect import bisect_right
from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Classified,
    Form,
    Refusal,
    Resolution,
    Roll,
    Tally,
    Term,
    Uses,
    Verdict,
    roll,
)
from clinch.rules.anima import fatigue
from clinch.rules.anima.contests import open_die
from clinch.rules.anima.penalties import all_actions
from clinch.rules.anima.position import Position, Scene, unless_house_rules
from clinch.rules.anima.tables import STYLE_DEGREES

_CLAUSE = "grandstand.test"
_BONUSES = range(10, 10 * len(STYLE_DEGREES) + 1, 10)
_DEGREES = (
    Verdict("fail", "No bonus", 1),
    *(Verdict(f"plus_{bonus}", f"+{bonus} damage", 0) for bonus in _BONUSES),
)

Grandstand = Annotated[
    bool,
    Field(title="Grandstand", description="Test Style first, for more damage."),
    Form(clause=_CLAUSE),
]

USES: dict[str, Uses] = {"grandstand": (("style",), ())}


def style_bonus(scene: Scene, attempt: Attempt[Any], *, flat: bool = False) -> Resolution[int]:
    """What grandstanding adds to the base damage, or `flat` to the damage, if it was chosen."""
    if not attempt.options.grandstand:
        return 0
    name = attempt.actor
    style = scene.state.sheet(name).style
    die = open_die(style)

    def degree(r: Tally) -> Verdict:
        return _DEGREES[0 if die.fumbled(r.die) else bisect_right(STYLE_DEGREES, r.total)]

    ability = Term(style, f"{name}'s Style", _CLAUSE, "Style")
    modifiers, reserve = (
        (ability, *all_actions(scene.state, name)),
        fatigue.reserve(scene.state, name),
    )
    hard = Term(STYLE_DEGREES[0], "A Hard difficulty", _CLAUSE, "Hard")
    sentence = f"{name} rolls {DICE} to grandstand."
    to_base = "Each degree of success adds 10 to the base damage. Failing costs nothing."
    to_damage = "Each degree of success adds 10 damage. Failing costs nothing."
    test = Classified(
        title="Style",
        clause=_CLAUSE,
        rolls=(Roll(name, die, sentence, modifiers, (hard,), "Passes at", reserve=reserve),),
        stakes=(to_damage if flat else to_base,),
        possible=_DEGREES,
        classify=degree,
    )
    result = yield from roll(test)
    fatigue.charge(scene, result)
    return 10 * _DEGREES.index(result.verdict)


def if_allowed(state: Position) -> tuple[str, ...]:
    """The option, for a move to offer."""
    return ("grandstand",) if state.rulings.house_maneuvers else ()


def unless_allowed(state: Position, attempt: Attempt[Any]) -> Iterator[Refusal]:
    if attempt.options.grandstand:
        house = "Grandstanding is a house maneuver, and this table has those off."
        yield from unless_house_rules(state, house)
