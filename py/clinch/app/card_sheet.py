"""A player's card: one fighter's options and penalties, and nothing of anyone else's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app import fighter_sheet, position_view
from clinch.app.desk import Desk, Values
from clinch.app.parts import button, buttons, table, text
from clinch.app.sharing import share_block
from clinch.engine import story
from clinch.engine.text import figure, signed
from clinch.errors import listed
from clinch.formats import cards
from clinch.formats.cards import PlayerCard

if TYPE_CHECKING:
    from clinch.app.library import Fight
    from clinch.app.views.sheets import Block, Sheet


def pick_card(desk: Desk) -> None:
    names = (fighter.name for fighter in desk.fight.referee.state.fighters)
    desk.sheet = {
        "id": "pick_card",
        "title": "Player's card",
        "subtitle": "Options and penalties, without anyone else's numbers",
        "blocks": [*buttons("list", "Whose?", (button(n, "card", {"name": n}) for n in names))],
        "footer": [],
    }


def card(desk: Desk, name: str, values: Values | None = None) -> None:
    if values:
        name = fighter_sheet.apply_form(desk, name, values, accept_guesses=False)
    desk.sheet = sheet = _card_sheet(_player_card(desk.fight, name))
    sheet["footer"] = [button("Share this card", "share_card", {"name": name}, icon="share")]


def share_card(desk: Desk, name: str) -> None:
    shown = _player_card(desk.fight, name)
    fragment = cards.write_card(shown)
    desk.sheet = {
        "id": "share_card",
        "title": f"Share {shown.name}'s card",
        "blocks": [
            share_block(f"{shown.name}, round {shown.round}", fragment, fragment),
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
    # One bystander stands for them all.
    partners = [hold.partner(name) for hold in holds]
    bystanders = [each.name for each in state.fighters if each.name not in {name, *partners}]
    targets = partners + bystanders[:1]
    allowed, forbidden = [], []
    for move in (move for move in rules.moves if not move.outside):
        aims = targets if move.targeted else [""]
        rulings = [referee.rule_on(name, move.id, aim, {}) for aim in aims]
        legal = [ruling for ruling in rulings if not ruling.refusal]
        by_hint: dict[str, list[str]] = {}
        for ruling in legal:
            by_hint.setdefault(move.hint(state, ruling.attempt), []).append(ruling.attempt.target)
        for hint, names in by_hint.items():
            whom = listed(each if each in partners else "someone else" for each in names)
            at = f": {whom}" if len(names) < len(aims) else ""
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
