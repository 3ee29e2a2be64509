"""Bringing fighters in: from the roster, the ready-made ones, a copy, or a blank sheet."""

from collections.abc import Iterable
from itertools import islice

from clinch import limits
from clinch.app import fighter_sheet
from clinch.app.assumptions import as_known
from clinch.app.desk import Desk, Values
from clinch.app.forms import blaming, fields_block, typed
from clinch.app.numbering import numbered, unnumbered
from clinch.app.parts import button, buttons, text
from clinch.engine import word
from clinch.engine.commands import AnyScene
from clinch.engine.referee import Referee
from clinch.engine.text import number_between, plain
from clinch.errors import ClinchError
from clinch.formats.table import Saved


def add_sheet(desk: Desk) -> None:
    rules = desk.fight.referee.rules
    mine = [
        button(
            saved.name,
            "add_saved",
            {"saved": saved},
            submits=True,
            more=[
                button(f"Forget {saved.name}", "from_roster", {"name": saved.name}, icon="delete")
            ],
        )
        for saved in desk.library.roster
        if saved.rules == rules.game.id
    ]
    ready = [
        button(
            name,
            "add_saved",
            {"saved": Saved(rules.game.id, name, as_known(rules, fields))},
            submits=True,
        )
        for name, fields in rules.opponents.items()
    ]
    other = [
        button("New fighter", "add_new", icon="add"),
        button(
            "Paste or import", "paste", icon="paste", detail="Stat blocks, a spreadsheet, an actor"
        ),
    ]
    hint = [] if mine else [text("Tap a fighter's card to save them to your roster.", "note")]
    desk.sheet = {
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


def add_new(desk: Desk) -> None:
    referee = desk.fresh()
    with desk.by_hand("add") as scene:
        bring_in(scene, Saved(referee.rules.game.id, "Fighter", {}), 1)
    fighter_sheet.edit_fighter(desk, referee.state.fighters[-1].name)


def add_saved(desk: Desk, saved: Saved, values: Values | None = None) -> None:
    with blaming("", "count"):
        copies = number_between((values or {}).get("count") or 1, 1, limits.FIGHTERS, "How many")
    with desk.by_hand("add") as scene:
        bring_in(scene, saved, copies)


def copy_fighter(desk: Desk, name: str, values: Values) -> None:
    """Copying Goblin makes Goblin 1 and Goblin 2."""
    name = fighter_sheet.apply_form(desk, name, values, accept_guesses=False)
    with desk.by_hand("add") as scene:
        original = _as_saved(scene, name)
        if unnumbered(original.name) == original.name:
            first = next(numbered(original.name, _names(scene)))
            word.rename(scene, original.name, first)
            fighter_sheet.follow_rename(desk, original.name, first)
        copy = next(numbered(original.name, _names(scene)))
        word.add(scene, copy, original.fields, original.guessed)


def bring_in(scene: AnyScene, saved: Saved, copies: int) -> None:
    if copies == 1 and not scene.state.named_like(saved.name):
        names: Iterable[str] = [saved.name]
    else:
        start = 2 if scene.state.named_like(saved.name) else 1
        names = islice(numbered(saved.name, _names(scene), start), copies)
    for name in names:
        word.add(scene, name, saved.fields, saved.guessed)


def to_roster(desk: Desk, name: str, values: Values) -> None:
    name = fighter_sheet.apply_form(desk, name, values, accept_guesses=True)
    referee = desk.fight.referee
    keep(desk, [_as_saved(referee, name)])
    desk.tell(f"{name} is in your roster.")


def keep(desk: Desk, fighters: list[Saved]) -> None:
    """Put fighters in the roster, each in place of any namesake in that game."""
    by_name = {(each.rules, plain(each.name)): each for each in [*desk.library.roster, *fighters]}
    if len(by_name) > limits.ROSTER:
        raise ClinchError(f"The roster can hold {limits.ROSTER} fighters. Forget some first.")
    desk.library.roster = list(by_name.values())


def from_roster(desk: Desk, name: str) -> None:
    roster, key = desk.library.roster, (desk.fight.head.rules, name)
    for saved in roster:
        if (saved.rules, saved.name) == key:
            desk.library.roster = [other for other in roster if other is not saved]
            desk.tell(
                f"{name} is out of the roster.", button("Undo", "restore_saved", {"saved": saved})
            )
    add_sheet(desk)


def restore_saved(desk: Desk, saved: Saved) -> None:
    keep(desk, [saved.checked()])
    add_sheet(desk)


def _names(scene: AnyScene) -> list[str]:
    return [fighter.name for fighter in scene.state.fighters]


def _as_saved(source: AnyScene | Referee, name: str) -> Saved:
    fighter = source.state.fighter(name)
    fields = fighter.sheet.given()
    guessed = tuple(field for field in fields if field not in fighter.known)
    return Saved(source.rules.game.id, fighter.name, fields, guessed)
