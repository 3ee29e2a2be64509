"""A hold while it lasts, and its end: dragging, escape and release."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from clinch.engine.authoring import (
    Attempt,
    Check,
    Form,
    Hold,
    Move,
    NoOptions,
    Refusal,
    Resolution,
    Result,
    Roll,
    Uses,
    added,
    nothing,
    roll_against,
)
from clinch.rules.d20.sizes import larger_by
from clinch.rules.dnd5e import advantage, checks, sums, turn
from clinch.rules.dnd5e.advantage import Edge, Edges
from clinch.rules.dnd5e.position import Position, Scene, has_speed, unless_able
from clinch.rules.dnd5e.sums import SKILLS

_CLAUSE = "held.escape"


def drags_freely(state: Position, hold: Hold) -> bool:
    holder, size = state.sheet(hold.holder), state.sheet(hold.held).size
    lead = larger_by(holder.size, size)
    revised = size == "T" or (holder.grappler and lead >= 0)
    return lead >= 2 or (revised and not state.rulings.contests)


def hold_detail(state: Position, hold: Hold) -> str:
    dc = sums.escape_dc(state, hold.holder)
    way_out = f"Escape DC {added(dc)}" if dc else "Escape is a contest"
    if not has_speed(state, hold.holder):
        return f"{way_out} · no speed to drag"
    return f"{way_out} · drags at {'full' if drags_freely(state, hold) else 'half'} pace"


class EscapeOptions(Edges):
    by: Annotated[
        Literal["best", "athletics", "acrobatics"],
        Field(title="Skill"),
        Form(labels={"best": "The better one", **SKILLS}),
    ] = "best"


def _skill(state: Position, attempt: Attempt[EscapeOptions]) -> str:
    by = attempt.options.by
    return sums.best_skill(state, attempt.actor) if by == "best" else by


def _holders(state: Position, held: str, named: str) -> list[str]:
    """Those whom one escape goes against, in order."""
    if state.rulings.escape_from == "one":
        return [named]
    others = (each.name for each in state.fighters if each.name != named)
    return [named, *(name for name in others if state.hold(name, held))]


def _against(state: Position, escaping: Roll, holder: str, edge: Edge | None) -> Check:
    """Only the holder who was named has an `edge`."""
    title, effect = f"Escape from {holder}", f"frees {escaping.who} from {holder}"
    if dc := sums.escape_dc(state, holder):
        return checks.against_dc(title, _CLAUSE, escaping, dc, f"Success {effect}.")
    athletics = sums.skill(state, holder, "athletics", _CLAUSE)
    purpose = f"to keep hold of {escaping.who} with Athletics"
    sources, toggles = (advantage.granted(edge), advantage.TARGETS) if edge else ([], ())
    keeping = checks.d20_roll(holder, purpose, athletics, sources, toggles)
    return checks.contest(title, _CLAUSE, escaping, keeping, effect)


def _escape(scene: Scene, attempt: Attempt[EscapeOptions]) -> Resolution[None]:
    (held, named, options), state = attempt, scene.state
    skill, sources = _skill(state, attempt), advantage.granted(options.edge)
    holders = _holders(state, held, named)
    whom = named if len(holders) == 1 else "every holder"
    bonus = sums.skill(state, held, skill, _CLAUSE)
    purpose = f"to escape {whom} with {SKILLS[skill]}"
    escaping = checks.d20_roll(held, purpose, bonus, sources, advantage.OWN)
    first = _against(state, escaping, named, options.target_edge)
    advantage.announce(scene, held, sources)
    if len(first.rolls) > 1:
        advantage.announce(scene, named, advantage.granted(options.target_edge))
    others = [_against(state, escaping, holder, None) for holder in holders[1:]]
    waiting = iter(holders)

    def follow(result: Result) -> None:
        holder = next(waiting)
        if holder == named:
            scene.settle(result.won)
        if result.won:
            scene.end_hold(holder, held, _CLAUSE if holder == named else "held.several")

    yield from roll_against((first, *others), until_lost=False, each=follow)


def _escape_refusals(state: Position, attempt: Attempt[EscapeOptions]) -> Iterator[Refusal]:
    held, holder, _ = attempt
    yield from unless_able(state, held)
    if not state.hold(holder, held):
        holds = state.holds_on(held)
        remedy = f"Escape from {holds[0].holder} instead." if holds else ""
        yield Refusal(f"{holder} is not holding {held}.", _CLAUSE, remedy)


def _escape_hint(state: Position, attempt: Attempt[EscapeOptions]) -> str:
    held, holder, _ = attempt
    whom = holder if len(_holders(state, held, holder)) == 1 else "every holder"
    return f"{SKILLS[_skill(state, attempt)]} against {whom}"


def _escape_uses(_state: Position, attempt: Attempt[EscapeOptions]) -> Uses:
    by = attempt.options.by
    return (tuple(SKILLS) if by == "best" else (by,)), ()


ESCAPE = Move(
    id="escape",
    label="Escape",
    clause=_CLAUSE,
    resolve=turn.whole_action(_escape),
    refusals=_escape_refusals,
    hint=_escape_hint,
    options=EscapeOptions,
    uses_here=_escape_uses,
    spelled_out="by",
)


def _release(scene: Scene, attempt: Attempt[NoOptions]) -> Resolution[None]:
    scene.settle(True)
    scene.end_hold(attempt.actor, attempt.target, "hold.release")
    return nothing()


def _release_refusals(state: Position, attempt: Attempt[NoOptions]) -> Iterator[Refusal]:
    holder, held, _ = attempt
    if not state.hold(holder, held):
        reason = f"{holder} is not holding {held}."
        yield Refusal(reason, "hold.release", "Only a holder can let go.")


RELEASE = Move(
    id="release",
    label="Release",
    clause="hold.release",
    resolve=_release,
    refusals=_release_refusals,
    hint=lambda _state, _attempt: "Let go; takes no action",
    acts=False,
)
