"""Moves with no target: escaping, moving the pile, slipping ropes, and casting."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Form,
    Model,
    Move,
    Refusal,
    Resolution,
    Roll,
    Term,
    effect_terms,
    listed,
    roll,
    terms,
)
from clinch.rules.d20.effects import CHECKS
from clinch.rules.d20.position import (
    GRAPPLED,
    LIMB,
    SWALLOWED,
    TIED,
    AnyAttempt,
    has,
    held_at,
    is_grappled,
    is_inside,
)
from clinch.rules.d20.rolls import D20, SKILL, d20_check
from clinch.rules.dnd35 import checks, contests, turn
from clinch.rules.dnd35.checks import MELEE, Bout
from clinch.rules.dnd35.contests import By, Stakes, d20_roll, grapple_terms, place_terms
from clinch.rules.dnd35.options import Place
from clinch.rules.dnd35.position import (
    Position,
    Scene,
    holds_by_limb,
    knots,
    partners_of,
    pile_of,
    pinned_by,
    pinners_of,
    shift_hold,
)
from clinch.rules.dnd35.restraints import unless_grappling, unless_open

_ESCAPE, _MOVE, _ROPE, _CAST = "grapple.escape", "grapple.move", "tie.rope", "cast.check"
_BINDER = "The binder"


class EscapeOptions(Place):
    by: Annotated[
        By,
        Field(title="Roll with"),
        Form(
            labels={
                "best": "The better",
                "grapple": "Grapple bonus",
                "escape_artist": "Escape Artist",
            }
        ),
    ] = "best"


def _opponents(state: Position, name: str) -> list[str]:
    """One's own swallowed prey, or prey in one limb, does not resist."""
    return [
        partner
        for partner in partners_of(state, name)
        if not (holds_by_limb(state, name, partner) or is_inside(state, partner, name))
    ]


def _escape(scene: Scene, attempt: Attempt[EscapeOptions]) -> Resolution[None]:
    (actor, _, options), state = attempt, scene.state
    pinners, inside = pinners_of(state, actor), held_at(state, actor, SWALLOWED)
    others = pinners or _opponents(state, actor)
    if pinners:
        title, clause, won = "Escape the pin", "pin.pinned", f"ends the pin on {actor}"
    elif inside:
        title, clause = "Climb out", "swallow.inside"
        won = f"puts {actor} back in {inside.holder}'s jaws"
    else:
        title, clause, won = "Escape", _ESCAPE, f"frees {actor}"
    purpose = f"to escape from {listed(others, 'and')}"
    if skill := contests.wriggles(state, actor, options.by, options.nth):
        purpose, modifiers = f"{purpose} with Escape Artist", contests.wriggling_terms(state, actor)
    else:
        modifiers = (*grapple_terms(state, actor), *place_terms(options.nth))
    bout = Bout(title, clause, purpose, Stakes((won,)), skill)
    if not (yield from checks.win_against(scene, actor, others, bout, modifiers)):
        return
    scene.settle(True)
    for other in others:
        if pinners or inside:
            shift_hold(scene, other, actor, GRAPPLED, clause)
        elif hold := scene.state.hold_between(actor, other):
            scene.end_holds([hold], clause)


def _escape_refusals(state: Position, attempt: Attempt[EscapeOptions]) -> Iterator[Refusal]:
    actor, _, options = attempt
    yield from unless_open(state, attempt, "escape")
    yield from unless_grappling(state, actor, _ESCAPE)
    if options.by == "escape_artist" and options.nth > 1:
        reason = "Escape Artist takes the whole turn, so it cannot follow another attack."
        yield Refusal(reason, _ESCAPE, "Roll with the grapple bonus.")


def _escape_hint(state: Position, attempt: Attempt[EscapeOptions]) -> str:
    actor, _, options = attempt
    skill = contests.wriggles(state, actor, options.by, options.nth)
    way = "Escape Artist, which takes the turn" if skill else "A grapple check"
    if pinners_of(state, actor) or held_at(state, actor, SWALLOWED):
        return f"{way}; still grappling after it"
    return f"{way}; must beat everyone" if _opponents(state, actor)[1:] else way


def _escape_label(state: Position, attempt: AnyAttempt) -> str:
    if held_at(state, attempt.actor, SWALLOWED):
        return "Climb out"
    return "Escape the pin" if pinners_of(state, attempt.actor) else ""


ESCAPE = Move(
    id="escape",
    label="Escape",
    clause=_ESCAPE,
    resolve=turn.taking("escape", _escape),
    refusals=_escape_refusals,
    hint=_escape_hint,
    label_here=_escape_label,
    options=EscapeOptions,
    weighed={"by": ("grapple", "escape_artist")},
    offered=turn.offered,
    suggests=turn.next_place,
    uses=(MELEE, ()),
    uses_here=checks.check_uses,
    targeted=False,
)


def _drags(state: Position, name: str) -> bool:
    return bool(pinned_by(state, name)) and len(pile_of(state, name)) == 2


