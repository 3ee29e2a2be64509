"""Named sets of house rules: listing, saving, renaming, forgetting and sharing them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from clinch import limits
from clinch.app import house_shelf as shelf
from clinch.app.context import Context, Values
from clinch.app.dialogs.adopting import play_by, rulings_in_play
from clinch.app.dialogs.house_rules import drafted
from clinch.app.dialogs.share import share_block
from clinch.app.house_words import differences, how_different
from clinch.app.widgets.forms import blaming, fields_block, typed
from clinch.app.widgets.parts import button, buttons, submit, text
from clinch.engine.registry import games, rule_set
from clinch.errors import FieldError
from clinch.formats.house_sets import HouseSet, changes_in, write_house_link
from clinch.text.numbers import counted
from clinch.text.parsing import clean_name

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block
    from clinch.app.views.parts import Button

Then = Literal["list", "share", "nothing"]
"""What follows once a set is kept."""

_NONE_YET = "No set is saved yet. Change the house rules in a fight, then save them under a name."


def house_sets(context: Context) -> None:
    sets = shelf.playable(context.library)
    first = context.shown.head.rules if context.shown else ""
    blocks: list[Block] = []
    for game in sorted(games(), key=lambda game: game.id != first):
        rows = (_row(context, each) for each in sets if each.rules == game.id)
        blocks += buttons("list", game.title, rows)
    hint = "Tap a set to see what differs from the source, and to play by it."
    blocks.append(text(hint, "note") if sets else text(_NONE_YET))
    if unusable := len(context.library.house_sets) - len(sets):
        warning = f"This release cannot play {counted(unusable, 'set')}. An export has every set."
        blocks.append(text(warning, "warning"))
    context.dialog = {
        "id": "house_sets",
        "title": "Sets of house rules",
        "blocks": blocks,
        "footer": [],
    }


def _row(context: Context, house: HouseSet) -> Button:
    rules, which = rule_set(house.rules), {"game": house.rules, "name": house.name}
    detail = how_different(rules, house.changes)
    if changes_in(rulings_in_play(context, rules)) == house.changes:
        detail = f"In play · {detail}"
    more = [
        button(f"Share {house.name}", "share_saved_set", which, icon="share"),
        button(f"Rename {house.name}", "name_house_set", which, icon="edit"),
        button(f"Forget {house.name}", "forget_house_set", which, icon="delete"),
    ]
    return button(house.name, "show_house_set", which, detail=detail, more=more)


def save_house_set(context: Context, values: Values | None = None) -> None:
    _ask_name(context, _on_the_form(context, values or {}), "list")


def share_house_set(context: Context, values: Values | None = None) -> None:
    house = _on_the_form(context, values or {})
    saved = shelf.matching(context.library, house.rules, house.changes)
    if saved and house.changes == changes_in(context.fight.referee.state.rulings):
        _share(context, saved)
    else:
        _ask_name(context, saved or house, "share")


def _on_the_form(context: Context, values: Values) -> HouseSet:
    """The fight's house rules as the form has them, with no name yet."""
    rulings = context.fight.referee.state.rulings
    return HouseSet(context.fight.head.rules, "", changes_in(drafted(rulings, values)))


def _ask_name(context: Context, house: HouseSet, then: Then) -> None:
    rules = rule_set(house.rules)
    unsaved = house.changes != changes_in(context.fight.referee.state.rulings)
    fields = [
        typed("name", "Name for this set of house rules", house.name, limit=limits.NAME_LENGTH)
    ]
    if unsaved:
        fields.append(typed("play", "Play by it from now on", unsaved, "toggle"))
    label = "Save and share" if then == "share" else "Save"
    shown = differences(rules, house.changes, "This set")
    context.dialog = {
        "id": "save_house_set",
        "title": "Save as a set",
        "subtitle": rules.game.title,
        "blocks": [fields_block(fields), *(shown or [text("Nothing differs from the source.")])],
        "footer": [submit(label, "save_named_set", {"house": house, "then": then})],
        "draft": unsaved,
    }


def save_named_set(context: Context, house: HouseSet, then: Then, values: Values) -> None:
    house = house._replace(name=clean_name(values.get("name", "")))
    keep_house_set(context, house, then, play=values.get("play") is True)


