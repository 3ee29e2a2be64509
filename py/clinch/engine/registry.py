"""The one place where rule sets are found. A game's rules are imported only when it is played."""

from importlib import import_module

from clinch.engine.authoring.ruleset import AnyRules, Game
from clinch.text.parsing import one_of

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
