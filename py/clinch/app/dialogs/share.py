"""Sharing a fight by link or QR code."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.widgets.parts import button, buttons, text
from clinch.formats import links
from clinch.text.numbers import counted

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, ShareBlock


def share(context: Context) -> None:
    timeline, details = context.fight.referee.timeline, context.fight.head.details
    link = links.write_link(timeline, links.CHAT_ROOM, details)
    short = links.write_link(timeline, links.QR_ROOM, details)
    blocks: list[Block] = [share_block(context.fight.head.title, link.fragment, short.fragment)]
    if link.left_out:
        left_out = counted(link.left_out, "earlier step")
        blocks.append(text(f"The link has the whole position, but not {left_out}.", "note"))
    if len(link.fragment) > links.CHAT_ROOM:
        cut = "This fight is too large for a QR code, and some chat apps will cut its link."
        blocks.append(text(f"{cut} Send a file.", "warning"))
    elif len(short.fragment) > links.QR_ROOM:
        too_large = "This fight is too large for a QR code, even without its history."
        blocks.append(text(f"{too_large} Send the link: it fits a chat message.", "note"))
    elif short.left_out > link.left_out:
        blocks.append(text(f"The QR code leaves out {counted(short.left_out, 'step')}.", "note"))
    blocks.append(text("The link shows everyone's numbers. For a player, share a card.", "note"))
    more = [
        button("Player's card", "pick_card", icon="card"),
        button("Save as a file", "export_fight", icon="export"),
    ]
    blocks.extend(buttons("chips", "", more))
    context.dialog = {"id": "share", "title": "Share this fight", "blocks": blocks, "footer": []}


def share_block(title: str, fragment: str, short: str) -> ShareBlock:
    code = short if len(short) <= links.QR_ROOM else ""
    return {"kind": "share", "title": title, "fragment": fragment, "qr_fragment": code}
