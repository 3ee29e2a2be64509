"""After a defence: the winner's counterattack, and the loser on the defensive."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from clinch.engine.authoring import (
    BOUND,
    Attempt,
    Form,
    Number,
    Opening,
    Refusal,
    Resolution,
    Result,
    Term,
    limits,
    number,
)
from clinch.rules.anima.position import (
    COUNTER,
    COUNTER_CALLED,
    EXPOSED,
    ON_THE_DEFENSIVE,
    Position,
    Scene,
)

_CLAUSE = "roll.counter"
_MARKS = (COUNTER, COUNTER_CALLED, EXPOSED)

Counterattack = Annotated[
    bool,
    Field(title="Counterattack", description="With the bonus for the defence just won."),
    Form(clause=_CLAUSE),
]


def _bonus(gap: int) -> int:
    return min(gap // 10 * 5, 150)


def follow_defence(scene: Scene, result: Result, attacker: str, *, beaten: bool) -> None:
    """`beaten`: the verdict alone shows that the attack had the lead. An outsider has no name."""
    if not result.at_table:  # no plan counterattacks, so these marks would only slow a forecast
        return
    defender, lead = result.check.rolls[1].who, result.margin
    if beaten or (lead or 0) > 0:
        scene.note(f"{defender} is on the defensive.", "roll.notes")
        scene.mark(defender, ON_THE_DEFENSIVE)
        return
    if lead:
        scene.note(f"{defender} may counterattack at +{_bonus(-lead)}.", "roll.notes")
    if lead != 0 and attacker:
        scene.mark(attacker, EXPOSED)
        scene.mark(defender, COUNTER if lead else COUNTER_CALLED, -lead if lead else 1)


def lapse(scene: Scene) -> None:
    for fighter in scene.state.fighters:
        for key, _ in fighter.marks:
            if key in _MARKS:
                scene.mark(fighter.name, key, 0)


def move_begins(scene: Scene, attempt: Attempt[Any]) -> None:
    if not getattr(attempt.options, "counter", False):  # `take` needs the marks first
        lapse(scene)


def take(scene: Scene, attempt: Attempt[Any]) -> Resolution[tuple[Term, ...]]:
    """The bonus to the attack roll, if the move is a counterattack."""
    actor, target, options = attempt
    if not options.counter:
        return ()
    gap = scene.state.fighter(actor).mark(COUNTER)
    lapse(scene)
    if not gap:
        question = f"By how much did {actor}'s defence beat {target}'s attack?"
        gap = yield from number(Number(question, "Defence won by", 1, limits.NUMBER, _CLAUSE))
    scene.note(f"{actor} counterattacks at +{_bonus(gap)}.", _CLAUSE)
    return (Term(_bonus(gap), f"Counterattack: the defence won by {gap}", _CLAUSE, "Counter"),)


def openings(state: Position) -> list[Opening]:
    attacker = next((each.name for each in state.fighters if each.mark(EXPOSED)), "")
    return [
        Opening(each.name, attacker, "counter", "Counterattack", _detail(each.mark(COUNTER)))
        for each in state.fighters
        if attacker not in {"", each.name}
        and (each.mark(COUNTER) or each.mark(COUNTER_CALLED))
        and not (each.down or BOUND in each.conditions)
    ]


def _detail(gap: int) -> str:
    return f"+{_bonus(gap)}" if gap else "if the defence won"


def if_open(state: Position, attempt: Attempt[Any]) -> tuple[str, ...]:
    """The option, for a move to offer."""
    if not state.fighter(attempt.target).mark(EXPOSED):
        return ()
    return tuple(each.option for each in openings(state) if each.actor == attempt.actor)


def unless_open(state: Position, attempt: Attempt[Any]) -> Iterator[Refusal]:
    if attempt.options.counter and not if_open(state, attempt):
        reason = f"{attempt.actor} has no counterattack against {attempt.target}."
        remedy = "A winning defence gives one, and it lapses with the next move or the round."
        yield Refusal(reason, _CLAUSE, remedy)
