"""The parts of clauses whose words, or figures, are worked out from the numbers in force."""

from collections.abc import Callable

from clinch.engine.authoring import beside_source, counted, listed, ruled_words, signed
from clinch.rules.anima.numbers import Numbers
from clinch.rules.anima.tables import HOLD_PENALTIES, LEVELS, PARTIAL, SKILL_TITLES, Skill

_ACTIONS = {**SKILL_TITLES, "action": "other physical actions"}


def cell_words(rulings: Numbers, level: str, skill: Skill) -> str:
    played, source = rulings.hold_penalty(level, skill), HOLD_PENALTIES[level][skill]
    return beside_source(signed(played), signed(source))


def _row(level: str) -> Callable[[Numbers], str]:
    def words(rulings: Numbers) -> str:
        alike: dict[int, list[str]] = {}
        for skill, title in _ACTIONS.items():
            alike.setdefault(rulings.hold_penalty(level, skill), []).append(title)
        return "; ".join(f"{signed(n)} to {listed(each, 'and')}" for n, each in alike.items())

    return words


def _span(low: int, beyond: int) -> str:
    high = beyond - 1
    return {0: f"{low}", 1: f"{low} or {high}"}.get(high - low, f"{low} to {high}")


def _source(number: str) -> int:
    default: int = Numbers.spec(number).default
    return default


def _trap_levels(rulings: Numbers) -> str:
    mostly = _span(rulings.mostly_from, rulings.fully_from)
    if PARTIAL not in rulings.hold_margins:
        return f"{mostly} leaves the target mostly immobilized"
    partial = _span(1, rulings.mostly_from)
    return f"{partial} leaves the target partially immobilized, {mostly} mostly"


def _partial_arrow(rulings: Numbers) -> str:
    if PARTIAL not in rulings.hold_margins:
        return "only when set by hand"
    played, source = _span(1, rulings.mostly_from), _span(1, _source("mostly_from"))
    return f"Trap, by {beside_source(played, source)}"


def _mostly_margins(rulings: Numbers) -> str:
    source = _span(_source("mostly_from"), _source("fully_from"))
    return beside_source(_span(rulings.mostly_from, rulings.fully_from), source)


def _crush_damage(rulings: Numbers) -> str:
    heavy, before = rulings.heavy_crush_from, rulings.heavy_crush_from - 1
    if not before:
        return (
            "Every point of the holder's margin does {heavy_crush_damage} damage. That rate starts "
            "at a margin of {heavy_crush_from}, so the lighter {crush_damage} never applies."
        )
    return (
        "Every point of the holder's margin does {crush_damage} damage. From a margin of "
        "{heavy_crush_from}, every point does {heavy_crush_damage}: "
        f"a win by {before} does {before * rulings.crush_damage}, "
        f"and a win by {heavy} does {heavy * rulings.heavy_crush_damage}."
    )


def _air_recovery(rulings: Numbers) -> str:
    if not rulings.air_recovery:
        return "Breathing takes 0 points off it, so it stays until the game master clears it."
    points = counted(rulings.air_recovery, "point")
    return f"Once the fighter can breathe, the end of each round takes {points} off it."


PHRASES: dict[str, Callable[[Numbers], str]] = {
    **{f"{level}_row": _row(level) for level in LEVELS},
    "trap_levels": _trap_levels,
    "partial_arrow": _partial_arrow,
    "mostly_margins": _mostly_margins,
    "fully_margin": lambda rulings: ruled_words(rulings, "fully_from"),
    "held_attack_in_all": lambda r: signed(
        r.hold_penalty(PARTIAL, "attack") + r.held_attack_penalty
    ),
    "holding_dodge": lambda r: signed(r.hold_penalty(PARTIAL, "dodge")),
    "shield_in_all": lambda r: signed(r.hold_penalty(PARTIAL, "dodge") + r.shield_penalty),
    "crush_rates": _crush_damage,
    "air_wait": lambda rulings: counted(rulings.air_rounds, "round"),
    "breathing": _air_recovery,
}
