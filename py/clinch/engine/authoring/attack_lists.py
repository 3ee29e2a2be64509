"""A fighter's list of attacks, from records or from text such as "2 claws 1d6, beak 2d6".

A sheet keeps the list as the text that `write_attacks` gives. So it is hashable, and forms, the
terminal, the log and saves treat it as they do any other text. Each game judges the dice itself.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from clinch.errors import quoted
from clinch.text.parsing import has_control_codes, plain, spelling, whole_number

ANY_HIT = 1
MOST_ATTACKS = 8
_LONGEST_TEXT, _LONGEST_NAME = 1000, 24
_MOST_TIMES, _LARGEST_BONUS = 20, 99

_EXAMPLE = "Write attacks like this: 2 claws 1d6 seizes on 18, beak 2d6."
_TIDIER = str.maketrans(dict.fromkeys("−–—", "-") | dict.fromkeys("():", " ") | {"×": "x"})


class ListedAttack(NamedTuple):
    name: str
    dice: str = ""
    times: int = 1
    """The record's `count`: how many there are in a round. A tuple has its own `count`."""
    bonus: int = 0
    seizes: int = 0
    """The lowest d20 on which a hit seizes: `ANY_HIT`, or 0 for never."""

    def __str__(self) -> str:
        seizes = f"seizes on {self.seizes}" if self.seizes > ANY_HIT else "seizes" * self.seizes
        count, bonus = str(self.times) * (self.times > 1), f"{self.bonus:+}" * bool(self.bonus)
        return " ".join(filter(None, (count, self.name, bonus, self.dice, seizes)))


def read_attacks(value: object) -> tuple[ListedAttack, ...]:
    """From text, a record, or a list of either. A fault is a `ValueError`, for a validator."""
    parts = value if isinstance(value, list | tuple) else [value]
    attacks: list[ListedAttack] = []
    for part in parts[: MOST_ATTACKS + 1]:
        attacks += [_from_record(part)] if isinstance(part, Mapping) else _from_text(part)
    if max(len(attacks), len(parts)) > MOST_ATTACKS:
        raise ValueError(f"A fighter can list at most {MOST_ATTACKS} attacks.")
    return tuple(attacks)


def write_attacks(attacks: Iterable[ListedAttack]) -> str:
    """The text for a sheet. It is refused unless it would read back as the same attacks."""
    written: dict[str, str] = {}
    for attack in attacks:
        name = quoted(attack.name)
        if spelling(attack.name) in written:
            raise ValueError(f"The attack {name} is listed twice. Give it a count, or a new name.")
        if not _reads_back(attack):
            raise ValueError(f"An attack cannot be called {name}. Use a plain word or two.")
        written[spelling(attack.name)] = str(attack)
    return ", ".join(written.values())


def _reads_back(attack: ListedAttack) -> bool:
    try:
        return _from_text(str(attack)) == [attack]
    except ValueError:
        return False


def _from_record(record: Mapping[object, object]) -> ListedAttack:
    for key in record:
        if key not in {"name", "dice", "count", "bonus", "seizes"}:
            known = "a name, dice, a count, a bonus and when it seizes"
            raise ValueError(f"An attack has no {quoted(key)}. It has {known}.")
    return _checked(**{str(key): value for key, value in record.items() if value is not None})


def _from_text(text: object) -> list[ListedAttack]:
    if not isinstance(text, str):
        raise ValueError(f"An attack cannot be {quoted(text)}. {_EXAMPLE}")
    if len(text) > _LONGEST_TEXT:
        raise ValueError(f"A list of attacks can have at most {_LONGEST_TEXT:,} characters.")
    tidy = unicodedata.normalize("NFKC", text).translate(_TIDIER)
    entries = re.split(r"(?i)[,;\n](?!\s*seiz(?:es|ing)\b)|(?<=\d) and (?!seiz|up\b)", tidy)
    words = (" ".join(re.sub("[,;]", " ", entry).split()) for entry in entries)
    return [_from_entry(entry) for entry in words if entry]


def _from_entry(entry: str) -> ListedAttack:
    """Each part is cut out in turn, and what is left is the name."""
    rest = re.sub(r"([+-]) (?=\d)", r"\1", entry.removesuffix("."))

    def cut(pattern: str) -> str | None:
        nonlocal rest
        if not (match := re.search(pattern, rest, re.IGNORECASE)):
            return None
        rest = f"{rest[: match.start()]}{rest[match.end() :]}".strip()
        return match[1]

    seizes = cut(r"(?: and)? seiz(?:es?|ing)\b(.*)")
    count = cut(r"^(\d+)(?: ?x)? (?=[^\d-])") or cut(r" x ?(\d+)\b")
    dice = cut(r"(?:^| )(\d*d\d.*|\d+ ?-\d.*|\d+$)")
    bonus = cut(r"([+-]\d+)$") or cut(r"^([+-]\d+) ")
    when = False if seizes is None else seizes.strip() or True
    return _checked(rest, dice or "", count or 1, bonus or 0, when)


def _checked(
    name: object = "", dice: object = "", count: object = 1, bonus: object = 0, seizes: object = 0
) -> ListedAttack:
    if not isinstance(name, str) or not name.strip():
        raise ValueError(f"Each attack needs a name. {_EXAMPLE}")
    name = " ".join(name[:_LONGEST_TEXT].split())
    called = quoted(name)
    if has_control_codes(name) or not any(map(str.isalpha, name)):
        raise ValueError(f"An attack cannot be called {called}. Use a plain word or two.")
    if len(name) > _LONGEST_NAME:
        raise ValueError(f"The name {called} has more than {_LONGEST_NAME} characters.")
    times, plus = whole_number(count), whole_number(bonus)
    if times is None or not 1 <= times <= _MOST_TIMES:
        raise ValueError(f"The count of {called} must be 1 to {_MOST_TIMES}, not {quoted(count)}.")
    if plus is None or abs(plus) > _LARGEST_BONUS:
        raise ValueError(f"The bonus of {called} cannot be {quoted(bonus)}.")
    if not isinstance(dice, str) or len(dice) > _LONGEST_TEXT:
        raise ValueError(f"The dice of {called} are text, such as 1d6+1, not {quoted(dice)}.")
    return ListedAttack(name, dice.strip(), times, plus, _seizing_die(called, seizes))


def _seizing_die(called: str, when: object) -> int:
    if isinstance(when, bool):
        return ANY_HIT if when else 0
    die = whole_number(when)
    if isinstance(when, str):
        words = re.sub(r"^(?:on|from|at) ", "", plain(when[:100]))
        if re.fullmatch(r"(?:an? |any |every )?hit|any|always", words):
            return ANY_HIT
        if match := re.fullmatch(r"(?:an? )?(\d\d?)(?: ?\+| or more|(?: and)? up| ?-20)?", words):
            die = int(match[1])
    if die is None or not 0 <= die <= 20:
        how = "seizes on any hit, or from a d20 of 2 to 20 up"
        raise ValueError(f"The attack {called} {how}, not {quoted(when)}.")
    return die
