"""Opening what the user names (a file, a link or standard input)."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from clinch import limits
from clinch.api import Encounter
from clinch.cli import terminal
from clinch.engine.play.referee import Referee
from clinch.errors import ClinchError, quoted
from clinch.text.decoding import decode
from clinch.wording.names import names_since

Source = Annotated[
    str,
    typer.Argument(
        metavar="LINK_OR_FILE",
        help="A link, a save, a file that holds a link, or - for standard input.",
    ),
]

_SHORTEST_LINK = 40


def read_bytes(name: str, limit: int) -> bytes:
    """Reads one byte past the limit at most, which is enough for the reader to refuse it."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        with _path(name).open("rb") as file:
            return file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise ClinchError(f"Cannot read {called(name)}: {reason(error)}.") from None


def open_encounter(source: str) -> Encounter:
    """Opens a link or a save, and tells the user anything that they should know about it."""
    if source != "-" and not exists(source) and is_link(source):
        fight = Encounter.from_link(source)
    else:
        data = read_bytes(source, limits.FILE_BYTES)
        # A longer file holds no link, and as bytes it takes less memory.
        text = decode(data) if len(data) <= limits.PASTE_BYTES else ""
        holds_link = "{" not in text and is_link(text.strip())
        fight = Encounter.from_link(text) if holds_link else Encounter.from_json(text or data)
    terminal.know_names(names_since(referee_of(fight).timeline))
    for notice in fight.notices:
        terminal.refuse(notice)
    return fight


def exists(name: str) -> bool:
    return os.path.exists(_path(name))  # noqa: PTH110 (Path.exists raises on a name as long as a link)


def is_link(text: str) -> bool:
    """Whether the text looks like a link, even a damaged one, rather than a file's name."""
    if re.search(r"://|#|\A[a-z]\d+\.\d+\.", text):
        return True
    return len(text) >= _SHORTEST_LINK and "/" not in text and not text.endswith((".json", ".txt"))


def real_path(name: str) -> Path:
    """The same for every way of spelling a file's name."""
    return Path(os.path.realpath(_path(name)))


def same_file(one: str, other: str) -> bool:
    return _path(one).samefile(_path(other))


def referee_of(fight: Encounter) -> Referee:
    """The referee behind a fight, for wording and numbers that the public API does not offer."""
    return fight._referee


def _path(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111 (Path.expanduser raises on `~nobody`)


def called(name: str) -> str:
    return (
        "standard input" if name == "-" else quoted(name if len(name) <= 40 else f"…{name[-39:]}")
    )


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).lower()
