"""The fight screen."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.focus import actor_and_target
from clinch.app.screens import position
from clinch.app.screens.moves import moves_view
from clinch.app.screens.prompt import prompt_view
from clinch.app.widgets.parts import button
from clinch.engine.model.state import ACTED
from clinch.text.numbers import counted
from clinch.wording import log

if TYPE_CHECKING:
    from clinch.app.library import SavedFight
    from clinch.app.views.fight import FightView
    from clinch.app.views.parts import Button
    from clinch.engine.model.state import Fighter
    from clinch.engine.play.referee import Referee
    from clinch.engine.play.timeline import Timeline

_RESULT_LINES = 3
_ANSWER_NOUNS = {
    "die": "roll", "skip": "roll", "total": "total", "verdict": "verdict",
    "choice": "choice", "number": "number", "modifier": "modifier",
}  # fmt: skip

_MENU = (
    ("Add a fighter", "add_fighter", "add"),
    ("Set a hold", "edit_hold", "hold"),
    ("Player's card", "pick_card", "card"),
    ("Rulebook", "rulebook", "book"),
    ("Rulings", "edit_rulings", "rulings"),
    ("Who rolls", "edit_settings", "settings"),
    ("Saved fights", "fights", "fights"),
    ("Paste link", "paste_link", "link"),
    ("New fight", "go_home", "home"),
)


def fight_view(fight: SavedFight) -> FightView:
    referee = fight.referee
    rules, state, timeline = referee.rules, referee.state, referee.timeline
    actor, target = actor_and_target(fight)
    moves, blocked, notice = ([], [], "") if referee.pending else moves_view(fight, actor, target)
    others = [fighter.name for fighter in state.fighters if fighter.name != actor]
    view: FightView = {
        "id": fight.id,
        "revision": fight.head.revision,
        "title": f"Round {state.round}",
        "subtitle": rules.game.title,
        "fighters": [position.card(rules, state, each, actor) for each in state.fighters],
        "holds": [position.hold(rules, state, each) for each in state.holds],
        "clocks": position.clocks(rules, state),
        "result": _result(timeline),
        "actors": [_actor_button(each, actor) for each in state.fighters],
        "targets": [
            button(name, "focus", {"actor": actor, "target": name}, on=name == target)
            for name in (others if len(others) > 1 else ())
        ],
        "moves": moves,
        "blocked": blocked,
        "blocked_title": f"{counted(len(blocked), 'move')} not allowed",
        "notice": notice,
        "extras": [] if referee.pending else _extras(referee),
        "undo": button("Undo", "undo", detail=_undone(timeline), disabled=not timeline.can_undo),
        "next_round": button(
            "Next round", "pass_time", {"how": "next_round"}, disabled=bool(referee.pending)
        ),
        "log": button("Log", "log", icon="log"),
        "share": button("Share", "share", icon="share"),
        "add": button("Add a fighter", "add_fighter", icon="add"),
        "forecast": button("Forecast", "forecast", icon="forecast"),
        "menu": [button(label, do, icon=icon) for label, do, icon in _MENU],
    }
    if timeline.can_redo:
        view["redo"] = button("Redo", "redo", icon="redo")
    if diagram := position.diagram(rules, state, timeline.under_way):
        view["diagram"] = diagram
    if abilities := position.abilities(rules, state):
        view["abilities"] = abilities
    if referee.pending:
        view["prompt"] = prompt_view(fight)
    return view


def _actor_button(fighter: Fighter[Any], actor: str) -> Button:
    name, detail = fighter.name, "has acted" if fighter.mark(ACTED) else ""
    return button(name, "focus", {"actor": name}, on=name == actor, detail=detail)


def _result(timeline: Timeline) -> list[str]:
    if timeline.progress or not timeline.done:
        return []
    last = timeline.done - 1
    entry = log.entry(timeline.rules, timeline.states[last], timeline.steps[last])
    # When a move has too many lines, its effects are kept before its rolls.
    ranked = sorted(enumerate(entry.lines), key=lambda each: each[1].effect)
    return [line.text for _, line in sorted(ranked[-_RESULT_LINES:])]


def _extras(referee: Referee) -> list[Button]:
    rules, state, extras = referee.rules, referee.state, []
    if rules.clocks(state):
        extras.append(button("Skip to the next check", "pass_time", {"how": "skip"}, icon="clock"))
    if not state.holds and rules.recovering(state):
        extras.append(button("Rest", "pass_time", {"how": "rest"}, icon="rest"))
    if not state.holds and len(state.fighters) > 1:
        extras.append(button("Set a hold", "edit_hold", icon="hold"))
    if state.fighters and any(move.outside for move in rules.moves):
        extras.append(button("Hit from outside", "outside", icon="hit"))
    return extras


def _undone(timeline: Timeline) -> str:
    """What one tap of Undo takes back."""
    if not timeline.can_undo:
        return "Nothing yet"
    step = timeline.under_way or timeline.steps[timeline.done - 1]
    tapped = [i for i, answer in enumerate(step.answers) if not answer.automatic]
    label = log.move_label(timeline.rules, step.command)
    if not tapped:
        return f"{step.command.actor}'s {label.lower()}" if step.command.verb == "move" else label
    what = _ANSWER_NOUNS[step.answers[tapped[-1]].kind]
    who = timeline.progress.asked[tapped[-1]].prompt.who if timeline.progress else ""
    return f"{who}'s {what}" if who else f"{label}: last {what}"
