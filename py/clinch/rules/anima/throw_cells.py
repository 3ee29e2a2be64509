"""The two throw tables that a table can fill in, read as people type them."""

import re
from collections.abc import Iterator, Mapping

from clinch.engine.authoring import Cell, limits, listed, plain, quoted, whole_number
from clinch.rules.anima import tables
from clinch.rules.anima.tables import Flight

IMPACT_CELLS = tuple(Cell(str(grade), f"Grade {grade}", "asked") for grade in tables.GRADES)
THROW_CELLS = tuple(
    Cell(key, f"Margin {row}, Strength {column}", str(tables.THROWS[key]))
    for margin, row in tables.THROW_MARGINS.items()
    for strength, column in tables.THROW_STRENGTHS.items()
    for key in (tables.throw_cell(margin, strength),)
)

_DISTANCE = r"[0-9][0-9,.]{0,8}"
_FLIGHT = re.compile(rf"({_DISTANCE}(?:\+|-{_DISTANCE})?)(?:m|metres|meters)?:(?:grade)?([0-9])")
_BETWEEN_ENTRIES = re.compile(r"[;,](?= ?[0-9/]{1,5} ?=)")


def read_flight(value: object) -> Flight | None:
    found = isinstance(value, str) and _FLIGHT.fullmatch(plain(value[:100]).replace(" ", ""))
    if not found or int(found[2]) not in tables.GRADES:
        return None
    return Flight(found[1].replace("-", "–"), int(found[2]))


def read_impact_damage(given: object) -> dict[str, int]:
    damage = {}
    for cell, value in _filled(given, IMPACT_CELLS, "Impact damage", "1=10, 2=20"):
        number = whole_number(value)
        if number is None or not 0 <= number <= limits.NUMBER:
            raise ValueError(
                f"Impact damage at grade {cell.key} must be a whole number from 0 to "
                f"{limits.NUMBER}, not {quoted(value)}."
            )
        damage[cell.key] = number
    return damage


def read_throw_table(given: object) -> dict[str, str]:
    flights = {}
    for cell, value in _filled(given, THROW_CELLS, "The throw table", "3/10=10-20: 2"):
        flight = read_flight(value)
        if not flight:
            raise ValueError(
                f"{cell.label}: give the metres, a colon and a grade from 1 to 5, "
                f"such as “{cell.placeholder}”, not {quoted(value)}."
            )
        flights[cell.key] = str(flight)
    return flights


def _filled(
    given: object, cells: tuple[Cell, ...], title: str, example: str
) -> Iterator[tuple[Cell, object]]:
    """The cells that are not blank, in the table's order."""
    if isinstance(given, str) and "=" in given:
        entries = _BETWEEN_ENTRIES.split(plain(given[:2000]))
        given = dict(entry.partition("=")[::2] for entry in entries)
    if not isinstance(given, Mapping):
        raise ValueError(f"{title} is a table, such as “{example}”, not {quoted(given)}.")
    keys = [cell.key for cell in cells]
    values = {}
    for key, value in given.items():
        number = whole_number(key)
        spelled = str(number) if number in tables.GRADES else isinstance(key, str) and key.strip()
        if spelled not in keys:
            raise ValueError(f"{title} has no cell {quoted(key)}. Choose {listed(keys)}.")
        values[spelled] = value.strip() if isinstance(value, str) else value
    return ((cell, values[cell.key]) for cell in cells if values.get(cell.key) not in (None, ""))
