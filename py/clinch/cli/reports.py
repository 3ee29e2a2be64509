"""The commands that print something and leave: odds, replay and read."""

from dataclasses import asdict
from typing import Annotated

import typer

from clinch import limits
from clinch.cli import display, files, terminal
from clinch.importing import read_fighters
from clinch.wording import log


def odds(
    source: files.Source = "-",
    fighter: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only this fighter's moves.")
    ] = None,
    as_json: terminal.AsJson = False,
) -> None:
    """Show the chance of each legal move."""
    fight = files.open_encounter(source)
    if fight.prompt:
        terminal.refuse("A move is still being resolved; these are the odds before that move.")
        fight.cancel()
    actors = [fight.fighter(fighter).name] if fighter is not None else fight.names
    chances = display.legal_moves(fight, actors)
    if not as_json:
        display.show_position(fight)
        display.show_moves(chances, numbered=False)
        return
    terminal.say_json(
        [
            {
                "actor": chance.actor,
                "move": chance.offer.move,
                "target": chance.offer.target,
                "success": float(chance.odds.success) if chance.odds else None,
                "outcomes": {
                    outcome: float(share)
                    for outcome, share in (chance.odds.outcomes if chance.odds else {}).items()
                },
            }
            for chance in chances
        ]
    )


def replay(source: files.Source, as_json: terminal.AsJson = False) -> None:
    """Show a fight's log, with the sums behind each roll."""
    fight = files.open_encounter(source)
    if as_json:
        entries = log.by_round(files.referee_of(fight).timeline)
        terminal.say_json([_entry_data(entry) for entry in entries])
        return
    terminal.say(fight.log(sums=True) or "Nothing has happened yet.")
    terminal.say()
    display.show_position(fight)
    if prompt := fight.prompt:
        terminal.say(f"Waiting: {prompt.text}")


def read(
    rules: Annotated[str, typer.Argument(metavar="RULES", help=f"{display.rule_set_ids()}.")],
    file: Annotated[
        str,
        typer.Argument(
            metavar="FILE",
            help="Stat blocks, a spreadsheet as CSV, a Foundry actor, or - for standard input.",
        ),
    ],
    _as_json: Annotated[bool, typer.Option("--json", help="The output is always JSON.")] = True,
) -> None:
    """Print the fighters in a file, as JSON."""
    found = read_fighters(rules, files.read_bytes(file, limits.PASTE_BYTES))
    terminal.say_json([asdict(fighter) for fighter in found])


def _entry_data(entry: log.Entry) -> dict[str, object]:
    lines = [
        {"text": line.text, "clause": line.clause, "sums": [*map(log.sum_as_text, line.sums)]}
        for line in entry.lines
    ]
    return {"round": entry.round, "title": entry.title, "by_hand": entry.by_hand, "lines": lines}
