"""The moves of the fighter in focus: legal ones with their odds, the rest with their reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.assumptions import guesses_behind
from clinch.app.parts import button, cited
from clinch.engine import story
from clinch.engine.needed import first_needed
from clinch.engine.odds import odds_of
from clinch.engine.state import ACTED
from clinch.engine.text import percent
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.app.library import Fight
    from clinch.app.views.fight import Blocked, MoveView
    from clinch.app.views.parts import Button
    from clinch.dice.checks import Check
    from clinch.engine.legality import AnyMove, Ruling
    from clinch.engine.moves import Refusal
    from clinch.engine.referee import Referee


def moves_view(fight: Fight, actor: str, target: str) -> tuple[list[MoveView], list[Blocked], str]:
    referee = fight.referee
    moves: list[MoveView] = []
    blocked: list[Blocked] = []
    for move in referee.rules.moves:
        if actor and not move.outside and (target or not move.targeted):
            ruling = with_chosen_options(fight, actor, move, target)
            if ruling.refusal:
                blocked.append(_blocked(referee, ruling, ruling.refusal))
            else:
                moves.append(_move(referee, ruling, first=not moves))
    if not target:
        return moves, blocked, "A grapple takes two. Add a fighter."
    notice = "" if moves or not blocked else blocked[0]["reason"]
    # Those that only just fail are the ones that the table is asking about.
    return moves, sorted(blocked, key=lambda each: "allow" not in each), notice


def with_chosen_options(fight: Fight, actor: str, move: AnyMove, target: str) -> Ruling:
    """Options that were switched on earlier are let go if they no longer fit."""
    aimed = target if move.targeted else None
    if chosen := fight.head.options.get(move.id):
        try:
            return fight.referee.rule_on(actor, move.id, aimed, chosen).enforce()
        except ClinchError:
            pass
    return fight.referee.rule_on(actor, move.id, aimed, {})


def play_arguments(ruling: Ruling) -> dict[str, Any]:
    actor, target, options = ruling.attempt
    return {"actor": actor, "move": ruling.move.id, "target": target, "options": options.given()}


def _move(referee: Referee, ruling: Ruling, *, first: bool) -> MoveView:
    move, state = ruling.move, referee.state
    chance, needs, split = "Varies", "", ""
    try:
        odds, checks = odds_of(referee.rules, state, ruling)
    except ClinchError:
        needs = "asks first"
    else:
        chance = percent(odds.success) if checks else "Always" if odds.success else "Never"
        needs = _needs(ruling.attempt.actor, checks)
        if tighter := _tighter_levels(referee, ruling):
            chance, needs = percent(sum(odds.outcomes[level] for level in tighter)), "to tighten"
        if len(move.successes) > 1:
            levels = move.successes.items()
            split = " · ".join(f"{label} {percent(odds.outcomes[key])}%" for key, label in levels)
    is_percent = not chance.isalpha()
    return {
        "label": move.label,
        "hint": move.hint(state, ruling.attempt),
        "chance": chance,
        "percent": is_percent,
        "needs": needs,
        "split": split,
        "assumed": is_percent and bool(guesses_behind(state, ruling)),
        # Whoever has just acted may be left with only letting go, which is no suggestion.
        "main": first and (is_percent or not state.fighter(ruling.attempt.actor).mark(ACTED)),
        "request": {"do": "play", **play_arguments(ruling)},
        "options": _options(ruling),
    }


def _tighter_levels(referee: Referee, ruling: Ruling) -> list[str]:
    """Where a move succeeds by keeping a hold that the actor has, the news is in bettering it."""
    hold = referee.state.hold(ruling.attempt.actor, ruling.attempt.target)
    if not hold or hold.level not in ruling.move.successes:
        return []
    levels = list(referee.rules.levels_by_id)
    return [
        each for each in levels[levels.index(hold.level) + 1 :] if each in ruling.move.successes
    ]


def _needs(actor: str, checks: tuple[Check, ...]) -> str:
    own = [first_needed(check) for check in checks if any(r.who == actor for r in check.rolls)]
    if not own:
        return "no roll"
    return "both roll" if None in own else str(own[0])


def _options(ruling: Ruling) -> list[Button]:
    options, arguments = ruling.attempt.options, play_arguments(ruling)
    specs = [options.specs()[key] for key in ruling.options if key not in ruling.move.requires]
    chips = []
    for spec in specs:
        if spec.kind == "toggle":
            on = getattr(options, spec.id)
            flipped = {**arguments, "options": {**arguments["options"], spec.id: not on}}
            chips.append(button(spec.title, "set_options", flipped, on=on))
    if others := [spec for spec in specs if spec.kind != "toggle"]:
        chosen = [
            ", ".join(value) if spec.kind == "fighters" else story.value_words(spec, value)
            for spec in others
            if (value := getattr(options, spec.id)) != spec.default
        ]
        label = " · ".join(chosen) or f"{others[0].title}…"
        chips.append(button(label, "edit_options", arguments, icon="edit", on=bool(chosen) or None))
    return chips


def _blocked(referee: Referee, ruling: Ruling, refusal: Refusal) -> Blocked:
    shown: Blocked = {
        "label": ruling.move.label,
        "reason": refusal.reason,
        "remedy": refusal.remedy,
    }
    shown.update(cited(referee.rules, refusal.clause))
    if ruling.waivable:
        arguments = {**play_arguments(ruling), "allowed": True}
        shown["allow"] = button("Allow it", "play", arguments, icon="allow")
    return shown
