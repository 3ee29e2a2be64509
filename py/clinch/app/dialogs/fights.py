"""The saved fights: open, name, delete and bring back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch import limits
from clinch.app import look_alikes
from clinch.app.context import Context, Values
from clinch.app.record_cache import UnreachableError
from clinch.app.screens.home import fight_button
from clinch.app.widgets.forms import fields_block, typed
from clinch.app.widgets.parts import button, buttons, submit, text
from clinch.errors import ClinchError
from clinch.text.numbers import counted
from clinch.text.parsing import clean_name

if TYPE_CHECKING:
    from clinch.app.library import Library
    from clinch.app.views.dialogs import Block
    from clinch.app.views.parts import Button
    from clinch.formats.store import Head

_FIRST_ROWS = 20


def fights(context: Context) -> None:
    _list(context)
    if context.dialog and look_alikes.unfinished(context.library):
        context.dialog["poll"] = {"do": "digest_fights"}


def older_fights(context: Context, rows: int) -> None:
    context.library.rows = rows
    fights(context)


def digest_fights(context: Context) -> None:
    try:
        look_alikes.take_digests(context.library)
    except UnreachableError:
        _list(context)
    else:
        fights(context)


def _rows(library: Library, ids: list[str]) -> list[Button]:
    saved, most = library.catalogue, max(library.rows, _FIRST_ROWS)
    rows = [_row(key, head, saved.titles[key]) for key in ids[:most] if (head := saved.heads[key])]
    if left := len(ids) - len(rows):
        more = {"rows": 5 * most}
        rows.append(button("Show older fights", "older_fights", more, detail=f"{left:,} more"))
    return rows


def _row(fight_id: str, head: Head, title: str) -> Button:
    which = {"which": fight_id}
    if head.deleted:
        erase = button(f"Erase {title} for good", "erase_fight", which, icon="delete")
        return button(title, "restore_fight", which, detail="Tap to bring it back", more=[erase])
    row = fight_button(fight_id, head, title)
    row["more"] = [
        button(f"Rename {title}", "name_fight", which, icon="edit"),
        button(f"Delete {title}", "delete_fight", which, icon="delete"),
    ]
    return row


def _list(context: Context) -> None:
    saved = context.library.catalogue
    live, deleted = _rows(context.library, saved.live), _rows(context.library, saved.deleted)
    blocks: list[Block] = [*buttons("list", "", live)] or [text("No fight is saved yet.")]
    if unreadable := saved.unreadable:
        warning = f"{counted(unreadable, 'save')} cannot be read. An export includes every save."
        blocks.append(text(warning, "warning"))
    request = {"do": "import_file"}
    upload = typed("file", "Import a file", "", "file", limit=limits.FILE_BYTES, request=request)
    upload["attached"] = True
    export = button(
        "Export everything", "export", icon="export", detail="Fights, roster and house rules"
    )
    blocks += [*buttons("list", "Backup", [export]), fields_block([upload])]
    blocks += buttons("list", "Deleted", deleted)
    context.dialog = {"id": "fights", "title": "Saved fights", "blocks": blocks, "footer": []}


def name_fight(context: Context, which: str) -> None:
    head = context.library.head(which)
    field = typed("name", "Name", head.name, limit=limits.NAME_LENGTH, placeholder=head.cast)
    context.dialog = {
        "id": "name_fight",
        "title": "Name this fight",
        "blocks": [fields_block([field])],
        "footer": [submit("Save", "save_fight_name", {"which": which}), button("Back", "fights")],
    }


def save_fight_name(context: Context, which: str, values: Values) -> None:
    name = clean_name(values["name"]) if str(values.get("name", "")).strip() else ""
    context.library.set_head(which, context.library.head(which)._replace(name=name))
    fights(context)


def delete_fight(context: Context, which: str) -> None:
    head = context.library.head(which)
    context.library.set_head(which, head._replace(deleted=True))
    if context.shown and context.shown.id == which:
        context.shown = None
    fights(context)
    title = context.library.catalogue.titles[which]
    context.tell(f"Deleted {title}.", button("Undo", "restore_fight", {"which": which}))


def restore_fight(context: Context, which: str) -> None:
    context.library.set_head(which, context.library.head(which)._replace(deleted=False))
    fights(context)


def erase_fight(context: Context, which: str, sure: bool = False) -> None:
    head = context.library.head(which)
    if not head.deleted:
        raise ClinchError("Only a deleted fight can be erased.")
    if sure:
        context.library.erase(which)
        fights(context)
        return
    title = context.library.catalogue.titles[which]
    erase = button("Erase", "erase_fight", {"which": which, "sure": True}, tone="danger")
    context.dialog = {
        "id": "erase_fight",
        "title": "Erase for good?",
        "blocks": [text(f"{title} cannot be brought back after this.")],
        "footer": [erase, button("Keep it", "fights")],
    }
