"""Two moves that games share: tying someone up, and doing what no rule here covers."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from pydantic import BeforeValidator, Field

from clinch import limits
from clinch.engine.authoring.clauses import Clause
from clinch.engine.authoring.moves import AnyMove, Attempt, Move, NoOptions, Refusal
from clinch.engine.authoring.questions import Resolution, nothing
from clinch.engine.authoring.ruleset import AnyRules, Condition
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model.fields import Form, Model
from clinch.engine.model.state import BOUND, DEAD, UNCONSCIOUS, AnyState
from clinch.errors import ClinchError
from clinch.text.parsing import clean_line

BOUND_CONDITION = Condition(BOUND, "Bound", "{name} is tied up.", "{name} is untied.")


def bound_clause(helpless: str, hindrance: str) -> Clause:
    """`helpless` is as for `bind`. `hindrance` is a sentence on what being bound does to rolls."""
    return Clause(
        "table.bound",
        "ruling",
        "Tying up",
        f"A fighter who is {helpless} or unconscious can be tied up, with no roll, by anyone who "
        f"is not {helpless}. Every hold on or by the captive ends, and the captive is bound until "
        f"the game master says otherwise. The bound make no move but Other action. {hindrance}",
    )


def bind(level: str, helpless: str) -> AnyMove:
    """A hold of this `level` lets someone be tied up. `helpless` is its word, such as "pinned"."""
    return Move(
        id="bind",
        label="Tie up",
        clause="table.bound",
        resolve=_bind,
        refusals=partial(_bind_refusals, level, helpless),
        hint=lambda _state, _attempt: "Bound until untied",
        listed=False,
    )


def _bind(scene: AnyScene, attempt: Attempt[NoOptions]) -> Resolution[None]:
    scene.settle(True)
    scene.end_holds(scene.state.holds_on(attempt.target), "table.bound")
    scene.set_condition(attempt.target, BOUND, on=True, clause="table.bound")
    return nothing()


def _bind_refusals(
    level: str, helpless: str, state: AnyState, attempt: Attempt[NoOptions]
) -> Iterator[Refusal]:
    actor, target, _ = attempt
    conditions, clause = state.fighter(target).conditions, "table.bound"
    held = {hold.held for hold in state.holds if hold.level == level}
    if BOUND in conditions:
        yield Refusal(f"{target} is already tied up.", clause)
    elif DEAD in conditions and target not in held:
        yield Refusal(f"{target} is dead.", clause, waivable=True)
    elif UNCONSCIOUS not in conditions and target not in held:
        yield Refusal(f"{target} is neither {helpless} nor unconscious.", clause, waivable=True)
    if actor in held:
        yield Refusal(f"{actor} is {helpless}.", clause, waivable=True)


def _note(typed: object) -> str | None:
    try:
        return None if typed is None else clean_line(typed, "A note", limits.NOTE_LENGTH, "note")
    except ClinchError as refusal:
        raise ValueError(str(refusal)) from None


class OtherOptions(Model):
    note: Annotated[
        str | None,
        BeforeValidator(_note),
        Field(title="What happens, in a few words"),
        Form(blank="A spell, a potion, dragging someone…"),
    ] = None


def left_open(rules: AnyRules, state: AnyState, name: str) -> tuple[str, ...]:
    """What the game master must decide about this fighter's other actions, if in a hold."""
    return rules.book.open_in_holds if state.holds_with(name) else ()


def _other_action(scene: AnyScene, attempt: Attempt[OtherOptions]) -> Resolution[None]:
    actor, _, options = attempt
    scene.settle(True)
    if matters := " ".join(left_open(scene.rules, scene.state, actor)):
        scene.note(f"In a hold, these are left to the game master. {matters}", "table.other")
    told = f"{actor} acts: “{options.note}”" if options.note else f"{actor} does something else."
    scene.note(told, "table.other")
    return nothing()


OTHER_ACTION: AnyMove = Move(
    id="other_action",
    label="Other action",
    clause="table.other",
    resolve=_other_action,
    refusals=lambda _state, _attempt: (),
    hint=lambda _state, _attempt: "A spell, a potion, anything else",
    options=OtherOptions,
    requires=("note",),
    targeted=False,
    listed=False,
    while_bound=True,
)
