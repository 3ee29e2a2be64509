"""A file's bytes as text, whichever program saved it."""

import codecs
import math

from clinch.errors import ClinchError

NOT_TEXT = (
    "That file is cut short or damaged, or is not text in UTF-8, UTF-16, UTF-32 or Windows-1252."
)

_UNICODE = ["ascii", "utf_8", "utf_16", "utf_32"]
_UNMARKED_WIDE = ["utf_16_le", "utf_16_be", "utf_32_le", "utf_32_be"]


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252, with or without a byte-order mark."""
    from charset_normalizer import from_bytes  # Here, so that start-up does not load it.

    # Offered both, the library reads "Daño" in Windows-1252 as two characters of UTF-16.
    # So it gets unmarked UTF-16 and UTF-32 only for a file that has zero bytes throughout.
    unpadded = data.rstrip(b"\0")
    wide = unpadded.count(0) > len(unpadded) / 8
    match = from_bytes(
        data.removeprefix(codecs.BOM_UTF8),
        cp_isolation=_UNICODE + (_UNMARKED_WIDE if wide else ["cp1252"]),
        # Only byte order needs a sample of the text. Valid UTF-8 is UTF-8, however odd it looks.
        steps=1,
        chunk_size=2048 if wide else 1,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise ClinchError(NOT_TEXT)
    return str(match)
