"""`clinch play`: read a line, act on it, show what follows."""

import sys
from contextlib import suppress
from importlib import import_module
from random import Random
from typing import Annotated

import typer

from clinch.api import Encounter
from clinch.cli import display, files, terminal
from clinch.cli.orders import ORDERS, SHORT
from clinch.cli.table import Table
from clinch.cli.typed import LONGEST_LINE, Words
from clinch.engine import registry
from clinch.engine.text import plain
from clinch.errors import ClinchError


def play(
    start: Annotated[
        str,
        typer.Argument(
            metavar="RULES",
            help=f"{display.rule_set_ids()}; or a link or a save, to carry on with it.",
        ),
    ],
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Save here after every change.")
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Make Clinch's own rolls repeatable.")] = None,
) -> None:
    """Referee a fight, one typed line at a time."""
    table = Table(_begin(start), None if seed is None else Random(seed))
    if save is not None:
        if save != start and files.exists(save):
            raise ClinchError("The file for --save exists. Play that file, or choose another name.")
        files.check_replaceable(save)
        files.save(table.fight, save)
        table.save_file = save
    terminal.say("Type a move's number, or help.")
    table.show()
    while not table.over and (line := _next_line()) is not None:
        try:
            _take(table, line)
        except ClinchError as refusal:
            terminal.refuse(str(refusal))
    terminal.say("To carry on later, give clinch play this link:")
    terminal.say(table.fight.to_link())


def _begin(start: str) -> Encounter:
    if start == "-":
        raise ClinchError("Standard input is for the moves. Name a rule set, a link or a save.")
    is_game = plain(start) in (game.id for game in registry.games())
    if not is_game and (files.exists(start) or files.is_link(start) or "." in start):
        return files.open_encounter(start)
    fight = Encounter.new(start)
    rules = files.referee_of(fight).rules
    for name, fields in zip(rules.game.names, rules.starters, strict=True):
        fight.add(name, **fields)
    return fight


def _next_line() -> str | None:
    """None at the end of the input. A piped line is echoed, so the output reads as a dialogue."""
    if sys.stdin and sys.stdin.isatty():
        with suppress(ImportError):
            import_module("readline")  # Gives `input` its history and editing keys.
        try:
            return input("> ")
        except (EOFError, KeyboardInterrupt):
            terminal.say()
            return None
    line = piece = sys.stdin.readline(LONGEST_LINE + 2) if sys.stdin else ""
    while piece and not piece.endswith("\n"):
        piece = sys.stdin.readline(LONGEST_LINE)
    if not line:
        return None
    line = line.rstrip("\r\n").lstrip("\ufeff")
    terminal.say(f"> {line[:200]}")
    return line


def _take(table: Table, line: str) -> None:
    if line.lstrip().startswith("#"):
        return
    before = table.place()
    _act(table, Words(line))
    if table.place() != before:
        table.tell()
        table.show()
        if table.save_file:
            files.save(table.fight, table.save_file)


def _act(table: Table, words: Words) -> None:
    prompt = table.fight.prompt
    first = plain(words.left[0]) if words else ""
    order = ORDERS.get(SHORT.get(first, first))
    if prompt and (not order or first in (*prompt.options, *prompt.verdicts)):
        table.answer(words)
    elif order and not _starts_with_a_move(table, words):
        words.word("a command")
        order.run(table, words)
    elif words:
        table.move(words)


def _starts_with_a_move(table: Table, words: Words) -> bool:
    """A fighter may be called Link."""
    trial = Words(" ".join(words.left))
    moves = files.referee_of(table.fight).rules.moves_by_id
    return bool(trial.one_of(table.fight.names) and trial.one_of(moves))
