"""Whose moves are on screen, and at whom."""

from clinch.app.library import SavedFight


def actor_and_target(fight: SavedFight) -> tuple[str, str]:
    """As last picked, if that still makes sense. Either is empty if there is nobody."""
    state = fight.referee.state
    names = [fighter.name for fighter in state.fighters]
    if not names:
        return "", ""
    actor = fight.head.actor if fight.head.actor in names else names[0]
    if fight.head.target in names and fight.head.target != actor:
        return actor, fight.head.target
    return actor, likeliest_target(fight, actor, ())


def likeliest_target(fight: SavedFight, actor: str, recent: tuple[str, ...]) -> str:
    """The one in the tightest hold with the actor; else someone who was just on screen."""
    state, levels = fight.referee.state, list(fight.referee.rules.levels_by_id)
    holds = sorted(state.holds_with(actor), key=lambda hold: -levels.index(hold.level))
    others = [fighter.name for fighter in state.fighters if fighter.name != actor]
    candidates = (*(hold.partner(actor) for hold in holds), *recent, *others)
    return next((name for name in candidates if name in others), "")
