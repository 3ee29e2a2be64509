"""A game's standard match-ups, ready to forecast."""

from collections.abc import Sequence
from importlib import import_module

from clinch.engine.authoring.match_ups import Standard
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import Model
from clinch.engine.model.state import Fighter, State
from clinch.forecast.matchup import MatchUp
from clinch.forecast.plans import playbook_of


def standards_of(rules: AnyRules) -> Sequence[Standard]:
    module = f"{rules.game.package}.match_ups"
    try:
        standards: Sequence[Standard] = import_module(module).STANDARDS
    except ModuleNotFoundError as missing:
        if missing.name != module:
            raise
        return ()
    return standards


def standard_match(rules: AnyRules, standard: Standard, rulings: Model) -> MatchUp:
    playbook = playbook_of(rules)
    fighters = tuple(
        Fighter(name, rules.sheet.read(fields), frozenset(rules.sheet.specs()))
        for name, fields in standard.fighters.items()
    )
    state = State(rulings.changed(standard.fixed), fighters=fighters, holds=standard.holds)
    plans = tuple(playbook.plan(p) if isinstance(p, str) else p for p in standard.plans)
    everyone = tuple(standard.fighters)
    return MatchUp(rules, playbook, state, plans, standard.rounds, None, 0, everyone)
