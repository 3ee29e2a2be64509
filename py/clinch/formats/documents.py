"""JSON in and out, within the limits, and the envelope that every file shares."""

import json
import zlib
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import from_json

from clinch import limits
from clinch.engine.text import has_control_codes
from clinch.errors import ClinchError

T = TypeVar("T")

_LARGEST_NUMBER = 10**9
_LONGEST_TEXT = 4000


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse(text: str | bytes, what: str) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        if "recursion" in str(error):
            raise _too_deep(what) from None
        cause = "is cut short" if "EOF" in str(error) else "is damaged: it is not valid JSON"
        raise ClinchError(f"That {what} {cause}.") from None


def inspect(value: object, what: str, depth: int = 0) -> None:
    """Refuse what Clinch never writes: deep nesting, huge numbers, long texts, control codes."""
    if isinstance(value, str):
        if len(value) > _LONGEST_TEXT or has_control_codes(value):
            raise impossible(what, "It holds text that Clinch never writes.")
    elif isinstance(value, int | float):
        if abs(value) > _LARGEST_NUMBER:
            raise impossible(what, "It holds a number that is far too large.")
    elif isinstance(value, list | dict):
        if depth >= limits.NESTING:
            raise _too_deep(what)
        for item in [*value, *value.values()] if isinstance(value, dict) else value:
            inspect(item, what, depth + 1)


def shaped(shape: type[T], value: object) -> T:
    """The value as that type. pydantic reads a named tuple from a list."""
    try:
        result: T = _adapter(shape).validate_python(value)  # type: ignore[arg-type]
    except ValidationError:
        raise ClinchError("Part of it has the wrong shape.") from None
    return result


def impossible(what: str, cause: object) -> ClinchError:
    return ClinchError(f"That {what} cannot be right. {cause}")


def newer(what: str) -> ClinchError:
    return ClinchError(f"That {what} is from a newer release of Clinch. Update, then try again.")


def seal(name: str, version: int, content: dict[str, Any]) -> str:
    plain = json.loads(compact(content))
    return compact({"format": name, "version": version, "checksum": _checksum(plain), **plain})


def open_file(data: str | bytes) -> dict[str, Any]:
    """The envelope of a file, however an editor or a download saved it."""
    if not isinstance(data, str | bytes):
        raise ClinchError("Give the file's text or its bytes.")
    if len(data) > limits.FILE_BYTES:
        raise ClinchError(f"That file is too large: the limit is {limits.FILE_BYTES // 10**6} MB.")
    text = (
        (data if isinstance(data, str) else _decoded(data)).lstrip("\ufeff").strip("\0\x1a \t\r\n")
    )
    if not text:
        raise ClinchError("That file is empty.")
    document = parse(text, "file") if text[0] in "{[" else None
    if not isinstance(document, dict) or not str(document.get("format")).startswith("clinch-"):
        raise ClinchError("That file is not a Clinch save or export.")
    return document


def unseal(document: dict[str, Any], version: int) -> dict[str, Any]:
    """The content of an envelope that this release can read and nobody has changed."""
    content = {k: v for k, v in document.items() if k not in {"format", "version", "checksum"}}
    written = document.get("version")
    if isinstance(written, int) and written > version:
        raise newer("file")
    if written != version or document.get("checksum") != _checksum(content):
        raise ClinchError(
            "That file has been altered since Clinch saved it: its checksum is wrong."
        )
    return content


def _checksum(content: dict[str, Any]) -> str:
    """Of the content, not its layout, so that reformatting a file does no harm."""
    return f"{zlib.crc32(json.dumps(content, sort_keys=True, separators=(',', ':')).encode()):08x}"


def _decoded(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        cut_short = error.end >= len(data)
        return data.decode("utf-8" if cut_short else "cp1252", errors="replace")


def _too_deep(what: str) -> ClinchError:
    return ClinchError(f"That {what} is nested too deeply: the limit is {limits.NESTING} levels.")


@cache
def _adapter(shape: type[T]) -> TypeAdapter[T]:
    return TypeAdapter(shape)
