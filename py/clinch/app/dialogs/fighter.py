"""Editing one fighter by hand: the sheet, damage, conditions and counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch import limits
from clinch.app.assumptions import assumed_fields
from clinch.app.context import Context, Values
from clinch.app.sheet_form import SHEET, add_remarks, take_typed, tell_implied
from clinch.app.widgets.forms import blaming, fields_block, model_blocks, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit
from clinch.engine.model.state import ACTED
from clinch.engine.play import overrides
from clinch.engine.play.resuming import renamed_options
from clinch.errors import ClinchError
from clinch.text.parsing import number_between, whole_number

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Field
    from clinch.engine.authoring.ruleset import AnyRules, Calculator
    from clinch.engine.authoring.scene import AnyScene
    from clinch.engine.model.state import Fighter


def pick_fighter(context: Context) -> None:
    """The way from a prompt to a fighter's form. Those whom the move names come first."""
    referee = context.fight.referee
    step, pending = referee.timeline.under_way, referee.pending
    involved = (
        {step.command.actor, step.command.target, pending.prompt.who} if step and pending else ()
    )
    names = sorted((each.name for each in referee.state.fighters), key=lambda n: n not in involved)
    rows = (
        button(
            name, "edit_fighter", {"name": name}, detail=referee.rules.summary(referee.state, name)
        )
        for name in names
    )
    context.dialog = {
        "id": "pick_fighter",
        "title": "Correct a number",
        "subtitle": "The move then goes on, with the dice so far",
        "blocks": [*buttons("list", "Whose?", rows)],
        "footer": [],
    }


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
    numbers = model_blocks(fighter.sheet, SHEET, assumed=assumed_fields(rules, fighter))
    add_remarks((field for block in numbers for field in block["fields"]), SHEET, rules, fighter)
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
    accepted = in_sight(referee.rules) if accept_guesses else ()
    with context.by_hand("edit", old.name) as scene:
        with blaming(SHEET):
            implied = take_typed(scene, old.name, values_under(values, SHEET), accepted)
        _set_damage(scene, old, values)
        for key in (counter.key for counter in referee.rules.counters if counter.key in values):
            if whole_number(values[key]) != old.mark(key):
                with blaming("", key):
                    overrides.set_count(scene, old.name, key, values[key] or 0)
        overrides.rename(scene, old.name, values.get("name", old.name))
    renamed: str = referee.state.fighters[index].name
    if renamed != old.name:
        follow_rename(context, old.name, renamed)
    tell_implied(context, renamed, old, implied)
    return renamed


def in_sight(rules: AnyRules) -> list[str]:
    """The fields that saving a form accepts as they are. A folded one may not have been seen."""
    return [key for key, spec in rules.sheet.specs().items() if not spec.form.group]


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
    options = {move: renamed_options(chosen, swap) for move, chosen in head.options.items()}
    context.fight.remember(actor=actor, target=target, players=players, options=options)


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
    options = {
        move: {
            key: [each for each in value if each != name] if isinstance(value, list) else value
            for key, value in chosen.items()
        }
        for move, chosen in context.fight.head.options.items()
    }
    context.fight.remember(options=options)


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