def _move(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    actor, state = attempt.actor, scene.state
    hurts = {name: checks.crushing(state, actor, name) for name in _opponents(state, actor)}
    won = ("moves the grapple", *(f"hurts {name}" for name in hurts if hurts[name].due))
    drag = Term(4 * _drags(state, actor), f"{actor} moves someone pinned", _MOVE, "Pinning")
    modifiers = (*grapple_terms(state, actor), *terms(drag))
    bout = Bout("Move", _MOVE, "to move the grapple", Stakes(won))
    if (yield from checks.win_against(scene, actor, list(hurts), bout, modifiers)):
        scene.settle(True)
        scene.note(f"{actor} moves the grapple at half speed.", _MOVE)
        for name, hurt in hurts.items():
            yield from hurt.inflict(scene, actor, name)


def _move_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    actor = attempt.actor
    yield from unless_open(state, attempt, "move")
    yield from unless_grappling(state, actor, _MOVE)
    if hold := next((hold for hold in state.holds_on(actor) if hold.mark(LIMB)), None):
        reason = f"{hold.holder} holds {actor} in one limb, and cannot be dragged by it."
        yield Refusal(reason, "grab.limb", "Escape first.", waivable=True)


def _move_hint(state: Position, attempt: AnyAttempt) -> str:
    actor = attempt.actor
    hurts = {name: checks.crushing(state, actor, name) for name in _opponents(state, actor)}
    hurt = [name for name in hurts if hurts[name].due]
    said = ["Half speed", *["+4 for the pin"] * _drags(state, actor)]
    if len(hurts) == 1 and hurt:
        said.append(f"deals {hurts[hurt[0]].words(state, actor)}")
    elif hurt:
        said.append(f"hurts {listed(hurt, 'and')}")
    return "; ".join(said)


MOVE = Move(
    id="move",
    label="Move the grapple",
    clause=_MOVE,
    resolve=turn.taking("move", _move),
    refusals=_move_refusals,
    hint=_move_hint,
    uses=(MELEE, ()),
    uses_here=checks.check_uses,
    targeted=False,
)


def _slip(scene: Scene, attempt: AnyAttempt) -> Resolution[None]:
    actor, state = attempt.actor, scene.state
    mine = d20_roll(actor, "to slip the ropes", contests.escape_artist_terms(state, actor, _ROPE))
    skill = Term(knots(state, actor), "The binder's Use Rope", _ROPE, "Use Rope")
    modifiers = (Term(10, "Binding someone", _ROPE, "Ropes"), *terms(skill))
    theirs = d20_roll(_BINDER, f"for the knots on {actor}", modifiers)
    stakes = Stakes((f"gets the ropes off {actor}",))
    result = yield from roll(contests.contest("Slip the ropes", _ROPE, mine, theirs, stakes))
    contests.note_tie(scene, result)
    scene.settle(result.won)
    if result.won:
        scene.set_condition(actor, TIED, on=False, clause=_ROPE)


def _slip_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    if not has(state, attempt.actor, TIED):
        yield Refusal(f"{attempt.actor} is not tied up.", _ROPE)
    yield from unless_open(state, attempt, "slip_ropes")


SLIP_ROPES = Move(
    id="slip_ropes",
    label="Slip the ropes",
    clause=_ROPE,
    resolve=turn.taking("slip_ropes", _slip),
    refusals=_slip_refusals,
    hint=lambda _state, _attempt: "Escape Artist against Use Rope +10",
    reminder=lambda _state, _attempt: "Takes a minute",
    uses=(("escape_artist",), ()),
    targeted=False,
)


class CastOptions(Model):
    level: Annotated[int, Field(title="Spell level", ge=0, le=9)] = 1


def _cast(scene: Scene, attempt: Attempt[CastOptions]) -> Resolution[None]:
    (actor, _, options), state = attempt, scene.state
    bonus = state.sheet(actor).concentration_bonus
    own = Term(bonus, f"{actor}'s Concentration", _CAST, "Concentration")
    level = Term(options.level, "The spell's level", _CAST, "Level")
    dc = (Term(20, "Casting while held", _CAST, "Held"), *terms(level))
    modifiers = (own, *effect_terms(state, actor, CHECKS))
    rolled = Roll(actor, D20, f"{actor} rolls {DICE} to cast.", modifiers, dc, "Succeeds at")
    check = d20_check("Concentration", _CAST, rolled, "Failure wastes the spell.", SKILL)
    cast = (yield from roll(check)).won
    scene.settle(cast)
    scene.note(f"{actor} casts the spell." if cast else f"{actor} loses the spell.", _CAST)


def _cast_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    actor = attempt.actor
    yield from unless_open(state, attempt, "cast")
    if not (is_grappled(state, actor) or has(state, actor, TIED)):
        reason = f"{actor} is neither grappling nor tied up, and needs no check."
        yield Refusal(reason, _CAST, "Use Other action.")


CAST = Move(
    id="cast",
    label="Cast a spell",
    clause=_CAST,
    resolve=turn.taking("cast", _cast),
    refusals=_cast_refusals,
    hint=lambda _state, _attempt: "Concentration DC 20 + the spell's level; no gestures",
    options=CastOptions,
    requires=("level",),
    uses=(("concentration", "constitution"), ()),
    targeted=False,
)
