"""What the held and the tied can do: escape, reverse, slip the ropes, and cast."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from clinch.engine.authoring import (
    DICE,
    Attempt,
    Form,
    Hold,
    Model,
    Move,
    Refusal,
    Resolution,
    Roll,
    Term,
    effect_terms,
    roll,
    terms,
)
from clinch.rules.d20.position import (
    BEGUN,
    GRAPPLED,
    PINNED,
    SWALLOWED,
    TIED,
    AnyAttempt,
    begin_hold,
    has,
    is_grappled,
    unless_able,
    unless_holdable,
    unless_outside,
)
from clinch.rules.d20.rolls import D20, SKILL, Terms, d20_check
from clinch.rules.pf1 import checks
from clinch.rules.pf1.checks import METHODS, By
from clinch.rules.pf1.position import (
    MAINTAINED,
    Position,
    Scene,
    binder_cmb,
    dc_bonus,
    is_pinned,
    shift_hold,
)
from clinch.rules.pf1.turn import taking

_CLAUSE = "escape.check"


class EscapeOptions(Model):
    by: Annotated[
        By,
        Field(title="CMB or Escape Artist"),
        Form(labels={"best": "Whichever is likelier", **METHODS}),
    ] = "best"


Escape = Attempt[EscapeOptions]


def _only_loosens(state: Position, hold: Hold) -> bool:
    return hold.level == SWALLOWED or (hold.level == PINNED and state.rulings.pin_escape != "free")


def try_escape(scene: Scene, held: str, holder: str, by: By, edges: Terms = ()) -> Resolution[bool]:
    hold = scene.state.hold(holder, held)
    assert hold
    loosens = _only_loosens(scene.state, hold)
    effort = checks.escaping(scene.state, held, holder, by, edges)
    gain = f"leaves {held} only grappled by {holder}" if loosens else f"frees {held} from {holder}"
    freed = yield from checks.make_effort(
        scene,
        held,
        effort,
        title="Escape",
        clause=_CLAUSE,
        sentence=f"{held} rolls {DICE} to escape, with {METHODS[effort.method]}.",
        stakes=f"Success {gain}.",
    )
    if freed and hold.level == SWALLOWED:
        shift_hold(scene, holder, held, GRAPPLED, "swallow.inside")
        scene.mark_hold(holder, held, BEGUN, 0)
        scene.mark_hold(holder, held, MAINTAINED)
    elif freed and loosens:
        shift_hold(scene, holder, held, GRAPPLED, _CLAUSE)
    elif freed:
        scene.end_hold(holder, held, _CLAUSE)
    return freed


def _escape(scene: Scene, attempt: Escape) -> Resolution[None]:
    scene.settle((yield from try_escape(scene, attempt.actor, attempt.target, attempt.options.by)))


def _escape_refusals(state: Position, attempt: Escape) -> Iterator[Refusal]:
    held, holder, _ = attempt
    yield from unless_able(state, held)
    if not state.hold(holder, held):
        remedy = "A holder can simply release." if state.hold(held, holder) else ""
        yield Refusal(f"{holder} is not holding {held}.", _CLAUSE, remedy)


def _escape_hint(_state: Position, attempt: Escape) -> str:
    by = attempt.options.by
    return "CMB or Escape Artist against CMD" if by == "best" else f"{METHODS[by]} against CMD"


_TO_ESCAPE = (("cmb", "dexterity", "escape_artist"), ("cmd",))

ESCAPE = Move(
    id="escape",
    label="Escape",
    clause=_CLAUSE,
    resolve=taking("escape", _escape),
    refusals=_escape_refusals,
    hint=_escape_hint,
    options=EscapeOptions,
    uses=_TO_ESCAPE,
    spelled_out="by",
)


def _reverse(scene: Scene, attempt: Escape) -> Resolution[None]:
    held, holder, options = attempt
    effort = checks.escaping(scene.state, held, holder, options.by)
    turned = yield from checks.make_effort(
        scene,
        held,
        effort,
        title="Reverse",
        clause=_CLAUSE,
        sentence=f"{held} rolls {DICE} to reverse the hold, with {METHODS[effort.method]}.",
        stakes=f"Success gives a hold on {holder}.",
    )
    scene.settle(turned)
    if turned:
        begin_hold(scene, held, holder, _CLAUSE)


def _reverse_refusals(state: Position, attempt: Escape) -> Iterator[Refusal]:
    held, holder, _ = attempt
    yield from _escape_refusals(state, attempt)
    yield from unless_outside(state, held, "Escape, or cut a way out.")
    if has(state, held, TIED):
        yield Refusal(f"{held} is tied up.", _CLAUSE, "Slip the ropes first.")
    for hold in state.holds_on(held):
        if hold.level == PINNED and (hold.holder != holder or _only_loosens(state, hold)):
            yield Refusal(f"{held} is pinned by {hold.holder}.", _CLAUSE, "Escape the pin first.")
    if state.hold(holder, held) and (others := state.holds_on(holder)):
        reason = f"{others[0].holder} already holds {holder}."
        yield Refusal(reason, _CLAUSE, "Escape instead.", waivable=True)
    yield from unless_holdable(state, holder)


REVERSE = Move(
    id="reverse",
    label="Reverse",
    clause=_CLAUSE,
    resolve=taking("reverse", _reverse),
    refusals=_reverse_refusals,
    hint=_escape_hint,
    options=EscapeOptions,
    uses=_TO_ESCAPE,
    spelled_out="by",
)


def _slip(scene: Scene, attempt: Escape) -> Resolution[None]:
    name = attempt.actor
    effort = checks.slipping(scene.state, name, attempt.options.by)
    if effort.method == "escape_artist":
        scene.note(f"{name} works at the ropes for a minute.", "tie.escape")
    freed = yield from checks.make_effort(
        scene,
        name,
        effort,
        title="Slip the ropes",
        clause="tie.escape",
        sentence=f"{name} rolls {DICE} to slip the ropes, with {METHODS[effort.method]}.",
        stakes="Success gets the ropes off.",
    )
    scene.settle(freed)
    if freed:
        scene.set_condition(name, TIED, on=False, clause="tie.escape")


def _slip_refusals(state: Position, attempt: Escape) -> Iterator[Refusal]:
    name, by = attempt.actor, attempt.options.by
    yield from unless_able(state, name)
    if not has(state, name, TIED):
        yield Refusal(f"{name} is not tied up.", "tie.escape")
        return
    yield from unless_outside(state, name, "Escape first.")
    if not checks.rope_methods(state, name, by):
        others = checks.rope_methods(state, name, "best")
        remedy = (
            f"Try {METHODS[others[0]]}." if others else "The game master can take the ropes off."
        )
        what = "both CMB and Escape Artist" if by == "best" else METHODS[by]
        reason = f"For {name}, the ropes are beyond {what}, even on a 20."
        yield Refusal(reason, "tie.escape", remedy, waivable=True)


def _slip_hint(state: Position, attempt: Escape) -> str:
    forced = checks.rope_method(state, attempt.actor, attempt.options.by) == "cmb"
    return "CMB against the ropes" if forced else "Escape Artist; takes a minute"


SLIP_ROPES = Move(
    id="slip_ropes",
    label="Slip the ropes",
    clause="tie.escape",
    resolve=taking("slip_ropes", _slip),
    refusals=_slip_refusals,
    hint=_slip_hint,
    options=EscapeOptions,
    uses=(_TO_ESCAPE[0], ()),
    targeted=False,
)


class CastOptions(Model):
    level: Annotated[int, Field(title="Spell level", ge=0, le=9)] = 1


def _hindrance(state: Position, name: str) -> Term:
    """The highest CMB among the caster's partners and binder."""
    partners = (hold.partner(name) for hold in state.holds_with(name))
    each = [Term(dc_bonus(state, p), f"{p}'s CMB", "cast.check", "CMB") for p in partners]
    if has(state, name, TIED):
        each.append(Term(binder_cmb(state, name), "The binder's CMB", "cast.check", "CMB"))
    return max(each, key=lambda term: term.value)


