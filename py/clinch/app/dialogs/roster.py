"""Bringing fighters in: from the roster, the ready-made ones, a copy, or a blank sheet."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from clinch import limits
from clinch.app.assumptions import as_known
from clinch.app.context import Context, Values
from clinch.app.copy_names import numbered, unnumbered
from clinch.app.dialogs import fighter as fighter_dialog
from clinch.app.widgets.forms import blaming, fields_block, typed
from clinch.app.widgets.parts import button, buttons, text
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.play import overrides
from clinch.engine.play.referee import Referee
from clinch.errors import ClinchError
from clinch.formats.roster import RosterEntry
from clinch.text.parsing import number_between, plain

if TYPE_CHECKING:
    from clinch.app.views.parts import Button


def add_fighter(context: Context) -> None:
    rules = context.fight.referee.rules
    mine = [_roster_row(saved) for saved in context.library.roster if saved.rules == rules.game.id]
    opponents = (
        RosterEntry(rules.game.id, name, as_known(rules, fields))
        for name, fields in rules.opponents.items()
    )
    ready = [button(each.name, "add_saved", {"saved": each}, submits=True) for each in opponents]
    sources = "Stat blocks, a spreadsheet, an actor"
    other = [
        button("New fighter", "add_new", icon="add"),
        button("Paste or import", "paste", icon="paste", detail=sources),
    ]
    hint = [] if mine else [text("Tap a fighter's card to save them to your roster.", "note")]
    context.dialog = {
        "id": "add",
        "title": "Add a fighter",
        "blocks": [
            fields_block([typed("count", "How many", "1", "number")]),
            *buttons("list", "Your roster", mine),
            *buttons("chips", "Ready-made", ready),
            *buttons("list", "Someone else", other),
            *hint,
        ],
        "footer": [],
    }


def _roster_row(saved: RosterEntry) -> "Button":
    forget = button(f"Forget {saved.name}", "from_roster", {"name": saved.name}, icon="delete")
    return button(saved.name, "add_saved", {"saved": saved}, submits=True, more=[forget])


def add_new(context: Context) -> None:
    referee = context.referee_to_change()
    with context.by_hand("add") as scene:
        bring_in(scene, RosterEntry(referee.rules.game.id, "Fighter", {}), 1)
    fighter_dialog.edit_fighter(context, referee.state.fighters[-1].name)


def add_saved(context: Context, saved: RosterEntry, values: Values | None = None) -> None:
    with blaming("", "count"):
        copies = number_between((values or {}).get("count") or 1, 1, limits.FIGHTERS, "How many")
    with context.by_hand("add") as scene:
        bring_in(scene, saved, copies)


def copy_fighter(context: Context, name: str, values: Values) -> None:
    """Copying Goblin makes Goblin 1 and Goblin 2."""
    name = fighter_dialog.apply_form(context, name, values, accept_guesses=False)
    with context.by_hand("add") as scene:
        original = _as_saved(scene, name)
        if unnumbered(original.name) == original.name:
            first = next(numbered(original.name, _names(scene)))
            overrides.rename(scene, original.name, first)
            fighter_dialog.follow_rename(context, original.name, first)
        copy = next(numbered(original.name, _names(scene)))
        overrides.add(scene, copy, original.fields, original.guessed)


def bring_in(scene: AnyScene, saved: RosterEntry, copies: int) -> None:
    if copies == 1 and not scene.state.named_like(saved.name):
        names: Iterable[str] = [saved.name]
    else:
        start = 2 if scene.state.named_like(saved.name) else 1
        names = islice(numbered(saved.name, _names(scene), start), copies)
    for name in names:
        overrides.add(scene, name, saved.fields, saved.guessed)


def to_roster(context: Context, name: str, values: Values) -> None:
    name = fighter_dialog.apply_form(context, name, values, accept_guesses=True)
    referee = context.fight.referee
    keep(context, [_as_saved(referee, name)])
    context.tell(f"{name} is in your roster.")


def keep(context: Context, fighters: list[RosterEntry]) -> None:
    """Put fighters in the roster, each in place of any namesake in that game."""
    by_name = {
        (each.rules, plain(each.name)): each for each in [*context.library.roster, *fighters]
    }
    if len(by_name) > limits.ROSTER:
        raise ClinchError(f"The roster can hold {limits.ROSTER} fighters. Forget some first.")
    context.library.roster = list(by_name.values())


def from_roster(context: Context, name: str) -> None:
    roster, key = context.library.roster, (context.fight.head.rules, name)
    for saved in roster:
        if (saved.rules, saved.name) == key:
            context.library.roster = [other for other in roster if other is not saved]
            undo = button("Undo", "restore_saved", {"saved": saved})
            context.tell(f"{name} is out of the roster.", undo)
    add_fighter(context)


def restore_saved(context: Context, saved: RosterEntry) -> None:
    keep(context, [saved.checked()])
    add_fighter(context)


def _names(scene: AnyScene) -> list[str]:
    return [fighter.name for fighter in scene.state.fighters]


def _as_saved(source: AnyScene | Referee, name: str) -> RosterEntry:
    fighter = source.state.fighter(name)
    fields = fighter.sheet.given()
    guessed = tuple(field for field in fields if field not in fighter.known)
    return RosterEntry(source.rules.game.id, fighter.name, fields, guessed)
