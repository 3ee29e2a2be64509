"""`clinch forecast`: where a grapple is heading."""

from collections.abc import Sequence
from typing import Annotated

import typer

from clinch.cli import files, terminal
from clinch.engine.authoring.plans import WAIT
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.state import AnyState
from clinch.errors import ClinchError, quoted
from clinch.forecast import chain, matchup, wording
from clinch.forecast.projection import Projection, RoundEnd
from clinch.forecast.result import Forecast
from clinch.forecast.variants import Variable, variable, variants


def forecast(
    source: files.Source = "-",
    plan: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=PLAN", help="A fighter's plan. Give one for each of the two."),
    ] = None,
    rounds: Annotated[int, typer.Option(metavar="N", help="How far ahead.")] = matchup.USUAL_ROUNDS,
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who acts first; otherwise, even odds.")
    ] = None,
    compare: Annotated[
        str | None,
        typer.Option(metavar="RULING", help="Forecast under each value of a switch or a number."),
    ] = None,
    values: Annotated[
        list[str] | None,
        typer.Option(metavar="A,B,…", help="The values to compare, such as 0,2,4."),
    ] = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Show where a grapple is heading, round by round."""
    if values and compare is None:
        raise ClinchError("Say which ruling the values are for, with --compare.")
    referee = files.referee_of(files.open_encounter(source))
    if referee.pending:
        terminal.refuse("A move is still being resolved; this forecast starts before that move.")
    rules, state = referee.rules, referee.timeline.settled
    match = matchup.match_up(rules, state, _plans(rules, state, plan or []), rounds, first)
    if compare is not None:
        _compare(match, compare, ",".join(values).split(",") if values else None, as_json)
        return
    projection = chain.project(match)
    if as_json:
        terminal.say_json(_data(projection))
        return
    terminal.say(wording.takeaway(projection))
    columns = ["Round", *map(str, wording.round_numbers(match))]
    _show(match, columns, projection.ends, wording.headline(projection))


def _plans(rules: AnyRules, state: AnyState, typed: list[str]) -> dict[str, str]:
    """The plans that were given, with a suggested plan for a fighter who has none."""
    given: dict[str, str] = {}
    for entry in typed:
        name, equals, plan = entry.rpartition("=")
        if not equals:
            raise ClinchError(f"Give a plan as NAME=PLAN, not {quoted(entry)}.")
        name = state.fighter(name).name
        if name in given:
            raise ClinchError(f"{name} is given two plans.")
        given[name] = plan
    if len(given) > 1:
        return given
    favourite = next(iter(given), "")
    pair = matchup.likely_pair(state, favourite)
    if given and favourite not in pair:
        raise ClinchError(f"Give a plan for {favourite}'s opponent too.")
    return given | matchup.likely_plans(rules, state, *pair) | given


def _compare(match: matchup.MatchUp, name: str, tried: list[str] | None, as_json: bool) -> None:
    results = {value: chain.project(each) for value, each in variants(match, name, tried).items()}
    ruling = variable(match.rules, name)
    own = ruling.value(match.state.rulings)
    if as_json:
        terminal.say_json(
            [{"value": v, "in_force": v == own, **_data(each)} for v, each in results.items()]
        )
        return
    projections = list(results.values())
    lead, *also = wording.contrast(projections)
    for line in (f"{ruling.title}. {lead}", *also):
        terminal.say(line)
    values = (_heading(ruling, value, own) for value in results)
    ends = [projection.ends[-1] for projection in projections]
    _show(match, [ruling.id, *values], ends, wording.compared(projections))


def _heading(ruling: Variable, value: object, own: object) -> str:
    return ruling.marked(value, own, "" if ruling.is_number else str(value).lower())


def _show(
    match: matchup.MatchUp, columns: list[str], ends: Sequence[RoundEnd], line: wording.Headline
) -> None:
    rows = wording.rows(match, ends, line)
    terminal.say_table([columns, *rows], right=tuple(range(1, len(columns))))
    for note in (*wording.assumptions(match), *wording.reading(line)):
        terminal.say(note)


def _data(projection: Projection) -> dict[str, object]:
    result, rules = Forecast(projection), projection.match.rules
    rounds = [
        {
            "round": number,
            "free": result.free(ahead),
            "fighters": {
                name: {
                    "reached": None if plan == WAIT.id else result.reached(ahead, name),
                    "holds": {lv.id: result.chance(ahead, name, lv.id) for lv in rules.levels},
                    "down": result.down(ahead, name),
                    "conditions": {
                        c.id: result.condition(ahead, name, c.id) for c in rules.conditions
                    },
                    "damage": result.damage(ahead, name),
                }
                for name, plan in result.plans.items()
            },
        }
        for ahead, number in enumerate(wording.round_numbers(projection.match), 1)
    ]
    return {
        "takeaway": result.takeaway,
        "plans": result.plans,
        "first": result.first,
        "rounds": rounds,
    }
