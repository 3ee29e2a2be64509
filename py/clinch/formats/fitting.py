"""Keeping a file within the size limit, by leaving out the steps furthest from each position."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any, NamedTuple

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents, progress
from clinch.formats.fights import Fight, record_of
from clinch.formats.steps import write_step

_WRITING, _FITTING = "Writing the file", "Making the file fit"


class File(NamedTuple):
    text: str
    whole: bool
    """False if old steps had to be left out."""


class _Draft:
    """A fight whose steps are written once, however many of them are kept."""

    def __init__(self, fight: Fight) -> None:
        self._timeline, self._details = fight
        self._steps = [write_step(step) for step in progress.within(fight.timeline.steps)]
        self._ends: list[int] = []

    def measure(self) -> None:
        sizes = (_size(documents.compact(step)) + 1 for step in progress.within(self._steps))
        self._ends = [0, *accumulate(sizes)]

    def size(self, reach: int) -> int:
        start, end = self._span(reach)
        return self._ends[end] - self._ends[start]

    def content(self, reach: int) -> dict[str, Any]:
        start, end = self._span(reach)
        record = record_of(self._timeline, start, self._steps[start:end])
        return self._details.given() | record._asdict()

    def _span(self, reach: int) -> tuple[int, int]:
        """`reach` limits how many steps are kept to undo, and how many to redo."""
        done = self._timeline.done
        return max(done - reach, 0), min(done + reach + 1, len(self._steps))


def fitted(fights: Sequence[Fight], seal: Callable[[list[dict[str, Any]]], str]) -> File:
    """`seal` makes the file from its fights. The steps' sizes decide any cut."""
    drafts = [_Draft(fight) for fight in progress.stage(_WRITING, fights)]

    def history(reach: int) -> int:
        return sum(draft.size(reach) for draft in drafts)

    reach = limits.STEPS
    text = seal([draft.content(reach) for draft in drafts])
    if (excess := _size(text) - limits.FILE_BYTES) <= 0:
        return File(text, whole=True)
    for draft in progress.stage(_FITTING, drafts):
        draft.measure()
    spare = limits.FILE_BYTES // 20  # A later checkpoint can be larger than the first.
    while excess > 0:
        if not reach:
            most = limits.FILE_BYTES // 10**6
            raise ClinchError(f"That is more than a file can hold ({most} MB). Delete some fights.")
        room = history(reach) - excess - spare
        reach = max(bisect_right(range(reach), room, key=history) - 1, 0)
        text = seal([draft.content(reach) for draft in progress.stage(_FITTING, drafts)])
        excess, spare = _size(text) - limits.FILE_BYTES, 2 * spare
    return File(text, whole=False)


def _size(text: str) -> int:
    return len(text.encode())
