"""Words for a fighter's tile and for a hold, and which moves come first."""

from collections.abc import Sequence

from clinch.engine.authoring import DEAD, Hold, added, figure, signed
from clinch.rules.d20.arms import NAMES, dice_of
from clinch.rules.d20.position import (
    CUT,
    LIMB,
    PINNED,
    SWALLOWED,
    TIED,
    has,
    is_grappled,
    is_old,
    is_pinner,
)
from clinch.rules.d20.wounds import hit_points, is_dying, is_staggered
from clinch.rules.pf1.attacking import attack_count, could_grab
from clinch.rules.pf1.blows import ARMS
from clinch.rules.pf1.checks import aid_bonus
from clinch.rules.pf1.figures import ac_terms, cmd_terms
from clinch.rules.pf1.position import (
    MAINTAINED,
    Position,
    at_mercy,
    binder_cmb,
    cannot_hold,
    is_helpless,
    is_pinned,
)


def summary(state: Position, name: str) -> str:
    """AC and CMD as they stand now, against melee and a grapple."""
    ac = f"AC\u00a0{figure(added(ac_terms(state, name)))}"
    cmb = f"Grapple {signed(state.sheet(name).cmb_to_grapple)}"
    if at_mercy(state, name):
        return f"{cmb} · {ac}"
    return f"{cmb}, CMD\u00a0{figure(added(cmd_terms(state, name, 'start.check')))} · {ac}"


def restrictions(state: Position, name: str) -> Sequence[str]:
    fighter, aid, made = state.fighter(name), aid_bonus(state, name), attack_count(state, name)
    weapon, able = fighter.sheet.weapon, not is_helpless(state, name)
    fighting = able and is_grappled(state, name) and not is_pinned(state, name)
    staggered = is_staggered(fighter)
    tags = {
        "Dying": is_dying(fighter),
        "Staggered: one action a turn": staggered,
        "A standard action costs 1 hp": staggered and hit_points(fighter) == 0,
        "−2 to hit, −4 Dex": fighting,
        f"Cannot use a {NAMES[weapon]}": fighting and ARMS.is_unusable(state, name, weapon),
        "No Dex bonus to AC": is_pinner(state, name),
        "Can only escape or cast": able and is_pinned(state, name),
        f"Ropes DC {figure(20 + binder_cmb(state, name))}": has(state, name, TIED),
        f"Aided +{aid}": aid,
        made: made,
    }
    return [tag for tag, applies in tags.items() if applies]


def hold_detail(state: Position, hold: Hold) -> str:
    sheet = state.sheet(hold.holder)
    if hold.level == SWALLOWED:
        parts = [f"{dice_of(sheet.swallow).printed} each round"] if sheet.swallow else []
        return " · ".join((*parts, f"{hold.mark(CUT)} of {sheet.cutting_out} cut"))
    if not is_old(hold):
        upkeep = "Begun this round"
    else:
        upkeep = "Maintained this round" if hold.mark(MAINTAINED) else "Check due, at +5"
    return f"{upkeep} · one limb, at −20" if hold.mark(LIMB) else upkeep


def usual_moves(state: Position, actor: str, target: str) -> Sequence[str]:
    if hold := state.hold(actor, target):
        if hold.level == SWALLOWED:
            return ("release",)
        if has(state, target, DEAD):
            return ("release", "swallow", "move")
        if hold.level == PINNED or at_mercy(state, target):
            return ("swallow", "tie", "damage", "rake", "hold", "release")
        return ("swallow", "pin", "damage", "rake", "hold", "release")
    if has(state, actor, TIED):
        return ("slip_ropes", "escape", "cast")
    if state.hold(target, actor) or cannot_hold(state, actor):
        return ("escape", "reverse", "attack", "cast")
    if not target:
        return ()
    if at_mercy(state, target):
        return ("tie", "coup_de_grace", "attack", "grapple")
    if state.fighter(actor).side == state.fighter(target).side and state.holds_with(target):
        return ("aid", "grapple", "attack")
    return ("attack", "grapple") if could_grab(state, actor, target) else ("grapple", "attack")
