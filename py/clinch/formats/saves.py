"""The save file: one encounter with its history."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from clinch.errors import ClinchError
from clinch.formats import documents, refusals
from clinch.formats.fights import Fight, Opened, read_fight
from clinch.formats.fitting import File, fitted
from clinch.formats.long_json import LongList, LongObject, whole, whole_but
from clinch.formats.steps import check_counts
from clinch.formats.unsealing import ENVELOPE, unseal

SAVE, EXPORT = "clinch-save", "clinch-export"
FORMATS = (SAVE, EXPORT)


def save_file(fight: Fight) -> File:
    return fitted([fight], lambda written: documents.seal(SAVE, written[0]))


def read_save(data: str | bytes) -> Opened:
    kind, document = unseal(data, FORMATS)
    if kind != SAVE:
        raise ClinchError("That file is not the save of one fight. Import it in the app instead.")
    return read_filed(document, "save", ENVELOPE)


def read_filed(parts: object, source: refusals.Source, others: tuple[str, ...] = ()) -> Opened:
    """A fight from a file, with its steps parsed a few at a time. `others` are not its keys."""
    try:
        fight = as_object(parts)
        check_counts(events=long_length(fight.get("checkpoint")))
        steps = fight.get("steps")
        long = _LongSteps(steps) if isinstance(steps, LongList) else None
        rest = whole_but(fight, *others, "steps")
        rest["steps"] = [] if long else whole(steps)
    except ClinchError as cause:
        raise documents.impossible(source, cause) from None
    return read_fight(rest, source, long)


def as_object(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, LongObject) else documents.shaped(dict[str, Any], value)


def long_length(value: object) -> int:
    """0 unless it is a long list, whose length is checked before any of it is parsed."""
    return len(value) if isinstance(value, LongList) else 0


@dataclass
class _LongSteps:
    steps: LongList

    def __len__(self) -> int:
        return len(self.steps)

    def __iter__(self) -> Iterator[Any]:
        for step in self.steps:
            if long_length(step) == len(("command", "answers", "events")):
                _, answers, events = step
                check_counts(long_length(answers), long_length(events))
            yield whole(step)
