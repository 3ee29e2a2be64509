"""Turn order and sides: rolling initiative, typing its totals, and turning it off."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.assumptions import assumed_fields
from clinch.app.context import Context, Values
from clinch.app.focus import drop_friendly_target
from clinch.app.sheet_form import take_typed
from clinch.app.widgets.forms import blaming, choices, fields_block, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit, table, text
from clinch.engine.model.state import FOES, PARTY
from clinch.engine.play import turns
from clinch.errors import ClinchError
from clinch.text.numbers import figure

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, Field
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.fields import Model
    from clinch.engine.model.state import AnyState
    from clinch.engine.play.referee import Referee


def turn_order(context: Context) -> None:
    referee = context.fight.referee
    state, rolls = referee.state, referee.rules.initiative is not None
    if not state.fighters:
        raise ClinchError("There is nobody to put in order. Add a fighter first.")
    guessed, known = _number_fields(referee)
    party = [fighter.name for fighter in state.fighters if fighter.side == PARTY]
    ways = [
        button("Type the totals", "type_totals", icon="edit", submits=True),
        button("Sides", "edit_sides", icon="people", submits=True, detail=_party_words(party)),
    ]
    if state.order:
        ways.append(button("Turn the order off", "order_off", icon="cross", submits=True))
    blocks: list[Block] = [*buttons("list", "", ways)]
    if guessed:
        title = "Clinch has guessed these. Are they right?"
        blocks.insert(0, fields_block(guessed, title))
    if known:
        blocks.append(fields_block(known, "What each fighter adds", folded=True))
    if state.order:
        blocks.append(_order_table(state))
    context.dialog = {
        "id": "turn_order",
        "title": "Turn order",
        "subtitle": f"Round {state.round}" if state.order else "Once it is on, Next picks who acts",
        "blocks": blocks,
        "footer": _roll_buttons(context) if rolls else [],
    }


def _party_words(party: list[str]) -> str:
    return f"The party: {', '.join(party)}" if party else "Nobody is in the party"


def _roll_buttons(context: Context) -> list[Button]:
    referee = context.fight.referee
    busy = bool(referee.pending) and not at_new_round(referee)
    shared = context.library.settings.roll_for_game_master
    ways = {"Roll for everyone": True, "Players roll" if shared else "Real dice": False}
    return [
        button(
            label,
            "roll_initiative",
            {"by_app": by_app},
            tone="main" if by_app else None,
            submits=True,
            disabled=busy or None,
        )
        for label, by_app in ways.items()
    ]


def _order_table(state: AnyState) -> Block:
    rows = (
        (f"{place}. {name}", "none" if total is None else figure(total))
        for place, name in enumerate(state.order, 1)
        for total in [state.fighter(name).initiative]
    )
    return table("The order now", ("Fighter", "Total"), rows)


def _number_fields(referee: Referee) -> tuple[list[Field], list[Field]]:
    """What each fighter adds to the roll: first those that are only assumed, then the rest."""
    rules, state = referee.rules, referee.state
    names = [fighter.name for fighter in state.fighters]
    guessed: list[Field] = []
    known: list[Field] = []
    for roll, _, key in rules.initiative.rolls(state) if rules.initiative else ():
        if key:
            fighter = state.fighter(roll.who)
            assumed = key in assumed_fields(rules, fighter)
            field_id, value = f"{names.index(roll.who)}.{key}", _shown(rules, fighter.sheet, key)
            label = f"{roll.who}: {rules.sheet.spec(key).title}"
            field = typed(field_id, label, value, "number", signed=True, assumed=assumed)
            (guessed if assumed else known).append(field)
    return guessed, known


def _shown(rules: AnyRules, sheet: Model, key: str) -> str:
    value = getattr(sheet, sheet.spec(key).id)
    return str(rules.initiative.when_blank(sheet) if rules.initiative and value is None else value)


def take_numbers(context: Context, values: Values | None, *, accepted: bool) -> None:
    """Keep what was typed in the dialog. A roll also accepts the guesses that it showed."""
    if not values:
        return
    with context.by_hand("confirm" if accepted else "edit") as scene:
        for index, fighter in enumerate(scene.state.fighters):
            typed_in = values_under(values, f"{index}.")
            if not accepted:  # a figure that only stands in for a blank was not typed
                shown = {key: _shown(scene.rules, fighter.sheet, key) for key in typed_in}
                typed_in = {key: each for key, each in typed_in.items() if each != shown[key]}
            with blaming(f"{index}."):
                take_typed(scene, fighter.name, typed_in, accepted=typed_in if accepted else ())


def at_new_round(referee: Referee) -> bool:
    return referee.pending is not None and turns.asks_roll_or_keep(referee.pending.choice)


def type_totals(context: Context, values: Values | None = None) -> None:
    take_numbers(context, values, accepted=False)
    referee = context.fight.referee
    rule, fresh = referee.rules.initiative, at_new_round(referee)
    fields = [
        typed(f"total.{index}", fighter.name, total, "number", signed=True)
        for index, fighter in enumerate(referee.state.fighters)
        for total in ["" if fresh or fighter.initiative is None else str(fighter.initiative)]
    ]
    lowest = rule is not None and rule.lowest_first
    context.dialog = {
        "id": "totals",
        "title": "Initiative totals",
        "subtitle": "The lowest goes first" if lowest else "The highest goes first",
        "blocks": [
            fields_block(fields),
            text("Include every modifier. A fighter with no total comes last.", "note"),
        ],
        "footer": [submit("Set the order", "save_totals")],
    }


def save_totals(context: Context, values: Values) -> None:
    referee = context.referee_to_change()
    totals: dict[str, int | None] = {}
    for index, fighter in enumerate(referee.state.fighters):
        given = values.get(f"total.{index}", "")
        with blaming("total.", str(index)):
            blank = isinstance(given, str) and not given.strip()
            totals[fighter.name] = None if blank else turns.read_total(fighter.name, given)
    if all(total is None for total in totals.values()):
        raise ClinchError("Type a total for at least one fighter.")
    if at_new_round(referee):
        referee.answer("choice", turns.KEEP)
    step = referee.timeline.under_way
    if step and step.command.verb != "move":
        raise ClinchError("Finish the rolls that are under way, or cancel them, first.")
    with context.by_hand("order") as scene:
        turns.set_totals(scene, totals)


def order_off(context: Context, values: Values | None = None) -> None:
    take_numbers(context, values, accepted=False)
    referee = context.referee_to_change()
    if (step := referee.timeline.under_way) and step.command.verb == "initiative":
        referee.cancel()
    with context.by_hand("order") as scene:
        turns.clear_initiative(scene)


def edit_sides(context: Context, values: Values | None = None) -> None:
    take_numbers(context, values, accepted=False)
    fighters = context.fight.referee.state.fighters
    everyone = choices({fighter.name: fighter.name for fighter in fighters})
    party = [fighter.name for fighter in fighters if fighter.side == PARTY]
    context.dialog = {
        "id": "sides",
        "title": "Sides",
        "subtitle": "Anyone who is not in the party is a foe",
        "blocks": [fields_block([typed("party", "The party", party, "several", choices=everyone)])],
        "footer": [submit("Save", "save_sides")],
    }


def save_sides(context: Context, values: Values) -> None:
    party = values.get("party")
    if not isinstance(party, list):
        raise ClinchError("Pick who is in the party.")
    with context.by_hand("side") as scene:
        for fighter in scene.state.fighters:
            turns.set_side(scene, fighter.name, PARTY if fighter.name in party else FOES)
    drop_friendly_target(context.fight)
