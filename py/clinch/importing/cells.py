"""Splitting a line of a table into cells."""

import csv
import re

from clinch.importing.text import one_line

ALIGNED = "  "
SEPARATORS = ("\t", "|", ";", ",", ALIGNED, " ")
_LONGEST_ROW = 20_000
_LINES_IN_A_ROW = 12


def split(line: str, separator: str) -> list[str]:
    if len(line) > _LONGEST_ROW:
        return [line]
    if separator == " ":
        return re.findall(r"[^\s(]++(?: ?\([^()]{0,40}\))?", line)
    if separator == ALIGNED:
        return [cell for _, cell in placed(line)]
    if separator == "|":
        line = line.strip().removeprefix("|").removesuffix("|")
    cells = _unquote(line, separator) if '"' in line else None
    return [one_line(cell) for cell in cells or line.split(separator)]


def placed(line: str) -> list[tuple[float, str]]:
    """The cells of a line that is laid out with spaces, each with the position of its middle."""
    return [((m.start() + m.end()) / 2, m[0]) for m in re.finditer(r"\S++(?: \S++)*+", line)]


def row_at(lines: list[str], index: int, separator: str) -> tuple[list[str], int]:
    """The row that starts on a line, and the line after it: a quoted cell may hold line breaks."""
    line = lines[index]
    if separator in "\t;," and line.count('"') % 2 and _unquote(line, separator) is None:
        for end in range(index + 1, min(index + _LINES_IN_A_ROW, len(lines))):
            line += " " + lines[end]
            if len(line) > _LONGEST_ROW:
                break
            if '"' in lines[end] and _unquote(line, separator):
                return split(line, separator), end + 1
    return split(lines[index], separator), index + 1


def _unquote(line: str, separator: str) -> list[str] | None:
    if len(line) > _LONGEST_ROW:
        return None
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return None
