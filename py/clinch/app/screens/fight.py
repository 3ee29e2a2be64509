"""The fight screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.focus import actor_and_target, usual_target
from clinch.app.screens import lineup, position, recent
from clinch.app.screens.edition import game_title
from clinch.app.screens.moves import dock_view
from clinch.app.screens.prompt import prompt_view
from clinch.app.state_cache import once_for
from clinch.app.widgets.parts import button
from clinch.engine.model.state import PARTY
from clinch.engine.play.turns import next_to_act
from clinch.wording import log

if TYPE_CHECKING:
    from clinch.app.library import SavedFight
    from clinch.app.views.fight import FightView
    from clinch.app.views.parts import Button
    from clinch.engine.play.timeline import Timeline

_NEXT_ROUND = {"how": "next_round"}
_ENDING_ROUNDS = {"next_round", "last_turn"}
_ANSWER_NOUNS = {
    "die": "roll", "skip": "roll", "total": "total", "verdict": "verdict",
    "choice": "choice", "number": "number", "once": "number", "modifier": "modifier",
    "spend": "spent point",
}  # fmt: skip

_MENU = (
    ("Add a fighter", "add_fighter", "add"),
    ("Effects", "effects", "effect"),
    ("Turn order", "turn_order", "order"),
    ("Set a hold", "edit_hold", "hold"),
    ("Player's card", "pick_card", "card"),
    ("Rulebook", "rulebook", "book"),
    ("House rules", "edit_rulings", "rulings"),
    ("Who rolls", "edit_settings", "settings"),
    ("Saved fights", "fights", "fights"),
    ("Paste link", "paste_link", "link"),
    ("Start anew with the saved party", "start_with_party", "people"),
    ("New fight", "go_home", "home"),
)


def fight_view(fight: SavedFight, tiles: int | None = None) -> FightView:
    referee = fight.referee
    rules, state, timeline = referee.rules, referee.state, referee.timeline
    actor, target = _in_play(fight)
    latest, idle = recent.entries(timeline), not referee.pending
    view: FightView = {
        "id": fight.id,
        "revision": fight.head.revision,
        "title": f"Round {state.round}",
        "subtitle": game_title(rules, state.rulings),
        "fighters": lineup.tiles(rules, state, actor, target, picking=idle),
        "holds": once_for(state, "holds", lambda: position.holds(rules, state)),
        "clocks": position.clocks(rules, state, skipping=idle),
        "result": recent.result(latest[0], timeline) if latest and idle else [],
        "recent": recent.live_log(latest),
        "dock": dock_view(fight, tiles),
        "undo": button("Undo", "undo", detail=_undone(timeline), disabled=not timeline.can_undo),
        "next": _next(timeline),
        "initiative": button("Initiative", "turn_order", icon="order"),
        "log": button("Log", "log", icon="log"),
        "share": button("Share", "share", icon="share"),
        "add": button("Add a fighter", "add_fighter", icon="add"),
        "forecast": button("Forecast", "forecast", icon="forecast"),
        "menu": [button(label, do, icon=icon) for label, do, icon in _MENU],
    }
    if timeline.can_redo:
        view["redo"] = button("Redo", "redo", icon="redo")
    if idle and next_to_act(state):
        view["menu"].insert(-2, button("End the round", "pass_time", _NEXT_ROUND, icon="next"))
    if idle and any(fighter.side == PARTY for fighter in state.fighters):
        onward = button("Next fight, same party", "carry_party", {"which": fight.id}, icon="fights")
        view["menu"].insert(-2, onward)
    if not idle and (abilities := position.abilities(rules, state, (actor, target))):
        view["abilities"] = abilities
    if referee.pending:
        view["prompt"] = prompt_view(fight)
    return view


def _in_play(fight: SavedFight) -> tuple[str, str]:
    """Between moves a prompt is about the fighter whom it asks, not the one last picked."""
    referee = fight.referee
    step, pending = referee.timeline.under_way, referee.pending
    if not step or not pending or step.command.verb == "move":
        return actor_and_target(fight)
    asked = next((f.name for f in referee.state.fighters if f.name == pending.prompt.who), "")
    return asked, asked and usual_target(fight, asked)


def _next(timeline: Timeline) -> Button:
    state, step = timeline.settled, timeline.under_way
    verb, disabled = step.command.verb if step else "", step is not None
    if verb == "initiative":  # nobody knows yet who is next
        return button("Next", "pass_time", {"how": "next_turn"}, disabled=True)
    if verb not in _ENDING_ROUNDS and (name := next_to_act(state)):
        return button("Next", "pass_time", {"how": "next_turn"}, detail=name, disabled=disabled)
    coming = f"Round {timeline.state.round + 1}"
    how = {"how": "next_turn"} if state.order else _NEXT_ROUND
    return button("Next round", "pass_time", how, detail=coming, disabled=disabled)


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
    if who in {fighter.name for fighter in timeline.settled.fighters}:
        return f"{who}'s {what}"
    if step.command.verb in _ENDING_ROUNDS:
        return f"Round's last {what}"
    return f"{label}: last {what}"
