"""Bringing fighters in: from the roster, the ready-made ones, a copy, or a blank sheet."""

from typing import TYPE_CHECKING

from clinch import limits
from clinch.app.assumptions import as_known, fields_in_use
from clinch.app.context import Context, Values
from clinch.app.copy_names import numbered, unnumbered
from clinch.app.dialogs import fighter as fighter_dialog
from clinch.app.sheet_form import SHEET
from clinch.app.widgets.forms import blaming, fields_block, model_blocks, typed, values_under
from clinch.app.widgets.parts import button, buttons, submit, text
from clinch.app.widgets.sides import chosen_side, side_field
from clinch.engine.authoring.scene import AnyScene
from clinch.engine.model.state import FOES, PARTY
from clinch.engine.play import overrides
from clinch.engine.play.carrying import without_passing
from clinch.engine.play.turns import set_side
from clinch.formats.roster import RosterEntry
from clinch.text.parsing import clean_name, number_between

if TYPE_CHECKING:
    from clinch.app.views.parts import Button

_NOT_ON_A_SHEET = ("wounds", "marks", "conditions")


def add_fighter(context: Context, title: str = "Add a fighter") -> None:
    rules, state = context.fight.referee.rules, context.fight.referee.state
    saved = context.library.roster_of(rules.game.id)
    absent = [each for each in saved if each.side == PARTY and not state.named_like(each.name)]
    others = sorted((e for e in saved if e not in absent), key=lambda each: each.side == PARTY)
    opponents = (
        RosterEntry(rules.game.id, name, as_known(rules, fields))
        for name, fields in rules.opponents.items()
    )
    other = [
        button("New fighter", "add_new", icon="add", submits=True),
        button("Paste or import", "paste", icon="paste", submits=True),
    ]
    keeping = [
        button("Save the party", "save_party", icon="save"),
        button("Edit the roster", "roster", {"game": rules.game.id}, icon="people"),
    ]
    side = side_field("" if absent else FOES if state.fighters else PARTY, or_usual=bool(absent))
    usual = "Usual: your party as the party, anyone else as a foe."
    context.dialog = {
        "id": "add",
        "title": title,
        "blocks": [
            fields_block([typed("count", "How many", "1", "number"), side]),
            *([text(usual, "note")] if absent else []),
            *buttons("chips", "Your party", map(_offer, absent)),
            *buttons("chips", "Your roster", map(_offer, others)),
            *buttons("chips", "Ready-made", map(_offer, opponents)),
            *buttons("chips", "Someone else", other),
            *buttons("chips", "For later fights", keeping),
        ],
        "footer": [],
    }


def _offer(saved: RosterEntry) -> "Button":
    return button(saved.name, "add_saved", {"saved": saved}, submits=True)


def how_many(values: Values | None) -> int:
    with blaming("", "count"):
        return number_between((values or {}).get("count") or 1, 1, limits.FIGHTERS, "How many")


def add_new(context: Context, values: Values | None = None) -> None:
    referee, copies = context.referee_to_change(), how_many(values)
    if copies == 1:
        add_saved(context, RosterEntry(referee.rules.game.id, "Fighter", {}), values)
        fighter_dialog.edit_fighter(context, referee.state.fighters[-1].name, new=True)
        return
    blank = referee.rules.sheet.read({})
    blocks = model_blocks(blank, SHEET, assumed=fields_in_use(referee.rules))
    blocks[0]["fields"][:0] = [
        typed("name", "Name", "Fighter", limit=limits.NAME_LENGTH),
        typed("count", "How many", str(copies), "number"),
        side_field(chosen_side(values, FOES)),
    ]
    context.dialog = {
        "id": "several",
        "title": "New fighters",
        "subtitle": "All alike, with numbered names",
        "blocks": [*blocks],
        "footer": [submit("Add to the fight", "add_several")],
    }


