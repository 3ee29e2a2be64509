"""Size, scores, totals and feats, as every d20 game prints them."""

import re
from collections.abc import Mapping, Sequence

from clinch.engine.authoring import quoted
from clinch.engine.authoring.hit_points import read_hit_points
from clinch.engine.authoring.vocabulary import NOTHING, Draft
from clinch.rules.d20.notation import LACKING
from clinch.rules.d20.reading.layout import SIZE

_WITHIN = {
    "strength": ("(abilities)", "str"),
    "dexterity": ("(abilities)", "dex"),
    "constitution": ("(abilities)", "con"),
    "flat_ac": ("ac", "flat[- ]?footed"),
    "touch_ac": ("ac", "touch"),
    "escape_artist": ("skills", "escape artist"),
    "use_rope": ("skills", "use rope"),
    "concentration": ("skills", "concentration"),
}


def read_common_sheet(draft: Draft, totals: Sequence[str], feats: Mapping[str, str]) -> None:
    """The plain figures of a `CommonSheet`, with the game's own totals and feats."""
    unpack(draft)
    for key in ("size", "grab_size", "swallow_size"):
        read_size(draft, key)
    read_scores(draft)
    read_figures(draft, *totals, "rake_attack", "gut_ac", "gut_hp")
    read_feats(draft, feats)


def unpack(draft: Draft) -> None:
    """One cell of a table may hold a whole line, such as the skills."""
    stats = draft.entry.stats
    for key, (line, label) in _WITHIN.items():
        if match := re.search(rf"(?i)\b({label}):? ?([+-]?\d+|-)", stats.get(line, "")):
            draft.entry.put(key, match[2], match[1])
    if "ac" in stats:
        stats["ac"] = re.sub(r"(?i),? (?:touch|flat.?footed):? -?\d+", "", stats["ac"])


def size_in(text: str) -> str | None:
    """The letter of the first size that folded text names."""
    match = re.search(rf"\b(?:{SIZE})\b|\A[fdtsmlhgc]\Z", text)
    return match[0][0].upper() if match else None


def read_size(draft: Draft, key: str = "size") -> None:
    if size := size_in(draft.text(key)):
        draft.set(key, size, draft.quote(key))
    elif not NOTHING.fullmatch(draft.text(key)):
        draft.unreadable(key, "A size")


def read_scores(draft: Draft) -> None:
    for key in ("strength", "dexterity", "constitution"):
        if re.match(r"[+-]\d", draft.text(key)):
            draft.note(f"{quoted(draft.quote(key))} is a modifier, not a score. It was left out.")
        elif not re.match(r"-+(?!\d)", draft.text(key)):
            draft.read_figure(key, key.capitalize())
        elif key == "constitution":
            draft.set("lifeless", True, draft.quote(key))
        else:
            draft.set(key, LACKING, draft.quote(key))


def read_figures(draft: Draft, *keys: str) -> None:
    """Hit points, and these."""
    if not NOTHING.fullmatch(draft.text("hp") or "in the hit dice"):
        read_hit_points(draft)
    for key in keys:
        if not NOTHING.fullmatch(draft.text(key)):
            draft.read_figure(key, quoted(draft.entry.labels[key]))


def read_feats(draft: Draft, feats: Mapping[str, str]) -> None:
    """By field, from each feat's name. A mark may follow the name, as for a bonus feat."""
    for key, name in feats.items():
        draft.read_flag(key, name)
        if words := find_feat(draft, name):
            draft.set(key, True, words)


def find_feat(draft: Draft, name: str) -> str:
    listed = draft.entry.stats.get("feats", "")
    match = re.search(rf"(?i)(?<!improved )\b{name}(?=[a-z]{{0,4}}\b)", listed)
    return f"Feats {match[0]}" if match else ""
