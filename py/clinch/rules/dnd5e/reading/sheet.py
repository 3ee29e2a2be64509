"""From the labelled values of a fifth edition block to a fighter's fields."""

import re

from clinch.engine.authoring import listed, quoted
from clinch.engine.authoring.vocabulary import NOTHING, Draft
from clinch.rules.d20.reading import figures
from clinch.rules.dnd5e.reading.arms import own_text, read_arms, weapon_kind
from clinch.rules.dnd5e.reading.layout import SIZE

_TOTALS = (
    "ac", "hp", "initiative", "proficiency", "athletics", "acrobatics", "str_save", "dex_save",
    "attack", "attacks", "free_hands", "grapple_dc", "escape_dc", "save_dc",
)  # fmt: skip
_WITHIN = (
    ("skills", "athletics", "athletics"),
    ("skills", "acrobatics", "acrobatics"),
    ("saves", "str_save", "str(?:ength)?"),
    ("saves", "dex_save", "dex(?:terity)?"),
    ("challenge", "proficiency", "pb"),
)
# A name as a key with its figure, or as a whole value. One within a sentence is neither.
_AS_DATA = r"(?:[:,] [+-]?\d|, \w+: |$)"
_A_SKILL = r"(?:^|: |\d, |skill-)"
_A_SAVE = r"\bsav(?:es?|ing.?throws?)(?:: |-)(?:\w+: [+-]?\d+(?:\n|, )){0,5}(?:\w+: )?"
_NESTED = {
    "athletics": ("Athletics bonus", f"{_A_SKILL}athletics{_AS_DATA}"),
    "acrobatics": ("Acrobatics bonus", f"{_A_SKILL}acrobatics{_AS_DATA}"),
    "str_save": ("Strength save", f"{_A_SAVE}str(?:ength)?{_AS_DATA}"),
    "dex_save": ("Dexterity save", f"{_A_SAVE}dex(?:terity)?{_AS_DATA}"),
}
_FLAGS = {
    "grab": "Whether a hit grapples",
    "restrains": "Whether a hit restrains",
    "grappler": "The Grappler feat",
    "grapple_immune": "Whether it can be grappled",
}


def read_sheet(draft: Draft) -> None:
    draft.needs = ["size", "strength", "dexterity", "ac"]
    _read_figures(draft)
    _note_nested(draft)
    _estimate_proficiency(draft)
    read_arms(draft)
    for key in ("weapon", "damage", "other_attacks"):
        if key not in draft.fields and not NOTHING.fullmatch(text := draft.text(key)):
            text = re.sub(r" (?:bludgeoning|piercing|slashing)(?: damage)?\Z", "", text)
            draft.set(key, (key == "weapon" and weapon_kind(text)) or text, draft.quote(key))
    for key, title in _FLAGS.items():
        draft.read_flag(key, title)
    if "escape_dc" in draft.fields and "grab" not in draft.fields:
        why = "It has an escape DC, so a hit with its weapon is taken to grapple."
        draft.estimate("grab", True, why, draft.sources["escape_dc"])
    _read_features(draft)
    _read_defences(draft)


def _read_figures(draft: Draft) -> None:
    for key in ("size", "grab_size"):
        figures.read_size(draft, key)
    if sizes := re.match(rf"(?:{SIZE}) or (?:{SIZE})", draft.text("size")):
        draft.note(f"It may be {quoted(sizes[0])}; the first is used.")
    for key in ("strength", "dexterity"):
        if re.match(r"[+-]\d", draft.text(key)):
            draft.note(f"{quoted(draft.quote(key))} is a modifier, not a score. It was left out.")
        else:
            draft.read_figure(key, key.capitalize())
    for line, key, label in _WITHIN:
        text = draft.entry.stats.get(line, "")
        if match := _figure_of(label, text):
            draft.entry.put(key, match["figure"], match["label"])
        elif re.search(rf"(?i)\b(?:name|skill|ability): (?:{label})\b", text):
            continue  # a record of some other shape, which `_note_nested` tells of
        elif re.search(rf"\b{label}\b", draft.text(line)) and not draft.text(key):
            draft.needs.append(key)
            draft.note(f"{quoted(draft.quote(line))} lacks a bonus that grappling needs.")
    for key in _TOTALS:
        worded = key.startswith("attack") and re.search(r"[a-z]{4}|\dd\d", draft.text(key))
        if not (worded or NOTHING.fullmatch(draft.text(key))):
            draft.read_figure(key, quoted(draft.entry.labels[key]))
    if re.search(r"\d", draft.text("ac").partition("(")[2]):
        draft.note(f"{quoted(draft.quote('ac'))} has several figures; the first is used.")