def save_new(context: Context, name: str, values: Values) -> None:
    """The blank fighter and the form become one step, so that the log tells of no "Fighter"."""
    referee = context.referee_to_change()
    timeline, done, blank = referee.timeline, referee.timeline.done, referee.state.fighter(name)
    before = timeline.states[max(done - 1, 0)]
    just_added = not referee.pending and referee.state.fighters[len(before.fighters) :] == (blank,)
    fighter_dialog.save_fighter(context, name, values)
    if not just_added or timeline.done != done + 1:
        return
    filled = referee.state.fighters[-1]
    if all(getattr(filled, key) == getattr(blank, key) for key in _NOT_ON_A_SHEET):
        fields = filled.sheet.given() | filled.sheet.picked(tuple(filled.known))
        timeline.go_back(done - 1)
        add_all(context, [(RosterEntry.of(referee.rules, filled, fields), 1)], None)


def add_several(context: Context, values: Values) -> None:
    rules, typed_in = context.fight.referee.rules, values_under(values, SHEET)
    with blaming("", "name"):
        name = clean_name(values.get("name", ""))
    with blaming(SHEET):
        sheet = rules.sheet.read(typed_in)
    blank = rules.sheet.read({})
    seen = [key for key in fighter_dialog.in_sight(rules) if sheet.has_use_for(key)]
    fields = {k: v for k, v in sheet.given().items() if k in seen or v != getattr(blank, k)}
    fields |= {each.field: each.value for each in sheet.implied(blank, sheet.specs())}
    add_all(context, [(RosterEntry(rules.game.id, name, fields), how_many(values))], values)


def add_saved(context: Context, saved: RosterEntry, values: Values | None = None) -> None:
    fields = without_passing(context.fight.referee.rules, saved.fields)
    add_all(context, [(saved._replace(fields=fields), how_many(values))], values)


def add_all(context: Context, wanted: list[tuple[RosterEntry, int]], values: Values | None) -> None:
    """So many copies of each."""
    add_groups(context, [[saved] * copies for saved, copies in wanted], values)


def add_groups(context: Context, groups: list[list[RosterEntry]], values: Values | None) -> None:
    """As one step, on the side that the form has chosen. Those of a group share a name."""
    before = len(context.fight.referee.state.fighters)
    with context.by_hand("add") as scene:
        for group in groups:
            _bring_in(scene, [each._replace(side=chosen_side(values, each.side)) for each in group])
    # Clinch must not roll a newcomer's dice unasked if they may be a player's.
    players = context.fight.head.players
    joined = (each.name for each in scene.state.fighters[before:] if each.side == PARTY)
    context.fight.remember(players=(*players, *(name for name in joined if name not in players)))


def copy_fighter(context: Context, name: str, values: Values) -> None:
    """Copying Goblin makes Goblin 1 and Goblin 2."""
    name = fighter_dialog.apply_form(context, name, values, accept_guesses=False)
    with context.by_hand("add") as scene:
        fighter = scene.state.fighter(name)
        original = RosterEntry.of(scene.rules, fighter, fighter.sheet.given())
        if unnumbered(original.name) == original.name:
            first = next(numbered(original.name, _names(scene)))
            overrides.rename(scene, original.name, first)
            fighter_dialog.follow_rename(context, original.name, first)
        bring_in(scene, original._replace(name=next(numbered(original.name, _names(scene)))), 1)


def bring_in(scene: AnyScene, saved: RosterEntry, copies: int) -> None:
    _bring_in(scene, [saved] * copies)


def _bring_in(scene: AnyScene, group: list[RosterEntry]) -> None:
    shared = group[0].name
    taken = scene.state.named_like(shared)
    alone = len(group) == 1 and not taken
    names = [shared] if alone else numbered(shared, _names(scene), 2 if taken else 1)
    for saved, name in zip(group, names, strict=False):
        overrides.add(scene, name, saved.fields, saved.guessed)
        set_side(scene, scene.state.fighters[-1].name, saved.side)


def _names(scene: AnyScene) -> list[str]:
    return [fighter.name for fighter in scene.state.fighters]
