"""Bytes to text: whatever Python's own codecs wrote comes back the same."""

import pytest

from clinch import ClinchError
from clinch.text.decoding import decode

UNICODE = [
    *("utf-8", "utf-8-sig"),
    *(f"utf-{bits}{order}" for bits in (16, 32) for order in ("", "-le", "-be")),
]
WESTERN = ["Daño", "Daño 50 ", "ÁÉÍ: Daño 5 ", "Éowyn “Ñ” AC –1 • ½ ", "Nº;Tamaño\r\n1;5"]


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
@pytest.mark.parametrize("text", WESTERN)
def test_a_short_text(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", UNICODE)
@pytest.mark.parametrize("text", ["鬼: AC 5; THAC0 19", "Иван: AC 5; hp 9", "李 🐉™: AC 7; hp 12"])
def test_other_scripts(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_one_accent_at_the_end_of_a_long_text(encoding):
    text = "Orc: AC 6; hp 5\n" * 20_000 + "Zoë"
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize(
    "text", ["", "\x1b[31mZoë\0: AC 5\x07\x1a", "Daño" + "\0" * 501, '<meta charset="cp1252">Daño']
)
def test_control_codes_padding_and_a_declared_encoding_change_nothing(text, encoding):
    assert decode(text.encode(encoding)) == text


def test_a_utf_8_mark_before_windows_1252_is_dropped():
    assert decode(b"\xef\xbb\xbfDa\xf1o") == "Daño"


@pytest.mark.parametrize("data", [b"Orc \x81\x8d", "Daño 5".encode("utf-16")[:-3]])
def test_bytes_that_fit_no_encoding_are_refused(data):
    with pytest.raises(ClinchError, match="cut short or damaged, or is not text"):
        decode(data)