def _cast(scene: Scene, attempt: Attempt[CastOptions]) -> Resolution[None]:
    state, name, clause = scene.state, attempt.actor, "cast.check"
    if is_pinned(state, name):
        scene.note(f"{name}'s spell can have no somatic or material component.", clause)
    own = Term(state.sheet(name).concentration, f"{name}'s concentration", clause, "Concentration")
    level = Term(attempt.options.level, "The spell's level", clause, "Spell level")
    target = (
        Term(10, "Casting in a grapple", clause, "Base"),
        _hindrance(state, name),
        *terms(level),
    )
    modifiers = (own, *effect_terms(state, name, "checks"))
    rolled = Roll(name, D20, f"{name} rolls {DICE} to concentrate.", modifiers, target, "DC")
    check = d20_check("Concentration", clause, rolled, "Failure wastes the spell.", SKILL)
    cast = (yield from roll(check)).won
    scene.settle(cast)
    scene.note(f"{name} casts the spell." if cast else f"{name} loses the spell.", clause)


def _cast_refusals(state: Position, attempt: AnyAttempt) -> Iterator[Refusal]:
    name = attempt.actor
    yield from unless_able(state, name)
    if not (is_grappled(state, name) or has(state, name, TIED)):
        reason = f"{name} is not grappled, so casting needs no check for that."
        yield Refusal(reason, "cast.check", "Use Other action.")


def _cast_hint(state: Position, attempt: AnyAttempt) -> str:
    if is_pinned(state, attempt.actor):
        return "Concentration; no somatic or material component"
    return "Concentration DC 10 + the foe's CMB + the spell's level"


CAST = Move(
    id="cast",
    label="Cast a spell",
    clause="cast.check",
    resolve=taking("cast", _cast),
    refusals=_cast_refusals,
    hint=_cast_hint,
    options=CastOptions,
    requires=("level",),
    uses=(("concentration",), ()),
    targeted=False,
)
