"""From the labelled values of an Anima sheet to a fighter's fields."""

import re

from clinch.engine.authoring import quoted
from clinch.engine.authoring.vocabulary import NOTHING, Draft, strip_accents, without_asides
from clinch.rules.anima.reading import labels

TITLES = {
    "attack": "Attack",
    "block": "Block",
    "dodge": "Dodge",
    "initiative": "Initiative",
    "style": "Style",
    "strength": "Strength",
    "dexterity": "Dexterity",
    "agility": "Agility",
    "constitution": "Constitution",
    "phr": "Physical Resistance",
}
_SIZES = {
    "small": r"small|minuscul[eo]|tiny|pequen[oa]",
    "medium": r"medium|medi[oa]|median[oa]",
    "large": r"large|big|enormous|huge|giant|colossal|grande|enorme|gigante(?:sco)?|colosal",
}
_KIND = re.compile(rf"\b(?:(?P<block>{labels.BLOCK})|(?P<dodge>{labels.DODGE}))\b")
_UNARMED = re.compile(rf"\b(?:{labels.UNARMED})\b")
_WEAPON = re.compile(rf"\b(?:{labels.WEAPONS})\b")
# A sum, a decimal or dice is one figure: the 10 of `60+10 Claws` is not the claws' own.
_FIGURE_AND_WORDS = re.compile(r"[+-]?\d+(?:(?:[d.]| ?[-+] ?)\d+)*\D*?(?=[+-]?\d|\Z)")
_MARTIAL_ART = re.compile(r"\b(?:martial arts?|artes? marcial(?:es)?) ?: ?(?!no|nin)\w")
_ARMOUR_TYPES = 7


def read_sheet(draft: Draft) -> None:
    _place_hp(draft)
    for name, title in TITLES.items():
        if name in ("attack", "initiative"):
            _prefer_unarmed(draft, name, title)
        draft.read_figure(name, title)
    draft.read_figure("life_points", "Life Points", thousands=True)
    draft.read_figure("trapping_strength", "The trapping weapon's Strength")
    draft.read_flag("four_legged", "Four-legged")
    draft.read_flag("damage_resistance", "Damage resistance")
    for name in ("trap_training", "take_down_training"):
        if draft.text(name):
            draft.fields[name] = draft.text(name)
    _read_traits(draft)
    _read_defence(draft)
    _read_armour(draft)
    _read_weapon(draft)
    _read_body(draft)
    list_needs(draft)


def list_needs(draft: Draft) -> None:
    defended = draft.fields.get("damage_resistance") or {"block", "dodge"} & draft.fields.keys()
    draft.needs = ["attack", *([] if defended else ["block", "dodge"])]
    draft.needs += ["strength", "dexterity", "agility", "constitution", "phr", "impact_at"]


def note_weapon(draft: Draft, weapon: str) -> None:
    draft.note(
        f"Read as unarmed, as a Trap needs. If {quoted(weapon)} stays in hand, "
        "set the weapon's size and base damage."
    )


def _read_traits(draft: Draft) -> None:
    """Words that change a grapple, but come with no figure."""
    text = strip_accents(draft.entry.text)
    if not draft.text("four_legged") and re.search(r"\b(?:quadruped|cuadrupedo)\b(?! ?[:=])", text):
        draft.estimate("four_legged", True, "It is called a quadruped, so it is four-legged.")
    trained = {"trap_training", "take_down_training"} & draft.fields.keys()
    if not trained and _MARTIAL_ART.search(text):
        draft.note("If a martial art eases Trap or Take Down, set that on the fighter's sheet.")


def _place_hp(draft: Draft) -> None:
    """HP is Block in Spanish shorthand (habilidad de parada), and hit points in English."""
    stats = draft.entry.stats
    if not stats.get("hp"):
        return
    spanish = re.search(r"\b(?:ha|he|turno|fue|ataque)\b", draft.entry.text, re.IGNORECASE)
    if stats.get("life_points"):
        draft.entry.put("block", stats["hp"])
    elif spanish and not (stats.get("block") or stats.get("defence")):
        draft.entry.put("block", stats["hp"])
        draft.note("HP was read as Block (habilidad de parada), not as Life Points.")
    else:
        draft.entry.put("life_points", stats["hp"])
        draft.note("HP was read as Life Points, not as Block (habilidad de parada).")


def _prefer_unarmed(draft: Draft, key: str, title: str) -> None:
    """Of `45 Sword, 70 Unarmed`, a grapple uses the second."""
    parts = _FIGURE_AND_WORDS.findall(without_asides(draft.text(key)))
    unarmed = [part for part in parts if _UNARMED.search(part)]
    if unarmed and unarmed[0] != parts[0] and draft.text(key)[0] in "+-0123456789":
        written = quoted(draft.entry.stats[key])
        draft.note(f"{title} is given as {written}; the unarmed figure is used.")
        draft.entry.stats[key] = unarmed[0]


