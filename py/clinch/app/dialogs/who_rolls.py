"""Whose dice the app rolls."""

from clinch.app.context import Context, Values
from clinch.app.widgets.forms import choices, fields_block, typed
from clinch.app.widgets.parts import submit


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
