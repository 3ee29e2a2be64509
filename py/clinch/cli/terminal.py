"""All that the command prints. A user's text never reaches the terminal as control codes."""

import io
import json
import re
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def use_forgiving_streams() -> None:
    """Use UTF-8 for pipes whatever the locale, and replace what a stream cannot carry."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def say(text: str = "") -> None:
    print(_CONTROLS.sub(" ", text), flush=True)


def refuse(text: str) -> None:
    """One line on standard error."""
    print(" ".join(_CONTROLS.sub(" ", text).split()), file=sys.stderr, flush=True)


def say_json(data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, indent=2)
    say(_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text))


def say_table(rows: Sequence[Sequence[str]], right: tuple[int, ...] = ()) -> None:
    """Indented columns; those listed in `right` are aligned to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(width) if column in right else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        say(f"  {'  '.join(cells)}".rstrip())
