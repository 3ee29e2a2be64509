"""Names for copies of a fighter: Goblin 1, Goblin 2."""

import re
from collections.abc import Iterable, Iterator
from itertools import count

from clinch import limits
from clinch.text.parsing import plain


def unnumbered(name: str) -> str:
    return re.sub(r" [0-9]+$", "", name)


def numbered(name: str, taken: Iterable[str], start: int = 1) -> Iterator[str]:
    """The name with each number that is still free."""
    stem, used = unnumbered(name), {plain(each) for each in taken}
    for number in count(start):
        candidate = f"{stem[: limits.NAME_LENGTH - len(str(number)) - 1].rstrip()} {number}"
        if plain(candidate) not in used:
            yield candidate
