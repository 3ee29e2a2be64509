"""`clinch advise`: which move to make."""

from dataclasses import asdict
from typing import Annotated

import typer

from clinch.cli import files, terminal
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError
from clinch.forecast.advice import USUAL_ROUNDS, Adviser, usual_goal
from clinch.text.numbers import percent


def advise(
    source: files.Source = "-",
    actor: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Who is to move; otherwise, whose turn it is."),
    ] = None,
    opponent: Annotated[
        str | None, typer.Option(metavar="NAME", help="Against whom, if that is not plain.")
    ] = None,
    goal: Annotated[
        str | None, typer.Option(metavar="ID", help="free, hold, down, or one of the game's own.")
    ] = None,
    rounds: Annotated[int, typer.Option(metavar="N", help="How far ahead.")] = USUAL_ROUNDS,
    opponent_plan: Annotated[
        str | None, typer.Option(metavar="PLAN", help="The plan that the opponent keeps to.")
    ] = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Rank a fighter's moves by the chance of reaching a goal."""
    referee = files.referee_of(files.open_encounter(source))
    if referee.pending:
        terminal.refuse("A move is still being resolved; this advice is from before that move.")
    rules, state = referee.rules, referee.timeline.settled
    if len(state.fighters) < 2:
        raise ClinchError("Advice needs two fighters. Add another first.")
    me = _usual_actor(state, opponent) if actor is None else state.fighter(actor).name
    foe = _usual_opponent(state, me) if opponent is None else opponent
    goal = usual_goal(rules, state, me, foe) if goal is None else goal
    adviser = Adviser(rules, state, me, foe, goal, rounds, opponent_plan).finish()
    if as_json:
        terminal.say_json([asdict(each) for each in adviser.advice])
        return
    terminal.say(adviser.takeaway)
    rows = [
        [adviser.name_of(each), adviser.then_of(each) or each.then, f"{percent(each.chance)}%"]
        for each in adviser.ranking
    ]
    terminal.say_table([[f"{me}'s move", "Then", "Chance"], *rows], right=(2,))
    for line in adviser.assumptions:
        terminal.say(line)


def _usual_actor(state: AnyState, opponent: str | None) -> str:
    """Whose turn it is, or else the first who is held, or else the first who is standing."""
    other = None if opponent is None else state.fighter(opponent).name
    fighters = [fighter for fighter in state.fighters if fighter.name != other]
    fighters.sort(key=lambda f: (f.down, f.name != state.turn, not state.holds_on(f.name)))
    return fighters[0].name


def _usual_opponent(state: AnyState, me: str) -> str:
    """The actor's holder, or else whom the actor holds, or else the first foe standing."""
    if holds := state.holds_on(me) or state.holds_by(me):
        return holds[0].partner(me)
    side = state.fighter(me).side
    others = (fighter for fighter in state.fighters if fighter.name != me)
    return min(others, key=lambda fighter: (fighter.side == side, fighter.down)).name
