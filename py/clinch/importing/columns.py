"""Tables with labels down the side, and a creature in each column."""

import re

from clinch.engine.authoring.vocabulary import NAME, Entry, Label, strip_accents
from clinch.importing import cells
from clinch.importing.lexicon import Lexicon
from clinch.importing.names import is_section

_Row = tuple[Label | None, list[str]]
_FIGURE = re.compile(r"-?\d")
_WIDEST = 200
_UNKNOWN_ROWS = 6


def read_columns(
    lines: list[str], at: int, lexicon: Lexicon
) -> tuple[list[Entry | str], int] | None:
    """If such a table starts on that line: its creatures or lines, and the line after it."""
    for separator in cells.SEPARATORS[:-1]:
        if separator not in lines[at]:
            continue
        top = _trimmed(cells.split(lines[at], separator))
        label = lexicon.header(top[0]) if top else None
        headed = label is None or label.key == NAME
        rows, end = _rows(lines, at + headed, separator, lexicon)
        if len(rows) < 2 or not top:
            continue
        width = max(len(row) for label, row in rows if label) - 1
        names = top[-width:] if headed and len(top) in (width, width + 1) else []
        if headed and not names:
            continue
        if width > 1 and _are_creatures(names, rows, lexicon):
            return [_entry(names, rows, column) for column in range(width)], end
        if names and width == 1 and not (label or is_section(names[0], lexicon.vocabulary)):
            return [names[0], *_as_lines(rows, 1)], end
        final = [n for n, name in enumerate(names, 1) if strip_accents(name) in ("final", "total")]
        heading = [f"{top[0].rstrip(':')}: {top[1]}"] if label and headed and top[1:] else []
        if width == 1 or final or not headed or is_section(names[0], lexicon.vocabulary):
            return [*heading, *_as_lines(rows, final[0] if final else 0)], end
    return None


def unzip(entry: Entry, lexicon: Lexicon) -> list[Entry]:
    """Columns copied from a PDF lose their alignment: `AC: 6 4` and `THAC0: 17 13`."""
    split = {key: cells.split(value, " ") for key, value in entry.stats.items()}
    core = [values for key, values in split.items() if key in lexicon.core and values]
    width = len(core[0])
    alike = all(len(values) == width and all(map(_FIGURE.match, values)) for values in core)
    if width < 2 or len(core) < 2 or not alike:
        return [entry]
    names = entry.name.split()
    if len(names) != width:
        names = [f"{entry.name[:35]} {column + 1}" for column in range(width)]
    note = "Its figures were read from columns that had run together; check them and the name."
    return [
        Entry(
            name,
            stats={key: values[column] for key, values in split.items() if len(values) == width},
            text=entry.text,
            notes=[note],
        )
        for column, name in enumerate(names)
    ]


def _trimmed(row: list[str]) -> list[str]:
    while row and not row[-1]:
        row.pop()
    return row


def _rows(lines: list[str], at: int, separator: str, lexicon: Lexicon) -> tuple[list[_Row], int]:
    """The rows from that line on that start with a label, and a few unknown ones between them."""
    rows: list[_Row] = []
    kept, end = 0, at
    for index in range(at, len(lines)):
        row = _trimmed(cells.split(lines[index], separator))
        label = lexicon.header(row[0]) if row else None
        if index - end >= _UNKNOWN_ROWS or (row and not label and not rows):
            break
        if not row:
            continue
        if not row[0] or len(row) > _WIDEST or (len(row) < 2 and not label):
            break
        if (label and label.key == NAME) or (not label and re.search(r"\d", row[0])):
            break
        if any(_is_label(cell, lexicon) for cell in row[1:]):
            break
        rows.append((label, row))
        if label and len(row) > 1:
            kept, end = len(rows), index + 1
    return rows[:kept], end


def _is_label(cell: str, lexicon: Lexicon) -> bool:
    """Whether a cell holds a label, as in a grid of `Str 15 Dex 12`."""
    if ":" in cell:
        return True
    label = lexicon.header(re.sub(r" [-+]?\d.*", "", cell[:60]))
    return bool(label and label.core and len(cell) > 1)


def _are_creatures(names: list[str], rows: list[_Row], lexicon: Lexicon) -> bool:
    """Tell several creatures from one creature's scores with their modifiers beside them."""
    core = [row for label, row in rows if label and label.core]
    if names:
        return bool(core) and not any(is_section(name, lexicon.vocabulary) for name in names)
    anchor = lexicon.vocabulary.anchor
    anchored = any(label and label.key == anchor for label, _ in rows)
    return anchored and all(len(row) > 2 and _FIGURE.match(row[2]) for row in core)


def _as_lines(rows: list[_Row], column: int) -> list[str]:
    lines = []
    for _, row in rows:
        values = row[column : column + 1] if column else row[1:]
        lines.append(f"{row[0].rstrip(':')}: " + "\t".join(values))
    return lines


def _entry(names: list[str], rows: list[_Row], column: int) -> Entry:
    entry = Entry()
    if names:
        entry.put(NAME, names[column])
    texts = []
    for label, row in rows:
        if label and column + 1 < len(row):
            entry.put(label.key, row[column + 1])
            texts.append(f"{row[0]} {row[column + 1]}")
    entry.text = "\n".join(texts)
    return entry
