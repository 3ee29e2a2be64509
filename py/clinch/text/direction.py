"""Keeps a right-to-left name from reordering the English sentence around it.

Sentences are written and stored without marks. The app and the terminal each add them on the
way out.
"""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

OPEN, CLOSE = "\u2068", "\u2069"
"""Unicode's first-strong isolate, and its end."""

_LETTER = (
    r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_WORDS = rf"{_LETTER}+(?:[ '\"’.\u200c\u200d-]{_LETTER}+)*"
_UNKNOWN_NAME = rf"{_WORDS}(?: ?[0-9]{{1,3}}(?![\w%/]))?(?: \({_WORDS}\))?"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and bool(re.search(_LETTER, text))


def isolator(names: Iterable[str]) -> Callable[[str], str]:
    """A function that isolates each of these names whole, and any other right-to-left words."""
    return _isolator(frozenset(filter(has_right_to_left, set(names))))


@lru_cache(8)
def _isolator(names: frozenset[str]) -> Callable[[str], str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    # A known name may be only a part of a longer one that is not known.
    known = rf"(?<!\w)(?:{longest_first})(?!\w| {_LETTER})|" if names else ""

    def isolate(text: str) -> str:
        if not has_right_to_left(text):
            return text
        return re.sub(known + _UNKNOWN_NAME, rf"{OPEN}\g<0>{CLOSE}", without_isolates(text))

    return isolate


def without_isolates(text: str) -> str:
    """For a name that was copied from the page or the terminal, marks and all."""
    return re.sub(f"{OPEN}([^{OPEN}{CLOSE}]*){CLOSE}", r"\1", text) if OPEN in text else text