def keep_house_set(
    context: Context,
    house: HouseSet,
    then: Then = "nothing",
    namesake: Literal["ask", "replace", "keep"] = "ask",
    play: bool = False,
) -> None:
    library, house = context.library, house.checked()
    old = shelf.namesake(library, house)
    if old and old.changes == house.changes:
        old = None
    if old and namesake == "ask":
        _ask_about_namesake(context, house, {"house": house, "then": then, "play": play})
        return
    if old and namesake == "keep":
        house, old = shelf.renumbered(house, library.house_sets), None
    # A full shelf stops nobody from playing by a set, or from passing it on.
    fits = shelf.has_room_for(library, house) or not (play or then == "share")
    played = play_by(context, house) if play else ""
    news = f"“{house.name}” is not saved: a device can keep {limits.HOUSE_SETS} sets."
    if fits:
        shelf.put(library, house)
        news = f"Saved “{house.name}” in place of the old set." if old else f"Saved “{house.name}”."
    if then == "share":
        _share(context, house)
    elif then == "list":
        house_sets(context)
    undo = {"house": old, "then": "list", "namesake": "replace"}
    label = "Restore the old set" if play else "Undo"
    context.tell(f"{news} {played}".strip(), button(label, "keep_house_set", undo) if old else None)


def _ask_about_namesake(context: Context, house: HouseSet, arguments: Values) -> None:
    other = shelf.renumbered(house, context.library.house_sets)
    context.dialog = {
        "id": "house_namesake",
        "title": "That name is taken",
        "blocks": [
            text(f"You already have a set called “{house.name}”, with other rules."),
            text(f"If you keep both, the new one is called “{other.name}”.", "note"),
        ],
        "footer": [
            button("Keep both", "keep_house_set", {**arguments, "namesake": "keep"}, tone="main"),
            button("Replace", "keep_house_set", {**arguments, "namesake": "replace"}),
        ],
        "draft": True,
    }


def name_house_set(context: Context, game: str, name: str) -> None:
    house, which = shelf.named(context.library, game, name), {"game": game, "name": name}
    field = typed("name", "Name for this set of house rules", house.name, limit=limits.NAME_LENGTH)
    context.dialog = {
        "id": "name_house_set",
        "title": "Rename this set",
        "blocks": [fields_block([field])],
        "footer": [submit("Save", "rename_house_set", which), button("Back", "house_sets")],
    }


def rename_house_set(context: Context, game: str, name: str, values: Values) -> None:
    library = context.library
    old = shelf.named(library, game, name)
    with blaming("", "name"):
        new = old._replace(name=clean_name(values.get("name", "")))
    if new.key != old.key and (taken := shelf.namesake(library, new)):
        raise FieldError(f"You already have a set called “{taken.name}”.", "name")
    library.house_sets = [new if each.key == old.key else each for each in library.house_sets]
    house_sets(context)


def forget_house_set(context: Context, game: str, name: str) -> None:
    library = context.library
    house = shelf.named(library, game, name)
    library.house_sets = [each for each in library.house_sets if each.key != house.key]
    house_sets(context)
    undo = button("Undo", "keep_house_set", {"house": house, "then": "list"})
    context.tell(f"Forgot “{house.name}”. No fight has changed.", undo)


def share_saved_set(context: Context, game: str, name: str) -> None:
    _share(context, shelf.named(context.library, game, name))


def _share(context: Context, house: HouseSet) -> None:
    rules, fragment = rule_set(house.rules), write_house_link(house)
    note = "The link holds these house rules, and no fight. Whoever opens it sees them first."
    blocks: list[Block] = [share_block(house.name, fragment, fragment), text(note, "note")]
    in_play = rulings_in_play(context, rules)
    if any(spec.form.copied and getattr(in_play, key) for key, spec in in_play.specs().items()):
        blocks.append(text("It leaves out the figures that you entered from the books.", "note"))
    context.dialog = {
        "id": "share_house_set",
        "title": house.name,
        "subtitle": f"House rules for {rules.game.title}",
        "blocks": [*blocks, *differences(rules, house.changes, "This set")],
        "footer": [],
    }
