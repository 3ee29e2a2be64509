"""Rolling initiative from the turn order dialog."""

from clinch.app.actions.playing import answer_automatically, roll_everything
from clinch.app.context import Context, Values
from clinch.app.dialogs.turn_order import at_new_round, take_numbers
from clinch.engine.play import turns
from clinch.engine.play.commands import Command


def roll_initiative(context: Context, by_app: bool = True, values: Values | None = None) -> None:
    referee = context.referee_to_change()
    take_numbers(context, values, accepted=True)
    if at_new_round(referee):
        referee.answer("choice", turns.ROLL)
    else:
        referee.start(Command("initiative"))
    if by_app:
        roll_everything(referee, automatic=True)
    else:
        answer_automatically(context)
