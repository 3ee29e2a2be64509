"""A fighter's numbers on a form, and making what is typed there take effect."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.assumptions import assumed_fields
from clinch.app.widgets.parts import button
from clinch.engine.play import overrides

if TYPE_CHECKING:
    from collections.abc import Collection, Iterable

    from clinch.app.context import Context, Values
    from clinch.app.views.dialogs import Field
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.authoring.scene import AnyScene
    from clinch.engine.model.fields import Implied
    from clinch.engine.model.state import Fighter

SHEET = "sheet."
"""The prefix of the sheet's fields on a fighter's own form."""


def add_remarks(
    fields: Iterable[Field], prefix: str, rules: AnyRules, fighter: Fighter[Any]
) -> None:
    """Say beside each field what overrides it."""
    remarks = fighter.sheet.remarks(assumed_fields(rules, fighter))
    for field in fields:
        if remark := remarks.get(field["id"].removeprefix(prefix)):
            field["help"] = remark


def take_typed(
    scene: AnyScene, name: str, typed_in: Values, accepted: Collection[str]
) -> list[Implied]:
    """Set the fields that were changed or `accepted`, and any others that they imply."""
    fighter = scene.state.fighter(name)
    assumed = assumed_fields(scene.rules, fighter)
    sheet = fighter.sheet.changed(typed_in)
    new, old = sheet.picked(typed_in), fighter.sheet.picked(typed_in)
    changed = {key for key in new if new[key] != old[key]}
    implied = [each for each in sheet.implied(fighter.sheet, assumed) if each.field not in changed]
    fields = {key: new[key] for key in new if key in changed or key in assumed & {*accepted}}
    overrides.edit(scene, name, fields | {each.field: each.value for each in implied})
    return implied


def tell_implied(context: Context, name: str, old: Fighter[Any], implied: list[Implied]) -> None:
    """A change that the user did not type is announced, and one tap takes it back."""
    if not implied:
        return
    before = old.sheet.picked(tuple(each.field for each in implied))
    values = {SHEET + key: value for key, value in before.items()}
    back = button("Revert", "save_fighter", {"name": name, "values": values})
    sentences = [each.sentence.format(name=name) for each in implied]
    earlier = [context.message["text"]] if context.message else []
    context.tell(" ".join([*earlier, *sentences]), back)
