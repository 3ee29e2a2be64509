"""Lists of gear, wherever a stat block puts them."""

import re

from clinch.engine.authoring.vocabulary import Draft, strip_accents

_BEARING = re.compile(r"\b(?:wear(?:s|ing)?|wield(?:s|ing)?|carr(?:y|ies|ying)|armed|clad)\b")
_BETWEEN_ITEMS = re.compile(r"[,;&/()\[\]]| (?:and|or|with|plus) | \+ (?=[a-z])")
_PLUS = re.compile(r"(?<![\dd])\+ ?(\d)\b")


def carried(draft: Draft) -> str:
    """The equipment list, any list with no label, and later sentences about what they wear."""
    pieces = [draft.text("gear")]
    for part in strip_accents(draft.entry.loose[:2000]).split("; "):
        first, *later = re.split(r"\.(?:\s|\Z)", part)
        pieces += [first] if len(first.split()) <= 4 or "," in first else []
        pieces += [sentence for sentence in (first, *later) if _BEARING.search(sentence)]
    return ", ".join(dict.fromkeys(filter(None, pieces)))


def items(text: str) -> list[str]:
    """`mace, +1` and `mace (+1)` are one item."""
    text = re.sub(r",? ?\(?(\+\d)\)?(?= ?[,;)]|\Z)", r" \1", text)
    return [item.strip(" .:") for item in _BETWEEN_ITEMS.split(text) if item.strip(" .:")]


def plus(item: str) -> int:
    """The item's magical bonus."""
    match = _PLUS.search(item)
    return int(match[1]) if match else 0
