"""The export: every fight, the roster and the settings in one file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from clinch import limits
from clinch.engine.play.timeline import Timeline
from clinch.errors import ClinchError
from clinch.formats import documents
from clinch.formats.fights import File, fitted, read_fight, write_fight
from clinch.formats.roster import RosterEntry, Settings
from clinch.formats.saves import EXPORT, SAVE, VERSIONS
from clinch.text.parsing import clean_name


class NamedFight(NamedTuple):
    name: str
    timeline: Timeline
    players: tuple[str, ...] = ()
    """The fighters whose dice the game master does not roll."""


class Everything(NamedTuple):
    fights: list[NamedFight]
    roster: list[RosterEntry]
    settings: Settings
    unreadable: Mapping[str, str]
    """Stored records that this release could not read, kept as they are."""
    notices: tuple[str, ...] = ()


class _Content(NamedTuple):
    fights: list[dict[str, Any]]
    roster: list[RosterEntry]
    settings: Settings
    unreadable: dict[str, str]


def write_export(everything: Everything) -> File:
    def write(reach: int) -> str:
        fights = [
            {"name": name, "players": players, **write_fight(timeline, reach)._asdict()}
            for name, timeline, players in everything.fights
        ]
        unreadable = dict(everything.unreadable)
        content = _Content(fights, everything.roster, everything.settings, unreadable)
        return documents.seal(EXPORT, VERSIONS[EXPORT], content._asdict())

    return fitted(write)


def read_export(data: str | bytes) -> Everything:
    """An export, or the save of a single fight."""
    kind, content = documents.unseal(data, VERSIONS)
    if kind == SAVE:
        timeline, notices = read_fight(content, "save")
        return Everything([NamedFight("", timeline)], [], Settings(), {}, notices)
    try:
        records, roster, settings, unreadable = documents.shaped(_Content, content)
        if len(records) > limits.FIGHTS:
            raise ClinchError(f"It has more than the limit of {limits.FIGHTS:,} fights.")
        if len(roster) > limits.ROSTER:
            raise ClinchError(f"It has more than the limit of {limits.ROSTER} roster fighters.")
        names = [clean_name(name) if (name := each.pop("name", "")) else "" for each in records]
        players = [documents.shaped(tuple[str, ...], each.pop("players", ())) for each in records]
        documents.inspect((players, roster, settings))
        roster, settings = [saved.checked() for saved in roster], settings.checked()
    except ClinchError as cause:
        raise documents.impossible("file", cause) from None
    opened = [read_fight(record, "file") for record in records]
    fights = list(map(NamedFight, names, (each.timeline for each in opened), players))
    notices = tuple(dict.fromkeys(notice for each in opened for notice in each.notices))
    return Everything(fights, roster, settings, unreadable, notices)
