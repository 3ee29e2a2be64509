"""One fighter's sheet: numbers, damage, conditions and counts, all by the game master's word."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch import limits
from clinch.app.assumptions import fields_in_use
from clinch.app.desk import Desk, Values
from clinch.app.forms import blaming, fields_block, model_blocks, typed, values_under
from clinch.app.parts import button, buttons, submit
from clinch.engine import word
from clinch.engine.state import ACTED
from clinch.engine.text import number_between, whole_number
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.app.views.sheets import Field
    from clinch.engine.commands import AnyScene
    from clinch.engine.registry import AnyRules
    from clinch.engine.ruleset import Calculator
    from clinch.engine.state import Fighter

SHEET = "sheet."


def edit_fighter(desk: Desk, name: str) -> None:
    rules, fighter = desk.fight.referee.rules, desk.fight.referee.timeline.settled.fighter(name)
    who = {"name": fighter.name}
    acted = bool(fighter.mark(ACTED))
    marks = [button("Has acted", "toggle", {**who, "what": ACTED, "on": not acted}, on=acted)]
    for condition in rules.conditions:
        on = condition.id in fighter.conditions
        marks.append(
            button(condition.label, "toggle", {**who, "what": condition.id, "on": not on}, on=on)
        )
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
    desk.sheet = {
        "id": f"fighter:{fighter.name}",
        "title": fighter.name,
        "blocks": [
            *buttons("chips", "Conditions", marks),
            *buttons("chips", "This fighter", actions),
            fields_block(_standing(rules, fighter, desk.fight.referee.state.fighter(name))),
            *numbers,
            *buttons("list", "Work it out", calculators),
        ],
        "footer": [submit("Save", "save_fighter", who)],
    }


def _standing(rules: AnyRules, fighter: Fighter[Any], now: Fighter[Any]) -> list[Field]:
    """A change goes in before any move that is under way, so these are the figures before it."""
    label = "Damage taken" if now.wounds == fighter.wounds else "Damage before this move"
    fields = [typed("damage", label, str(fighter.wounds.damage), "number")]
    if rules.has_temporary_damage:
        fields.append(typed("real", "Of which real", str(fighter.wounds.real), "number"))
    counts = (typed(c.key, c.label, str(fighter.mark(c.key)), "number") for c in rules.counters)
    return [*fields, *counts]


def save_fighter(desk: Desk, name: str, values: Values) -> None:
    apply_form(desk, name, values, accept_guesses=True)


def apply_form(desk: Desk, name: str, values: Values, *, accept_guesses: bool) -> str:
    """Make the form's changes as one step, and give the fighter's name after them."""
    referee = desk.fresh()
    old = referee.timeline.settled.fighter(name)
    index = referee.timeline.settled.fighters.index(old)
    with blaming(SHEET):
        typed_in = values_under(values, SHEET)
        new, before = old.sheet.changed(typed_in).picked(typed_in), old.sheet.picked(typed_in)
    accepted = fields_in_use(referee.rules) - old.known if accept_guesses else frozenset()
    changed = {key: value for key, value in new.items() if value != before[key] or key in accepted}
    with desk.by_hand("edit", old.name) as scene:
        word.edit(scene, old.name, changed)
        _set_damage(scene, old, values)
        for key in (counter.key for counter in referee.rules.counters if counter.key in values):
            if whole_number(values[key]) != old.mark(key):
                with blaming("", key):
                    word.set_count(scene, old.name, key, values[key] or 0)
        word.rename(scene, old.name, values.get("name", old.name))
    renamed: str = referee.state.fighters[index].name
    if renamed != old.name:
        follow_rename(desk, old.name, renamed)
    return renamed


def _set_damage(scene: AnyScene, old: Fighter[Any], values: Values) -> None:
    was = old.wounds
    with blaming("", "damage"):
        damage = number_between(values.get("damage", was.damage) or 0, 0, limits.DAMAGE, "Damage")
    real = values.get("real", was.real) or 0
    if whole_number(real) == was.real:  # new damage is real, and healing takes the temporary first
        real = min(was.real + max(damage - was.damage, 0), damage)
    with blaming("", "real"):
        word.set_damage(scene, old.name, damage, real)


def follow_rename(desk: Desk, old: str, new: str) -> None:
    head, swap = desk.fight.head, {old: new}
    # The old name stays among the players, in case the change is undone.
    players = (*head.players[-limits.FIGHTERS :], new) if old in head.players else head.players
    actor, target = swap.get(head.actor, head.actor), swap.get(head.target, head.target)
    desk.fight.remember(actor=actor, target=target, players=players)


def toggle(desk: Desk, name: str, what: str, on: bool) -> None:
    with desk.by_hand("count" if what == ACTED else "condition", name) as scene:
        if what == ACTED:
            word.set_count(scene, name, ACTED, int(on))
        else:
            word.set_condition(scene, name, what, on)
    edit_fighter(desk, name)


def remove_fighter(desk: Desk, name: str) -> None:
    with desk.by_hand("remove", name) as scene:
        word.remove(scene, name)


def calculator(desk: Desk, name: str, which: int, values: Values) -> None:
    chosen = _calculator(desk, which)
    name = apply_form(desk, name, values, accept_guesses=False)
    desk.sheet = {
        "id": "calculator",
        "title": chosen.label,
        "subtitle": name,
        "blocks": [*model_blocks(chosen.inputs.read({}))],
        "footer": [
            submit("Work it out", "calculate", {"name": name, "which": which}),
            button("Back", "edit_fighter", {"name": name}),
        ],
    }


def calculate(desk: Desk, name: str, which: int, values: Values) -> None:
    chosen = _calculator(desk, which)
    with desk.by_hand("edit", name) as scene:
        fields = chosen.compute(scene.state.fighter(name), chosen.inputs.read(values))
        word.edit(scene, name, fields)
    edit_fighter(desk, name)


def _calculator(desk: Desk, which: int) -> Calculator:
    calculators = desk.fight.referee.rules.calculators
    if not 0 <= which < len(calculators):
        raise ClinchError("This game has no such calculator.")
    return calculators[which]
