"""Numbers as people read them."""

from clinch.dice.distribution import Chance

_ORDINALS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth",
)  # fmt: skip
_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def ordinal(number: int) -> str:
    """Such as "second", and "11th" past the tenth."""
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    last = 0 if number % 100 in {11, 12, 13} else number % 10
    return f"{number}{_ENDINGS.get(last, 'th')}"


def percent(chance: Chance) -> str:
    """A whole percentage that never rounds a possibility to 0, or a risk to 100."""
    rounded = int(chance * 100 + 0.5)
    if rounded == 0 and chance > 0:
        return "<1"
    if rounded == 100 and 1 - chance > 1e-14:
        return ">99"
    return str(rounded)


def beside_source(played: str, source: str) -> str:
    """A figure that the table has changed is never shown without the source's."""
    return played if played == source else f"{played} (source {source})"
