"""Sharing a fight, and a player's card."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app import position_view
from clinch.app.desk import Desk
from clinch.app.focus import likeliest_target
from clinch.app.parts import button, buttons, table, text
from clinch.engine import story
from clinch.engine.text import counted, figure, signed
from clinch.errors import listed
from clinch.formats import cards, links
from clinch.formats.cards import PlayerCard

if TYPE_CHECKING:
    from clinch.app.library import Fight
    from clinch.app.views.sheets import Block, ShareBlock, Sheet


def share(desk: Desk) -> None:
    timeline = desk.fight.referee.timeline
    link, short = links.write_link(timeline), links.write_link(timeline, links.QR_ROOM)
    blocks: list[Block] = [_share_block(desk.fight.head.title, link.fragment, short.fragment)]
    if link.left_out:
        left_out = counted(link.left_out, "earlier step")
        blocks.append(text(f"The link has the whole position, but not {left_out}.", "note"))
    if len(short.fragment) > links.QR_ROOM:
        blocks.append(text("This fight is too large for a QR code.", "note"))
    elif short.left_out > link.left_out:
        blocks.append(text(f"The QR code leaves out {counted(short.left_out, 'step')}.", "note"))
    if len(link.fragment) > links.CHAT_ROOM:
        blocks.append(text("Some chat apps will cut a link this long. Send a file.", "warning"))
    blocks.append(text("The link shows everyone's numbers. For a player, share a card.", "note"))
    more = [
        button("Player's card", "pick_card", icon="card"),
        button("Save as a file", "export_fight", icon="export"),
    ]
    blocks.extend(buttons("chips", "", more))
    desk.sheet = {"id": "share", "title": "Share this fight", "blocks": blocks, "footer": []}


def _share_block(title: str, fragment: str, short: str) -> ShareBlock:
    code = short if len(short) <= links.QR_ROOM else ""
    return {"kind": "share", "title": title, "fragment": fragment, "qr_fragment": code}


def pick_card(desk: Desk) -> None:
    names = (fighter.name for fighter in desk.fight.referee.state.fighters)
    desk.sheet = {
        "id": "pick_card",
        "title": "Player's card",
        "subtitle": "Options and penalties, without anyone else's numbers",
        "blocks": [*buttons("list", "Whose?", (button(n, "card", {"name": n}) for n in names))],
        "footer": [],
    }


def card(desk: Desk, name: str) -> None:
    desk.sheet = sheet = _card_sheet(_player_card(desk.fight, name))
    sheet["footer"] = [button("Share this card", "share_card", {"name": name}, icon="share")]


def share_card(desk: Desk, name: str) -> None:
    shown = _player_card(desk.fight, name)
    fragment = cards.write_card(shown)
    desk.sheet = {
        "id": "share_card",
        "title": f"Share {shown.name}'s card",
        "blocks": [
            _share_block(f"{shown.name}, round {shown.round}", fragment, fragment),
            text(
                "The link holds this card and nothing more. It does not follow the fight.", "note"
            ),
        ],
        "footer": [],
    }


def linked_card(value: object) -> Sheet:
    shown = cards.read_card(value)
    sheet = _card_sheet(shown)
    sheet["blocks"].append(text(f"A read-only snapshot from round {shown.round}.", "note"))
    return sheet


def _player_card(fight: Fight, name: str) -> PlayerCard:
    """No odds and no targets: either would give away an opponent's numbers."""
    referee = fight.referee
    rules, state = referee.rules, referee.timeline.settled
    fighter = state.fighter(name)
    name, holds = fighter.name, state.holds_with(fighter.name)
    situation = [" ".join(story.hold_words(rules, *hold[:3])) + "." for hold in holds]
    health = position_view.health(rules, fighter)
    own = [f"{health['figure']} {health['rest']}" if health else "", rules.summary(state, name)]
    details = [" · ".join(filter(None, own)), " · ".join(position_view.tags(rules, state, fighter))]
    abilities = tuple(
        (
            each.label,
            figure(each.value) + (f" (with {signed(each.penalty)})" if each.penalty else ""),
        )
        for each in rules.abilities(state, name)
    )
    targets = [hold.partner(name) for hold in holds] or [likeliest_target(fight, name, ())]
    allowed, forbidden = [], []
    for move in (move for move in rules.moves if not move.outside):
        aims = [each for each in targets if each] if move.targeted else [""]
        rulings = [referee.rule_on(name, move.id, aim, {}) for aim in aims]
        legal = [ruling for ruling in rulings if not ruling.refusal]
        by_hint: dict[str, list[str]] = {}
        for ruling in legal:
            by_hint.setdefault(move.hint(state, ruling.attempt), []).append(ruling.attempt.target)
        for hint, names in by_hint.items():
            at = f": {listed(names)}" if len(names) < len(aims) else ""
            allowed.append((move.label + at, hint))
        if rulings and not legal and (refusal := rulings[0].refusal):
            forbidden.append((move.label, refusal.reason))
    return PlayerCard(
        name,
        rules.game.title,
        state.round,
        (" ".join(situation) or f"{name} is in no hold.", *filter(None, details)),
        abilities,
        tuple(allowed),
        tuple(forbidden),
    )


def _card_sheet(shown: PlayerCard) -> Sheet:
    blocks: list[Block] = [
        text(line, "plain" if i else "lead") for i, line in enumerate(shown.situation)
    ]
    for caption, columns, rows in (
        ("After penalties", ("Ability", "Now"), shown.abilities),
        ("You can", ("Move", "What it does"), shown.allowed),
        ("You cannot", ("Move", "Why not"), shown.forbidden),
    ):
        if rows:
            blocks.append(table(caption, columns, rows))
    subtitle = f"Round {shown.round} · {shown.game}"
    return {"id": "card", "title": shown.name, "subtitle": subtitle, "blocks": blocks, "footer": []}
