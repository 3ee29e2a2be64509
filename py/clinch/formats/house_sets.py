"""A named set of house rules, and its link. It holds only what differs from the source."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import FieldSpec, Model
from clinch.engine.registry import games, rule_set
from clinch.errors import ClinchError, quoted
from clinch.formats import documents, fragments
from clinch.text.parsing import clean_name, plain, whole_number

_PERHAPS_NEWER = "It may be from a newer release. Update, then try again."


class UnknownRulesError(ClinchError):
    """A set names a game or a rule that a later release may have."""


class HouseSet(NamedTuple):
    rules: str
    name: str
    changes: dict[str, Any]
    """The switches and numbers that differ from the source."""

    @property
    def key(self) -> tuple[str, str]:
        """A table keeps one set for each."""
        return self.rules, plain(self.name)

    def checked(self) -> "HouseSet":
        if self.rules not in {game.id for game in games()}:
            raise UnknownRulesError(
                "That set of house rules is for a game that this release of Clinch does not have: "
                f"{quoted(self.rules)}. {_PERHAPS_NEWER}"
            )
        rules = rule_set(self.rules)
        for key in self.changes:
            _need_house_rule(rules, key)
        changes = changes_in(rules.rulings.read(self.changes))
        return HouseSet(self.rules, clean_name(self.name), changes)

    def over(self, rulings: Model) -> dict[str, Any]:
        """All that makes those rulings play by this set. Figures from the books stay."""
        source = type(rulings).read({}).model_dump(mode="json")
        house = {key: source[key] for key, spec in rulings.specs().items() if not spec.form.copied}
        return house | self.changes


def changes_in(rulings: Model) -> dict[str, Any]:
    """The switches and numbers that differ from the source."""
    values = rulings.model_dump(mode="json")
    changes = {}
    for key, spec in rulings.specs().items():
        value = _changed_cells(spec, values[key]) if spec.kind == "cells" else values[key]
        if value != spec.default and not spec.form.copied:
            changes[key] = value
    return changes


def write_house_link(house: HouseSet) -> str:
    fragment = fragments.pack(fragments.HOUSE_RULES, house)
    if not fragment:
        raise ClinchError("This set of house rules is too large for a link.")
    return fragment


def read_linked_set(value: object) -> HouseSet:
    try:
        house = documents.shaped(HouseSet, value)
        documents.inspect(house)
        return house.checked()
    except UnknownRulesError:
        raise
    except ClinchError as cause:
        raise ClinchError(f"That set of house rules cannot be used. {cause}") from None


def _need_house_rule(rules: AnyRules, key: str) -> None:
    spec = rules.rulings.specs().get(key)
    if not spec:
        raise UnknownRulesError(
            f"That set of house rules changes something that {rules.game.title} does not have in "
            f"this release of Clinch: {quoted(key)}. {_PERHAPS_NEWER}"
        )
    if spec.form.copied:
        raise ClinchError(f"“{spec.title}” comes from the books, so it is no part of a set.")


def _changed_cells(spec: FieldSpec, cells: Mapping[str, Any]) -> dict[str, Any]:
    """A cell may have been filled in with the source's own figure."""
    source = {cell.key: whole_number(cell.placeholder) for cell in spec.form.cells}
    return {key: value for key, value in cells.items() if value != source.get(key)}
