"""The penalties for being immobilized, as a table changes them cell by cell."""

import re
from collections.abc import Iterator, Mapping

from clinch.engine.authoring import Cell, listed, plain, quoted, signed, whole_number
from clinch.rules.anima.tables import HOLD_PENALTIES, LEVELS, SKILL_TITLES, SKILLS, Skill

MOST = 999
_EXAMPLE = "partial/dodge=-20, mostly/attack=-60"
_BETWEEN_PARTS = re.compile(r"[/.:_ ]+")


def key(level: str, skill: Skill) -> str:
    return f"{level}/{skill}"


_SOURCE = {key(level, skill): HOLD_PENALTIES[level][skill] for level in LEVELS for skill in SKILLS}
CELLS = tuple(
    Cell(key(level, skill), f"{row} immobilized: {title}", signed(HOLD_PENALTIES[level][skill]))
    for level, row in zip(LEVELS, ("Partially", "Mostly", "Fully"), strict=True)
    for skill, title in SKILL_TITLES.items()
)


def read_penalties(given: object) -> dict[str, int]:
    """Only the cells that differ from the source, so that tables which play alike are equal."""
    values = dict(_entries(given))
    changed = {}
    for cell in CELLS:
        value = values.get(cell.key)
        if value is None or (isinstance(value, str) and not value.strip()):
            continue
        number = whole_number(value)
        if number is None or abs(number) > MOST:
            raise ValueError(
                f"{cell.label} must be a whole number from −{MOST} to {MOST}, not {quoted(value)}."
            )
        if number != _SOURCE[cell.key]:
            changed[cell.key] = number
    return changed


def _entries(given: object) -> Iterator[tuple[str, object]]:
    if isinstance(given, str) and "=" in given:
        entries = filter(str.strip, re.split("[;,]", plain(given[:2000])))
        given = dict(entry.partition("=")[::2] for entry in entries)
    if not isinstance(given, Mapping):
        raise ValueError(f"The penalties are a table, such as “{_EXAMPLE}”, not {quoted(given)}.")
    for name, value in given.items():
        if isinstance(value, Mapping) and isinstance(name, str):
            yield from ((_cell(f"{name}/{skill}"), each) for skill, each in value.items())
        else:
            yield _cell(name), value


def _cell(name: object) -> str:
    spelled = _BETWEEN_PARTS.sub("/", plain(name[:100]).strip()) if isinstance(name, str) else ""
    spelled = re.sub(r"other(/physical)?(/actions?)?$", "action", spelled)
    if spelled not in _SOURCE:
        raise ValueError(
            f"The penalties have no cell {quoted(name)}. Name a row ({listed(LEVELS)}) and a "
            f"column ({listed(SKILLS)}), as in “partial/dodge”."
        )
    return spelled
