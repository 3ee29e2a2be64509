"""`clinch play`: read a line, act on it, show what follows."""

import sys
from contextlib import suppress
from importlib import import_module
from random import Random
from typing import Annotated

import typer

from clinch.api import Encounter
from clinch.cli import display, files, terminal
from clinch.cli.commands import COMMANDS, SHORT
from clinch.cli.saving import Saver
from clinch.cli.session import Session
from clinch.cli.words import LONGEST_LINE, Words
from clinch.engine import registry
from clinch.errors import ClinchError
from clinch.text.parsing import plain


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
    carry_party: Annotated[
        bool,
        typer.Option("--carry-party", help="Start a new fight with that one's party and wounds."),
    ] = False,
) -> None:
    """Referee a fight, one typed line at a time."""
    with Saver() as saver:
        if save is not None:
            saver.reserve(save)
        played = not carry_party and not _is_game(start) and files.exists(start)
        if played:
            saver.watch(start)
        fight = _next_fight(start) if carry_party else _begin(start)
        session = Session(fight, saver, None if seed is None else Random(seed))
        if save is not None:
            if files.exists(save) and not (played and files.same_file(start, save)):
                message = "The file for --save exists. Play that file, or choose another name."
                raise ClinchError(message)
            saver.save(session.fight, save)
            session.save_file = save
        _converse(session)


def _converse(session: Session) -> None:
    terminal.say("Type a move's number, or help.")
    session.show()
    while not session.over and (line := _next_line()) is not None:
        try:
            _take(session, line)
        except ClinchError as refusal:
            terminal.refuse(str(refusal))
    terminal.say("To carry on later, give clinch play this link:")
    terminal.say(session.fight.to_link())


def _is_game(start: str) -> bool:
    return plain(start) in (game.id for game in registry.games())


def _begin(start: str) -> Encounter:
    if start == "-":
        raise ClinchError("Standard input is for the moves. Name a rule set, a link or a save.")
    if not _is_game(start) and (files.exists(start) or files.is_link(start) or "." in start):
        return files.open_encounter(start)
    fight = Encounter.new(start)
    rules = files.referee_of(fight).rules
    for name, fields in zip(rules.game.names, rules.starters, strict=True):
        fight.add(name, **fields)
    return fight


def _next_fight(start: str) -> Encounter:
    if _is_game(start):
        raise ClinchError("To carry a party over, name the link or the save of its last fight.")
    fight = _begin(start).carry_party()
    for notice in fight.notices:
        terminal.refuse(notice)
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
    try:
        line = piece = sys.stdin.readline(LONGEST_LINE + 2) if sys.stdin else ""
        while piece and not piece.endswith("\n"):
            piece = sys.stdin.readline(LONGEST_LINE)
    except OSError as error:
        terminal.refuse(f"Cannot read standard input: {files.reason(error)}.")
        return None
    if not line:
        return None
    line = line.rstrip("\r\n").lstrip("\ufeff")
    terminal.say(f"> {line[:200]}")
    return line


def _take(session: Session, line: str) -> None:
    if line.lstrip().startswith("#"):
        return
    before = session.version()
    try:
        _act(session, Words(line))
        if session.version() != before:
            session.print_new_lines()
            session.show()
    finally:  # A change is saved even if it cannot be shown.
        if session.save_file and session.version() != before:
            session.saver.save(session.fight, session.save_file)


def _act(session: Session, words: Words) -> None:
    prompt = session.fight.prompt
    first = plain(words.left[0]) if words else ""
    command = COMMANDS.get(SHORT.get(first, first))
    if prompt and (not command or first in (*prompt.options, *prompt.verdicts)):
        session.answer(words)
    elif command and not _starts_with_a_move(session, words):
        words.word("a command")
        command.run(session, words)
    elif words:
        session.move(words)


def _starts_with_a_move(session: Session, words: Words) -> bool:
    """A fighter may be called Link."""
    trial = Words(" ".join(words.left))
    moves = files.referee_of(session.fight).rules.moves_by_id
    return bool(trial.one_of(session.fight.names) and trial.one_of(moves))
