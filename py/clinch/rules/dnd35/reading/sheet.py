"""From the labelled values of a 3.5 stat block to a fighter's fields."""

import re

from clinch.engine.authoring import quoted
from clinch.engine.authoring.vocabulary import Draft, strip_accents
from clinch.rules.d20.notation import modifier
from clinch.rules.d20.reading import figures, specials
from clinch.rules.dnd35.reading.abilities import read_abilities
from clinch.rules.dnd35.reading.arms import read_attacks
from clinch.rules.dnd35.reading.tables import UNMATCHED

FEATS = {
    "improved_grapple": "Improved Grapple",
    "improved_unarmed": "Improved Unarmed",
    "combat_reflexes": "Combat Reflexes",
    "precise_shot": "Precise Shot",
    "improved_precise_shot": "Improved Precise Shot",
}
_TOTALS = ("ac", "touch_ac", "flat_ac", "initiative", "escape_artist", "use_rope", "concentration")
_PAIR = re.compile(r"([+-]?\d+)(?: ?/ ?[+-]?\d+(?= ?/))* ?/ ?((?:[+-]?\d|-).*)")
_UNHELD = re.compile(r"(?:can.?t be|cannot be|immune to) [a-z ,-]{0,60}?grappl\w+")
_OTHER_FEATS = re.compile(
    r"\b(?:snatch(?! arrow)|multigrab|close.quarters fighting|clever wrestl)\w*"
)


def read_sheet(draft: Draft) -> None:
    draft.needs = ["size", "strength", "dexterity", "ac", "bab"]
    if len(re.findall(r"d\d[^()]*\(\d+ ?hp\)", draft.text("hd"))) > 1:
        draft.note("Columns have run together, so no figure is used. Paste one creature at a time.")
        return
    if rows := draft.entry.stats.get(UNMATCHED):
        draft.note(f"These rows do not have a cell for each creature, and were left out: {rows}.")
    figures.read_common_sheet(draft, _TOTALS, FEATS)
    _read_grapple(draft)
    _add_combat_casting(draft)
    read_abilities(draft)
    read_attacks(draft)
    specials.read_immunity(draft)
    unheld = _UNHELD.search(strip_accents(draft.entry.whole or draft.entry.text))
    if unheld and "grapple_immune" not in draft.fields:
        draft.note(f"The text says {quoted(unheld[0])}. If so, turn on Cannot be grappled.")
    reduction = re.findall(r"damage reduction \d[^,]*", draft.text("qualities"))
    specials.note_unplayed(draft, *reduction, *_OTHER_FEATS.findall(draft.text("feats")))


def _read_grapple(draft: Draft) -> None:
    stats = draft.entry.stats
    if pair := _PAIR.match(stats.get("pair", "")):
        draft.entry.put("bab", pair[1], "Base Attack")
        draft.entry.put("grapple_bonus", pair[2], "Grapple")
    elif stats.get("pair"):
        draft.unreadable("pair", "Base Attack/Grapple")
    if iterative := re.match(r"\+?(\d\d?)(?:/\+?\d\d?)+\Z", draft.text("bab")):
        draft.set("bab", int(iterative[1]), draft.quote("bab"))
    else:
        draft.read_figure("bab", "Base attack")
    if re.match(r"-+(?! ?\d)", text := draft.text("grapple_bonus")):
        draft.note("The text gives it no grapple bonus, so Clinch works one out if it is needed.")
        return
    draft.read_figure("grapple_bonus", "The grapple bonus")
    if at_times := re.search(r"\(([+-]\d+ [a-z][^()]*)\)", text):
        draft.note(f"Clinch does not apply {quoted(at_times[1])} to grapple checks.")


def _add_combat_casting(draft: Draft) -> None:
    """A printed skill leaves the feat out, and the sheet's includes it."""
    feat, fields = figures.find_feat(draft, "Combat Casting"), draft.fields
    key = "concentration" if "concentration" in fields else "constitution"
    if feat and key in fields:
        figure = int(fields[key]) if key == "concentration" else modifier(fields[key])
        why = "Concentration includes +4 for Combat Casting."
        draft.estimate("concentration", figure + 4, why, f"{draft.sources[key]}; {feat}")
