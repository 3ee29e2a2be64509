"""Reading numbers, ids and names as people type them."""

import re
import unicodedata
from collections.abc import Iterable

from clinch import limits
from clinch.errors import ClinchError, FieldError, listed, quoted
from clinch.text.direction import CLOSE, OPEN, without_isolates
from clinch.text.numbers import figure

_PLAINER = str.maketrans(dict.fromkeys("−–—‐‑‒", "-") | dict.fromkeys(OPEN + CLOSE, ""))
_WHOLE = re.compile(r"[+-]?(?:[0-9]{1,12}|[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3})(?:\.0{1,2})?")
_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """Lower case, with ordinary digits, dashes and spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_PLAINER).casefold().split())


def spelling(text: str) -> str:
    """What is left of a word when case, spaces and hyphens do not matter."""
    return re.sub(r"[\s_-]", "", plain(text))


def whole_number(value: object) -> int | None:
    """A whole number as typed (`+3`, `−2`, `1,200`), or None if it is not one."""
    if isinstance(value, bool):
        return None
    if isinstance(value, int):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    if isinstance(value, str):
        text = re.sub(r"^([+-]) ", r"\1", plain(value[:100]))
        if _WHOLE.fullmatch(text):
            return int(text.replace(",", "").partition(".")[0])
    return None


def number_between(value: object, low: int, high: int, what: str) -> int:
    number = whole_number(value)
    if number is None or not low <= number <= high:
        raise ClinchError(not_between(value, low, high, what))
    return number


def not_between(value: object, low: int, high: int, what: str) -> str:
    least, most = figure(low), figure(high)
    return f"{what} must be a whole number from {least} to {most}, not {quoted(value)}."


def one_of(value: object, known: Iterable[str], what: str) -> str:
    """The known id that `value` spells."""
    ids = list(known)
    if isinstance(value, str):
        if value in ids:
            return value
        wanted = spelling(value[:100])
        for candidate in ids:
            if spelling(candidate) == wanted:
                return candidate
    raise ClinchError(f"There is no {what} {quoted(value)}. Choose {listed(ids)}.")


def clean_name(name: object) -> str:
    return clean_line(name, "A name", limits.NAME_LENGTH, "name")


def clean_line(typed: object, what: str, longest: int, field: str) -> str:
    """Someone's own words, on one line."""
    if not isinstance(typed, str):
        raise FieldError(f"{what} must be text, not {quoted(typed)}.", field)
    cleaned = " ".join(unicodedata.normalize("NFC", without_isolates(typed[:1000])).split())
    # Not `isprintable`, which knows the newest emoji only in the newest Python.
    if all(unicodedata.category(character) in {"Cc", "Cf", "Zs"} for character in cleaned):
        raise FieldError(f"{what} cannot be empty.", field)
    if len(cleaned) > longest:
        raise FieldError(f"{what} can have at most {longest} characters.", field)
    if has_control_codes(cleaned):
        raise FieldError(f"{what} cannot contain control characters.", field)
    return cleaned


def has_control_codes(text: str) -> bool:
    return not text.isprintable() and any(
        unicodedata.category(character) in {"Cc", "Cs"} or character in _DIRECTION_CONTROLS
        for character in text
    )
