"""Grandstanding: a Style test before a maneuver, for more damage."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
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
    beside_source,
    roll,
    ruled_words,
    signed,
)
from clinch.rules.anima import fatigue
from clinch.rules.anima.contests import open_die
from clinch.rules.anima.penalties import all_actions
from clinch.rules.anima.position import Position, Scene, unless_house_rules
from clinch.rules.anima.rulings import Rulings
from clinch.rules.anima.tables import STYLE_DEGREES

_CLAUSE = "grandstand.test"
_FAIL = Verdict("fail", "No bonus", 1)

Grandstand = Annotated[
    bool,
    Field(title="Grandstand", description="Test Style first, for more damage."),
    Form(clause=_CLAUSE),
]

USES: dict[str, Uses] = {"grandstand": (("style",), ())}


@lru_cache(8)
def _degrees(rulings: Rulings) -> tuple[Verdict, ...]:
    """The verdict for each count of degrees reached. At a step of 0, every pass is the same one."""
    if not rulings.grandstand_step:
        return (_FAIL, *[Verdict("plus_0", "Passes, for no damage", 0)] * len(STYLE_DEGREES))
    passes = (
        Verdict(f"plus_{rulings.grandstand_step * n}", f"{bonus_words(rulings, n)} damage", 0)
        for n in range(1, len(STYLE_DEGREES) + 1)
    )
    return (_FAIL, *passes)


def bonus_words(rulings: Rulings, degrees: int) -> str:
    played, source = rulings.grandstand_step, Rulings.spec("grandstand_step").default
    return beside_source(signed(played * degrees), signed(source * degrees))


def style_bonus(scene: Scene, attempt: Attempt[Any], *, flat: bool = False) -> Resolution[int]:
    """What grandstanding adds to the base damage, or `flat` to the damage, if it was chosen."""
    if not attempt.options.grandstand:
        return 0
    name = attempt.actor
    style = scene.state.sheet(name).style
    die, degrees = open_die(style), _degrees(scene.rulings)

    def degree(r: Tally) -> Verdict:
        return degrees[0 if die.fumbled(r.die) else bisect_right(STYLE_DEGREES, r.total)]

    ability = Term(style, f"{name}'s Style", _CLAUSE, "Style")
    modifiers, reserve = (
        (ability, *all_actions(scene.state, name)),
        fatigue.reserve(scene.state, name),
    )
    hard = Term(STYLE_DEGREES[0], "A Hard difficulty", _CLAUSE, "Hard")
    sentence = f"{name} rolls {DICE} to grandstand."
    step = ruled_words(scene.rulings, "grandstand_step")
    to_base = f"Each degree of success adds {step} to the base damage. Failing costs nothing."
    to_damage = f"Each degree of success adds {step} damage. Failing costs nothing."
    test = Classified(
        title="Style",
        clause=_CLAUSE,
        rolls=(Roll(name, die, sentence, modifiers, (hard,), "Passes at", reserve=reserve),),
        stakes=(to_damage if flat else to_base,),
        possible=tuple(dict.fromkeys(degrees)),
        classify=degree,
    )
    result = yield from roll(test)
    fatigue.charge(scene, result)
    return scene.rulings.grandstand_step * degrees.index(result.verdict)


def if_allowed(state: Position) -> tuple[str, ...]:
    """The option, for a move to offer."""
    return ("grandstand",) if state.rulings.house_maneuvers else ()


def unless_allowed(state: Position, attempt: Attempt[Any]) -> Iterator[Refusal]:
    if attempt.options.grandstand:
        house = "Grandstanding is a house maneuver, and this table has those off."
        yield from unless_house_rules(state, house)
