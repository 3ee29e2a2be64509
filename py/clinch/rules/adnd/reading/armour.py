"""AC and its parts. A grab ignores armour but not shield, magic or Dexterity, so they matter."""

import re

from clinch.engine.authoring import figure, whole_number
from clinch.engine.authoring.vocabulary import NOTHING, Draft
from clinch.rules.adnd import spellings, tables
from clinch.rules.adnd.reading import gear

_NAMES = sorted(set(tables.ARMOUR) - {"none"}, key=lambda name: (-len(name), name))
ARMOUR_WORDS = "|".join(_NAMES)
_ARMOUR = re.compile(rf"\b({ARMOUR_WORDS})(?:ed)?(?: leather)?(?:[ -]?(mail|armou?r))?\b(.*)")
_ALSO_OTHER_THINGS = {"ring", "hide", "scale", "chain", "plate"}
_ONLY_A_BONUS = re.compile(r"(?: armou?r)? ?(?:\+ ?\d)?")
_PROTECTION = re.compile(r"\b(?:ring|cloak|amulet|robe) of prot|\bring \+|\+\d ring\b(?! ?mail)")
_BRACERS = re.compile(r"\bbracers[a-z ,(]{0,20}(\d)\b")
_SHIELD = re.compile(r"(?<!no )(?<!without )\b(?:shield|buckler)s?\b(?! spell)")
_WORST_AC = 10


def read_armour(draft: Draft) -> None:
    _read_printed_ac(draft)
    named = draft.text("armour")
    if (natural := whole_number(named)) is not None:
        draft.fields["armour"] = natural
    elif named and (NOTHING.fullmatch(named) or spellings.read_armour(named) == "none"):
        draft.fields["armour"] = "none"
    _read_worn(draft, [named, draft.text("ac"), gear.carried(draft)])
    if named and "armour" not in draft.fields and not _SHIELD.search(named):
        draft.unreadable("armour", "Armour")
    draft.read_figure("magic", "The magic bonus")


def check_ac(draft: Draft) -> None:
    """Say how much of a printed AC the text leaves unexplained."""
    fields = draft.fields
    printed, armour = fields.get("ac"), fields.get("armour", "none")
    dexterity = fields.get("dexterity", 10)
    if not isinstance(printed, int) or not isinstance(dexterity, int) or not 1 <= dexterity <= 25:
        return
    parts = armour if isinstance(armour, int) else tables.ARMOUR[armour]
    parts += tables.dexterity_adjustment(dexterity)
    parts -= int(fields.get("shield", 0)) + int(fields.get("magic", 0))
    if parts == printed:
        if "armour" not in fields and "armour" in draft.needs:
            draft.needs.remove("armour")
    elif "armour" in fields:
        draft.note(
            f"The armour, shield, magic and Dexterity that were read make AC {figure(parts)}, not "
            f"the printed {figure(printed)}. Blows use the printed AC; grabs use those parts."
        )
    else:
        draft.note(
            f"The text does not say how much of AC {figure(printed)} is armour, shield or "
            "Dexterity. Blows use it as printed; a grab or a wrestle needs the parts."
        )


def _read_printed_ac(draft: Draft) -> None:
    ac = draft.figure("ac", "AC")
    if ac is None:
        return
    stats = draft.entry.stats
    if ac > _WORST_AC and ("later_edition" in stats or "thac0" not in stats):
        draft.note(
            f"AC {ac} looks like a later edition's, where higher is better. It was left out."
        )
        return
    if ac > _WORST_AC:
        draft.note(f"AC {ac} is worse than no armour. Check that it is not a later edition's.")
    elif ac < 0 and re.search(r"\b(?:hp|thac[0o])-\d", draft.entry.text, re.IGNORECASE):
        ac = -ac
        draft.note(f"The other labels are followed by a dash, so the AC is taken as {ac}.")
    draft.fields["ac"] = ac


def _read_worn(draft: Draft, sources: list[str]) -> None:
    """The sources are the armour's own label, the AC's brackets, and the rest of the gear."""
    bonuses: dict[str, int] = {}
    for rank, source in enumerate(sources):
        for item in gear.items(source):
            if _PROTECTION.search(item):
                bonuses.setdefault("cloak" if "cloak" in item else "ring", gear.plus(item))
            elif _SHIELD.search(item):
                draft.fields["shield"] = 1
                bonuses["shield"] = bonuses.get("shield") or gear.plus(item)
            elif (name := _armour_in(item, rank)) and draft.fields.setdefault(
                "armour", name
            ) == name:
                bonuses["armour"] = bonuses.get("armour") or gear.plus(item)
    bracers = _BRACERS.search(", ".join(sources))
    if bracers and draft.fields.setdefault("armour", "none") == "none":
        bonuses["bracers"] = _WORST_AC - int(bracers[1])
    _read_shield(draft, bonuses)
    if magic := sum(bonuses.values()):
        parts = ", ".join(f"{source} {bonus:+}" for source, bonus in bonuses.items() if bonus)
        draft.estimate("magic", magic, f"The magic bonus to AC is added up from: {parts}.")


def _read_shield(draft: Draft, bonuses: dict[str, int]) -> None:
    text = draft.text("shield")
    if not text:
        return
    if NOTHING.fullmatch(text) or text in ("false", "n"):
        draft.fields["shield"] = 0
    elif re.match(r"yes|true|y\b|x\b|small|medium|large|body|wood|steel|buckler|shield", text):
        draft.fields["shield"] = 1
        bonuses["shield"] = gear.plus(text)
    else:
        draft.read_figure("shield", "The shield's bonus")


def _armour_in(item: str, rank: int) -> str | None:
    """A thick hide, a gold chain and leather boots are not armour."""
    match = _ARMOUR.search(item)
    if not match:
        return "none" if rank and re.fullmatch(r"no armou?r|unarmou?red", item) else None
    name, suffix, rest = match.groups()
    if rank and not suffix:
        doubtful = name in ("hide", "ring") or (rank > 1 and name in _ALSO_OTHER_THINGS)
        if (doubtful and not gear.plus(item)) or not _ONLY_A_BONUS.fullmatch(rest):
            return None
    return name
