"""Holds a step back, and asks for the assumed numbers that it has come to."""

from __future__ import annotations

from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from clinch.app.assumptions import Guesses, guesses_behind, with_related
from clinch.app.sheet_form import add_remarks
from clinch.app.watching import guesses_read
from clinch.app.widgets.forms import fields_block, model_fields
from clinch.app.widgets.parts import submit

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.app.context import Context
    from clinch.app.views.dialogs import Block, Dialog
    from clinch.engine.play.commands import Command
    from clinch.engine.play.prompts import Answer
    from clinch.engine.play.referee import Referee


class _GuessError(Exception):
    """The step would rest on these guesses, had it started or been given this `answer`."""

    def __init__(self, guesses: Guesses, command: Command, answer: Answer | None) -> None:
        self.guesses, self.command, self.answer = guesses, command, answer


@contextmanager
def asking_about_guesses(context: Context, *, finishing: bool = False) -> Iterator[None]:
    """Whatever is done inside, no step gets past a guess. `finishing` is for Roll it all."""
    if not context.shown:
        yield
        return
    referee = context.shown.referee

    def objection(command: Command, answers: tuple[Answer, ...]) -> _GuessError | None:
        guesses = guesses_read(referee.timeline, command, answers)
        if command.verb == "move" and not answers:
            move = referee.legality_of(command.actor, command.move, command.target, command.options)
            likely = guesses_behind(referee.timeline.settled, move)
            guesses = {n: likely.get(n, set()) | guesses.get(n, set()) for n in likely | guesses}
            guesses = with_related(referee.rules, referee.timeline.settled, move, guesses)
        return _GuessError(guesses, command, answers[-1] if answers else None) if guesses else None

    usual, referee.objection = referee.objection, objection
    try:
        yield
    except _GuessError as held:
        context.dialog = _dialog(referee, held, finishing=finishing)
    finally:
        referee.objection = usual


def _dialog(referee: Referee, held: _GuessError, *, finishing: bool) -> Dialog:
    blocks: list[Block] = []
    for index, (name, guessed) in enumerate(held.guesses.items()):
        fighter = referee.timeline.settled.fighter(name)
        sheet = fighter.sheet.changed(fighter.sheet.stand_ins())
        fields = model_fields(sheet, (key for key in sheet.specs() if key in guessed), f"{index}.")
        add_remarks(fields, f"{index}.", referee.rules, fighter)
        blocks.append(fields_block(fields, name))
    arguments: dict[str, Any] = {"names": list(held.guesses)}
    label = "Go on with these"
    if held.answer:
        # The die goes with the question: rolling it again would favour some of its faces.
        arguments |= {"answer": held.answer, "finishing": finishing}
    else:
        arguments["command"] = held.command._replace(options=dict(held.command.options))
        if held.command.verb == "move":
            label = f"{referee.rules.moves_by_id[held.command.move].label} with these"
    # The second fighter's numbers can start below the fold.
    whose = f" for {' and '.join(held.guesses)}" if len(held.guesses) == 2 else ""
    return {
        "id": "numbers",
        "title": "Are these right?",
        "subtitle": f"Clinch has guessed them{whose}, and asks only once.",
        "blocks": blocks,
        "footer": [submit(label, "confirm_numbers", arguments)],
    }
