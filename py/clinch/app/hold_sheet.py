"""Setting a hold by hand, which is also how a fight starts in the middle of one."""

from clinch.app.desk import Desk, Values
from clinch.app.focus import actor_and_target
from clinch.app.forms import choices, fields_block, typed
from clinch.app.parts import button, buttons, glyph
from clinch.engine import word
from clinch.errors import ClinchError


def edit_hold(desk: Desk, holder: str = "", held: str = "", level: str = "") -> None:
    rules, state = desk.fight.referee.rules, desk.fight.referee.state
    if len(state.fighters) < 2:
        raise ClinchError("A hold takes two fighters. Add another first.")
    if not holder:
        holder, held = actor_and_target(desk.fight)
    present = state.hold_between(holder, held)
    if present:
        holder, held = present.holder, present.held
    names = choices({fighter.name: fighter.name for fighter in state.fighters})
    rounds = present.rounds if present and level in {"", present.level} else 0
    fields = [
        typed("holder", "Who holds", holder, "select", choices=names),
        typed("held", "Who is held", held, "select", choices=names),
        typed("rounds", "Rounds it has lasted", str(rounds), "number"),
    ]
    stressed = level or (present.level if present else "")
    levels = [
        button(
            each.label,
            "save_hold",
            {"level": each.id},
            glyph=glyph(rules, each.id),
            submits=True,
            tone="main" if each.id == stressed else None,
        )
        for each in rules.levels
    ]
    ending = button("No hold", "save_hold", {"level": None}, submits=True, glyph="none")
    desk.sheet = {
        "id": "hold",
        "title": "Set a hold",
        "subtitle": "By hand, with no roll",
        "blocks": [fields_block(fields), *buttons("chips", "Set it to", [*levels, ending])],
        "footer": [],
    }


def save_hold(desk: Desk, level: str | None, values: Values) -> None:
    holder, held = str(values.get("holder")), str(values.get("held"))
    with desk.by_hand("hold") as scene:
        word.set_hold(scene, holder, held, level, values.get("rounds") or 0)
    actor, target = (desk.fight.referee.state.fighter(name).name for name in (holder, held))
    desk.fight.remember(actor=actor, target=target, options={})
