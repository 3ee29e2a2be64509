"""What a fighter strikes with: a weapon from the table, other dice, or claws and teeth."""

import re

from clinch.engine.authoring import listed, quoted
from clinch.engine.authoring.vocabulary import NOTHING, Draft
from clinch.rules.adnd import spellings, tables
from clinch.rules.adnd.reading import gear, levels

_OTHER_ARMS = (
    r"sword|axe|hammer|staff|pick|pike|trident|javelin|lance|glaive|polearm|pole arm|whip|rapier"
    r"|sabre|saber|cutlass|sickle|scythe|maul|cudgel|dirk|hatchet|cleaver"
)
_MISSILES = r"(?:(?:long|short|composite|light|heavy) ?){0,2}(?:cross)?bow|sling|darts?"
ARMS_WORDS = "|".join(
    [*(re.sub("[ -]", "[ -]?", name) for name in tables.WEAPONS), _MISSILES, _OTHER_ARMS]
)
_HELD = re.compile(rf"\b(?:weapons?|{_OTHER_ARMS})s?\b")
_BODY = re.compile(
    r"\b(?:claw|bite|fist|slam|talon|horn|gore|tusk|hoof|hoove|kick|tail|sting|beak|tentacle)s?\b"
)
_DICE = re.compile(
    r"(?<![\w+])(?:\d{0,2}d\d{1,3}(?: ?[+-] ?\d\d?(?![\dd]))?|\d\d? ?- ?\d{1,3})(?!\d)"
)
_TURNED = re.compile(
    r"\b(sword|axe), (long|short|broad|bastard|two[- ]handed|battle|hand)\b(?! ?[a-z])"
)


def read_weapons(draft: Draft) -> None:
    damage, given = draft.text("damage"), draft.text("weapon")
    if given and (NOTHING.fullmatch(given) or given in ("unarmed", "fists")):
        given = ""
    if spellings.read_damage(given):
        draft.fields["weapon"] = given
    elif not _read_named(
        draft, [given, damage, draft.text("attacks"), gear.carried(draft), draft.text("thac0")]
    ):
        _read_dice(draft, given)
    if natural := draft.text("natural_attack"):
        draft.fields["natural_attack"] = natural
    draft.read_figure("weapon_bonus", "The weapon's bonus")
    draft.read_flag("two_handed", "Two-handed")


def _read_named(draft: Draft, sources: list[str]) -> bool:
    named = [
        (name, gear.plus(item))
        for source in sources
        for item in gear.items(_TURNED.sub(r"\2 \1", source))
        if (name := _weapon_in(item))
    ]
    if not named:
        return False
    weapon = draft.fields["weapon"] = named[0][0]
    if bonus := max(plus for name, plus in named if name == weapon):
        draft.fields["weapon_bonus"] = bonus
    if others := dict.fromkeys(name for name, _ in named if name != weapon):
        draft.note(f"The {weapon} is taken to be in hand, not the {listed(others)}.")
    _compare_damage(draft, weapon, bonus)
    return True


def _weapon_in(item: str) -> str | None:
    words = re.findall(r"[a-z]+|2(?=[- ]?h)", item)[:30]
    for length in (3, 2, 1):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            singular = re.sub(r"s\Z", "", phrase.replace("knives", "knife"))
            if (name := spellings.read_weapon(singular)) in tables.WEAPONS:
                return name
    return None


def _compare_damage(draft: Draft, weapon: str, bonus: int) -> None:
    """Clinch rolls the table's dice, so say if the text has others."""
    dice = _DICE.search(draft.text("damage"))
    printed = spellings.read_damage(dice[0]) if dice else None
    usual = spellings.read_damage(tables.WEAPONS[weapon])
    if not dice or not printed or not usual:
        return
    strength = spellings.read_strength(draft.fields.get("strength", 10))
    counted = strength and not draft.fields.get("strength_estimated")
    extra = bonus + (tables.strength_bonus(strength).damage if strength and counted else 0)
    if printed[0].pool != usual[0].pool or printed[0].bonus - usual[0].bonus not in (
        0,
        bonus,
        extra,
    ):
        draft.note(
            f"Damage is printed as {dice[0]}, but a {weapon} does {usual[0]}. "
            "To keep the printed dice, give them as the weapon."
        )
    if _BODY.search(draft.text("damage")):
        draft.note("Only the weapon was read from its attacks. Add a claw or bite yourself.")


def _read_dice(draft: Draft, given: str) -> None:
    damage = draft.text("damage")
    about = f"{given} {damage} {draft.text('attacks')}"
    rolls = _DICE.findall(about) or re.findall(r"\A\d\d?\b(?![-.])", damage)
    read = spellings.read_damage(rolls[0]) if rolls else None
    if not read:
        if given:
            draft.unreadable("weapon", "The weapon")
        elif damage and not NOTHING.fullmatch(damage):
            written = quoted(draft.entry.stats["damage"])
            draft.note(f"Damage is given as {written}, with no dice or weapon that Clinch knows.")
        return
    dice = str(read[0])
    if _BODY.search(about):
        draft.fields["natural_attack"] = dice
    elif re.search(rf"\b(?:{_MISSILES})\b", about) and not _HELD.search(about):
        draft.note("A missile weapon is of no use in a grapple, so it was left out.")
        return
    elif given or _HELD.search(about) or levels.has_class(draft):
        draft.estimate("weapon", dice, f"The weapon is taken as one-handed, doing {dice}.")
    else:
        why = f"No weapon is named, so {dice} is taken as a natural attack, which needs no hand."
        draft.estimate("natural_attack", dice, why)
    if any(spellings.read_damage(other) != read for other in rolls[1:]):
        draft.note(f"Of its several attacks, the first ({dice}) is used.")
    if read[0].bonus and "strength" in draft.fields and "strength" not in draft.estimated:
        draft.note(f"Clinch adds any Strength bonus to {dice}. Check that it is not there already.")
