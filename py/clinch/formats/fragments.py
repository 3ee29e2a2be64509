"""A value in a URL fragment, and finding it again in whatever a chat app made of the link.

`f2.52.<payload>.<checksum>` is a kind, a version and a length, then deflated JSON in base64url.
The length and the last dot tell a link that is cut short from one that was altered.
It ends in hex, because link detectors drop a trailing `-` or `_`.
A `+` breaks up the payload, because some chat apps cut a link after 301 unbroken characters.
"""

import base64
import re
import zlib
from typing import Any

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents, versions
from clinch.formats.card_dictionary import CARD_PHRASES
from clinch.formats.fight_dictionary import FIGHT_PHRASES
from clinch.formats.house_dictionary import HOUSE_PHRASES
from clinch.formats.link_dictionary import PHRASES

FIGHT, CARD, HOUSE_RULES = "f", "c", "h"
_VERSIONS = {FIGHT: versions.LINK, CARD: versions.CARD, HOUSE_RULES: versions.HOUSE_RULES}
_DICTIONARIES = {
    FIGHT: FIGHT_PHRASES + PHRASES,
    CARD: CARD_PHRASES + PHRASES,
    HOUSE_RULES: HOUSE_PHRASES + PHRASES,
}

_RAW_DEFLATE = -15
_HEAD = re.compile(r"([a-z])([0-9]{1,4})\.([0-9]{1,9})\.")
_SEAL = re.compile(r"\.([0-9a-f]{8})")
_SEAL_LENGTH = 9
_LONGEST_RUN = 250
_MOST_HEADS = 20
_CUT_SHORT = "That link is cut short: part of it is missing. Ask for the whole link, or a file."
_ALTERED = "That link was altered or damaged on its way: its checksum is wrong. Ask for it again."


def pack(kind: str, value: object) -> str | None:
    """None if it would be past a limit, and so could not be opened."""
    data = documents.compact(value).encode()
    if len(data) > limits.LINK_INFLATED_BYTES:
        return None
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_DICTIONARIES[kind])
    deflated = deflater.compress(data) + deflater.flush()
    payload = base64.urlsafe_b64encode(deflated).decode().rstrip("=")
    head = f"{kind}{_VERSIONS[kind]}.{len(payload)}."
    runs = (payload[start : start + _LONGEST_RUN] for start in range(0, len(payload), _LONGEST_RUN))
    fragment = f"{head}{'+'.join(runs)}.{_checksum(head + payload)}"
    return fragment if len(fragment) <= limits.LINK_CHARACTERS else None


def unpack(text: object) -> tuple[str, Any]:
    """The kind and the value."""
    kind, version, payload = _find(_tidied(text))
    if not versions.is_known(version, _VERSIONS.get(kind, 0)):
        raise documents.newer("link")
    return kind, documents.parse(_inflate(kind, payload), "link")


def _tidied(text: object) -> str:
    """Undo what messengers, mail and link wrappers do to an address."""
    if not isinstance(text, str):
        raise ClinchError("A link must be text.")
    # Percent-encoding can triple a link's length.
    if len(text) > 3 * limits.LINK_CHARACTERS:
        raise _too_long()
    text = re.sub(r"=\r?\n|\s>+|\s|<(?:wbr|br) ?/?>", "", text)
    for _ in range(3):
        text = re.sub(r"%([0-9A-Fa-f]{2})", lambda code: chr(int(code[1], 16)), text)
    text = re.sub("[–—]", "--", text.replace("‑", "-"))
    return re.sub(r"[^!-~]|[\\+]|&#?[0-9A-Za-z]{2,8};", "", text)


def _find(text: str) -> tuple[str, int, str]:
    """The first whole link. Words around it may look like the start of one."""
    heads = list(_HEAD.finditer(text))
    heads.sort(key=lambda head: text[head.start() - 1 : head.start()] not in {"#", ""})
    for head in heads[:_MOST_HEADS]:
        payload, checksum = _body(text, head)
        if checksum == _checksum(head[0] + payload):
            return head[1], int(head[2]), payload
    fragment = text.rpartition("#")[2]
    if heads and (heads[0][1] in _VERSIONS or fragment.startswith(heads[0][0])):
        raise _diagnose(text, heads[0])
    if re.search(r"[\w-]{8}\.[0-9a-f]{8}\W*$", fragment[-100:]):
        raise ClinchError(_ALTERED)
    if re.fullmatch(r"\W*[fch][0-9]{0,4}(\.[0-9]*)?\W*", fragment[:40]):
        raise ClinchError(_CUT_SHORT)
    raise ClinchError("That is not a Clinch link, or the part after its # is missing.")


def _body(text: str, head: re.Match[str]) -> tuple[str, str]:
    """The payload, and the checksum if one follows it."""
    payload = text[head.end() :].partition(".")[0]
    seal = _SEAL.match(text, head.end() + len(payload))
    return re.sub(r"[^\w-]", "", payload), seal[1] if seal else ""


def _diagnose(text: str, head: re.Match[str]) -> ClinchError:
    if int(head[2]) > _VERSIONS.get(head[1], versions.LINK):
        return documents.newer("link", or_altered=True)
    rest, length = text[head.end() :], int(head[3])
    if length > limits.LINK_CHARACTERS:
        return _too_long()
    arrived = re.sub(r"[^\w-]+$", "", rest[: length + _SEAL_LENGTH])
    whole = _SEAL.search(rest) or len(arrived) == length + _SEAL_LENGTH
    return ClinchError(_ALTERED if whole else _CUT_SHORT)


def _too_long() -> ClinchError:
    return ClinchError(
        f"That link is too long: the limit is {limits.LINK_CHARACTERS:,} characters."
    )


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"


def _inflate(kind: str, payload: str) -> bytes:
    if len(payload) > limits.LINK_CHARACTERS:
        raise _too_long()
    inflater = zlib.decompressobj(_RAW_DEFLATE, _DICTIONARIES[kind])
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
