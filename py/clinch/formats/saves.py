"""The save file: one encounter with its history."""

from clinch.engine.play.timeline import Timeline
from clinch.errors import ClinchError
from clinch.formats import documents
from clinch.formats.fights import File, Opened, fitted, read_fight, write_fight

SAVE, EXPORT = "clinch-save", "clinch-export"
VERSIONS = {SAVE: 1, EXPORT: 1}


def write_save(timeline: Timeline) -> str:
    return save_file(timeline).text


def save_file(timeline: Timeline) -> File:
    return fitted(
        lambda reach: documents.seal(SAVE, VERSIONS[SAVE], write_fight(timeline, reach)._asdict())
    )


def read_save(data: str | bytes) -> Opened:
    kind, content = documents.unseal(data, VERSIONS)
    if kind != SAVE:
        raise ClinchError("That file is not the save of one fight. Import it in the app instead.")
    return read_fight(content, "save")
