"""Whose moves are on screen, and at whom."""

from clinch.app.library import SavedFight
from clinch.engine.model.state import BOUND

_STEPS_REMEMBERED = 200
"""How far back a last opponent is looked for, so that a long log slows no tap."""


def actor_and_target(fight: SavedFight) -> tuple[str, str]:
    """As last picked, if that still makes sense. Either is empty if there is nobody."""
    state = fight.referee.state
    names = [fighter.name for fighter in state.fighters]
    if not names:
        return "", ""
    first = next((fighter.name for fighter in state.fighters if not fighter.down), names[0])
    actor = fight.head.actor if fight.head.actor in names else state.turn or first
    if actor == fight.head.actor != fight.head.target and fight.head.target in names:
        return actor, fight.head.target
    return actor, usual_target(fight, actor)


def drop_friendly_target(fight: SavedFight) -> None:
    """After a change of sides, a foe who has become a friend gives way to the usual target."""
    state, (actor, target) = fight.referee.state, actor_and_target(fight)
    if target and state.fighter(actor).side == state.fighter(target).side:
        fight.remember(target="", options={})


def usual_target(fight: SavedFight, actor: str) -> str:
    """The partner in the tightest hold, else the last opponent, else the first foe standing."""
    state, levels = fight.referee.state, list(fight.referee.rules.levels_by_id)
    recent = _opponents(fight, actor)
    if holds := state.holds_with(actor):
        tightest = max(levels.index(hold.level) for hold in holds)
        partners = [hold.partner(actor) for hold in holds if hold.level == levels[tightest]]
        return next((name for name in recent if name in partners), partners[0])
    side = state.fighter(actor).side
    others = [each for each in state.fighters if each.name != actor]
    standing = [each.name for each in others if not each.down and BOUND not in each.conditions]
    foes = [each.name for each in others if each.side != side]
    fit = (name for name in (*recent, *foes) if name in standing)
    # With every foe down, one of them is still a likelier target than a friend.
    return next(fit, None) or next(iter((*foes, *standing, *(each.name for each in others))), "")


def _opponents(fight: SavedFight, actor: str) -> list[str]:
    """Those whom the actor went for, then those who went for the actor; the latest first."""
    timeline = fight.referee.timeline
    steps = timeline.steps[max(timeline.done - _STEPS_REMEMBERED, 0) : timeline.done]
    moves = [step.command for step in reversed(steps) if step.command.verb == "move"]
    return [
        *(move.target for move in moves if move.actor == actor),
        *(move.actor for move in moves if move.target == actor),
    ]
