"""The save file: one encounter with all of its history."""

from typing import Any

from clinch.engine.timeline import Timeline
from clinch.errors import ClinchError
from clinch.formats import documents
from clinch.formats.fights import Opened, read_fight, write_fight

FORMAT = "clinch-save"
VERSION = 1


def write_save(timeline: Timeline) -> str:
    return documents.seal(FORMAT, VERSION, write_fight(timeline)._asdict())


def read_save(data: str | bytes) -> Opened:
    return read_document(documents.open_file(data))


def read_document(document: dict[str, Any]) -> Opened:
    if document["format"] != FORMAT:
        raise ClinchError("That file is not the save of one fight. Import it in the app instead.")
    content = documents.unseal(document, VERSION)
    documents.inspect(content, "save")
    return read_fight(content, "save")
