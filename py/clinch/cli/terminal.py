"""All that the command prints. A user's text never reaches the terminal as control codes."""

import io
import json
import os
import re
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import Annotated, TextIO

import typer

from clinch.text.direction import has_right_to_left, isolator, without_isolates

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]

_CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_right_to_left_names: set[str] = set()


def use_forgiving_streams() -> None:
    """Use UTF-8 for pipes whatever the locale, and replace what a stream cannot carry."""
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def know_names(names: Iterable[str]) -> None:
    """From now on, isolate each of these whole if it is written from right to left."""
    _right_to_left_names.update(filter(has_right_to_left, names))


def _shown(text: str) -> str:
    return isolator(_right_to_left_names)(_CONTROLS.sub(" ", without_isolates(text)))


def say(text: str = "") -> None:
    print(_shown(text), flush=True)


def refuse(text: str) -> None:
    """One line on standard error."""
    try:
        print(" ".join(_shown(text).split()), file=sys.stderr, flush=True)
    except OSError:
        abandon(sys.stderr)


def abandon(stream: TextIO) -> None:
    """Give up on a stream that cannot be written, or Python would try it again as it exits."""
    with suppress(OSError), open(os.devnull, "w", encoding="utf-8") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def say_json(data: object) -> None:
    text = json.dumps(data, ensure_ascii=False, indent=2)
    print(_CONTROLS.sub(lambda control: f"\\u{ord(control[0]):04x}", text), flush=True)


def say_table(rows: Sequence[Sequence[str]], right: tuple[int, ...] = ()) -> None:
    """Indented columns; those listed in `right` are aligned to the right."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            cell.rjust(width) if column in right else cell.ljust(width)
            for column, (cell, width) in enumerate(zip(row, widths, strict=True))
        )
        say(f"  {'  '.join(cells)}".rstrip())
