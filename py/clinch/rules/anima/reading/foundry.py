"""An actor exported from Foundry VTT's Anima system (AnimaBeyondFoundry).

Foundry works out every `final` again when it loads an actor, so a stored one can be stale.
Figures are therefore built from `base` and `special`.
"""

from collections.abc import Mapping

from clinch.engine.authoring import ClinchError, quoted
from clinch.engine.authoring.vocabulary import NAME, Draft, Entry
from clinch.rules.anima.reading.sheet import TITLES, list_needs, note_weapon

_CHARACTERISTICS = ("strength", "dexterity", "agility", "constitution")
_COMBAT = ("attack", "block", "dodge")
_PATHS = {
    **{name: f"combat.{name}" for name in _COMBAT},
    "initiative": "characteristics.secondaries.initiative",
    "style": "secondaries.social.style",
    **{name: f"characteristics.primaries.{name}" for name in _CHARACTERISTICS},
    "phr": "characteristics.secondaries.resistances.physical",
}
_QUALITY_STEP = 5


def read_actor(actor: Mapping[str, object]) -> Draft | None:
    system = _system(actor)
    if not isinstance(_at(system, "characteristics.primaries"), dict):
        if system and "type" in actor and ("items" in actor or "prototypeToken" in actor):
            raise ClinchError("That Foundry actor is not from the Anima: Beyond Fantasy system.")
        return None
    name = actor.get("name")
    draft = Draft(Entry(stats={NAME: name if isinstance(name, str) else ""}))
    for field, path in _PATHS.items():
        value = _total(draft, _at(system, path), TITLES[field])
        if field == "phr":  # Newer versions derive it, and may leave its base at 0.
            value = value or _box(draft, _at(system, f"{path}.final"), TITLES[field]) or None
        if value is not None:
            draft.fields[field] = value
    _read_life(draft, _at(system, "characteristics.secondaries.lifePoints"))
    _read_armour(draft, _equipped(actor, "armor"))
    _add_modifiers(draft, _at(system, "general.modifiers"))
    if _at(system, "general.settings.defenseType.value") == "resistance":
        draft.fields["damage_resistance"] = True
    for weapon in _equipped(actor, "weapon")[:1]:
        note_weapon(draft, str(_at(weapon, "name")))
    list_needs(draft)
    return draft


def _system(document: object) -> object:
    """Foundry 10 renamed `data` to `system`."""
    return _at(document, "system") or _at(document, "data")


def _at(node: object, path: str) -> object:
    for key in path.split("."):
        node = node.get(key) if isinstance(node, dict) else None
    return node


def _content(box: object) -> object:
    """A box of the sheet is stored bare, or as `{"value": n}`."""
    return box.get("value") if isinstance(box, dict) else box


def _blank(box: object) -> bool:
    return _content(box) in (None, "")


def _box(draft: Draft, node: object, title: str) -> int | None:
    if _blank(node):
        return None
    scratch = Draft(Entry(stats={"box": str(_content(node))[:60].strip()}))
    number = scratch.figure("box", title)
    for note in scratch.notes:
        draft.note(note)
    return number


def _total(draft: Draft, node: object, title: str) -> int | None:
    """`base` (or the older `value`) plus `special`. As in Foundry, a blank base counts as 0."""
    stored = [box for box in (_at(node, "base"), node) if not _blank(box)]
    if stored:
        base = _box(draft, stored[0], title)
    elif isinstance(node, dict) and "base" in node:
        base = 0
    else:
        return _box(draft, _at(node, "final"), title)
    return None if base is None else base + (_box(draft, _at(node, "special"), title) or 0)


def _read_life(draft: Draft, node: object) -> None:
    left = _box(draft, _at(node, "value"), "Life Points")
    full = _box(draft, _at(node, "max"), "Life Points")
    points = left if left and left > 0 else full
    if points:
        draft.fields["life_points"] = points
    if left is not None and full and left != full:
        draft.note(f"The actor has {left} of {full} Life Points; {points} is used.")


def _equipped(actor: Mapping[str, object], kind: str) -> list[object]:
    """An actor's items; the oldest exports list them only under `combat`."""
    items = actor.get("items")
    owned = [item for item in items if _at(item, "type") == kind] if isinstance(items, list) else []
    if items is None and isinstance(copies := _at(_system(actor), f"combat.{kind}s"), list):
        owned = copies
    return [item for item in owned if _content(_at(_system(item), "equipped")) in (True, "true")]


def _read_armour(draft: Draft, armours: list[object]) -> None:
    layers = []
    for armour in armours:
        system = _system(armour)
        if _at(system, "localization.value") != "head":
            title = f"The Impact AT of {quoted(_at(armour, 'name'))}"
            impact = _total(draft, _at(system, "impact"), title) or 0
            quality = _box(draft, _at(system, "quality"), "An armour's quality") or 0
            layers.append(max(0, impact + quality // _QUALITY_STEP))
    best = max(layers, default=0)
    draft.fields["impact_at"] = best + (sum(layers) - best) // 2


def _add_modifiers(draft: Draft, modifiers: object) -> None:
    """The sheet's action modifiers are part of each final combat ability."""
    kinds = ("allActions", "physicalActions")
    total = sum(_total(draft, _at(modifiers, kind), "An action modifier") or 0 for kind in kinds)
    if total:
        for name in _COMBAT:
            if name in draft.fields:
                draft.fields[name] = int(draft.fields[name]) + total
        draft.note(f"Attack, Block and Dodge include the actor's action modifiers of {total:+}.")
