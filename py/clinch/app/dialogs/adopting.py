"""Taking up a set of house rules: from a link, from the saved sets, or as a fight starts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app import house_shelf as shelf
from clinch.app.context import Context, Values
from clinch.app.house_words import differences, given_up, how_different
from clinch.app.new_fights import start_ready_fight
from clinch.app.widgets.parts import button, buttons, text
from clinch.engine.authoring.ruleset import AnyRules
from clinch.engine.model.fields import Model
from clinch.engine.play import overrides
from clinch.engine.registry import rule_set
from clinch.formats.house_sets import HouseSet, changes_in

if TYPE_CHECKING:
    from clinch.app.views.parts import Button


def rulings_in_play(context: Context, rules: AnyRules) -> Model:
    """Those of the open fight if it is of that game, or else those of the next one."""
    if _fighting(context, rules.game.id):
        rulings: Model = context.fight.referee.state.rulings
        return rulings
    return shelf.usual_rulings(context.library, rules)


def _fighting(context: Context, game: str) -> bool:
    return context.shown is not None and context.shown.head.rules == game


def offer(context: Context, house: HouseSet) -> None:
    """A set that came in a link. Nothing changes until the user chooses."""
    keep = {"house": house}
    footer = [
        button("Play by it", "keep_house_set", {**keep, "play": True}, tone="main"),
        button("Keep", "keep_house_set", keep),
        button("Decline", "decline_house_set"),
    ]
    _preview(context, house, footer, "It also saves the set, which is all that “Keep” does.")


def decline_house_set(context: Context) -> None:
    context.tell("Declined. Your house rules are as they were.")


def show_house_set(context: Context, game: str, name: str) -> None:
    which = {"game": game, "name": name}
    footer = [
        button("Play by it", "play_house_set", which, tone="main"),
        button("Back", "house_sets"),
    ]
    _preview(context, shelf.named(context.library, game, name), footer)


def _preview(context: Context, house: HouseSet, footer: list[Button], more: str = "") -> None:
    rules = rule_set(house.rules)
    game, warnings = rules.game.title, []
    effect = f"“Play by it” starts a new {game} fight with these house rules."
    if _fighting(context, house.rules):
        effect = "“Play by it” changes the open fight from now on, and new fights too."
    elif context.shown:
        other = context.shown.referee.rules.game.title
        warning = f"This set is for {game}, so it cannot change the open {other} fight."
        warnings = [text(warning, "warning")]
    shown = differences(rules, house.changes, "This set")
    context.dialog = {
        "id": "house_set",
        "title": house.name,
        "subtitle": f"House rules for {game}",
        "blocks": [
            *warnings,
            *(shown or [text("Nothing differs from the source.")]),
            *given_up(rules, changes_in(rulings_in_play(context, rules)), house.changes),
            text(f"{effect} {more}".strip(), "note"),
        ],
        "footer": footer,
    }


def play_house_set(context: Context, game: str, name: str) -> None:
    house = shelf.named(context.library, game, name)
    context.tell(f"You chose “{house.name}”. {play_by(context, house)}")


def play_by(context: Context, house: HouseSet) -> str:
    """In the open fight, or else in a new one. Returns what the user should know."""
    if not _fighting(context, house.rules):
        context.library.need_room_for(1)
        shelf.make_usual(context.library, house)
        start_ready_fight(context, house.rules)
        return "This new fight is played by that set."
    with context.by_hand("rulings") as scene:
        overrides.set_rulings(scene, house.over(scene.rulings))
    shelf.make_usual(context.library, house)
    upset = context.message["text"] if context.message else ""
    return f"This fight is played by that set from now on. {upset}".strip()


def settled(context: Context, game: str, changes: Values | None, request: Values) -> bool:
    """Whether a new fight's house rules are chosen. If not, asks, and `request` comes again."""
    library, rules = context.library, rule_set(game)
    if changes is not None:
        shelf.make_usual(library, HouseSet(rules.game.id, "Chosen", changes).checked())
        return True
    sets = shelf.playable(library, rules.game.id)
    if not sets:
        return True
    usual = changes_in(shelf.usual_rulings(library, rules))
    ways = [(each.name, each.changes) for each in sets[::-1]] + [("As the source has it", {})]
    if all(each != usual for _, each in ways):
        ways.append(("Your unnamed house rules", usual))
    rows = []
    for name, each in sorted(ways, key=lambda way: way[1] != usual):
        last = "Current" if each == usual else ""
        detail = " · ".join(filter(None, (last, how_different(rules, each) if each else "")))
        rows.append(button(name, request["do"], {**request, "changes": each}, detail=detail))
    context.dialog = {
        "id": "pick_house_set",
        "title": "Which house rules?",
        "subtitle": rules.game.title,
        "blocks": [*buttons("list", "", rows)],
        "footer": [],
    }
    return False