def _figure_of(label: str, text: str) -> re.Match[str] | None:
    """As in `Athletics +7`, or in a record such as `{"name": "Athletics", "modifier": 7}`."""
    name, figure = rf"\b(?P<label>{label})", r"(?P<figure>[+-]?\d+)"
    bonus = rf"(?:modifier|mod|bonus|total): {figure}"
    shapes = (f"{name}:? ?{figure}", f"{name} {bonus}", rf"\b{bonus} \w+: {name}\b")
    return next(filter(None, (re.search(f"(?i){shape}", text) for shape in shapes)), None)


def _note_nested(draft: Draft) -> None:
    """JSON may keep saves and skills in lists of its own shape, under keys that are no labels."""
    data = draft.entry.whole
    unread = {
        key: title
        for key, (title, pattern) in _NESTED.items()
        if key not in (*draft.fields, *draft.needs) and re.search(f"(?im){pattern}", data)
    }
    if unread:
        draft.needs += unread
        draft.note(f"Its {listed(list(unread.values()), 'and')} could not be read.")


def _estimate_proficiency(draft: Draft) -> None:
    """It is 2 up to level or challenge 4, and 1 more for each 4 above."""
    key = "challenge" if draft.text("challenge") else "level"
    ranks = re.findall(r"\d+(?:[/.]\d+)?", draft.text(key).partition("(")[0][:80])
    if "proficiency" in draft.fields or not ranks or (key == "challenge" and ranks[1:]):
        return
    if (rank := sum(int(float(one)) for one in ranks if "/" not in one)) <= 30:
        why = f"The proficiency bonus was worked out from its {key}."
        draft.estimate("proficiency", 2 + max(rank - 1, 0) // 4, why, draft.quote(key))


def _read_features(draft: Draft) -> None:
    """A monster's trait called Grappler is not the feat."""
    if re.search(r"\bgrappler\b", draft.text("feats")):
        draft.set("grappler", True, draft.quote("feats"))
    extra = re.search(r"(?i)\bextra attack\b(?: ?\((\d)\))?", own_text(draft))
    if extra and "attacks" not in draft.fields and not draft.text("challenge"):
        why = "The number of attacks was worked out from Extra Attack."
        draft.estimate("attacks", 1 + int(extra[1] or 1), why, extra[0])


def _read_defences(draft: Draft) -> None:
    keys = ("immune", "conditions")
    immune = " ".join(map(draft.text, keys))
    if "grappled" in immune:
        draft.set("grapple_immune", True, "Immunities: grappled")
    states = re.findall(r"\b(?:prone|restrained|paralyzed|stunned|unconscious)\b", immune)
    if states:
        draft.note(
            f"It cannot be {listed(list(dict.fromkeys(states)))}; Clinch does not enforce that."
        )
    for key, kind in (("immune", "immunity"), ("resists", "resistance"), ("weak", "vulnerability")):
        harms = re.findall(r"bludgeoning|piercing|slashing|nonmagical", draft.text(key))
        if harms:
            kinds = listed(
                [harm for harm in dict.fromkeys(harms) if harm != "nonmagical"] or harms, "and"
            )
            some = "some " * ("magical" in draft.text(key) and kinds != "nonmagical")
            draft.note(f"Clinch does not apply its {kind} to {some}{kinds} damage.")
