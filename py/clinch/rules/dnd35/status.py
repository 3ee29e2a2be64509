"""Words for a fighter's tile and for a hold, and which moves come first."""

from collections.abc import Sequence

from clinch.engine.authoring import DEAD, Hold, added, counted, figure, signed
from clinch.rules.d20.arms import NAMES, dice_of
from clinch.rules.d20.position import (
    CUT,
    LIMB,
    PINNED,
    SWALLOWED,
    TIED,
    has,
    held_at,
    is_grappled,
    is_inside,
)
from clinch.rules.d20.wounds import hit_points, is_dying, is_staggered
from clinch.rules.dnd35 import turn
from clinch.rules.dnd35.armour import ac_terms
from clinch.rules.dnd35.attacking import could_grab
from clinch.rules.dnd35.blows import ARMS
from clinch.rules.dnd35.contests import grapple_terms
from clinch.rules.dnd35.position import Position, is_helpless, knots, pinned_by, pinners_of
from clinch.rules.dnd35.wrestling import is_pin_due


def summary(state: Position, name: str) -> str:
    """AC as it stands now, against melee from outside the grapple."""
    ac = figure(added(ac_terms(state, name, "")))
    return f"Grapple {signed(added(grapple_terms(state, name)))} · AC\u00a0{ac}"


def _attack_count(state: Position, name: str) -> str:
    """A fighter's only attack needs no count, since the tile shows them as acted."""
    fighter, made = state.fighter(name), turn.attacks_made(state, name)
    sheet = fighter.sheet
    most = len(sheet.attack_bonuses) if fighter.mark(turn.NATURAL) else sheet.attacks_a_turn
    if made > most or (made and sheet.other_attacks):
        return f"{counted(made, 'attack')} made"
    return f"{made} of {most} attacks made" if made and most > 1 else ""


def restrictions(state: Position, name: str) -> Sequence[str]:
    fighter, made = state.fighter(name), _attack_count(state, name)
    weapon, able = fighter.sheet.weapon, not is_helpless(state, name)
    pinned, pinning = able and pinners_of(state, name), pinned_by(state, name)
    fights = state.rulings.pinned_moves == "fight"
    fighting = able and is_grappled(state, name) and not pinning and (fights or not pinned)
    staggered = is_staggered(fighter)
    tags = {
        "Dying": is_dying(fighter),
        "Staggered: one action a turn": staggered,
        "A standard action costs 1 hp": staggered and hit_points(fighter) == 0,
        made: made,
        "Can only escape or cast": pinned and not fights,
        "Can only escape, cast or fight the pinner": pinned and fights,
        "No attack or escape": pinning,
        "−4 to hit": fighting,
        f"Cannot use a {NAMES[weapon]}": fighting and ARMS.is_unusable(state, name, weapon),
        f"Ropes {signed(10 + knots(state, name))}": has(state, name, TIED),
    }
    return [tag for tag, applies in tags.items() if applies]


def hold_detail(state: Position, hold: Hold) -> str:
    holder, held, level, *_ = hold
    if level == SWALLOWED:
        sheet = state.sheet(holder)
        parts = [f"{dice_of(sheet.swallow).printed} each round"] if sheet.swallow else []
        return " · ".join((*parts, f"{hold.mark(CUT)} of {sheet.gut_hp} cut"))
    if level == PINNED:
        return "Lapses unless renewed" if is_pin_due(state, holder, held) else "Won this round"
    if hold.mark(LIMB):
        return f"{holder} uses one limb: at −20, but free to act"
    return "" if is_helpless(state, held) else "Binds both alike"


def usual_moves(state: Position, actor: str, target: str) -> Sequence[str]:
    if has(state, actor, TIED):
        return ("slip_ropes", "cast")
    if held_at(state, actor, SWALLOWED):
        return ("attack", "escape", "draw", "cast")
    if pinners_of(state, actor):
        return ("escape", "damage", "attack", "cast")
    if state.hold_between(actor, target):
        return _at_partner(state, actor, target)
    if is_grappled(state, actor) or not target:
        return ("escape", "move")
    if is_helpless(state, target):
        return ("tie", "attack", "grapple")
    return ("attack", "grapple") if could_grab(state, actor, target) else ("grapple", "attack")


def _at_partner(state: Position, actor: str, target: str) -> Sequence[str]:
    if is_inside(state, target, actor):
        return ("release",)
    if has(state, target, DEAD):
        return ("release", "swallow", "move")
    if is_pin_due(state, actor, target):
        return ("swallow", "pin", "damage", "rake", "tie", "release")
    if target in pinned_by(state, actor) or is_helpless(state, target):
        return ("swallow", "damage", "rake", "tie", "release", "move")
    if state.hold(actor, target) and state.holds_on(actor):
        return ("break_pin", "swallow", "pin", "damage", "escape", "rake", "attack")
    if state.hold(actor, target):
        return ("break_pin", "swallow", "pin", "damage", "rake", "attack", "escape")
    return ("break_pin", "escape", "swallow", "attack", "damage", "rake", "pin")
