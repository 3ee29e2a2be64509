"""What a table keeps between fights: its roster and its settings."""

from typing import Any, NamedTuple

from clinch.engine.registry import rule_set
from clinch.text.parsing import clean_name


class RosterEntry(NamedTuple):
    """A fighter in the roster."""

    rules: str
    name: str
    fields: dict[str, Any]
    guessed: tuple[str, ...] = ()

    def checked(self) -> "RosterEntry":
        rules = rule_set(self.rules)
        fields = rules.sheet.read(self.fields).given()
        guessed = tuple(field for field in fields if field in self.guessed)
        return RosterEntry(rules.game.id, clean_name(self.name), fields, guessed)


class Settings(NamedTuple):
    rulings: dict[str, dict[str, Any]] = {}  # noqa: RUF012
    """By rule set: what new fights start with."""
    roll_for_game_master: bool = False

    def checked(self) -> "Settings":
        rulings = {
            rules: rule_set(rules).rulings.read(switches, "switch").given()
            for rules, switches in self.rulings.items()
        }
        return self._replace(rulings=rulings)
