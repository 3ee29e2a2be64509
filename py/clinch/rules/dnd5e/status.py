"""A fighter's status in words, and the moves that a table reaches for first."""

from clinch.engine.authoring import DEAD, added, figure, signed
from clinch.rules.dnd5e import arms, sums, turn
from clinch.rules.dnd5e.position import (
    OUT_OF_ACTION,
    Position,
    gravest,
    has_speed,
    is_prone,
    is_restrained,
)


def summary(state: Position, name: str) -> str:
    if state.sheet(name).grab:
        grip = f"Escape DC\u00a0{added(sums.escape_dc(state, name))}"
    elif state.rulings.contests:
        athletics = sums.skill(state, name, "athletics", "", over_hold=False)
        grip = f"Athletics {signed(added(athletics))}"
    else:
        grip = f"Grapple DC\u00a0{added(sums.grapple_dc(state, name, ''))}"
    return f"AC {figure(added(sums.armour_class(state, name)))} · {grip}"


def restrictions(state: Position, name: str) -> list[str]:
    restrained, made = is_restrained(state, name), turn.attacks_made(state, name)
    able = not gravest(state, name, OUT_OF_ACTION)
    always = restrained or is_prone(state, name)
    held = bool(state.holds_on(name)) and not state.rulings.contests
    tags = {
        "Speed 0": able and not has_speed(state, name),
        "Attacks at disadvantage": able and always,
        "Attacks others at disadvantage": able and held and not always,
        "Attacked with advantage": restrained,
        "Dex saves at disadvantage": able and restrained,
        "Cannot use the weapon": arms.too_awkward(state, name),
        made: bool(made),
    }
    return [tag for tag, applies in tags.items() if applies]


def usual_moves(state: Position, actor: str, target: str) -> tuple[str, ...]:
    if state.hold(target, actor):
        return ("escape", "attack", "shove", "grapple")
    if state.hold(actor, target) and DEAD in state.fighter(target).conditions:
        return ("stand", "release")
    if state.hold(actor, target):
        return ("stand", "attack", "pin", "shove", "release")
    if state.sheet(actor).grab:  # its Grapple is the same roll as its Attack
        return ("stand", "attack", "shove", "grapple")
    return ("stand", "grapple", "shove", "attack")
