"""Numbers as people read them."""

from clinch.dice.distribution import Chance


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def percent(chance: Chance) -> str:
    """A whole percentage that never rounds a possibility to 0, or a risk to 100."""
    rounded = int(chance * 100 + 0.5)
    if rounded == 0 and chance > 0:
        return "<1"
    if rounded == 100 and 1 - chance > 1e-14:
        return ">99"
    return str(rounded)
