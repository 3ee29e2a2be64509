"""What a table keeps between fights: its roster and its settings."""

from typing import Any, NamedTuple

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import FOES, PARTY, Fighter
from clinch.engine.registry import rule_set
from clinch.text.parsing import clean_name, one_of


class RosterEntry(NamedTuple):
    """A fighter in the roster."""

    rules: str
    name: str
    fields: dict[str, Any]
    guessed: tuple[str, ...] = ()
    side: str = FOES
    """Those of the party are there when a fight starts with it."""

    @staticmethod
    def of(rules: AnyRules, fighter: Fighter[Any], fields: dict[str, Any]) -> "RosterEntry":
        guessed = tuple(field for field in fields if field not in fighter.known)
        return RosterEntry(rules.game.id, fighter.name, fields, guessed, fighter.side)

    def checked(self) -> "RosterEntry":
        rules = rule_set(self.rules)
        fields = rules.sheet.read(self.fields).given()
        guessed = tuple(field for field in fields if field in self.guessed)
        side = one_of(self.side, (PARTY, FOES), "side")
        return RosterEntry(rules.game.id, clean_name(self.name), fields, guessed, side)


class Settings(NamedTuple):
    rulings: dict[str, dict[str, Any]] = {}  # noqa: RUF012
    """By rule set: what new fights start with."""
    roll_for_game_master: bool = False
    advice: bool = True

    def checked(self) -> "Settings":
        rulings = {
            rules: rule_set(rules).rulings.read(switches, "switch").given()
            for rules, switches in self.rulings.items()
        }
        return self._replace(rulings=rulings)
