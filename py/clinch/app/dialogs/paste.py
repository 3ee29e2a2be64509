"""Pasted or imported fighters: what was read is shown before anything is added."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from clinch import limits
from clinch.app.context import Context, Values
from clinch.app.dialogs.adding import add_all, how_many
from clinch.app.dialogs.namesakes import save_to_roster
from clinch.app.dialogs.roster import roster
from clinch.app.uploads import uploaded
from clinch.app.widgets.forms import blaming, fields_block, typed
from clinch.app.widgets.parts import button, submit, text
from clinch.app.widgets.sides import chosen_side, side_field
from clinch.engine.model.state import FOES, PARTY
from clinch.engine.play.carrying import without_passing
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError
from clinch.formats.roster import RosterEntry
from clinch.importing import Found, read_fighters
from clinch.text.numbers import counted
from clinch.text.parsing import clean_name, number_between, plain
from clinch.wording.log import value_words

if TYPE_CHECKING:
    from collections.abc import Iterable

    from clinch.app.views.dialogs import Block
    from clinch.engine.authoring.ruleset import AnyRules

_MOST_SHOWN = 100
_SINGULARS = (
    ("(?<=[lr])ves", "f"),
    ("ieves", "ief"),
    ("(?<=[mpr])ies", "y"),
    ("(?<=[a-z]{3})men", "man"),
    ("(?<=ch|sh|ss)es", ""),
    (r"(?<=\w[^\Wsu])s", ""),
)


def paste(context: Context, text: str = "", values: Values | None = None, game: str = "") -> None:
    """With a `game`, the fighters are for its roster, and no fight need be open."""
    no_party = game and all(each.side != PARTY for each in context.library.roster_of(game))
    side = chosen_side(values, PARTY if no_party else FOES)
    chosen = {"copies": how_many(values), "side": side, "game": game}
    most, files = limits.PASTE_BYTES, "Or a file: text, CSV or an exported actor"
    hint = "One or several creatures, or cells copied from a spreadsheet."
    fields = [
        typed("text", "Stat blocks", text, "lines", limit=most, help=hint),
        typed("file", files, "", "file", limit=most, request={"do": "preview", **chosen}),
    ]
    context.dialog = {
        "id": "paste",
        "draft": bool(text),
        "title": "Paste or import",
        "blocks": [fields_block(fields)],
        "footer": [submit("Read it", "preview", chosen)],
    }


def preview(
    context: Context, values: Values, copies: int = 1, side: str = FOES, game: str = ""
) -> None:
    """`copies` is for those whose text gives no head count."""
    rules, pasted = rule_set(game or context.fight.head.rules), str(values.get("text") or "")
    source = "file" if values.get("file") else "text"
    with blaming("", source):
        found = read_fighters(
            rules.game.id, uploaded(values["file"], source) if source == "file" else pasted
        )
    shown = found[:_MOST_SHOWN]
    blocks = [
        block for index, each in enumerate(shown) for block in _blocks(rules, index, each, copies)
    ]
    party = {plain(e.name) for e in context.library.roster_of(rules.game.id) if e.side == PARTY}
    if all(plain(each.name) in party for each in shown):  # the saved party's new numbers
        side = PARTY
    blocks.insert(0, fields_block([side_field(side)]))
    if len(found) > len(shown):
        blocks.insert(0, text(f"Only the first {len(shown)} of {len(found)} are here.", "warning"))
    saved = {
        "found": [
            RosterEntry(rules.game.id, f.name, dict(f.fields), tuple(f.estimated)) for f in shown
        ]
    }
    keeping = {**saved, "to_roster": True}
    ways = [
        submit("Add to the fight", "add_found", saved),
        button("To roster", "add_found", keeping, submits=True),
    ]
    back = {"text": pasted, "values": {"count": copies, "side": side}, "game": game}
    context.dialog = {
        "id": "preview",
        "draft": True,
        "title": f"Found {counted(len(found), 'kind')} of fighter",
        "subtitle": "Nothing is added yet",
        "blocks": blocks,
        "footer": [
            *([submit("Save to roster", "add_found", keeping)] if game else ways),
            button("Back", "paste", back),
        ],
    }


def _blocks(rules: AnyRules, index: int, found: Found, copies: int) -> list[Block]:
    specs = rules.sheet.specs()

    def worded(keys: Iterable[str]) -> str:
        return " · ".join(
            specs[key].title
            if found.fields[key] is True
            else f"{specs[key].title} {value_words(specs[key], found.fields[key])}"
            for key in keys
        )

    blocks: list[Block] = [text(found.name, "heading")]
    if read := worded(key for key in found.fields if key not in found.estimated):
        blocks.append(text(f"Read: {read}"))
    if found.estimated:
        blocks.append(text(f"Estimated: {worded(found.estimated)}", "warning"))
    if found.missing:
        titles = ", ".join(specs[key].title for key in found.missing)
        blocks.append(text(f"Missing: {titles}. Defaults stand in until you give them.", "warning"))
    blocks.extend(text(note, "note") for note in found.notes)
    name = typed(f"name.{index}", "Name", _singular_name(found), limit=limits.NAME_LENGTH)
    heads = found.count if found.count > 1 else copies
    count = typed(f"count.{index}", "How many (0: none)", str(heads), "number")
    return [*blocks, fields_block([name, count])]


def _singular_name(found: Found) -> str:
    """A first guess, for the user to correct: "Orcs (4)" are each an Orc."""
    if found.count > 1:
        for plural, singular in _SINGULARS:
            if (name := re.sub(plural + "$", singular, found.name)) != found.name:
                return name
    return found.name


def add_found(
    context: Context, found: list[RosterEntry], values: Values, to_roster: bool = False
) -> None:
    wanted = []
    for index, saved in enumerate(found):
        with blaming("", f"count.{index}"):
            typed_in = values.get(f"count.{index}", 1) or 0
            copies = number_between(typed_in, 0, limits.NUMBER, "How many")
        if copies:
            with blaming("", f"name.{index}"):
                name = clean_name(values.get(f"name.{index}", saved.name))
            wanted.append((saved._replace(name=name).checked(), copies))
    if not wanted:
        raise ClinchError("Every count is 0, so there is nobody to add.")
    if not to_roster:
        add_all(context, wanted, values)
        return
    side, rules = chosen_side(values, FOES), rule_set(wanted[0][0].rules)
    lasting = (e._replace(fields=without_passing(rules, e.fields), side=side) for e, _ in wanted)
    save_to_roster(context, list(lasting))
    if not (context.dialog or context.shown):
        roster(context, rules.game.id)
