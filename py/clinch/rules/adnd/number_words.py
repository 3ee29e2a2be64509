"""The rulebook's words for those numbers that change a sentence, and not only a figure in it."""

from collections.abc import Callable

from clinch.engine.authoring import beside_source, ordinal, signed
from clinch.rules.adnd.rulings import source


class _Worded(dict[int, str]):
    """A clause's wordings for a number, each written when it is asked for."""

    def __init__(self, words: Callable[[int], str]) -> None:
        self._words = words

    def __missing__(self, value: int) -> str:
        return self._words(value)


def _armour(neutral: int) -> str:
    clothes, leather, chain = (signed(ac - neutral) for ac in (10, 8, 5))
    return f"its AC minus {neutral}: {clothes} in clothes, {leather} in leather, {chain} in chain"


def _squeezes(step: int) -> str:
    if not step:
        return "Each round a lock does 0 points"
    more = "1 point" if step == 1 else f"{step} points"
    return f"Each round a lock does {more} more: {step}, {2 * step}, {3 * step} and so on"


def _split(one_in: int) -> str:
    if one_in == 1:
        return "1 point in 1 is real, so none is temporary"
    return f"1 point in {one_in} is real and the rest is temporary"


def _recovery(points: int) -> str:
    if points == 1:
        return "1 point of temporary damage wears off"
    return f"{points} points of temporary damage wear off"


def _when_to_pin(rounds: int) -> str:
    if not rounds:
        return "The wait for a pin is 0 rounds, though taking a lock uses that round's squeeze"
    lasted = "1 round" if rounds == 1 else f"{rounds} rounds"
    return f"After {lasted} of a lock, the holder can go for the pin"


def _pin_arrow(rounds: int) -> str:
    played = f"from its {ordinal(rounds + 1)} round" if rounds else "with no wait"
    printed = source().rounds_before_pin
    return played if rounds == printed else beside_source(played, ordinal(printed + 1))


ARMOUR = {"wrestle_neutral_ac": _Worded(_armour)}
SQUEEZES = {"squeeze_step": _Worded(_squeezes)}
SPLIT = {"real_one_in": _Worded(_split)}
RECOVERY = {"recovery": _Worded(_recovery)}
WHEN_TO_PIN = {"rounds_before_pin": _Worded(_when_to_pin)}
PIN_ARROW = {"rounds_before_pin": _Worded(_pin_arrow)}
