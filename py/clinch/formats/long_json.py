"""JSON that is too long to parse at once, which would take up to 30 times its size in memory.

A pattern finds where the text can be cut between values, and the usual parser reads each piece.
A long list or object keeps only the places of its pieces, and reads them again when asked.
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NoReturn

from clinch import limits
from clinch.errors import ClinchError
from clinch.formats import documents, progress, refusals

PIECE_BYTES = 100_000
MOST_VALUES = 500_000
"""In one step, checkpoint or roster. The largest that Clinch writes has a fraction of that."""
MOST_KEYS = 500_000
"""In all the long objects of a file. Records that were set aside fill 30 MB with fewer."""

_DEEPEST = limits.NESTING + 8
"""The limit on nesting applies within a step, and an export has levels above that."""
_TEXT = rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"'
_SCALAR = rb'%b|[^\s,:"\[\]{}]++' % _TEXT
_SPACE = rb"[ \t\r\n]*+"

Parse = Callable[[bytes], Any]


@dataclass(frozen=True)
class _File:
    data: bytes
    parse: Parse

    def values(self, piece: slice) -> list[Any]:
        values: list[Any] = self.parse(b"[%b]" % self.data[piece])
        return values


@dataclass(frozen=True)
class Long:
    """Unless it is one of the two kinds below, it is a text."""

    file: _File
    place: slice


@dataclass(frozen=True)
class LongList(Long):
    pieces: list[slice | Long]
    length: int

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Any]:
        for piece in self.pieces:
            yield from self.file.values(piece) if isinstance(piece, slice) else [piece]


@dataclass(frozen=True)
class LongObject(Long, Mapping[str, Any]):
    members: dict[str, slice | Long]

    def __len__(self) -> int:
        return len(self.members)

    def __iter__(self) -> Iterator[str]:
        return iter(self.members)

    def __getitem__(self, key: str) -> Any:
        member = self.members[key]
        return self.file.values(member)[0] if isinstance(member, slice) else member


def parse(text: bytes) -> Any:
    return documents.parse(text, "file")


def read(data: bytes, parse: Parse) -> Any:
    """The value, with a `Long` in place of each long part. All of its syntax is checked."""
    if len(data) <= PIECE_BYTES:
        return parse(data)
    cutter = _Cutter(_File(data, parse))
    value = cutter.value(0)
    if cutter.next_mark():
        cutter.refuse()
    return value if isinstance(value, Long) else parse(data)


def whole(value: Any) -> Any:
    """A part that has to be read at once."""
    if not isinstance(value, Long):
        return value
    if not isinstance(value, LongList | LongObject):
        return parse(value.file.data[value.place])
    _check_size(value.file.data, [value.place])
    return _read_all(value)


def _read_all(value: Any) -> Any:
    if isinstance(value, LongList):
        return [_read_all(each) for each in value]
    if isinstance(value, LongObject):
        return {key: _read_all(each) for key, each in value.items()}
    return whole(value)


def whole_but(value: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    """An object without these keys, read at once."""
    if isinstance(value, LongObject):
        members = (member for key, member in value.members.items() if key not in keys)
        places = (each.place if isinstance(each, Long) else each for each in members)
        _check_size(value.file.data, places)
    return {key: whole(value[key]) for key in value if key not in keys}


def _check_size(data: bytes, places: Iterable[slice]) -> None:
    values = 0
    for place in places:
        values += 2 + sum(data.count(mark, place.start, place.stop) for mark in b",:[{")
        if values > MOST_VALUES:
            raise ClinchError("Part of it has the wrong shape: it is far too long.")


def canonical(value: Any, without: str | None = None) -> Iterator[str]:
    """In pieces, the text that a checksum is taken of. An object leaves out the key `without`."""
    if isinstance(value, LongList):
        yield "["
        for index, piece in enumerate(value.pieces):
            yield "," * bool(index)
            if isinstance(piece, slice):
                progress.at(piece.stop / len(value.file.data))
                yield documents.canonical(value.file.values(piece))[1:-1]
            else:
                yield from canonical(piece)
        yield "]"
    elif isinstance(value, LongObject):
        yield "{"
        for index, key in enumerate(sorted(key for key in value if key != without)):
            yield f"{',' * bool(index)}{json.dumps(key)}:"
            yield from canonical(value[key])
        yield "}"
    elif isinstance(value, Long):
        text = whole(value)
        yield '"'
        for start in range(0, len(text), PIECE_BYTES):
            yield json.dumps(text[start : start + PIECE_BYTES])[1:-1]
        yield '"'
    else:
        kept = value if without is None else {k: v for k, v in value.items() if k != without}
        yield documents.canonical(kept)


@cache
def _patterns() -> tuple[re.Pattern[bytes], ...]:
    """For spaces, a scalar, a list or object, and a run of values with a comma after each."""
    nested = rb"(?!)"
    for _ in range(_DEEPEST):
        nested = rb'[\[{](?>(?:[^"\[\]{}]++|%b|%b)*)[\]}]' % (_TEXT, nested)
    value = rb"(?>%b|%b)" % (nested, _SCALAR)
    run = rb"(?:%b%b%b,)*" % (_SPACE, value, _SPACE)
    return tuple(re.compile(each, re.DOTALL) for each in (_SPACE, _SCALAR, nested, run))


class _Cutter:
    def __init__(self, file: _File) -> None:
        self._file, self._data = file, file.data
        self._plain = _File(file.data, parse)
        self._at = self._keys = 0
        self._space, self._scalar, self._nested, self._run = _patterns()

    def value(self, depth: int) -> slice | Long:
        mark, start = self.next_mark(), self._at
        if mark not in {b"[", b"{"}:
            place = self._take(self._scalar, len(self._data)) or self.refuse(open_text=True)
            if mark == b'"' and place.stop - start > PIECE_BYTES:
                parse(self._data[place])
                return Long(self._file, place)
            if mark != b'"' and depth and not self.next_mark():
                self.refuse()
        elif short := self._take(self._nested, PIECE_BYTES):
            place = short
        else:
            return self._long(depth + 1)
        self._plain.values(place)
        return place

    def next_mark(self) -> bytes:
        """Empty at the end of the file."""
        self._take(self._space, len(self._data))
        return self._data[self._at : self._at + 1]

    def refuse(self, *, open_text: bool = False) -> NoReturn:
        cut = self.next_mark() in ((b"", b'"') if open_text else (b"",))
        raise ClinchError((refusals.CUT_SHORT if cut else refusals.NOT_JSON)["file"])

    def _long(self, depth: int) -> Long:
        start = self._at
        if depth <= _DEEPEST:
            value = self._list(depth) if self._passed(b"[") else self._object(depth)
            if self._at - start > PIECE_BYTES:  # Otherwise only its depth kept it from matching.
                return value
        raise ClinchError(documents.TOO_DEEP)

    def _list(self, depth: int) -> LongList:
        start, length = self._at - 1, 0
        pieces: list[slice | Long] = []
        while not self._passed(b"]"):
            if pieces and not self._passed(b","):
                self.refuse()
            while run := self._take(self._run, PIECE_BYTES):
                pieces.append(piece := slice(run.start, run.stop - 1))
                length += len(self._plain.values(piece))
                progress.at(self._at / len(self._data))
            pieces.append(self.value(depth))
            length += 1
        return LongList(self._file, slice(start, self._at), pieces, length)

    def _object(self, depth: int) -> LongObject:
        start = self._at
        self._at += 1
        members: dict[str, slice | Long] = {}
        while not self._passed(b"}"):
            if (members and not self._passed(b",")) or self.next_mark() != b'"':
                self.refuse()
            key = self.value(depth)
            if not self._passed(b":"):
                self.refuse()
            self._keys += 1
            if isinstance(key, Long) or self._keys > MOST_KEYS:
                raise ClinchError(refusals.FOREIGN)
            members[self._file.values(key)[0]] = self.value(depth)
        return LongObject(self._file, slice(start, self._at), members)

    def _passed(self, mark: bytes) -> bool:
        found = self.next_mark() == mark
        self._at += found
        return found

    def _take(self, pattern: re.Pattern[bytes], most: int) -> slice | None:
        start = self._at
        if found := pattern.match(self._data, start, start + most):
            self._at = found.end()
        return slice(start, self._at) if self._at > start else None
