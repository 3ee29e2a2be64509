"""A file that the user picked."""

import base64

from clinch.errors import FieldError


def uploaded(value: object, field: str) -> bytes:
    try:
        return base64.b64decode(value if isinstance(value, str) else "!", validate=True)
    except ValueError:
        raise FieldError("That file did not arrive whole. Pick it again.", field) from None
