"""Opening a file's envelope: its encoding, format, version and checksum."""

import codecs
import json
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any
from unicodedata import normalize

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents, long_json, progress, refusals, versions
from clinch.text.decoding import NOT_TEXT

ENVELOPE = ("format", "version", "checksum")

_PADDING = codecs.BOM_UTF8 + b"\0\x1a \t\r\n"


def unseal(data: str | bytes, formats: Collection[str]) -> tuple[str, Mapping[str, Any]]:
    """The format and parts of a file that this release can read and nobody has changed.

    The parts include the `ENVELOPE`, and any of them can be `long_json.Long`.
    """
    text = _bare(data)
    document, intact = _document(text, long_json.parse)
    if not intact:
        del document
        document, intact = _document(text, _parse_normalised)
    name, version = document.get("format"), document.get("version")
    known = isinstance(name, str) and name in formats
    if not (known or intact or "checkpoint" in document or "unreadable" in document):
        raise ClinchError(refusals.FOREIGN)
    if known and isinstance(version, int) and version > versions.FILE:
        raise documents.newer("file", or_altered=not intact)
    if intact and not known:
        raise documents.newer("file")
    if not intact or not versions.is_known(version, versions.FILE):
        raise ClinchError(
            "That file has been altered since Clinch saved it: its checksum is wrong."
        )
    return str(name), document


def _bare(data: str | bytes) -> bytes:
    """The JSON in a file, without what an editor or a chat app put around it.

    It stays UTF-8: as a Python text, one emoji would make all of it four times the size.
    """
    if not isinstance(data, str | bytes):
        raise ClinchError("Give the file's text or its bytes.")
    if len(data) > limits.FILE_BYTES:
        raise ClinchError(f"That file is too large: the limit is {limits.FILE_BYTES // 10**6} MB.")
    text = data.encode(errors="surrogatepass") if isinstance(data, str) else _as_utf8(data)
    text = text.strip(_PADDING)
    text = text.removeprefix(b"```json").strip(b"` \t\r\n")  # pasted through a chat
    if not text:
        raise ClinchError("That file is empty.")
    if text[0] not in b"{[" and b'"clinch-' not in text[:100]:
        raise ClinchError(refusals.FOREIGN)
    return text


def _as_utf8(data: bytes) -> bytes:
    if not data.strip(_PADDING):
        return b""
    encoding, size = json.detect_encoding(data), long_json.PIECE_BYTES
    narrow = encoding.startswith("utf-8")
    for each in ("utf-8", "cp1252") if narrow else (encoding,):
        first = len(codecs.BOM_UTF8) if encoding == "utf-8-sig" else 0
        pieces = (data[start : start + size] for start in range(first, len(data), size))
        with suppress(UnicodeError):
            encoded = map(str.encode, codecs.iterdecode(pieces, each))
            if each != "utf-8":
                return b"".join(encoded)
            sum(map(len, encoded))  # Only to check it.
            return data
    raise ClinchError(NOT_TEXT)


def _document(text: bytes, parse: long_json.Parse) -> tuple[Mapping[str, Any], bool]:
    """The object, and whether its checksum is right."""
    progress.begin("Reading the file")
    document = long_json.read(text, parse)
    if not isinstance(document, Mapping):
        raise ClinchError(refusals.FOREIGN)
    progress.begin("Checking the file")
    checksum = documents.checksum(long_json.canonical(document, without="checksum"))
    return document, document.get("checksum") == checksum


def _parse_normalised(text: bytes) -> Any:
    """Undo harmless changes: some tools write 5 as 5.0, or ë as two characters."""

    def number(written: str) -> float:
        return int(value) if (value := float(written)).is_integer() else value

    value = long_json.parse(text)
    return json.loads(normalize("NFC", documents.compact(value)), parse_float=number)
