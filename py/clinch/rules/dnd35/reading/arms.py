"""Attack and Full Attack as one list, and which of its attacks grab."""

import re

from clinch.engine.authoring import quoted
from clinch.engine.authoring.vocabulary import Draft
from clinch.rules.d20.reading.arms import attacks_under, read_arms
from clinch.rules.d20.reading.attacks import BONUSES, Attack, Damage, weapon_kind
from clinch.rules.dnd35.reading.abilities import described

_LINES = ("full", "melee", "attack", "weapon", "ranged")
# A run-in block has `+5 melee (1d6+3, 2 claws)`.
_NAME_LAST = re.compile(
    rf"(?i)(\A|\b(?:and|or) |[,;] )({BONUSES}[a-z ]{{0,20}}\([^()]{{1,80}}), ([^(),]{{1,60}})\)"
)


def read_attacks(draft: Draft) -> None:
    stats = draft.entry.stats
    for key in stats.keys() & set(_LINES):
        stats[key] = _NAME_LAST.sub(r"\1\3 \2)", stats[key])
    if stats.get("full") == stats.get("attack"):
        stats.pop("full", None)
    attacks = _distinct(draft)
    melee = [attack for attack in attacks if not attack.ranged]
    grabbing, guessed = _grabbing(draft, melee) if draft.fields.get("grab") else ([], False)
    read_arms(draft, [one._replace(grabs=one.grabs or one in grabbing) for one in attacks])
    if guessed:
        draft.estimated += ["attack", "damage"]
        name = quoted(grabbing[0].name)
        draft.note(f"The text does not say which attack grabs, so Clinch takes {name}; check it.")


def _distinct(draft: Draft) -> list[Attack]:
    """A full attack gives every bonus, and its first routine is the usual one.

    Within one line, namesakes with different bonuses or damage are different attacks.
    """
    kept = dict[tuple[str, bool, str, Damage | None], Attack]()
    for line in _LINES:
        earlier = {key[:2] for key in kept}
        for attack in attacks_under(draft, line):
            name = attack.name.removesuffix("s"), attack.ranged
            if name not in earlier:
                kept.setdefault((*name, attack.bonuses, attack.damage), attack)
    return list(kept.values())


def _grabbing(draft: Draft, melee: list[Attack]) -> tuple[list[Attack], bool]:
    """The attacks that grab, and whether that is a guess."""
    told = next((one for one in described(draft, "grab") if re.search(r"\bhits?\b", one)), "")
    told = re.split(r"\bhits?\b", told, maxsplit=1)[-1]
    told = re.split(r", (?:it|he|she) |\b(?:can|may)\b", told)[0]
    named = [one for one in melee if one.grabs or _is_named(one, told)]
    if named or len(melee) < 2:
        return named or melee, False
    squeeze, swallows = draft.fields.get("constrict"), "gut_ac" in draft.needs
    likeliest = min(
        melee,
        key=lambda one: (
            not (swallows and "bite" in one.name),
            not (one.damage and one.damage.dice == squeeze),
            weapon_kind(one.name) != "natural",
        ),
    )
    return [likeliest], True


def _is_named(attack: Attack, words: str) -> bool:
    stems = (word.removesuffix("s") for word in attack.name.split() if len(word) > 2)
    return any(re.search(rf"\b{re.escape(stem)}s?\b", words) for stem in stems if stem != "attack")
