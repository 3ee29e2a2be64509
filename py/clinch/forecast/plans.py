"""Finding a game's plans, and the move that one of them makes."""

from importlib import import_module
from typing import Any

from clinch.engine.authoring.plans import Candidate, Plan, Playbook
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import ACTED, AnyState
from clinch.engine.play.legality import Legality, legality_of
from clinch.errors import ClinchError


def playbook_of(rules: AnyRules) -> Playbook[Any, Any]:
    module = f"{rules.game.package}.plans"
    try:
        playbook: Playbook[Any, Any] = import_module(module).PLAYBOOK
    except ModuleNotFoundError as missing:
        if missing.name != module:
            raise
        raise ClinchError(f"{rules.game.title} has no plans, so it cannot be forecast.") from None
    return playbook


def planned_move(
    rules: AnyRules, state: AnyState, plan: Plan[Any, Any], me: str, foe: str
) -> Legality | None:
    """The move that a plan makes now. A fighter makes one a round, so one who has acted waits."""
    fighter = state.fighter(me)
    if fighter.down or fighter.mark(ACTED):
        return None
    for candidate in plan.policy(state, me, foe):
        move, options = Candidate(candidate) if isinstance(candidate, str) else candidate
        target = foe if rules.moves_by_id[move].targeted else None
        legality = legality_of(rules, state, me, move, target, options)
        if not legality.refusals:
            return legality
    return None
