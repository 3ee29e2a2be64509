"""The levels, conditions and marks of a position, and what they make a fighter."""

from collections.abc import Iterator

from clinch.engine import authoring
from clinch.engine.authoring import THIS_ROUND, Hold, Refusal, State
from clinch.rules.d20.position import (
    BEGUN,
    CUT,
    HELPLESS,
    JUST_SWALLOWED,
    PINNED,
    SWALLOWED,
    TIED,
    AnyAttempt,
    has,
    held_at,
    is_old,
    unless_able,
    unless_in_reach,
    unless_outside,
)
from clinch.rules.pf1.fighter import Sheet
from clinch.rules.pf1.rulings import Rulings

Position = State[Sheet, Rulings]
Scene = authoring.Scene[Sheet, Rulings]

CUT_OPEN = "cut_open"

# Marks on a hold.
MAINTAINED = THIS_ROUND + "maintained"
FAILED = THIS_ROUND + "failed"
"""Greater Grapple has forgiven one failed check."""

# Marks on a fighter. Those that count a turn are in `turn`.
AID_NEW, AID_OLD = "aid.new", "aid.old"
"""How many aids were given this round, and last round."""
ROPES = {"cmb": "ropes.cmb", "grapple_cmb": "ropes.grapple_cmb"}
"""The binder's figures, for each value of `dc_bonus`. Ropes set by hand have none."""
_ROPE_BASE = 100
"""Added to each, since a mark is never negative."""
_WAY_OUT = "Escape, or cut a way out."


def is_kept(hold: Hold) -> bool:
    """Whether it was begun or maintained this round."""
    return bool(hold.mark(BEGUN) or hold.mark(MAINTAINED))


def is_pinned(state: Position, name: str) -> bool:
    """The tied count as pinned."""
    return has(state, name, TIED) or held_at(state, name, PINNED) is not None


def is_helpless(state: Position, name: str) -> bool:
    fighter = state.fighter(name)
    return fighter.down or HELPLESS in fighter.conditions


def at_mercy(state: Position, name: str) -> bool:
    """Whether others treat the fighter as helpless."""
    tied = state.rulings.tied_state == "helpless" and has(state, name, TIED)
    return tied or is_helpless(state, name)


def cannot_hold(state: Position, name: str) -> str:
    """The word for what makes a fighter let go of everyone, if anything does."""
    if is_helpless(state, name):
        return "helpless"
    if is_pinned(state, name):
        return "tied up" if has(state, name, TIED) else "pinned"
    return "swallowed" if held_at(state, name, SWALLOWED) else ""


def binder_cmb(state: Position, name: str) -> int:
    mark = state.fighter(name).mark(ROPES[state.rulings.dc_bonus])
    return mark - _ROPE_BASE if mark else 0


def tie_up(scene: Scene, binder: str, captive: str) -> None:
    sheet = scene.state.sheet(binder)
    scene.end_holds(scene.state.holds_on(captive), "tie.check")
    scene.set_condition(captive, TIED, on=True, clause="tie.check")
    scene.mark(captive, ROPES["cmb"], sheet.cmb + _ROPE_BASE)
    scene.mark(captive, ROPES["grapple_cmb"], sheet.cmb_to_grapple + _ROPE_BASE)


def dc_bonus(state: Position, name: str) -> int:
    sheet = state.sheet(name)
    return sheet.cmb if state.rulings.dc_bonus == "cmb" else sheet.cmb_to_grapple


def shift_hold(scene: Scene, holder: str, held: str, level: str, clause: str) -> None:
    scene.set_hold(holder, held, level, clause, keep_marks=True)
    scene.mark_hold(holder, held, JUST_SWALLOWED, int(level == SWALLOWED))
    scene.mark_hold(holder, held, CUT, 0)
    follow_level(scene, holder, held, level)


def follow_level(scene: Scene, holder: str, held: str, level: str) -> None:
    """The pinned and the swallowed let go, and nobody else keeps hold of the swallowed."""
    if level == PINNED:
        scene.end_holds(scene.state.holds_by(held), "state.pinned")
    elif level == SWALLOWED:
        others = [hold for hold in scene.state.holds_with(held) if hold.holder != holder]
        scene.end_holds(others, "swallow.check")


def unless_unpinned(state: Position, name: str, *, waivable: bool) -> Iterator[Refusal]:
    if has(state, name, TIED):
        yield Refusal(f"{name} is tied up.", "tie.check", "Slip the ropes first.", waivable)
    elif held_at(state, name, PINNED):
        yield Refusal(f"{name} is pinned.", "state.pinned", "Escape first.", waivable)


def unless_free(state: Position, attempt: AnyAttempt, *, waivable: bool) -> Iterator[Refusal]:
    """What forbids most moves. One that could give the pinned a hold is never `waivable`."""
    actor, target, _ = attempt
    yield from unless_able(state, actor)
    yield from unless_outside(state, actor, _WAY_OUT)
    yield from unless_unpinned(state, actor, waivable=waivable)
    yield from unless_in_reach(state, target)


def unless_holding(state: Position, attempt: AnyAttempt, clause: str) -> Iterator[Refusal]:
    holder, held, _ = attempt
    if not state.hold(holder, held):
        remedy = "Reverse the hold first." if state.hold(held, holder) else f"Grapple {held} first."
        if held_at(state, holder, SWALLOWED):
            remedy = _WAY_OUT
        yield Refusal(f"{holder} is not holding {held}.", clause, remedy)


def unless_old(state: Position, attempt: AnyAttempt, clause: str) -> Iterator[Refusal]:
    holder, held, _ = attempt
    if (hold := state.hold(holder, held)) and not is_old(hold):
        reason = f"{holder} took hold of {held} only this round."
        yield Refusal(reason, clause, "Go to the next round.", waivable=True)
