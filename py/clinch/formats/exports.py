"""The export: every fight, the roster and the settings in one file."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from clinch.engine.text import clean_name
from clinch.engine.timeline import Timeline
from clinch.errors import ClinchError
from clinch.formats import documents, saves
from clinch.formats.fights import read_fight, write_fight
from clinch.formats.table import Saved, Settings

FORMAT = "clinch-export"
VERSION = 1


class NamedFight(NamedTuple):
    name: str
    timeline: Timeline
    players: tuple[str, ...] = ()
    """The fighters whose dice the game master does not roll."""


class Everything(NamedTuple):
    fights: list[NamedFight]
    roster: list[Saved]
    settings: Settings
    unreadable: Mapping[str, str]
    """Stored records that this release could not read, kept as they are."""
    notices: tuple[str, ...] = ()


class _Content(NamedTuple):
    fights: list[dict[str, Any]]
    roster: list[Saved]
    settings: Settings
    unreadable: dict[str, str]


def write_export(everything: Everything) -> str:
    content = _Content(
        [
            {"name": name, "players": players, **write_fight(timeline)._asdict()}
            for name, timeline, players in everything.fights
        ],
        everything.roster,
        everything.settings,
        dict(everything.unreadable),
    )
    return documents.seal(FORMAT, VERSION, content._asdict())


def read_export(data: str | bytes) -> Everything:
    """An export, or the save of a single fight."""
    document = documents.open_file(data)
    if document["format"] == saves.FORMAT:
        timeline, notices = saves.read_document(document)
        return Everything([NamedFight("", timeline)], [], Settings(), {}, notices)
    if document["format"] != FORMAT:
        raise documents.newer("file")
    content = documents.unseal(document, VERSION)
    documents.inspect({**content, "unreadable": None}, "file")
    try:
        records, roster, settings, unreadable = documents.shaped(_Content, content)
        names = [clean_name(name) if (name := each.pop("name", "")) else "" for each in records]
        players = [documents.shaped(tuple[str, ...], each.pop("players", ())) for each in records]
        roster, settings = [saved.checked() for saved in roster], settings.checked()
    except ClinchError as cause:
        raise documents.impossible("file", cause) from None
    opened = [read_fight(record, "file") for record in records]
    fights = list(map(NamedFight, names, (each.timeline for each in opened), players))
    notices = tuple(dict.fromkeys(notice for each in opened for notice in each.notices))
    return Everything(fights, roster, settings, unreadable, notices)
