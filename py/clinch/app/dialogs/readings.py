"""What was read of each fighter: every value beside the words that it came from."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch import limits
from clinch.app.found_fighters import ARMED, sheet_prefix
from clinch.app.widgets.forms import model_fields, typed
from clinch.text.numbers import counted, signed
from clinch.wording.log import value_words

if TYPE_CHECKING:
    from clinch.app.found_fighters import Kind
    from clinch.app.views.dialogs import Field, Reading, ReadValue
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.fields import FieldSpec
    from clinch.importing import Found


def blank_sheet(rules: AnyRules) -> list[Field]:
    """An input for each field. Those left empty show the default that stands in."""
    fields = model_fields(rules.sheet.read({}), rules.sheet.specs())
    for field in fields:
        if field["kind"] == "select" and field["value"]:
            usual = next(each for each in field["choices"] if each["value"] == field["value"])
            field["choices"].insert(0, {"value": "", "label": "Not given"})
            field["placeholder"], field["value"] = usual["label"], ""
        elif field["kind"] != "toggle" and field["value"]:
            field["placeholder"], field["value"] = field["value"], ""
    return fields


def reading(rules: AnyRules, index: int, found: Found, kind: Kind, usual: int) -> Reading:
    """`usual` is the head count once it is picked."""
    values = _values(rules, found, kind)
    shown = [each for each in values if not each.get("unarmed")]
    states = [each["state"] for each in shown]
    doubts = [f"{states.count(each)} {each}" for each in ("estimated", "missing") if each in states]
    specs = rules.sheet.specs()
    row: Reading = {
        "id": sheet_prefix(index),
        "name": typed(f"name.{index}", "Name", kind.saved.name, limit=limits.NAME_LENGTH),
        "count": typed(f"count.{index}", "How many", str(kind.heads), "number"),
        "usual": usual,
        "written": found.name,
        "summary": " · ".join(
            f"{specs[each['key']].title} {each['text']}"
            for each in shown
            if each["state"] == "read"
        ),
        "doubts": " · ".join(doubts + [counted(len(found.notes), "note")] * bool(found.notes)),
        "notes": found.notes,
        "values": values,
    }
    if kind.armed:
        kept = "Any damage given for the weapon is kept either way."
        row["unarmed"] = typed(f"unarmed.{index}", "Start unarmed", False, "toggle", help=kept)
    return row


def _values(rules: AnyRules, found: Found, kind: Kind) -> list[ReadValue]:
    """In the sheet's order, with the missing ones last."""
    values: list[ReadValue] = []
    specs, guessed = rules.sheet.specs(), kind.saved.guessed
    for key, spec in specs.items():
        if key in kind.armed:
            in_hand = found.sources.get(ARMED + key, "")
            value = _value(spec, [kind.armed[key]], in_hand, estimated=ARMED + key in guessed)
            values.append({**value, "id": ARMED + key, "unarmed": False})
        if key in kind.each or key in kind.saved.fields:
            words = found.sources.get(key, "")
            own = kind.each.get(key) or [kind.saved.fields[key]]
            values.append(_value(spec, own, words, estimated=key in guessed))
    for key in found.missing:
        if key not in kind.saved.fields and _is_wanted(rules, kind, key):
            usual = value_words(specs[key], specs[key].default)
            missing: ReadValue = {
                "id": key,
                "key": key,
                "value": False if specs[key].kind == "toggle" else "",
                "text": usual,
                "source": "Missing, so assumed",
                "state": "missing",
            }
            values.append(missing)
    for value in values:
        if value["id"] in kind.armed:
            value["unarmed"] = True
    return values


def _is_wanted(rules: AnyRules, kind: Kind, key: str) -> bool:
    """The figures of an ability that a creature lacks are not missing."""
    if not rules.sheet.spec(key).form.needs:
        return True
    return bool(rules.sheet.read(kind.saved.fields | kind.armed).has_use_for(key))


def _as_printed(spec: FieldSpec, value: Any) -> str:
    return (
        signed(value) if spec.form.signed and isinstance(value, int) else value_words(spec, value)
    )


def _value(spec: FieldSpec, own: list[Any], words: str, *, estimated: bool) -> ReadValue:
    """`own` has a value for each head, or one for them all."""
    if estimated:
        source = f"Estimated from “{words}”" if words else "Estimated"
    else:
        source = f"“{words}”" if words else ""
    listed = own if spec.kind == "number" else own[:1]
    value: ReadValue = {
        "id": spec.id,
        "key": spec.id,
        "value": own[0] if spec.kind == "toggle" else ", ".join(map(str, listed)),
        "text": ", ".join(_as_printed(spec, each) for each in own),
        "source": source,
        "state": "estimated" if estimated else "read",
    }
    if len(listed) > 1:
        value["list_help"] = "One for each, in order. Any more fighters take the first."
    return value
