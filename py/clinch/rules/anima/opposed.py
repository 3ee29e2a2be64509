"""Opposed characteristic tests: a d10 and a score on each side."""

from typing import NamedTuple

from clinch.engine.authoring import NO_DICE, Margin, Pool, Roll, Term, Verdict, effect_terms, terms
from clinch.rules.anima.contests import Bands
from clinch.rules.anima.position import Position

_D10, _EXXET_D10 = Pool(1, 10), Pool(1, 10, top_counts=12)
_EVEN_GAP = 4


class Side(NamedTuple):
    name: str
    sentence: str
    stakes: str
    score: Term
    further: tuple[Term, ...] = ()


def best(state: Position, name: str, clause: str, *characteristics: str) -> Term:
    """The highest of the characteristics that a side may choose from."""
    sheet = state.sheet(name)
    chosen = max(characteristics, key=lambda each: getattr(sheet, each))
    title = sheet.spec(chosen).title
    return Term(getattr(sheet, chosen), f"{name}'s {title}", clause, title)


def grip(state: Position, name: str, clause: str) -> Term:
    """The score that a fighter traps and holds with."""
    if strength := state.sheet(name).weapon_grip:
        return Term(strength, f"The Strength of {name}'s weapon", "trap.penalty", "Weapon")
    return best(state, name, clause, "strength", "dexterity")


def opposed_test(
    state: Position,
    title: str,
    clause: str,
    sides: tuple[Side, Side],
    bands: Bands = (),
    *,
    margin_counts: bool = False,
) -> Margin:
    """The first side started it, and needs a margin of 1. `bands` grades its wins by margin.

    With `margin_counts`, each point of a win matters.
    """
    mover, other = sides
    helpless = state.fighter(other.name).down
    die = _EXXET_D10 if state.rulings.ten_counts_twelve else _D10
    first = (
        mover.score,
        *terms(*mover.further, _gap(state, mover, other)),
        *_effects(state, mover),
    )
    further = () if helpless else other.further
    second = (other.score, *terms(*further, _gap(state, other, mover)), *_effects(state, other))
    lose = Verdict("lose", f"{mover.name} fails", 1)
    bands = bands or ((1, Verdict("win", f"{mover.name} wins", 0)),)
    return Margin(
        title=title,
        clause=clause,
        rolls=(
            Roll(mover.name, die, mover.sentence, first),
            Roll(other.name, NO_DICE if helpless else die, other.sentence, second),
        ),
        stakes=(mover.stakes, other.stakes),
        alike=(lose, *(verdict for _, verdict in bands if verdict.favours == lose.favours)),
        otherwise=lose,
        bands=bands,
        at_least=1 if helpless else None,
        flat=(lose,) if margin_counts else (lose, *(verdict for _, verdict in bands)),
        margin_question=f"By how much did {mover.name} win the opposed test against {other.name}?",
    )


def _effects(state: Position, side: Side) -> tuple[Term, ...]:
    return effect_terms(state, side.name, "checks")


def _gap(state: Position, side: Side, other: Side) -> Term | None:
    beyond = side.score.value - other.score.value - _EVEN_GAP
    if not state.rulings.gap_doubles or beyond <= 0:
        return None
    return Term(beyond, "Each point of the gap beyond 4 counts twice", "test.exxet", "Gap")
