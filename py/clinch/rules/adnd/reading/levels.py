"""Class, level and hit dice, which give a THAC0 where none is printed."""

import re

from clinch.engine.authoring import quoted
from clinch.engine.authoring.vocabulary import Draft, strip_accents
from clinch.rules.adnd import spellings, tables

_CLASSES: dict[tables.ClassGroup, tuple[str, str]] = {
    "warrior": (
        "fighter|ranger|paladin|warrior|cavalier|barbarian|gladiator",
        "ftr|rgr|pal|f|r",
    ),
    "priest": ("cleric|druid|priest(?:ess)?|shaman", "clr|cl|pr|dr|c"),
    "rogue": ("thief|bard|rogue|assassin|psionicist", "thf|t|b"),
    "wizard": (
        (
            "mage|wizard|magic[- ]user|illusionist|necromancer|invoker|conjurer|enchanter|diviner"
            "|abjurer|transmuter"
        ),
        "wiz|ill|mu|m-u|m|w",
    ),
}
CLASS_WORDS = "|".join(words for words, _ in _CLASSES.values())
# P is a priest in some books and a paladin in others, so it names no class group.
CLASS_CODE = rf"(?:{'|'.join(codes for _, codes in _CLASSES.values())}|p) ?\d\d?(?!\w)"
_SMALL_RACES = "halfling|gnome"
RACE_WORDS = rf"human|half-?elf|half-?orc|elf|elven|dwarf|dwarven|{_SMALL_RACES}"

_CLASS = re.compile(rf"\b(?:{CLASS_WORDS})\b")
_CODE = re.compile(rf"(?<![^\s/;,:(])({CLASS_CODE})(?![-'])")
_LEVEL = re.compile(r"(?<![\d(])\d\d?(?!\d)")
_NO_LEVEL = re.compile(r"\b(?:0|zero)(?:th)?[- ](?:level|lvl)|\b(?:level|lvl) 0\b")
_HIT_DICE = re.compile(r"(\d/\d|0?\.\d\d?|\d\d?)(?:d\d\d?)? ?([+-] ?\d\d?)?(?!\d)")
_LESS_THAN_A_DIE = re.compile(r"<|(?:1[-d]\d|\d) ?(?:hp|hit points?)\b|1d[2-6]\b")


def read_hit_dice(draft: Draft) -> tables.HitDice | None:
    text = draft.text("hd")
    if _LESS_THAN_A_DIE.match(text):
        return tables.HitDice(0)
    match = _HIT_DICE.match(text)
    hit_dice = spellings.read_hit_dice(match[1] + (match[2] or "")) if match else None
    if hit_dice and hit_dice.dice > 1 and -hit_dice.bonus > hit_dice.dice:  # A range, such as 4-7.
        written = quoted(draft.entry.stats["hd"])
        draft.note(f"Hit dice are given as {written}; {hit_dice.dice} is used.")
        return tables.HitDice(hit_dice.dice)
    return hit_dice


def estimate_thac0(draft: Draft, hit_dice: tables.HitDice | None) -> None:
    callings = _callings(draft)
    if callings:
        thac0, calling, level = min((tables.thac0_for_level(*each), *each) for each in callings)
        source = f"a {calling} of level {level}"
    elif _NO_LEVEL.search(_about(draft)) or draft.text("level") == "0":
        thac0, source = 20, "level 0"
    elif hit_dice:
        thac0 = tables.thac0_for_hit_dice(hit_dice)
        source = f"hit dice of {quoted(draft.entry.stats['hd'])}"
    else:
        return
    draft.estimate("thac0", thac0, f"THAC0 {thac0} is worked out for {source}.")


def size_by_race(draft: Draft) -> tables.Size | None:
    # Without a label, a race counts only beside a class: a "gnome trap" is no gnome.
    race = draft.text("race") or (_about(draft) if has_class(draft) else "")
    if re.search(_SMALL_RACES, race):
        return "S"
    return "M" if re.search(rf"\b(?:{RACE_WORDS})\b", race) else None


def has_class(draft: Draft) -> bool:
    """`F5` says so, but `W 12` may be Wisdom."""
    plainly = _CLASS.search(_about(draft)) or re.search(r"[a-z]\d", _about(draft))
    return bool(plainly and _callings(draft))


def _about(draft: Draft) -> str:
    return f"{draft.text('class')}; {strip_accents(draft.entry.loose)}"


def _callings(draft: Draft) -> list[tuple[tables.ClassGroup, int]]:
    """Each class with its level: `F3/T4`, `Fighter/Thief 3/4` or `5th-level cleric`."""
    for piece in re.split(r"[;\n]|\. ", _about(draft))[:40]:
        names = _CLASS.findall(piece)
        levels = _LEVEL.findall(piece) or _LEVEL.findall(draft.text("level"))
        if not names:
            codes = [re.split(r" ?(?=\d)", code, maxsplit=1) for code in _CODE.findall(piece)]
            names, levels = [code for code, _ in codes], [level for _, level in codes]
        if len(levels) == 1:
            levels *= len(names)
        found = [
            (calling, int(level))
            for name, level in zip(names, levels, strict=False)
            for calling, written in _CLASSES.items()
            if re.fullmatch("|".join(written), name) and 1 <= int(level) <= 40
        ]
        if found and len(piece.split()) <= 10:
            return found
    return []
