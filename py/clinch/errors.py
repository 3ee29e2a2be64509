"""The one kind of refusal that Clinch raises."""

from collections.abc import Iterable


class ClinchError(Exception):
    """A refusal. Its message is for the user, and nothing has changed."""


class FieldError(ClinchError):
    """A refusal that a form can show beside the field at fault."""

    def __init__(self, message: str, field: str) -> None:
        super().__init__(message)
        self.field = field


def quoted(value: object) -> str:
    """A user's value as a message may repeat it: short, on one line, with no control codes."""
    if isinstance(value, int) and abs(value) > 10**18:
        return "a number that large"
    if not isinstance(value, str | int | float | None):
        return f"a {type(value).__name__}"
    text = "".join(c if c.isprintable() else " " for c in str(value)[:41])
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def listed(words: Iterable[object], last: str = "or") -> str:
    *rest, final = [str(word) for word in words] or ["nothing"]
    return f"{', '.join(rest)} {last} {final}" if rest else final
