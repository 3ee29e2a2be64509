"""The taps of a fight: moves, answers, rounds, undo and redo."""

from typing import Literal

from clinch.app.assumptions import guesses_behind
from clinch.app.desk import Desk, Values
from clinch.app.focus import actor_and_target, likeliest_target
from clinch.app.forms import blaming, values_under
from clinch.app.prompt_view import open_variation
from clinch.engine.commands import Command
from clinch.engine.prompts import AnswerKind
from clinch.engine.referee import Referee
from clinch.engine.timeline import Timeline
from clinch.errors import ClinchError

OPTION = "option."
"""The prefix of a move's options among a sheet's fields."""


def focus(desk: Desk, actor: str, target: str = "") -> None:
    fight = desk.fight
    state = fight.referee.state
    actor = state.fighter(actor).name
    recent = actor_and_target(fight)[::-1]
    target = state.fighter(target).name if target else likeliest_target(fight, actor, recent)
    fight.remember(actor=actor, target=target, options={})


def set_options(desk: Desk, actor: str, move: str, target: str, options: Values) -> None:
    ruling = desk.fight.referee.rule_on(actor, move, target, options).enforce()
    chosen = {ruling.move.id: ruling.attempt.options.given()}
    desk.fight.remember(options={**desk.fight.head.options, **chosen})


def play(
    desk: Desk,
    actor: str,
    move: str,
    target: str = "",
    options: Values | None = None,
    allowed: bool = False,
    values: Values | None = None,
    prefix: str = OPTION,
) -> None:
    referee = desk.fresh()
    with blaming(prefix):
        chosen = {**(options or {}), **values_under(values or {}, prefix)}
        ruling = referee.rule_on(actor, move, target, chosen).enforce(allowed=allowed)
    lacking = any(getattr(ruling.attempt.options, key) is None for key in ruling.move.requires)
    if (lacking and values is None) or guesses_behind(referee.state, ruling):
        # Both lead back here, so they cannot be imported first.
        from clinch.app.numbers_sheet import numbers_sheet
        from clinch.app.options_sheet import options_sheet

        ask = options_sheet if lacking and values is None else numbers_sheet
        desk.sheet = ask(referee, ruling, allowed=allowed)
        return
    referee.play(ruling, allowed=allowed)
    if not ruling.move.outside:
        target = ruling.attempt.target or actor_and_target(desk.fight)[1]
        desk.fight.remember(actor=ruling.attempt.actor, target=target, options={})
    _carry_on(desk)


def pass_time(desk: Desk, how: Literal["next_round", "skip", "rest"]) -> None:
    desk.fresh().start(Command(how))
    _carry_on(desk)


def answer(desk: Desk, kind: AnswerKind, value: int | str) -> None:
    desk.fresh().answer(kind, value)
    _carry_on(desk)


def roll(desk: Desk) -> None:
    desk.fresh().roll()
    _carry_on(desk)


def finish(desk: Desk) -> None:
    """Roll every die and take every default, as far as a figure that only the table knows."""
    referee, automatic = desk.fresh(), False
    while pending := referee.pending:
        if pending.rolling:
            referee.roll(automatic=automatic)
        elif pending.prompt.default is not None:
            referee.answer(None, pending.prompt.default, automatic=automatic)
        else:
            return
        automatic = True


def vary(desk: Desk, choice: str) -> None:
    timeline = desk.fresh().timeline
    index, step = open_variation(timeline), timeline.under_way
    if index is None or not step or not timeline.progress:
        raise ClinchError("It is too late to change this roll. Undo it first.")
    answers = list(step.answers)
    picked = timeline.progress.asked[index].read("choice", choice)
    answers[index] = answers[index]._replace(value=picked)
    timeline.advance(step.command, tuple(answers))


def cancel(desk: Desk) -> None:
    desk.fresh().cancel()


def undo(desk: Desk) -> None:
    timeline = desk.fresh().timeline
    timeline.undo()
    while _next_is_automatic(timeline):
        timeline.undo()


def redo(desk: Desk) -> None:
    timeline = desk.fresh().timeline
    timeline.redo()
    while _next_is_automatic(timeline):
        timeline.redo()


def _next_is_automatic(timeline: Timeline) -> bool:
    if timeline.taken is None or not timeline.can_redo:
        return False
    return timeline.steps[timeline.done].answers[timeline.taken].automatic


def _carry_on(desk: Desk) -> None:
    """Give the answers that need no tap."""
    referee = desk.fight.referee
    while pending := referee.pending:
        if pending.inline and pending.choice:
            referee.answer("choice", pending.choice.default, automatic=True)
        elif pending.rolling and _rolls_itself(desk, referee, pending.rolling.roll.who):
            referee.roll(automatic=True)
        else:
            return


def _rolls_itself(desk: Desk, referee: Referee, who: str) -> bool:
    if who in desk.fight.head.players or not desk.library.settings.roll_for_game_master:
        return False
    # Between two ways to roll, the default is the better. A third way is a real decision.
    index, progress = open_variation(referee.timeline), referee.timeline.progress
    choice = progress.asked[index].choice if progress and index is not None else None
    return not choice or len(choice.options) <= 2
