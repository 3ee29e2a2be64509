"""Editing one fighter by hand: the sheet, damage, conditions and counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch import limits
from clinch.app.assumptions import fields_in_use
from clinch.app.context import Context, Values
from clinch.app.widgets.forms import blaming, fields_block, model_blocks, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit
from clinch.engine.model.state import ACTED
from clinch.engine.play import overrides
from clinch.errors import ClinchError
from clinch.text.parsing import number_between, whole_number

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Field
    from clinch.engine.authoring.ruleset import AnyRules, Calculator
    from clinch.engine.authoring.scene import AnyScene
    from clinch.engine.model.state import Fighter

SHEET = "sheet."


def edit_fighter(context: Context, name: str) -> None:
    referee = context.fight.referee
    rules, fighter = referee.rules, referee.timeline.settled.fighter(name)
    who = {"name": fighter.name}
    states = [(ACTED, "Has acted", bool(fighter.mark(ACTED)))]
    states += [(each.id, each.label, each.id in fighter.conditions) for each in rules.conditions]
    marks = [
        button(label, "toggle", {**who, "what": key, "on": not on}, on=on)
        for key, label, on in states
    ]
    actions = [
        button("Copy", "copy_fighter", who, icon="copy", submits=True),
        button("Player's card", "card", who, icon="card", submits=True),
        button("Save to roster", "to_roster", who, icon="save", submits=True),
        button("Remove", "remove_fighter", who, icon="delete", tone="danger"),
    ]
    calculators = (
        button(each.label, "calculator", {**who, "which": index}, submits=True)
        for index, each in enumerate(rules.calculators)
    )
    numbers = model_blocks(fighter.sheet, SHEET, assumed=fields_in_use(rules) - fighter.known)
    numbers[0]["fields"].insert(0, typed("name", "Name", fighter.name, limit=limits.NAME_LENGTH))
    context.dialog = {
        "id": f"fighter:{fighter.name}",
        "title": fighter.name,
        "blocks": [
            *buttons("chips", "Conditions", marks),
            *buttons("chips", "This fighter", actions),
            fields_block(_damage_and_counts(rules, fighter, referee.state.fighter(name))),
            *numbers,
            *buttons("list", "Work it out", calculators),
        ],
        "footer": [submit("Save", "save_fighter", who)],
    }


def _damage_and_counts(rules: AnyRules, fighter: Fighter[Any], now: Fighter[Any]) -> list[Field]:
    """The figures from before any move under way, since an edit is applied ahead of that move."""
    label = "Damage taken" if now.wounds == fighter.wounds else "Damage before this move"
    fields = [typed("damage", label, str(fighter.wounds.damage), "number")]
    if rules.has_temporary_damage:
        fields.append(typed("real", "Of which real", str(fighter.wounds.real), "number"))
    counts = (typed(c.key, c.label, str(fighter.mark(c.key)), "number") for c in rules.counters)
    return [*fields, *counts]


def save_fighter(context: Context, name: str, values: Values) -> None:
    apply_form(context, name, values, accept_guesses=True)


def apply_form(context: Context, name: str, values: Values, *, accept_guesses: bool) -> str:
    """Make the form's changes as one step. Returns the fighter's name, which may be new."""
    referee = context.referee_to_change()
    old = referee.timeline.settled.fighter(name)
    index = referee.timeline.settled.fighters.index(old)
    with blaming(SHEET):
        typed_in = values_under(values, SHEET)
        new, before = old.sheet.changed(typed_in).picked(typed_in), old.sheet.picked(typed_in)
    accepted = fields_in_use(referee.rules) - old.known if accept_guesses else frozenset()
    changed = {key: value for key, value in new.items() if value != before[key] or key in accepted}
    with context.by_hand("edit", old.name) as scene:
        overrides.edit(scene, old.name, changed)
        _set_damage(scene, old, values)
        for key in (counter.key for counter in referee.rules.counters if counter.key in values):
            if whole_number(values[key]) != old.mark(key):
                with blaming("", key):
                    overrides.set_count(scene, old.name, key, values[key] or 0)
        overrides.rename(scene, old.name, values.get("name", old.name))
    renamed: str = referee.state.fighters[index].name
    if renamed != old.name:
        follow_rename(context, old.name, renamed)
    return renamed


def _set_damage(scene: AnyScene, old: Fighter[Any], values: Values) -> None:
    was = old.wounds
    with blaming("", "damage"):
        damage = number_between(values.get("damage", was.damage) or 0, 0, limits.DAMAGE, "Damage")
    real = values.get("real", was.real) or 0
    if whole_number(real) == was.real:  # new damage is real, and healing takes the temporary first
        real = min(was.real + max(damage - was.damage, 0), damage)
    with blaming("", "real"):
        overrides.set_damage(scene, old.name, damage, real)


def follow_rename(context: Context, old: str, new: str) -> None:
    head, swap = context.fight.head, {old: new}
    # The old name stays among the players, in case the change is undone.
    players = (*head.players[-limits.FIGHTERS :], new) if old in head.players else head.players
    actor, target = swap.get(head.actor, head.actor), swap.get(head.target, head.target)
    context.fight.remember(actor=actor, target=target, players=players)


def toggle(context: Context, name: str, what: str, on: bool) -> None:
    with context.by_hand("count" if what == ACTED else "condition", name) as scene:
        if what == ACTED:
            overrides.set_count(scene, name, ACTED, int(on))
        else:
            overrides.set_condition(scene, name, what, on)
    edit_fighter(context, name)


def remove_fighter(context: Context, name: str) -> None:
    with context.by_hand("remove", name) as scene:
        overrides.remove(scene, name)


def calculator(context: Context, name: str, which: int, values: Values) -> None:
    chosen = _calculator(context, which)
    name = apply_form(context, name, values, accept_guesses=False)
    context.dialog = {
        "id": "calculator",
        "title": chosen.label,
        "subtitle": name,
        "blocks": [*model_blocks(chosen.inputs.read({}))],
        "footer": [
            submit("Work it out", "calculate", {"name": name, "which": which}),
            button("Back", "edit_fighter", {"name": name}),
        ],
    }


def calculate(context: Context, name: str, which: int, values: Values) -> None:
    chosen = _calculator(context, which)
    with context.by_hand("edit", name) as scene:
        fields = chosen.compute(scene.state.fighter(name), chosen.inputs.read(values))
        overrides.edit(scene, name, fields)
    edit_fighter(context, name)


def _calculator(context: Context, which: int) -> Calculator:
    calculators = context.fight.referee.rules.calculators
    if not 0 <= which < len(calculators):
        raise ClinchError("This game has no such calculator.")
    return calculators[which]
