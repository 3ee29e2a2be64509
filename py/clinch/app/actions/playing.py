"""Carrying a fight on: answers, rounds, undo and redo."""

from typing import Literal

from clinch.app.context import Context
from clinch.app.library import SavedFight
from clinch.app.screens.prompt import open_variation, variation_choice
from clinch.engine.play.commands import Command, ending_turn
from clinch.engine.play.prompts import AnswerKind
from clinch.engine.play.referee import Referee
from clinch.engine.play.timeline import Timeline
from clinch.engine.play.turns import asks_roll_or_keep
from clinch.errors import ClinchError


def pass_time(context: Context, how: Literal["next_turn", "next_round", "skip", "rest"]) -> None:
    referee = context.referee_to_change()
    referee.start(ending_turn(referee.state) if how == "next_turn" else Command(how))
    answer_automatically(context)


def answer(context: Context, kind: AnswerKind, value: int | str) -> None:
    context.referee_to_change().answer(kind, value)
    answer_automatically(context)


def roll(context: Context) -> None:
    referee = context.referee_to_change()
    referee.roll()
    if _half_a_pair(referee):
        referee.roll(automatic=True)
    answer_automatically(context)


def retake(context: Context) -> None:
    """Take back the first die of a pair, but not a modifier that was added after it."""
    referee = context.referee_to_change()
    step = referee.timeline.under_way
    if not step or not _half_a_pair(referee):
        raise ClinchError("It is too late to change this die. Undo it first.")
    index = max(index for index, each in enumerate(step.answers) if each.kind == "die")
    referee.timeline.advance(step.command, (*step.answers[:index], *step.answers[index + 1 :]))


def _half_a_pair(referee: Referee) -> bool:
    rolling = referee.pending.rolling if referee.pending else None
    return bool(rolling and rolling.pair and rolling.faces)


def finish(context: Context) -> None:
    roll_everything(context.referee_to_change(), automatic=False)


def roll_everything(referee: Referee, *, automatic: bool) -> None:
    """Roll every die and take every default. Stop at a question that has no default.

    With `automatic`, even the first answer belongs to the tap before it.
    """
    while pending := referee.pending:
        if automatic and asks_roll_or_keep(pending.choice):
            return  # a tap that finishes one round does not roll the players' dice for the next
        if pending.rolling:
            referee.roll(automatic=automatic)
        elif pending.prompt.default is not None:
            referee.answer(None, pending.prompt.default, automatic=automatic)
        else:
            return
        automatic = True


def vary(context: Context, choice: str) -> None:
    timeline = context.referee_to_change().timeline
    index, step = open_variation(timeline), timeline.under_way
    if index is None or not step or not timeline.progress:
        raise ClinchError("It is too late to change this roll. Undo it first.")
    answers, asked = list(step.answers), timeline.progress.asked[index]
    picked = asked.read("choice", choice)
    if asked.choice and picked == asked.choice.gives_in:
        # Any modifier goes with the roll that it was for.
        timeline.advance(step.command, tuple(answers[:index]))
        answer(context, "choice", picked)
        return
    answers[index] = answers[index]._replace(value=picked)
    timeline.advance(step.command, tuple(answers))


def grant(context: Context, option: str, value: str) -> None:
    """Give the move under way an option that its open roll offers, or take it away again."""
    referee = context.referee_to_change()
    step, pending = referee.timeline.under_way, referee.pending
    offered = pending.rolling.toggles if pending and pending.rolling else ()
    if not step or (option, value) not in (each[:2] for each in offered):
        raise ClinchError("It is too late to change this roll. Undo it first.")
    options = dict(step.command.options)
    if options.pop(option, None) != value:
        options[option] = value
    referee.timeline.advance(step.command._replace(options=options), step.answers)


def cancel(context: Context) -> None:
    context.referee_to_change().cancel()


def undo(context: Context) -> None:
    timeline = context.referee_to_change().timeline
    timeline.undo()
    while _next_is_automatic(timeline):
        timeline.undo()


def redo(context: Context) -> None:
    timeline = context.referee_to_change().timeline
    timeline.redo()
    while _next_is_automatic(timeline):
        timeline.redo()


def _next_is_automatic(timeline: Timeline) -> bool:
    if timeline.taken is None or not timeline.can_redo:
        return False
    return timeline.steps[timeline.done].answers[timeline.taken].automatic


def answer_automatically(context: Context) -> None:
    """Give the answers that need no tap."""
    referee = context.fight.referee
    while pending := referee.pending:
        if pending.inline and pending.choice:
            referee.answer("choice", pending.choice.default, automatic=True)
        elif pending.rolling and _rolls_itself(context, referee, pending.rolling.roll.who):
            referee.roll(automatic=True)
        else:
            return


def _rolled_for(referee: Referee, who: str) -> list[str]:
    """One die can be a whole side's initiative."""
    rule, pending = referee.rules.initiative, referee.pending
    if not rule or not pending or pending.clause != rule.clause:
        return [who]
    own = (each for each in rule.rolls(referee.state) if each.roll.who == who)
    return [who, *(name for each in own for name in each.shared_by or ())]


def turn_of(fight: SavedFight) -> object:
    """Changes whenever a turn begins."""
    state = fight.referee.state
    return (state.round, state.turn, state.fighter(state.turn).initiative) if state.turn else None


def follow_turn(fight: SavedFight, before: object) -> None:
    """Put whoever's turn has begun on screen, at their usual target."""
    if turn_of(fight) not in {None, before}:
        fight.remember(actor=fight.referee.state.turn, target="", options={})


def _rolls_itself(context: Context, referee: Referee, who: str) -> bool:
    if not context.library.settings.roll_for_game_master:
        return False
    if any(name in context.fight.head.players for name in _rolled_for(referee, who)):
        return False
    if referee.pending and referee.pending.prompt.spendable:
        return False
    # Of two ways to roll, the default is the better. With more, the game master must choose.
    choice = variation_choice(referee.timeline)
    return not choice or sum(each.id != choice.gives_in for each in choice.options) <= 2
