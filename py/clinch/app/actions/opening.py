"""Opening a fight: the last one, a new one, a saved one or a linked one."""

from __future__ import annotations

import zlib

from clinch import limits
from clinch.app import arrivals
from clinch.app.assumptions import as_known
from clinch.app.context import Context, Values
from clinch.app.new_fights import opening_scene, start_ready_fight
from clinch.app.record_cache import UnreachableError
from clinch.app.widgets.forms import fields_block, typed
from clinch.app.widgets.parts import button, submit, text
from clinch.engine.model.state import PARTY
from clinch.engine.play import overrides
from clinch.engine.play.timeline import Timeline
from clinch.engine.play.turns import set_side
from clinch.engine.registry import rule_set
from clinch.errors import ClinchError, FieldError
from clinch.formats import documents, fragments, links, store
from clinch.formats.house_sets import read_linked_set


def start(context: Context, home: bool = False) -> None:
    if context.library.records.under(store.KEPT):
        from clinch.app.reclaiming import reclaim  # seldom needed

        reclaim(context.library)
    if context.shown or context.message or home:
        return
    for fight_id, head in context.library.heads().items():
        if head and not head.deleted:
            try:
                context.shown = context.library.fight(fight_id)
            except UnreachableError as refusal:
                context.warn(str(refusal))
            except ClinchError as refusal:
                context.tell(
                    f"The last fight could not be opened. {refusal} It is kept for export."
                )
            return


def refresh(context: Context) -> None:
    context.stay = True


def go_home(context: Context) -> None:
    context.shown = None


def new(
    context: Context, game: str, names: tuple[str, str] | None = None, changes: Values | None = None
) -> None:
    if house_rules_settled(context, game, changes, {"do": "new", "game": game, "names": names}):
        start_ready_fight(context, game, names)


def house_rules_settled(
    context: Context, game: str, changes: Values | None, request: Values
) -> bool:
    """A table with sets for the game is asked which to play. `changes` is its answer."""
    if changes is None and not context.library.house_sets:
        return True
    from clinch.app.dialogs.adopting import settled  # not at start-up

    return settled(context, game, changes, request)


def sample(context: Context, game: str) -> None:
    scene = opening_scene(context, rule_set(game))
    title, fighters, holds, party = scene.rules.sample
    for name, fields in fighters.items():
        overrides.add(scene, name, as_known(scene.rules, fields))
    for name in party:
        set_side(scene, name, PARTY)
    for hold in holds:
        overrides.set_hold(scene, hold.holder, hold.held, hold.level, hold.rounds)
    players = tuple(each.name for each in scene.state.fighters if each.side == PARTY)
    timeline = Timeline(scene.rules, scene.state)
    context.show(context.library.create(timeline, name=title, players=players))


def open_fight(context: Context, which: str) -> None:
    fight = context.library.fight(which)
    fight.remember(deleted=False)
    context.show(fight)


def paste_link(context: Context) -> None:
    field = typed("text", "Link", kind="lines", limit=3 * limits.LINK_CHARACTERS)
    note = "A fight, a player's card or a set of house rules. Nothing of yours is replaced."
    context.dialog = {
        "id": "paste_link",
        "title": "Paste link",
        "blocks": [fields_block([field]), text(note, "note")],
        "footer": [submit("Open", "open_link")],
    }


def open_link(context: Context, text: str = "", values: Values | None = None) -> None:
    try:
        kind, value = fragments.unpack(values.get("text") if values else text)
        if kind == fragments.CARD:
            from clinch.app.dialogs.card import linked_card  # rarely needed

            context.dialog = linked_card(value)
            return
        if kind == fragments.HOUSE_RULES:
            from clinch.app.dialogs.adopting import offer  # rarely needed

            offer(context, read_linked_set(value))
            return
        timeline, notices, details = links.read_linked_fight(value)
    except ClinchError as refusal:
        raise FieldError(str(refusal), "text") if values else refusal from None
    origin = f"{zlib.crc32(documents.compact(value).encode()):08x}"
    for fight_id, head in context.library.heads().items():
        if head and head.origin == origin and not head.revision and not head.deleted:
            context.show(context.library.fight(fight_id))  # the same link, opened twice
            context.fight.remember(actor="", target="", options={})
            return
    automatic = context.library.settings.roll_for_game_master
    names = (fighter.name for fighter in timeline.state.fighters)
    parts = arrivals.head_parts(details, names, automatic=automatic)
    context.show(context.library.create(timeline, origin=origin, **parts))
    news = " ".join(("Opened from a link, as a fight of its own.", *notices))
    if arrivals.nobody_to_roll_for(details, automatic=automatic):
        unsaid = "The link does not say who the players are, so Clinch rolls for nobody yet."
        context.tell(f"{news} {unsaid}", button("Who rolls", "edit_settings"))
    else:
        context.tell(news)
