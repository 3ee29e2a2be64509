"""A value in a URL fragment, and finding it again in whatever a chat app made of the link.

`f1.52.<payload><checksum>` is a kind, a version and a length, then deflated JSON in base64url.
The length comes first, so that a link which is cut short can be told from one that was altered.
It ends in hex, because link detectors drop a trailing `-` or `_`.
"""

import base64
import re
import zlib
from typing import Any

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents

FIGHT, CARD = "f", "c"
VERSION = 1

_CHECKSUM_LENGTH = 8
_RAW_DEFLATE = -15
_CUT_SHORT = "That link is cut short: part of it is missing. Ask for the whole link, or a file."
_ALTERED = "That link was altered or damaged on its way: its checksum is wrong. Ask for it again."


def pack(kind: str, value: object) -> str:
    deflated = zlib.compress(documents.compact(value).encode(), 9, _RAW_DEFLATE)
    payload = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    head = f"{kind}{VERSION}.{len(payload) + _CHECKSUM_LENGTH}."
    return head + payload + _checksum(head + payload)


def unpack(text: object) -> tuple[str, Any]:
    """The kind and the value."""
    fragment = _fragment(text)
    head = re.search(r"([a-z])([0-9]{1,4})\.([0-9]{1,9})\.", fragment)
    if not head:
        if re.search(r"(?<![a-z])[fc][0-9]{0,4}(\.[0-9]*)?\W*$", fragment[:40]):
            raise ClinchError(_CUT_SHORT)
        raise ClinchError(
            "That is not a Clinch link, or the part after its # is missing or damaged."
        )
    kind, version, length = head[1], int(head[2]), int(head[3])
    if version > VERSION:
        raise documents.newer("link")
    body = re.sub(r"[^A-Za-z0-9_-]", "", fragment[head.end() :])[:length]
    if len(body) < length:
        raise ClinchError(_CUT_SHORT)
    payload, checksum = body[:-_CHECKSUM_LENGTH], body[-_CHECKSUM_LENGTH:]
    if checksum != _checksum(head[0] + payload):
        raise ClinchError(_ALTERED)
    if kind not in {FIGHT, CARD}:
        raise documents.newer("link")
    value = documents.parse(_inflate(payload), "link")
    documents.inspect(value, "link")
    return kind, value


def _fragment(text: object) -> str:
    if not isinstance(text, str):
        raise ClinchError("A link must be text.")
    # Percent-encoding can triple a link's length.
    if len(text) > 3 * limits.LINK_CHARACTERS:
        raise _too_long()
    text = re.sub(r"\s>+|\s", "", text)
    for _ in range(3):
        text = re.sub(r"%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), text)
    fragment = re.sub(r"[^!-~]", "", text).split("#", 1)[-1]
    if len(fragment) > 2 * limits.LINK_CHARACTERS:
        raise _too_long()
    return fragment


def _too_long() -> ClinchError:
    return ClinchError(
        f"That link is too long: the limit is {limits.LINK_CHARACTERS:,} characters."
    )


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _inflate(payload: str) -> bytes:
    if len(payload) > limits.LINK_CHARACTERS:
        raise _too_long()
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        deflated = base64.urlsafe_b64decode(payload + "==")
        data = inflater.decompress(deflated, limits.LINK_INFLATED_BYTES + 1)
    except (ValueError, zlib.error):
        raise ClinchError("That link is damaged: it cannot be unpacked.") from None
    if len(data) > limits.LINK_INFLATED_BYTES:
        most = limits.LINK_INFLATED_BYTES // 1000
        raise ClinchError(
            f"That link is too large: it unpacks to more than the limit of {most} kB."
        )
    return data