def _read_defence(draft: Draft) -> None:
    text = f"{draft.text('defence')} {draft.text('defence_kind')}".strip()
    if re.search(labels.SOAKS, f"{text} {draft.text('life_points')}"):
        draft.fields["damage_resistance"] = True
        return
    figures = [int(n) for n in re.findall(r"-?\d{1,9}", without_asides(text))]
    kinds = [str(match.lastgroup) for match in _KIND.finditer(text)]
    if len(figures) > 1 and len(kinds) == len(figures):
        for kind, figure in zip(kinds, figures, strict=True):
            draft.fields.setdefault(kind, figure)
    elif len(figures) > 1 and kinds:
        _read_mixed_defences(draft, text)
    elif figures and len(set(kinds)) == 1:
        draft.fields.setdefault(kinds[0], figures[0])
    elif (value := draft.figure("defence", "Defence")) is not None:
        _guess_defence(draft, value, armed=bool(_WEAPON.search(text) or _UNARMED.search(text)))


def _read_mixed_defences(draft: Draft, text: str) -> None:
    """As in `110 Long sword, 60 Dodge`: a weapon's figure is a Block."""
    for part in re.split(r"[,;/]| (?:or|and|[oy]) ", without_asides(text)):
        figure, kind = re.search(r"-?\d{1,9}", part), _KIND.search(part)
        if figure and kind:
            draft.fields.setdefault(str(kind.lastgroup), int(figure[0]))
        elif figure:
            _guess_defence(draft, int(figure[0]), armed=True)


def _guess_defence(draft: Draft, value: int, *, armed: bool) -> None:
    open_kinds = [kind for kind in ("dodge", "block") if kind not in draft.fields]
    if open_kinds:
        kind = open_kinds[-1] if armed else open_kinds[0]
        why = f"The defence of {value} is not marked Block or Dodge; it is taken as {TITLES[kind]}."
        draft.estimate(kind, value, why)


def _read_armour(draft: Draft) -> None:
    if draft.text("impact_at"):
        draft.read_figure("impact_at", "The AT against Impact")
        return
    text = draft.text("armour")
    if not text:
        return
    named = re.search(r"\b(?:imp|impact|con|contundente)\W{0,3}(\d{1,9})", text)
    figures = re.findall(r"(?<![+\d])\d{1,9}", without_asides(text)) or re.findall(r"\d{1,9}", text)
    if named:
        draft.fields["impact_at"] = int(named[1])
    elif NOTHING.fullmatch(text) or text == "sin armadura":
        draft.fields["impact_at"] = 0
    elif len(figures) == 1 and not re.search(r"[-+]\d", text):
        draft.fields["impact_at"] = int(figures[0])
    elif len(figures) in (3, _ARMOUR_TYPES):
        why = (
            "The AT figures have no labels; the second is taken as Impact, as the book orders them."
        )
        draft.estimate("impact_at", int(figures[1]), why)
    else:
        written = quoted(draft.entry.stats["armour"])
        draft.note(f"The armour, {written}, does not give its AT against Impact.")


def _read_weapon(draft: Draft) -> None:
    weapon, damage = draft.text("weapon"), draft.text("damage")
    if weapon in _SIZES:
        draft.fields["weapon"] = weapon
    elif weapon and (NOTHING.fullmatch(weapon) or _UNARMED.match(weapon)):
        draft.fields["weapon"] = "none"
    elif weapon:
        note_weapon(draft, draft.entry.stats["weapon"])
        return
    elif carried := _WEAPON.search(f"{draft.text('attack')} {damage}"):
        note_weapon(draft, carried[0])
    _prefer_unarmed(draft, "damage", "Damage")
    damage = draft.text("damage")
    if draft.text("base_damage"):
        draft.read_figure("base_damage", "Base damage")
    elif "weapon" in draft.fields or _UNARMED.search(damage):
        if (value := draft.figure("damage", "Damage")) is not None:
            draft.fields["base_damage"] = value
    elif damage and not _WEAPON.search(f"{draft.text('attack')} {damage}"):
        written = quoted(draft.entry.stats["damage"])
        draft.note(f"Damage {written} may be a weapon's, so the unarmed base damage is kept.")


def _read_body(draft: Draft) -> None:
    if draft.text("body"):
        draft.fields["body"] = draft.text("body")
        return
    for body, words in _SIZES.items():
        if re.search(rf"\b(?:{words})\b", draft.text("size")):
            draft.estimate("body", body, f"By its size, it counts as a {body} weapon when thrown.")
            return
