"""Tables with a header, and a creature on each row."""

import re
from dataclasses import dataclass

from clinch.engine.authoring.vocabulary import COUNT, NAME, Entry, Label, strip_accents
from clinch.importing import cells
from clinch.importing.lexicon import Lexicon
from clinch.importing.names import is_section

_MISFITS = 3
"""Lines in a row that are not rows, after which the table is over."""
_WIDEST = 500
_NUMBER_SIGNS = ("#", "no", "no.", "num")
_SUMMARY = re.compile(r"(?:grand |sub)?totals?|totales|sum|average|mean")
_FIGURE = re.compile(r"[-+(]? ?\d")


@dataclass(frozen=True)
class _Header:
    line: str
    separator: str
    titles: list[str]
    labels: list[Label | None]


def read_rows(lines: list[str], at: int, lexicon: Lexicon) -> tuple[list[Entry | str], int] | None:
    """If a header is on that line: its creatures and other lines, and the line after the table."""
    header = _header(lines[at], lexicon)
    if header is None:
        return None
    rows: list[list[str] | str] = []
    kept, end, index, misfits = 0, at + 1, at + 1, 0
    while index < len(lines) and misfits < _MISFITS and not _header(lines[index], lexicon):
        line = lines[index]
        row, index = cells.row_at(lines, index, header.separator)
        if not any(row):
            continue
        row = _align(row, line, header)
        if _is_row(row, header, lexicon):
            rows.append(row)
            kept, end, misfits = len(rows), index, 0
        else:
            rows.append(line)
            misfits += 1
            if kept and _name_column(header, [rows[kept - 1]]) is None:
                break
    return (_creatures(header, rows[:kept], lexicon), end) if kept else None


def _header(line: str, lexicon: Lexicon) -> _Header | None:
    if _FIGURE.search(re.sub(r"[^\W\d]\d|\([^()]*\)", "", line[:200])):
        return None
    for separator in cells.SEPARATORS:
        if separator not in line:
            continue
        titles = cells.split(line, separator)
        if len(titles) > (40 if separator == " " else _WIDEST):
            continue
        labels = [lexicon.header(title) for title in titles]
        known = [label for label in labels if label]
        needed = max(3, len(titles) * 3 // 4) if separator == " " else 2
        if len(known) >= needed and any(label.core for label in known):
            return _Header(line, separator, titles, labels)
        if len(known) >= 4 and len(known) == len(titles):
            return _Header(line, separator, titles, labels)
    return None


def _align(row: list[str], line: str, header: _Header) -> list[str]:
    """Match cells to columns where only spaces part them."""
    width = len(header.titles)
    if header.separator == cells.ALIGNED and 1 < len(row) < width <= 60:
        middles = [middle for middle, _ in cells.placed(header.line)]
        row = [""] * width
        for middle, cell in cells.placed(line):
            distances = [abs(middle - other) for other in middles]
            column = distances.index(min(distances))
            row[column] = f"{row[column]} {cell}".strip()
    elif header.separator == " " and len(row) > width:
        first = header.labels[0]
        if first is None or first.key == NAME:
            words = next((n for n, cell in enumerate(row) if n and _FIGURE.match(cell)), 1)
            words = min(words, len(row) - width + 1)
            row = [" ".join(row[:words]), *row[words:]]
        last = header.labels[-1]
        if not (last and last.core):
            row = [*row[: width - 1], " ".join(row[width - 1 :])]
    return row


def _is_row(row: list[str], header: _Header, lexicon: Lexicon) -> bool:
    pairs = [(label, cell) for label, cell in zip(header.labels, row, strict=False) if label]
    figures = [cell for label, cell in pairs if label.core] or [cell for _, cell in pairs]
    first = header.labels[0]
    if first and first.key != NAME and len(row[0]) > 1 and lexicon.header(row[0]):
        return False  # The labels run down the side.
    numeric = sum(bool(_FIGURE.match(cell)) for cell in figures)
    if header.separator == " ":
        return len(row) == len(header.titles) and numeric * 2 > len(figures)
    if numeric:
        return len(row) > 1
    # A full row with a name is a fighter even if its figures are blank or spoilt.
    named = any(label.key == NAME and cell and not lexicon.header(cell) for label, cell in pairs)
    terse = all(" " not in cell for cell in figures)
    return named and terse and len(row) == len(header.titles) and sum(map(bool, row)) > 1


def _name_column(header: _Header, rows: list[list[str] | str]) -> int | None:
    for column, label in enumerate(header.labels):
        if label and label.key == NAME:
            return column
    first = next(row for row in rows if isinstance(row, list))
    for column, (label, cell) in enumerate(zip(header.labels, first, strict=False)):
        if label and label.core:
            break
        if label is None and re.search(r"[^\W\d]{2}", cell):
            return column
    return None


def _creatures(header: _Header, rows: list[list[str] | str], lexicon: Lexicon) -> list[Entry | str]:
    name_column = _name_column(header, rows)
    table = [row for row in rows if isinstance(row, list)]
    lead = table[0][min(name_column or 0, len(table[0]) - 1)]
    if (name_column is None and len(table) == 1) or (lead and is_section(lead, lexicon.vocabulary)):
        # Part of one fighter's sheet, such as a row of abilities or a list of weapons.
        triples = zip(header.titles, header.labels, table[0], strict=False)
        return [f"{title.rstrip(':')}: {cell}" for title, label, cell in triples
                if label and label.key != NAME]  # fmt: skip
    found: list[Entry | str] = []
    for row in rows:
        if isinstance(row, str):
            found.append(row)
        elif not _SUMMARY.fullmatch(strip_accents(next(filter(None, row))).rstrip(":")):
            found.append(_entry(header, row, name_column))
    return found


def _entry(header: _Header, row: list[str], name_column: int | None) -> Entry:
    if (
        header.separator == cells.ALIGNED
        and len(row) == len(header.titles) + 1
        and row[0][:1].isalpha()
    ):
        first = header.labels[0]
        if first and first.core:  # The names have no heading.
            entry = _entry(header, row[1:], None)
            entry.put(NAME, row[0])
            return entry
    entry = Entry()
    for column, (label, cell) in enumerate(zip(header.labels, row, strict=False)):
        if column == name_column:
            entry.put(NAME, cell)
        elif label:
            entry.put(label.key, cell)
        elif (
            column > (name_column or 0)
            and strip_accents(header.titles[column]) in _NUMBER_SIGNS
            and cell
        ):
            # Before the name, such a column numbers the rows.
            entry.put(COUNT, cell)
            entry.notes.append(f"The column “{header.titles[column]}” was read as a head count.")
    entry.text = "\n".join(map(": ".join, zip(header.titles, row, strict=False)))
    if any(row[len(header.titles) :]):
        entry.notes.append(
            "Its row has more cells than the header, so figures may be in the wrong columns."
        )
    return entry
