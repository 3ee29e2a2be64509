"""What holds, falls, effects, fatigue and earlier defences do to a fighter's abilities."""

from clinch.engine.authoring import (
    BOUND,
    Hold,
    Term,
    added,
    beside_source,
    effect_terms,
    ordinal,
    signed,
    terms,
)
from clinch.rules.anima import tables
from clinch.rules.anima.position import DEFENCES, FATIGUE_SPENT, KNOCKED_DOWN, Position
from clinch.rules.anima.tables import FULLY, HOLD_PENALTIES, LEVELS, MOSTLY, PARTIAL, Skill

_HELD = {
    PARTIAL: "{name} is partially immobilized",
    MOSTLY: "{name} is mostly immobilized",
    FULLY: "{name} is fully immobilized",
}


def hindrances(
    state: Position, name: str, skill: Skill, letting_go: Hold | None = None
) -> tuple[Term, ...]:
    """The penalties for the worst hold and for being knocked down. A released hold has none."""
    conditions = state.fighter(name).conditions
    causes = [(FULLY, f"{name} is bound", "table.bound", "Bound")] if BOUND in conditions else []
    levels = sorted((hold.level for hold in state.holds_on(name)), key=LEVELS.index, reverse=True)
    causes += ((level, _HELD[level].format(name=name), "trap.table", "Held") for level in levels)
    if holding := [hold for hold in state.holds_by(name) if hold != letting_go]:
        causes.append((PARTIAL, f"{name} is holding {holding[0].held}", "trap.holder", "Holding"))
    found = []
    if causes:  # Under a table's own figures, the tightest hold may not be the worst.
        penalty = state.rulings.hold_penalty
        level, label, clause, short = min(causes, key=lambda cause: penalty(cause[0], skill))
        figure, source = penalty(level, skill), HOLD_PENALTIES[level][skill]
        found.append(Term(figure, label, clause, short, None if figure == source else source))
    if KNOCKED_DOWN in conditions:
        figure = tables.KNOCKED_DOWN_PENALTIES[skill]
        found.append(Term(figure, f"{name} is knocked down", "take-down.result", "Down"))
    return tuple(found)


def sum_words(parts: tuple[Term, ...]) -> str:
    """What they add up to, beside what the source's numbers would make it."""
    return beside_source(signed(added(parts)), signed(as_printed(parts)))


def as_printed(parts: tuple[Term, ...]) -> int:
    return sum(part.value if part.source is None else part.source for part in parts)


def fatigue_left(state: Position, name: str) -> int | None:
    fighter = state.fighter(name)
    full = fighter.sheet.fatigue
    return None if full is None else max(full - fighter.mark(FATIGUE_SPENT), 0)


def tiredness(state: Position, name: str) -> tuple[Term, ...]:
    left = fatigue_left(state, name) if state.fighter(name).mark(FATIGUE_SPENT) else None
    if left is None or left >= len(tables.FATIGUE_PENALTIES):
        return ()
    label = f"{name} is tired, with {left} fatigue left"
    return (Term(tables.FATIGUE_PENALTIES[left], label, "roll.fatigue", "Tired"),)


def all_actions(state: Position, name: str) -> tuple[Term, ...]:
    """What counts on Attack, Block, Dodge and Style alike."""
    return (*effect_terms(state, name, "all_actions"), *tiredness(state, name))


def combat_modifiers(
    state: Position, name: str, skill: Skill, letting_go: Hold | None = None
) -> tuple[Term, ...]:
    """All that lasts on a fighter's Attack, Block or Dodge."""
    effects = effect_terms(state, name, "attacks" if skill == "attack" else "defences")
    return (*hindrances(state, name, skill, letting_go), *effects, *all_actions(state, name))


def earlier_defences(state: Position, name: str) -> tuple[Term, ...]:
    made = state.fighter(name).mark(DEFENCES)
    figure = tables.REPEATED_DEFENCES[min(made, len(tables.REPEATED_DEFENCES) - 1)]
    label = f"{name}'s {ordinal(made + 1)} defence this round"
    return terms(Term(figure, label, "roll.defence", f"Defence {made + 1}"))
