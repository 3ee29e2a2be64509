"""All that the dock has no room for: further moves, options, and the moves that are not allowed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from clinch.app.best_move import best_move_now
from clinch.app.context import Context
from clinch.app.focus import actor_and_target
from clinch.app.offers import Offer, offers, play_arguments
from clinch.app.screens.moves import move_view, option_words
from clinch.app.widgets.parts import button, buttons, cited
from clinch.engine.authoring.captives import OTHER_ACTION
from clinch.engine.play.referee import FINISH_FIRST
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from collections.abc import Iterator

    from clinch.app.library import SavedFight
    from clinch.app.views.dialogs import Block
    from clinch.app.views.moves import Blocked, ListedMove
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.moves import Refusal
    from clinch.engine.model.fields import FieldSpec
    from clinch.engine.play.referee import Referee

Shown = Annotated[int, Field(ge=0)]
"""How many moves the dock has room for."""


def more(context: Context, shown: Shown = 0, still_open: bool = False) -> None:
    fight = context.fight
    referee = fight.referee
    if referee.pending:
        raise ClinchError(FINISH_FIRST)
    actor, target = actor_and_target(fight)
    offered, unlisted = offers(fight, actor, target), offers(fight, actor, target, listed=False)
    legal = [_listed(referee, offer, shown) for offer in offered if not offer.legality.refusal]
    others = [_unlisted(offer) for offer in unlisted if not offer.legality.refusal]
    aimed = [chip for offer in offered if not offer.legality.refusal for chip in _aiming(offer)]
    blocks: list[Block] = [*buttons("chips", "", (*aimed, *others, *_extras(referee)))]
    blocks += _best(fight, offered, shown, still_open=still_open)
    if legal[shown:]:
        blocks.append({"kind": "moves", "title": "More moves", "moves": legal[shown:]})
    if legal[:shown]:
        blocks.append({"kind": "moves", "title": "Usual moves", "moves": legal[:shown]})
    blocked = [
        _blocked(referee, offer, refusal)
        for offer in (*offered, *unlisted)
        if (refusal := offer.legality.refusal)
    ]
    if blocked:
        # Moves that the game master may allow come first: the table is likeliest to ask about them.
        blocked.sort(key=lambda each: "allow" not in each)
        blocks.append({"kind": "blocked", "title": "Not allowed", "moves": blocked})
    title = f"{actor} on {target}" if target else actor or "More"
    context.dialog = {"id": "more", "title": title, "blocks": blocks, "footer": []}


def _best(fight: SavedFight, offered: list[Offer], shown: int, *, still_open: bool) -> list[Block]:
    """The best move exactly as advised, if the dock has no tile for that."""
    best = best_move_now(fight)
    if best and not still_open:
        tiles = [offer for offer in offered if not offer.legality.refusal][:shown]
        best.leads_more = best.place_among(tiles) is None
    if not best or not best.leads_more:
        return []
    view = move_view(fight.referee, best.offer, roomy=True)
    move: ListedMove = {"move": view, "hint": "", "options": [], "options_label": "", "best": True}
    return [{"kind": "moves", "title": "Best move", "moves": [move]}]


def _unlisted(offer: Offer) -> Button:
    if offer.legality.move is OTHER_ACTION:
        return button(offer.label, "other_action", {"actor": offer.legality.attempt.actor})
    return button(offer.label, "play", play_arguments(offer.legality))


def _aiming(offer: Offer) -> Iterator[Button]:
    """Picking a move's further targets comes first, since the move itself may be far down."""
    legality = offer.legality
    for key in legality.options:
        if (spec := legality.attempt.options.specs()[key]).kind == "fighters":
            yield button(f"{spec.title}…", "edit_options", play_arguments(legality))


def _extras(referee: Referee) -> Iterator[Button]:
    rules, state = referee.rules, referee.state
    if state.fighters and any(move.outside for move in rules.moves):
        yield button("Hit from outside", "outside")
    if len(state.fighters) > 1:
        yield button("Set a hold", "edit_hold")
    if rules.clocks(state):
        yield button("Skip to the next check", "pass_time", {"how": "skip"})
    elif not state.holds and rules.recovering(state):
        yield button("Rest", "pass_time", {"how": "rest"})


def _listed(referee: Referee, offer: Offer, shown: int) -> ListedMove:
    view = move_view(referee, offer, roomy=True)
    hint = offer.legality.move.hint(referee.state, offer.legality.attempt)
    return {
        "move": view,
        "hint": "" if hint in view["does"] or hint == offer.label else hint,
        "options": _options(offer, shown),
        "options_label": f"{offer.label} options",
    }


def _options(offer: Offer, shown: int) -> list[Button]:
    legality = offer.legality
    options, arguments = legality.attempt.options, play_arguments(legality)
    elsewhere = (*legality.move.requires, *offer.own_options)
    specs = [options.specs()[key] for key in legality.options if key not in elsewhere]
    chips = []
    for spec in specs:
        if spec.kind == "toggle":
            # A toggle that another one turns on shows as on, and takes that one off with it.
            causes = [key for key, implied in legality.move.implies.items() if implied == spec.id]
            on = any(getattr(options, key) for key in (spec.id, *causes))
            changed = {key: False for key in causes if getattr(options, key)} | {spec.id: not on}
            flipped = {**arguments, "options": {**arguments["options"], **changed}, "shown": shown}
            chips.append(button(spec.title, "set_options", flipped, on=on))
    if others := [spec for spec in specs if spec.kind != "toggle"]:
        chosen = [
            option_words(spec.id, options)
            for spec in others
            if getattr(options, spec.id) != spec.default
        ]
        label = " · ".join(chosen) or f"{_subjects(others)}…"
        chips.append(button(label, "edit_options", arguments, icon="edit", on=bool(chosen) or None))
    return chips


def _subjects(specs: list[FieldSpec]) -> str:
    """Options that are grouped go by their group's name, and leave room to name the rest."""
    if not specs[0].form.group:
        return specs[0].title
    return ", ".join(dict.fromkeys(spec.form.group or spec.title for spec in specs)).capitalize()


def _blocked(referee: Referee, offer: Offer, refusal: Refusal) -> Blocked:
    shown: Blocked = {"label": offer.label, "reason": refusal.reason, "remedy": refusal.remedy}
    shown.update(cited(referee.rules, referee.state.rulings, refusal.clause))
    if offer.legality.waivable:
        arguments = {**play_arguments(offer.legality), "allowed": True}
        shown["allow"] = button("Allow it", "play", arguments, icon="allow")
    return shown
