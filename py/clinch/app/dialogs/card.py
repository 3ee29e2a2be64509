"""A player's card: one fighter's options and penalties, and nothing of anyone else's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context, Values
from clinch.app.dialogs import fighter as fighter_dialog
from clinch.app.dialogs.share import share_block
from clinch.app.widgets.parts import button, buttons, table, text
from clinch.engine.model.state import Fighter, State
from clinch.engine.play.legality import legality_of
from clinch.errors import listed
from clinch.formats import cards, fragments
from clinch.formats.cards import PlayerCard
from clinch.text.numbers import figure, signed
from clinch.wording import log, status

if TYPE_CHECKING:
    from clinch.app.library import SavedFight
    from clinch.app.views.dialogs import Block, Dialog
    from clinch.engine.authoring.ruleset import Ability, AnyRules
    from clinch.engine.model.state import AnyState


def pick_card(context: Context) -> None:
    names = (fighter.name for fighter in context.fight.referee.state.fighters)
    context.dialog = {
        "id": "pick_card",
        "title": "Player's card",
        "subtitle": "Options and penalties, without anyone else's numbers",
        "blocks": [*buttons("list", "Whose?", (button(n, "card", {"name": n}) for n in names))],
        "footer": [],
    }


def card(context: Context, name: str, values: Values | None = None) -> None:
    if values:
        name = fighter_dialog.apply_form(context, name, values, accept_guesses=False)
    context.dialog = dialog = _card_dialog(_player_card(context.fight, name))
    dialog["footer"] = [button("Share this card", "share_card", {"name": name}, icon="share")]


def share_card(context: Context, name: str) -> None:
    shown = _player_card(context.fight, name)
    fragment = cards.write_card(shown)
    note = "The link holds this card and nothing more. It will not update as the fight goes on."
    context.dialog = {
        "id": "share_card",
        "title": f"Share {shown.name}'s card",
        "handed_over": fragment,
        "blocks": [
            share_block(f"{shown.name}, round {shown.round}", fragment, fragment),
            text(note, "note"),
        ],
        "footer": [],
    }


def linked_card(value: object) -> Dialog:
    shown = cards.read_card(value)
    dialog = _card_dialog(shown)
    dialog["blocks"].append(text(f"A read-only snapshot from round {shown.round}.", "note"))
    return dialog


def _player_card(fight: SavedFight, name: str) -> PlayerCard:
    """No odds and no targets: either would give away an opponent's numbers."""
    rules = fight.referee.rules
    state = _seen_by(rules, fight.referee.timeline.settled, name)
    fighter, *others, stranger = state.fighters
    name, holds = fighter.name, state.holds
    situation = [log.hold_sentence(rules, *hold[:3]) for hold in holds]
    own = [status.health(rules, fighter), rules.summary(state, name)]
    details = [" · ".join(filter(None, own)), " · ".join(status.tags(rules, state, fighter))]
    details.append(status.effect_list(rules, fighter))
    abilities = tuple((each.label, _ability_words(each)) for each in rules.abilities(state, name))
    partners = [each.name for each in others]
    targets = [*partners, stranger.name]
    allowed, forbidden = [], []
    for move in (move for move in rules.moves if move.listed and not move.outside):
        aims = targets if move.targeted else [""]
        legalities = [legality_of(rules, state, name, move.id, aim, {}) for aim in aims]
        legal = [legality for legality in legalities if not legality.refusal]
        by_hint: dict[str, list[str]] = {}
        for legality in legal:
            attempt = legality.attempt
            by_hint.setdefault(move.hint(state, attempt), []).append(attempt.target)
        for hint, names in by_hint.items():
            whom = listed(each if each in partners else "someone else" for each in names)
            label = f"{move.label}: {whom}" if len(names) < len(aims) else move.label
            allowed.append((label, _opening(hint, stranger.name)))
        if legalities and not legal and (refusal := legalities[0].refusal):
            forbidden.append((move.label, _opening(refusal.reason, stranger.name)))
    return PlayerCard(
        name,
        rules.game.title,
        state.round,
        (" ".join(situation) or f"{name} is in no hold.", *filter(None, details)),
        abilities,
        tuple(allowed),
        tuple(forbidden),
    )


def _seen_by(rules: AnyRules, state: AnyState, name: str) -> AnyState:
    """The position with only what this fighter's player knows, so no rule can give more away.

    The fighter comes first. Those who share a hold with them keep a name and nothing else. Last
    comes one stranger, who stands for everyone else, whether or not anyone else is there.
    """
    owner = state.fighter(name)
    holds, blank = tuple(state.holds_with(owner.name)), rules.sheet.read({})
    partners = (Fighter(hold.partner(owner.name), blank) for hold in holds)
    seen = State(state.rulings, state.round, (owner, *partners), holds)
    stranger = "the target"
    while seen.named_like(stranger):
        stranger = stranger.replace("target", "other target")
    return seen._replace(fighters=(*seen.fighters, Fighter(stranger, blank)))


def _opening(sentence: str, stranger: str) -> str:
    """The stranger has no proper name, so needs a capital to start a sentence."""
    return sentence[0].upper() + sentence[1:] if sentence.startswith(stranger) else sentence


def _ability_words(ability: Ability) -> str:
    value = figure(ability.value)
    return f"{value} (with {signed(ability.penalty)})" if ability.penalty else value


def _card_dialog(shown: PlayerCard) -> Dialog:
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
    blocks.append(text("This leaves out everyone else, so the game master may adjust it.", "note"))
    return {
        "id": "card",
        "title": shown.name,
        "subtitle": f"Round {shown.round} · {shown.game}",
        "handed_over": fragments.pack(fragments.CARD, shown) or "",
        "blocks": blocks,
        "footer": [],
    }
