"""A file that the user picked."""

import base64
from typing import Protocol

from clinch.errors import FieldError


class _Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class Attachment(Protocol):
    """A file that comes beside a request. Inside the message it would be copied many times over."""

    def read(self) -> _Buffer | None:
        """None if the file can no longer be read."""

    def put(self, records: str, /) -> object:
        """Takes some of the answer's `put` ahead of it, as JSON."""


def uploaded(value: object, field: str, attachment: Attachment | None = None) -> bytes:
    """The attachment, or else the field's value, which is base64."""
    try:
        if attachment and (buffer := attachment.read()) is not None:
            return buffer.to_bytes()
        return base64.b64decode(value if isinstance(value, str) else "!", validate=True)
    except ValueError:
        raise FieldError("That file did not arrive whole. Pick it again.", field) from None
