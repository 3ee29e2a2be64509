"""Bringing fighters in: from the roster, the ready-made ones, a copy, or a blank sheet."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING, Any

from clinch import limits
from clinch.app.assumptions import as_known, fields_in_use
from clinch.app.context import Context, Values
from clinch.app.copy_names import numbered, unnumbered
from clinch.app.dialogs import fighter as fighter_dialog
from clinch.app.dialogs.namesakes import keep, save_to_roster
from clinch.app.lasting import lost_in_moves, without_passing
from clinch.app.sheet_form import SHEET
from clinch.app.widgets.forms import blaming, fields_block, model_blocks, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit, text
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model.state import Fighter
from clinch.engine.play import overrides
from clinch.formats.roster import RosterEntry
from clinch.text.parsing import clean_name, number_between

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
        button("New fighter", "add_new", icon="add", submits=True),
        button("Paste or import", "paste", icon="paste", detail=sources, submits=True),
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
    arguments = {"saved": without_passing(saved)}
    return button(saved.name, "add_saved", arguments, submits=True, more=[forget])


def how_many(values: Values | None) -> int:
    with blaming("", "count"):
        return number_between((values or {}).get("count") or 1, 1, limits.FIGHTERS, "How many")


def add_new(context: Context, values: Values | None = None) -> None:
    referee, copies = context.referee_to_change(), how_many(values)
    if copies == 1:
        with context.by_hand("add") as scene:
            bring_in(scene, RosterEntry(referee.rules.game.id, "Fighter", {}), 1)
        fighter_dialog.edit_fighter(context, referee.state.fighters[-1].name)
        return
    blank = referee.rules.sheet.read({})
    blocks = model_blocks(blank, SHEET, assumed=fields_in_use(referee.rules))
    blocks[0]["fields"][:0] = [
        typed("name", "Name", "Fighter", limit=limits.NAME_LENGTH),
        typed("count", "How many", str(copies), "number"),
    ]
    context.dialog = {
        "id": "several",
        "title": "New fighters",
        "subtitle": "All alike, with numbered names",
        "blocks": [*blocks],
        "footer": [submit("Add to the fight", "add_several")],
    }


def add_several(context: Context, values: Values) -> None:
    rules, typed_in = context.fight.referee.rules, values_under(values, SHEET)
    with blaming("", "name"):
        name = clean_name(values.get("name", ""))
    with blaming(SHEET):
        sheet = rules.sheet.read(typed_in)
    blank, seen = rules.sheet.read({}), fighter_dialog.in_sight(rules)
    fields = {k: v for k, v in sheet.given().items() if k in seen or v != getattr(blank, k)}
    fields |= {each.field: each.value for each in sheet.implied(blank, sheet.specs())}
    add_saved(context, RosterEntry(rules.game.id, name, fields), values)


def add_saved(context: Context, saved: RosterEntry, values: Values | None = None) -> None:
    copies = how_many(values)
    with context.by_hand("add") as scene:
        bring_in(scene, saved, copies)


def copy_fighter(context: Context, name: str, values: Values) -> None:
    """Copying Goblin makes Goblin 1 and Goblin 2."""
    name = fighter_dialog.apply_form(context, name, values, accept_guesses=False)
    with context.by_hand("add") as scene:
        original = _as_saved(scene.rules, scene.state.fighter(name))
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
    timeline = context.fight.referee.timeline
    saved = _as_saved(timeline.rules, timeline.settled.fighter(name))
    saved = saved._replace(fields=saved.fields | lost_in_moves(timeline, name))
    save_to_roster(context, [without_passing(saved)])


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


def _as_saved(rules: AnyRules, fighter: Fighter[Any]) -> RosterEntry:
    fields = fighter.sheet.given()
    guessed = tuple(field for field in fields if field not in fighter.known)
    return RosterEntry(rules.game.id, fighter.name, fields, guessed)
