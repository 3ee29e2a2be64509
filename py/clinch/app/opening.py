"""Getting to a fight: the last one, a new one, a saved one or a linked one."""

from __future__ import annotations

import zlib

from clinch import limits
from clinch.app.assumptions import as_known
from clinch.app.desk import Desk, Values
from clinch.app.forms import fields_block, typed
from clinch.app.parts import submit, text
from clinch.engine import word
from clinch.engine.commands import AnyScene
from clinch.engine.referee import Referee
from clinch.engine.registry import AnyRules, rule_set
from clinch.engine.scene import Scene
from clinch.engine.timeline import Timeline
from clinch.errors import ClinchError, FieldError
from clinch.formats import documents, fragments, links


def start(desk: Desk, home: bool = False) -> None:
    if desk.shown or desk.message or home:
        return
    for fight_id, head in desk.library.heads().items():
        if head and not head.deleted:
            try:
                desk.shown = desk.library.fight(fight_id)
            except ClinchError as refusal:
                desk.tell(f"The last fight could not be opened. {refusal} It is kept for export.")
            return


def refresh(desk: Desk) -> None:
    desk.stay = True


def go_home(desk: Desk) -> None:
    desk.shown = None


def new(desk: Desk, game: str, names: tuple[str, str] | None = None) -> None:
    scene = _opening_scene(desk, rule_set(game))
    ready = scene.rules.game.names
    for given, usual, fields in zip(names or ready, ready, scene.rules.starters, strict=True):
        word.add(scene, given.strip() or usual, fields, guessed=tuple(fields))
    desk.show(desk.library.create(Timeline(scene.rules, scene.state)))


def sample(desk: Desk, game: str) -> None:
    scene = _opening_scene(desk, rule_set(game))
    title, fighters, holds = scene.rules.sample
    for name, fields in fighters.items():
        word.add(scene, name, as_known(scene.rules, fields))
    for hold in holds:
        word.set_hold(scene, hold.holder, hold.held, hold.level, hold.rounds)
    desk.show(desk.library.create(Timeline(scene.rules, scene.state), name=title))


def _opening_scene(desk: Desk, rules: AnyRules) -> AnyScene:
    try:
        referee = Referee.new(rules, desk.library.settings.rulings.get(rules.game.id, {}))
    except ClinchError:
        desk.tell("The table's saved rulings could not be read, so this fight has the defaults.")
        referee = Referee.new(rules, {})
    return Scene(rules, referee.state)


def open_fight(desk: Desk, which: str) -> None:
    fight = desk.library.fight(which)
    fight.remember(deleted=False)
    desk.show(fight)


def paste_link(desk: Desk) -> None:
    field = typed("text", "Link", kind="lines", limit=3 * limits.LINK_CHARACTERS)
    desk.sheet = {
        "id": "paste_link",
        "title": "Paste link",
        "blocks": [
            fields_block([field]),
            text(
                "It opens as a fight of its own. Nothing that you have saved is replaced.", "note"
            ),
        ],
        "footer": [submit("Open", "open_link")],
    }


def open_link(desk: Desk, text: str = "", values: Values | None = None) -> None:
    try:
        kind, value = fragments.unpack(values.get("text") if values else text)
        if kind == fragments.CARD:
            from clinch.app.card_sheet import linked_card  # rarely needed

            desk.sheet = linked_card(value)
            return
        timeline, notices = links.read_linked_fight(value)
    except ClinchError as refusal:
        raise FieldError(str(refusal), "text") if values else refusal from None
    origin = f"{zlib.crc32(documents.compact(value).encode()):08x}"
    for fight_id, head in desk.library.heads().items():
        if head and head.origin == origin and not head.revision and not head.deleted:
            desk.show(desk.library.fight(fight_id))  # the same link, opened twice
            return
    desk.show(desk.library.create(timeline, origin=origin))
    desk.tell(" ".join(("Opened from a link, as a fight of its own.", *notices)))
