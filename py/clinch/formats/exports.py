"""The export: every fight, the roster, the settings and the sets of house rules in one file."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents, progress
from clinch.formats.fights import Fight, Opened
from clinch.formats.fitting import File, fitted
from clinch.formats.house_sets import HouseSet
from clinch.formats.long_json import LongList, whole, whole_but
from clinch.formats.roster import RosterEntry, Settings
from clinch.formats.saves import EXPORT, FORMATS, SAVE, as_object, read_filed
from clinch.formats.unsealing import ENVELOPE, unseal


class Everything(NamedTuple):
    fights: list[Fight]
    roster: list[RosterEntry]
    settings: Settings
    unreadable: Mapping[str, str]
    """Stored records that this release could not read, kept as they are."""
    notices: tuple[str, ...] = ()
    house_sets: Sequence[HouseSet] = ()


class _Content(NamedTuple):
    fights: list[dict[str, Any]]
    roster: list[RosterEntry]
    settings: Settings
    unreadable: dict[str, str]
    house_sets: tuple[HouseSet, ...] = ()


def write_export(everything: Everything) -> File:
    def seal(fights: list[dict[str, Any]]) -> str:
        unreadable, sets = dict(everything.unreadable), tuple(everything.house_sets)
        content = _Content(fights, everything.roster, everything.settings, unreadable, sets)
        return documents.seal(EXPORT, content._asdict())

    return fitted(everything.fights, seal)


def read_export(data: str | bytes, take: Callable[[Fight], object] | None = None) -> Everything:
    """An export, or the save of a single fight.

    With `take`, the fights go to it one by one and are not kept, which needs far less memory.
    """
    kind, document = unseal(data, FORMATS)
    fights: list[Fight] = []
    notices: list[str] = []

    def note(opened: Opened) -> None:
        notices.extend(opened.notices)
        (take or fights.append)(Fight(opened.timeline, opened.details))

    if kind == SAVE:
        progress.begin("Checking the fight")
        note(read_filed(document, "save", ENVELOPE))
        return Everything(fights, [], Settings(), {}, tuple(notices))
    try:
        records = _fights_of(document)
        _, roster, settings, unreadable, sets = _table_of(document)
    except ClinchError as cause:
        raise documents.impossible("file", cause) from None
    for record in progress.stage("Checking the fights", records):
        note(read_filed(record, "file"))
    return Everything(fights, roster, settings, unreadable, tuple(dict.fromkeys(notices)), sets)


def _fights_of(document: Mapping[str, Any]) -> progress.Many[Any]:
    given = document.get("fights")
    records = given if isinstance(given, LongList) else documents.shaped(list[Any], whole(given))
    if len(records) > limits.FIGHTS:
        raise ClinchError(f"It has more than the limit of {limits.FIGHTS:,} fights.")
    return records


def _table_of(document: Mapping[str, Any]) -> _Content:
    """All but the fights."""
    for key, most, what in (
        ("roster", limits.ROSTER, "roster fighters"),
        ("house_sets", limits.HOUSE_SETS, "sets of house rules"),
    ):
        if isinstance(listed := document.get(key), list | LongList) and len(listed) > most:
            raise ClinchError(f"It has more than the limit of {most} {what}.")
    kept = as_object(document.get("unreadable")).items()
    unreadable = {key: documents.shaped(str, whole(text)) for key, text in kept}
    parts = whole_but(document, *ENVELOPE, "fights", "unreadable")
    _, roster, settings, _, sets = documents.shaped(
        _Content, parts | {"fights": [], "unreadable": {}}
    )
    documents.inspect((roster, settings, sets))
    sets = tuple(house.checked() for house in sets)
    return _Content([], [saved.checked() for saved in roster], settings.checked(), unreadable, sets)
