"""JSON in and out, within the limits, and the envelope that every file shares."""

import json
import zlib
from collections.abc import Iterable
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import SchemaValidator, from_json

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import refusals, versions
from clinch.text.parsing import has_control_codes

T = TypeVar("T")

_LARGEST_NUMBER = 10**9
_LONGEST_TEXT = 10_000
TOO_DEEP = f"The data is nested too deeply: the limit is {limits.NESTING} levels."


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def parse(text: str | bytes, source: refusals.Source) -> Any:
    try:
        return from_json(text, allow_inf_nan=False)
    except (ValueError, TypeError) as error:
        # The parser tells its faults apart only by their text.
        if "recursion" in str(error):
            raise ClinchError(TOO_DEEP) from None
        messages = refusals.CUT_SHORT if "EOF" in str(error) else refusals.NOT_JSON
        raise ClinchError(messages[source]) from None


def inspect(value: object) -> None:
    """Refuse what Clinch never writes: deep nesting, huge numbers, long texts, control codes.

    Call it after `shaped`, which can turn a text such as "999" into a number.
    """
    level = [value]  # Level by level: a call for each item of a long log would be slow.
    for depth in range(limits.NESTING + 1):
        inner: list[object] = []
        for item in level:
            if isinstance(item, str):
                if len(item) > _LONGEST_TEXT:
                    raise ClinchError(f"It has a text of more than {_LONGEST_TEXT:,} characters.")
                if has_control_codes(item):
                    raise ClinchError("It has a text with control codes in it.")
            elif isinstance(item, (int, float)):
                if abs(item) > _LARGEST_NUMBER:
                    raise ClinchError(f"It has a number beyond ±{_LARGEST_NUMBER:,}.")
            elif isinstance(item, (tuple, list, dict)):
                if depth == limits.NESTING:
                    raise ClinchError(TOO_DEEP)
                inner += [*item, *item.values()] if isinstance(item, dict) else item
        if not inner:
            return
        level = inner


def shaped(shape: type[T], value: object) -> T:
    """The value as that type. pydantic reads a named tuple from a list."""
    try:
        result: T = _validator(shape).validate_python(value)  # type: ignore[arg-type]
    except ValidationError:
        raise ClinchError("Part of it has the wrong shape.") from None
    return result


def impossible(source: refusals.Source, cause: ClinchError) -> ClinchError:
    return ClinchError(refusals.IMPOSSIBLE[source].format(cause=cause))


def newer(source: refusals.Source, *, or_altered: bool = False) -> ClinchError:
    return ClinchError((refusals.NEWER_OR_ALTERED if or_altered else refusals.NEWER)[source])


def seal(name: str, content: dict[str, Any]) -> str:
    document = {"format": name, "version": versions.FILE, **content}
    return compact({**document, "checksum": checksum([canonical(document)])})


def canonical(value: object) -> str:
    """A checksum is of the content, not its layout, so that reformatting a file does no harm."""
    return json.dumps(value, sort_keys=True, separators=(",", ":"))


def checksum(pieces: Iterable[str]) -> str:
    crc = 0
    for piece in pieces:
        crc = zlib.crc32(piece.encode(), crc)
    return f"{crc:08x}"


@cache
def _validator(shape: type[object]) -> SchemaValidator:
    return SchemaValidator(_failing_fast(TypeAdapter(shape).core_schema))


def _failing_fast(schema: Any) -> Any:
    """Make pydantic stop at the first fault. Listing every fault of a long log fills memory."""
    if isinstance(schema, list):
        return [_failing_fast(each) for each in schema]
    if not isinstance(schema, dict):
        return schema
    fast = {"fail_fast": True} if schema.get("type") in ("list", "tuple", "dict") else {}
    return {key: _failing_fast(each) for key, each in schema.items()} | fast
