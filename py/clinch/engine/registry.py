"""The one place where rule sets are found. A game's rules are imported only when it is played."""

from importlib import import_module
from typing import Any, NamedTuple

from clinch.engine.ruleset import RuleSet
from clinch.engine.text import one_of

AnyRules = RuleSet[Any, Any]


class Game(NamedTuple):
    id: str
    title: str
    blurb: str
    names: tuple[str, str]
    """The two fighters who are ready at the start."""
    package: str
    """Its module `ruleset` holds `RULES`."""


_GAMES: dict[str, Game] = {}


def register(game: Game) -> None:
    _GAMES[game.id] = game


def games() -> list[Game]:
    return list(_GAMES.values())


def game(game_id: object) -> Game:
    return _GAMES[one_of(game_id, _GAMES, "rule set")]


def rule_set(game_id: object) -> AnyRules:
    rules: AnyRules = import_module(f"{game(game_id).package}.ruleset").RULES
    return rules
