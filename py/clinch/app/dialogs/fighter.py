"""Editing one fighter by hand: the sheet, damage, conditions and counts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch import limits
from clinch.app.assumptions import assumed_fields
from clinch.app.context import Context, Values
from clinch.app.dialogs import health
from clinch.app.focus import drop_friendly_target
from clinch.app.sheet_form import SHEET, add_remarks, take_typed, tell_implied
from clinch.app.widgets.forms import blaming, model_blocks, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit
from clinch.app.widgets.sides import chosen_side, side_field
from clinch.engine.model.state import ACTED
from clinch.engine.play import overrides
from clinch.engine.play.resuming import renamed_options
from clinch.engine.play.turns import set_side
from clinch.errors import ClinchError
from clinch.wording import status

if TYPE_CHECKING:
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.ruleset import AnyRules, Calculator
    from clinch.engine.model.state import Fighter
    from clinch.engine.play.referee import Referee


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


def edit_fighter(context: Context, name: str, *, new: bool = False) -> None:
    """Someone `new` has no wounds to tend, so the form starts with the name."""
    referee = context.fight.referee
    rules, fighter = referee.rules, referee.timeline.settled.fighter(name)
    who = {"name": fighter.name}
    main, *folded = model_blocks(fighter.sheet, SHEET, assumed=assumed_fields(rules, fighter))
    for block in (main, *folded):
        add_remarks(block["fields"], SHEET, rules, fighter)
    main["fields"][:0] = [
        typed("name", "Name", fighter.name, limit=limits.NAME_LENGTH),
        side_field(fighter.side),
    ]
    calculators = (
        button(each.label, "calculator", {**who, "which": index}, submits=True)
        for index, each in enumerate(rules.calculators)
    )
    actions = [
        button("Player's card", "card", who, icon="card", submits=True),
        button("Save to roster", "to_roster", who, icon="save", submits=True),
        button("Remove", "remove_fighter", who, icon="delete", tone="danger"),
    ]
    context.dialog = {
        "id": f"fighter:{fighter.name}",
        "title": "New fighter" if new else fighter.name,
        "subtitle": "" if new else _standing(referee, fighter),
        "blocks": [
            *([] if new else [health.amount_block(referee, fighter.name)]),
            main,
            *buttons("chips", "Conditions", _conditions(rules, fighter)),
            *folded,
            health.figures_block(referee, fighter.name),
            *buttons("list", "Work it out", calculators),
            *buttons("chips", "This fighter", actions),
        ],
        "footer": [
            submit("Save", "save_new" if new else "save_fighter", who),
            button("Effects", "effects", who),
            button("Copy", "copy_fighter", who, icon="copy", submits=True),
        ],
    }


def _standing(referee: Referee, fighter: Fighter[Any]) -> str:
    rules = referee.rules
    wounds = (status.health(rules, fighter), *status.temporary_damage(rules, fighter))
    parts = list(filter(None, wounds)) or ["No damage"]
    parts += (each.label for each in rules.conditions if each.id in fighter.conditions)
    return " · ".join([*parts, *(effect.label for effect in fighter.effects)])


def _conditions(rules: AnyRules, fighter: Fighter[Any]) -> list[Button]:
    states = [(ACTED, "Has acted", bool(fighter.mark(ACTED)))]
    states += [(each.id, each.label, each.id in fighter.conditions) for each in rules.conditions]
    return [
        button(label, "toggle", {"name": fighter.name, "what": key, "on": not on}, on=on)
        for key, label, on in states
    ]


def save_fighter(
    context: Context, name: str, values: Values, change: health.Change | None = None
) -> None:
    """Damage and Heal keep what else was typed, but vouch for no number that was left alone."""
    apply_form(context, name, values, accept_guesses=not change, change=change)


def apply_form(
    context: Context,
    name: str,
    values: Values,
    *,
    accept_guesses: bool,
    change: health.Change | None = None,
) -> str:
    """Make the form's changes as one step. Returns the fighter's name, which may be new."""
    referee = context.referee_to_change()
    old = referee.timeline.settled.fighter(name)
    index = referee.timeline.settled.fighters.index(old)
    accepted = in_sight(referee.rules) if accept_guesses else ()
    with context.by_hand(change or "edit", old.name) as scene:
        with blaming(SHEET):
            implied = take_typed(scene, old.name, values_under(values, SHEET), accepted)
        set_side(scene, old.name, chosen_side(values, old.side))
        health.take_figures(scene, old, values)
        health.take_amount(scene, old.name, values, change)
        overrides.rename(scene, old.name, values.get("name", old.name))
    renamed: str = referee.state.fighters[index].name
    if renamed != old.name:
        follow_rename(context, old.name, renamed)
    if referee.state.fighters[index].side != old.side:
        drop_friendly_target(context.fight)
    tell_implied(context, renamed, old, implied)
    return renamed


def in_sight(rules: AnyRules) -> list[str]:
    """The fields that saving a form accepts as they are. A folded one may not have been seen."""
    return [key for key, spec in rules.sheet.specs().items() if not spec.form.group]


def follow_rename(context: Context, old: str, new: str) -> None:
    head, swap = context.fight.head, {old: new}
    # The old name stays among the players, in case the change is undone.
    players = (*head.players[-limits.FIGHTERS :], new) if old in head.players else head.players
    actor, target = swap.get(head.actor, head.actor), swap.get(head.target, head.target)
    options = {move: renamed_options(chosen, swap) for move, chosen in head.options.items()}
    aims = {**head.aims, new: head.aims[old]} if old in head.aims else head.aims
    context.fight.remember(actor=actor, target=target, players=players, options=options, aims=aims)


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
