"""JSON: another program's export, or plain objects whose keys are labels."""

import json
import re
from collections.abc import Iterator, Mapping

from clinch import limits
from clinch.engine.authoring.vocabulary import NAME, Entry
from clinch.errors import ClinchError
from clinch.importing.lexicon import Lexicon
from clinch.importing.text import normalise, one_line

_PREAMBLE = re.compile(r"(?:\s++|(?://|```)[^\r\n]*+)*+")
_OPENING = re.compile(r"(?:\[\s*+)*+(?:\{\s*+[\"}]|\{?\s*+\Z)|\[\s*+(?:[\"\]]|\d++\s*+,)")
_STRUCTURE = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_LONGEST_VALUE = 600


def parse(text: str) -> list[object] | None:
    """The JSON values in the text (a compendium has one a line), or None if it is not JSON."""
    at = _skip(text, 0)
    if at == len(text) or not _OPENING.match(text, at):
        return None
    depth = 0
    for token in _STRUCTURE.finditer(text, at):
        depth = max(0, depth + (token[0] in "[{") - (token[0] in "]}"))
        if depth > limits.NESTING:
            raise ClinchError(
                f"That JSON is nested too deeply: the limit is {limits.NESTING} levels."
            )
    text = text.replace("\xa0", " ")
    decoder = json.JSONDecoder(strict=False, parse_int=_integer)
    values = []
    while at < len(text):
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            raise ClinchError(
                f"That JSON is damaged or cut short at line {error.lineno}, column {error.colno}. "
                "Export it again."
            ) from None
        values.append(value)
        at = _skip(text, at)
    return values


def objects(value: object) -> Iterator[Mapping[str, object]]:
    """The objects in a value, looking through lists."""
    if isinstance(value, dict):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from objects(item)


def as_entry(record: Mapping[str, object], lexicon: Lexicon) -> Entry | None:
    """The fighter in an object such as `{"name": "Orc", "ac": 6}`, or one that Clinch printed."""
    pairs = list(record.items())
    for key in ("fields", "stats", "abilities"):
        if isinstance(inner := record.get(key), dict):
            pairs += inner.items()
    entry, texts = Entry(), []
    for key, value in pairs:
        label = lexicon.header(key)
        if isinstance(value, str | int | float):
            written = str(value)[:_LONGEST_VALUE]
            texts.append(f"{key}: {written}")
            if label:
                entry.put(label.key, one_line(normalise(written)))
    entry.text = "\n".join(texts)
    figures = lexicon.core & entry.stats.keys()
    return entry if len(figures) > (NAME not in entry.stats) else None


def _skip(text: str, at: int) -> int:
    preamble = _PREAMBLE.match(text, at)
    return preamble.end() if preamble else at


def _integer(digits: str) -> int | float:
    """Python refuses to convert thousands of digits to an integer."""
    return int(digits) if len(digits) < 19 else float(digits)
