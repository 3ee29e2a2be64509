"""What holds, falls and earlier defences take from a fighter's abilities."""

from clinch.engine.authoring import Hold, Term, terms
from clinch.rules.anima import tables
from clinch.rules.anima.position import DEFENCES, KNOCKED_DOWN, Position, tightest
from clinch.rules.anima.tables import PARTIAL, Skill

_HELD = {
    PARTIAL: "{name} is partially immobilized",
    tables.MOSTLY: "{name} is mostly immobilized",
    tables.FULLY: "{name} is fully immobilized",
}


def hindrances(
    state: Position, name: str, skill: Skill, letting_go: Hold | None = None
) -> tuple[Term, ...]:
    """The penalties for the worst hold and for being knocked down. A released hold has none."""
    found = []
    if held := tightest(state.holds_on(name)):
        label = _HELD[held.level].format(name=name)
        found.append(Term(tables.HOLD_PENALTIES[held.level][skill], label, "trap.table", "Held"))
    elif holding := [hold for hold in state.holds_by(name) if hold != letting_go]:
        label = f"{name} is holding {holding[0].held}"
        found.append(Term(tables.HOLD_PENALTIES[PARTIAL][skill], label, "trap.holder", "Holding"))
    if KNOCKED_DOWN in state.fighter(name).conditions:
        figure = tables.KNOCKED_DOWN_PENALTIES[skill]
        found.append(Term(figure, f"{name} is knocked down", "take-down.result", "Down"))
    return tuple(found)


def earlier_defences(state: Position, name: str) -> tuple[Term, ...]:
    made = state.fighter(name).mark(DEFENCES)
    figure = tables.REPEATED_DEFENCES[min(made, len(tables.REPEATED_DEFENCES) - 1)]
    label = f"{name}'s defence number {made + 1} this round"
    return terms(Term(figure, label, "roll.defence", f"Defence {made + 1}"))
