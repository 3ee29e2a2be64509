"""The table's choices: the rulings of this game, and whose dice the app rolls."""

from clinch.app.context import Context, Values
from clinch.app.widgets.forms import choices, fields_block, model_blocks, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit, text
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.play import overrides
from clinch.text.parsing import one_of


def edit_rulings(context: Context) -> None:
    rules, rulings = context.fight.referee.rules, context.fight.referee.state.rulings
    presets = [
        button(name, "preset", {"name": name}, on=rulings.picked(switches) == switches)
        for name in _presets(rules)
        if (switches := _switches_of(rules, name))
    ]
    context.dialog = {
        "id": "rulings",
        "title": "Rulings",
        "subtitle": rules.game.title,
        "blocks": [
            text("A change applies from now on and is logged. New fights remember it.", "note"),
            *buttons("chips", "Presets", presets),
            *model_blocks(rulings),
        ],
        "footer": [submit("Save", "save_rulings")],
    }


def save_rulings(context: Context, values: Values) -> None:
    with context.by_hand("rulings") as scene:
        overrides.set_rulings(scene, values_under(values, ""))


def preset(context: Context, name: str) -> None:
    with context.by_hand("rulings") as scene:
        name = one_of(name, _presets(scene.rules), "preset")
        overrides.set_rulings(scene, _switches_of(scene.rules, name))
    edit_rulings(context)


def _presets(rules: AnyRules) -> dict[str, Values]:
    return dict(rules.presets) or {"Defaults": {}}


def _switches_of(rules: AnyRules, name: str) -> Values:
    """A preset sets every switch, but not the figures that were entered from the books."""
    switches = tuple(spec.id for spec in rules.rulings.specs().values() if spec.kind != "cells")
    values: Values = rules.rulings.read(_presets(rules)[name]).picked(switches)
    return values


def edit_settings(context: Context) -> None:
    names = [fighter.name for fighter in context.fight.referee.state.fighters]
    players = [name for name in names if name in context.fight.head.players]
    automatic = context.library.settings.roll_for_game_master
    everyone = choices({name: name for name in names})
    fields = [
        typed("automatic", "Roll the game master's side for me", automatic, "toggle"),
        typed("players", "Players roll their own dice for", players, "several", choices=everyone),
    ]
    context.dialog = {
        "id": "settings",
        "title": "Who rolls",
        "blocks": [fields_block(fields)],
        "footer": [submit("Save", "save_settings")],
    }


def save_settings(context: Context, values: Values) -> None:
    picked = values.get("players")
    names = (fighter.name for fighter in context.fight.referee.state.fighters)
    context.fight.remember(
        players=tuple(n for n in names if isinstance(picked, list) and n in picked)
    )
    automatic = values.get("automatic") is True
    context.library.settings = context.library.settings._replace(roll_for_game_master=automatic)
