"""The save file: one encounter with its history."""

from clinch.errors import ClinchError
from clinch.formats import documents
from clinch.formats.fights import Fight, Opened, read_fight
from clinch.formats.fitting import File, fitted

SAVE, EXPORT = "clinch-save", "clinch-export"
FORMATS = (SAVE, EXPORT)


def save_file(fight: Fight) -> File:
    return fitted([fight], lambda written: documents.seal(SAVE, written[0]))


def read_save(data: str | bytes) -> Opened:
    kind, content = documents.unseal(data, FORMATS)
    if kind != SAVE:
        raise ClinchError("That file is not the save of one fight. Import it in the app instead.")
    return read_fight(content, "save")
