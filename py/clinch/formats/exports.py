"""The export: every fight, the roster, the settings and the sets of house rules in one file."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents, progress
from clinch.formats.fights import Fight, read_fight
from clinch.formats.fitting import File, fitted
from clinch.formats.house_sets import HouseSet
from clinch.formats.roster import RosterEntry, Settings
from clinch.formats.saves import EXPORT, FORMATS, SAVE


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


def read_export(data: str | bytes) -> Everything:
    """An export, or the save of a single fight."""
    kind, content = documents.unseal(data, FORMATS)
    if kind == SAVE:
        progress.begin("Checking the fight")
        timeline, notices, details = read_fight(content, "save")
        return Everything([Fight(timeline, details)], [], Settings(), {}, notices)
    try:
        records, roster, settings, unreadable, sets = documents.shaped(_Content, content)
        if len(records) > limits.FIGHTS:
            raise ClinchError(f"It has more than the limit of {limits.FIGHTS:,} fights.")
        if len(roster) > limits.ROSTER:
            raise ClinchError(f"It has more than the limit of {limits.ROSTER} roster fighters.")
        if len(sets) > limits.HOUSE_SETS:
            raise ClinchError(
                f"It has more than the limit of {limits.HOUSE_SETS} sets of house rules."
            )
        documents.inspect((roster, settings, sets))
        sets = tuple(house.checked() for house in sets)
        roster, settings = [saved.checked() for saved in roster], settings.checked()
    except ClinchError as cause:
        raise documents.impossible("file", cause) from None
    opened = [read_fight(each, "file") for each in progress.stage("Checking the fights", records)]
    fights = [Fight(each.timeline, each.details) for each in opened]
    notices = tuple(dict.fromkeys(notice for each in opened for notice in each.notices))
    return Everything(fights, roster, settings, unreadable, notices, sets)
