"""The saved fights: open, name, delete and bring back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch import limits
from clinch.app.desk import Desk, Values
from clinch.app.forms import fields_block, typed
from clinch.app.home import fight_button
from clinch.app.parts import button, buttons, submit, text
from clinch.engine.text import clean_name, counted
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.app.views.sheets import Block


def fights(desk: Desk) -> None:
    heads = desk.library.heads()
    live, deleted = [], []
    for fight_id, head in heads.items():
        which = {"which": fight_id}
        if head and head.deleted:
            row = button(head.title, "restore_fight", which, detail="Tap to bring it back")
            row["more"] = [
                button(f"Erase {head.title} for good", "erase_fight", which, icon="delete")
            ]
            deleted.append(row)
        elif head:
            row = fight_button(fight_id, head)
            row["more"] = [
                button(f"Rename {head.title}", "name_fight", which, icon="edit"),
                button(f"Delete {head.title}", "delete_fight", which, icon="delete"),
            ]
            live.append(row)
    blocks: list[Block] = [*buttons("list", "", live)] or [text("No fight is saved yet.")]
    if unreadable := list(heads.values()).count(None):
        warning = f"{counted(unreadable, 'save')} cannot be read. An export includes every save."
        blocks.append(text(warning, "warning"))
    request = {"do": "import_file"}
    upload = typed("file", "Import a file", "", "file", limit=limits.FILE_BYTES, request=request)
    export = button(
        "Export everything", "export", icon="export", detail="Fights, roster and rulings"
    )
    blocks += [*buttons("list", "Backup", [export]), fields_block([upload])]
    blocks += buttons("list", "Deleted", deleted)
    desk.sheet = {"id": "fights", "title": "Saved fights", "blocks": blocks, "footer": []}


def name_fight(desk: Desk, which: str) -> None:
    head = desk.library.head(which)
    field = typed("name", "Name", head.name, limit=limits.NAME_LENGTH, placeholder=head.cast)
    desk.sheet = {
        "id": "name_fight",
        "title": "Name this fight",
        "blocks": [fields_block([field])],
        "footer": [submit("Save", "save_fight_name", {"which": which}), button("Back", "fights")],
    }


def save_fight_name(desk: Desk, which: str, values: Values) -> None:
    name = clean_name(values["name"]) if str(values.get("name", "")).strip() else ""
    desk.library.set_head(which, desk.library.head(which)._replace(name=name))
    fights(desk)


def delete_fight(desk: Desk, which: str) -> None:
    head = desk.library.head(which)
    desk.library.set_head(which, head._replace(deleted=True))
    if desk.shown and desk.shown.id == which:
        desk.shown = None
    fights(desk)
    desk.tell(f"Deleted {head.title}.", button("Undo", "restore_fight", {"which": which}))


def restore_fight(desk: Desk, which: str) -> None:
    desk.library.set_head(which, desk.library.head(which)._replace(deleted=False))
    fights(desk)


def erase_fight(desk: Desk, which: str, sure: bool = False) -> None:
    head = desk.library.head(which)
    if not head.deleted:
        raise ClinchError("Only a deleted fight can be erased.")
    if sure:
        desk.library.erase(which)
        fights(desk)
        return
    erase = button("Erase", "erase_fight", {"which": which, "sure": True}, tone="danger")
    desk.sheet = {
        "id": "erase_fight",
        "title": "Erase for good?",
        "blocks": [text(f"{head.title} cannot be brought back after this.")],
        "footer": [erase, button("Keep it", "fights")],
    }
