"""From the labelled values of a Pathfinder stat block to a fighter's fields."""

import re

from clinch.engine.authoring import quoted
from clinch.engine.authoring.vocabulary import Draft
from clinch.rules.d20.reading import figures, specials
from clinch.rules.d20.reading.arms import attacks_under, read_arms
from clinch.rules.pf1.reading.manoeuvres import read_manoeuvres

_BESIDE_LEVEL = re.compile(r"(?i)\b(?:cl|caster level) \w+[;,] concentration ([+-]\d\d?)")
FEATS = {
    "improved_grapple": "Improved Grapple",
    "greater_grapple": "Greater Grapple",
    "improved_unarmed": "Improved Unarmed",
    "finesse": "Weapon Finesse",
    "precise_shot": "Precise Shot",
    "dex_cmb": "Agile Maneuvers",
}
_TOTALS = ("ac", "flat_ac", "initiative", "fortitude", "escape_artist", "concentration")


def read_sheet(draft: Draft) -> None:
    draft.needs = ["size", "strength", "dexterity", "ac", "cmb", "cmd"]
    figures.read_common_sheet(draft, _TOTALS, FEATS)
    _read_concentration(draft)
    read_manoeuvres(draft)
    read_arms(draft, attacks_under(draft, "melee", "attack", "weapon", "ranged"))
    _read_specials(draft)
    draft.read_flag("hands_full", "Whether its hands are full")
    specials.read_immunity(draft)
    specials.note_unplayed(draft, *re.findall("combat reflexes", draft.text("feats")))


def _read_concentration(draft: Draft) -> None:
    """The figure beside a caster level leaves Combat Casting out. A player's own total may not."""
    printed = {int(match[1]): match[0] for match in _BESIDE_LEVEL.finditer(draft.entry.text)}
    if len(printed) > 1:
        draft.note("Concentration differs from one kind of spell to another; the best is used.")
    if printed:
        draft.set("concentration", best := max(printed), printed[best])
    feat = figures.find_feat(draft, "Combat Casting")
    if feat and printed:
        why = "Concentration includes +4 for Combat Casting."
        draft.estimate("concentration", best + 4, why, f"{printed[best]}; {feat}")
    elif feat and "concentration" in draft.fields:
        draft.note("Combat Casting adds 4 to concentration; check that the figure includes it.")


def _read_specials(draft: Draft) -> None:
    draft.read_flag("grab", "Grab")
    if "grab" not in draft.fields and (words := specials.special(draft, "grab")):
        draft.set("grab", True, words)
    specials.read_prey(draft, "grab_size", "grab")
    if specials.description(draft, "grab"):
        draft.note("The text has its own rule for grab; check it against the sheet.")
    elif draft.fields.get("grab") and "grab_size" not in draft.fields:
        specials.read_prey_elsewhere(draft)
    constrict = specials.read_damage(draft, "constrict", "constrict")
    if limb := re.search(r"\(([a-z][a-z ]{2,40}), \d", constrict):
        draft.note(f"It constricts with {quoted(limb[1])}, but Clinch applies that to any hold.")
    rake = specials.read_damage(draft, "rake", "rake")
    if bonus := re.search(r"(?<![\d+-])(?<!\d )[+-]\d+", rake):
        draft.set("rake_attack", int(bonus[0]), draft.sources["rake"])
    if (claws := re.search(r"\((\d+) [a-z]", rake)) and claws[1] != "2":
        draft.note(f"Clinch makes two rake attacks, and the text gives {claws[1]}.")
    swallow = specials.read_damage(draft, "swallow", "swallow whole")
    for key, pattern in (
        ("gut_ac", r"\bac (\d+)"),
        ("gut_hp", r"\bhp (\d+)|(?<![\d,])(\d+) ?h[pi]"),
    ):
        if match := re.search(pattern, swallow):
            draft.set(key, int("".join(match.groups(""))), draft.sources["swallow"])
    if swallow:
        specials.read_prey(draft, "swallow_size", "swallow whole")
        draft.needs += ["gut_ac"]
