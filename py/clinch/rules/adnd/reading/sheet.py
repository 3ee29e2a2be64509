"""From the labelled values of an AD&D stat block to a fighter's fields."""

import re

from clinch.engine.authoring import quoted
from clinch.engine.authoring.vocabulary import Draft, strip_accents, without_asides
from clinch.rules.adnd import spellings, tables
from clinch.rules.adnd.reading import armour, levels, weapons

_EXCEPTIONAL = re.compile(r"(\d\d?) ?(?:/ ?|\((?=\d{1,3}%?\))|:)(\d{1,3})(?!\d)")
_SIZE_WORDS = {name.lower(): size for size, name in tables.SIZES.items()} | {"man": "M"}
_SIZE = re.compile(rf"(?<![\w'])(?<!\d )(?:[tsmlhg]|{'|'.join(_SIZE_WORDS)})\b")


def read_sheet(draft: Draft) -> None:
    draft.needs = ["thac0", "strength", "dexterity", "armour", "size"]
    hit_dice = levels.read_hit_dice(draft)
    _find_abilities(draft)
    _read_strength(draft)
    _read_thac0(draft, hit_dice)
    _read_hit_points(draft)
    draft.read_figure("dexterity", "Dexterity")
    draft.read_figure("hands", "The number of hands")
    for flag in ("oiled", "surprised", "strength_estimated"):
        draft.read_flag(flag, flag.replace("_", " ").capitalize())
    _read_size(draft, hit_dice)
    armour.read_armour(draft)
    armour.check_ac(draft)
    weapons.read_weapons(draft)


def _find_abilities(draft: Draft) -> None:
    """Scores may sit in another value's brackets: `AC 4 (chain, Dex 15)`."""
    text = strip_accents(draft.entry.text[:5000])
    for key, word in (("strength", "str(?:ength)?"), ("dexterity", "dex(?:terity)?")):
        score = r"((?:[3-9]|[12]\d)(?:/\d{2,3})?)"
        match = re.search(rf"[(,] ?(?:{word}:? {score}|{score} {word})(?=[,;)])", text)
        if match and not draft.text(key):
            draft.entry.put(key, match[1] or match[2])


def _read_strength(draft: Draft) -> None:
    text = draft.text("strength")
    percentile = re.fullmatch(r"\d{1,3}", draft.text("percentile").rstrip("%"))
    if text == "18" and percentile and percentile[0] != "0":
        text = f"18/{percentile[0]}"
    if not (match := _EXCEPTIONAL.match(text)):
        draft.read_figure("strength", "Strength")
    elif "(" in match[0] and match[1] != "18":
        draft.fields["strength"] = int(match[1])
        draft.note(f"Strength is given as {quoted(text)}; {match[1]} is used.")
    else:
        draft.fields["strength"] = f"{match[1]}/{match[2]}"


def _read_thac0(draft: Draft, hit_dice: tables.HitDice | None) -> None:
    text = draft.text("thac0")
    if base := re.search(r"\((?:base:? (\d\d?)|(\d\d?) base)\)", text):
        draft.fields["thac0"] = int(base[1] or base[2])
        draft.note(f"THAC0 is given as {quoted(text)}; the base is used, as Clinch adds bonuses.")
        return
    draft.read_figure("thac0", "THAC0")
    strength = spellings.read_strength(draft.fields.get("strength", 10))
    bonus = tables.strength_bonus(strength).to_hit if strength else 0
    if "thac0" not in draft.fields:
        levels.estimate_thac0(draft, hit_dice)
    elif bonus > 0 and not re.search(r"\(.*\d", text) and not draft.text("strength_estimated"):
        draft.note(
            f"Clinch adds {bonus:+} to hit for Strength. If the printed THAC0 already counts it, "
            f"raise THAC0 by {bonus}."
        )


def _read_hit_points(draft: Draft) -> None:
    in_hit_dice = re.search(r"\((?:(\d{1,4}) ?hp|hp:? ?(\d{1,4}))[^()]*\)", draft.text("hd"))
    if in_hit_dice:
        draft.entry.put("hp", in_hit_dice[1] or in_hit_dice[2])
    if repeated := re.match(r"\d\d? ?x ?(\d{1,4})", draft.text("hp")):
        draft.fields["hp"] = int(repeated[1])
        draft.note(f"Hit points are given as {quoted(draft.text('hp'))}; {repeated[1]} is used.")
    else:
        draft.read_figure("hp", "The hit point total")


def _read_size(draft: Draft, hit_dice: tables.HitDice | None) -> None:
    text = draft.text("size")
    words = _SIZE.findall(without_asides(text)) or _SIZE.findall(text)
    sizes = [
        size
        for word in words
        for size in tables.SIZES
        if size == _SIZE_WORDS.get(word, word.upper())
    ]
    if sizes:
        draft.fields["size"] = sizes[0]
        if len(set(sizes)) > 1:
            draft.note(f"Size is given as {quoted(draft.entry.stats['size'])}; {sizes[0]} is used.")
        _estimate_strength(draft, sizes[0], hit_dice)
    elif text:
        draft.unreadable("size", "Size")
    elif size := levels.size_by_race(draft):
        draft.estimate("size", size, f"Size {size} is taken from the race.")


def _estimate_strength(draft: Draft, size: tables.Size, hit_dice: tables.HitDice | None) -> None:
    big = tables.size_class(size) > tables.size_class("M")
    if draft.text("strength") or (big and not hit_dice):
        return
    strength = tables.estimated_strength(size, hit_dice or tables.HitDice(0))
    draft.fields["strength_estimated"] = True
    why = (
        f"Strength {strength} is estimated from size{' and hit dice' if big else ''}. "
        "It counts only in opposed Strength and lock damage."
    )
    draft.estimate("strength", strength, why)
