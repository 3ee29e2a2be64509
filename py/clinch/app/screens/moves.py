"""The moves of the fighter in focus: legal ones with their odds, the rest with their reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.analysis.odds import odds_of
from clinch.analysis.target_number import first_needed
from clinch.app.assumptions import guesses_behind
from clinch.app.widgets.parts import button, cited
from clinch.engine.model.state import ACTED
from clinch.errors import ClinchError
from clinch.text.numbers import percent
from clinch.wording import log

if TYPE_CHECKING:
    from clinch.app.library import SavedFight
    from clinch.app.views.fight import Blocked, MoveView
    from clinch.app.views.parts import Button
    from clinch.dice.checks import Check
    from clinch.engine.authoring.moves import AnyMove, Refusal
    from clinch.engine.play.legality import Legality
    from clinch.engine.play.referee import Referee


def moves_view(
    fight: SavedFight, actor: str, target: str
) -> tuple[list[MoveView], list[Blocked], str]:
    referee = fight.referee
    moves: list[MoveView] = []
    blocked: list[Blocked] = []
    for move in referee.rules.moves:
        if actor and not move.outside and (target or not move.targeted):
            legality = with_chosen_options(fight, actor, move, target)
            if legality.refusal:
                blocked.append(_blocked(referee, legality, legality.refusal))
            else:
                moves.append(_move(referee, legality, first=not moves))
    if not target:
        return moves, blocked, "A grapple takes two. Add a fighter."
    notice = "" if moves or not blocked else blocked[0]["reason"]
    # Moves that the game master may allow come first: the table is likeliest to ask about them.
    return moves, sorted(blocked, key=lambda each: "allow" not in each), notice


def with_chosen_options(fight: SavedFight, actor: str, move: AnyMove, target: str) -> Legality:
    """With the options that were switched on earlier, unless they would now be refused."""
    aimed = target if move.targeted else None
    if chosen := fight.head.options.get(move.id):
        try:
            return fight.referee.legality_of(actor, move.id, aimed, chosen).enforce()
        except ClinchError:
            pass
    return fight.referee.legality_of(actor, move.id, aimed, {})


def play_arguments(legality: Legality) -> dict[str, Any]:
    actor, target, options = legality.attempt
    return {"actor": actor, "move": legality.move.id, "target": target, "options": options.given()}


def _move(referee: Referee, legality: Legality, *, first: bool) -> MoveView:
    move, state = legality.move, referee.state
    chance, needs, split, is_percent = "Varies", "", "", False
    try:
        odds, checks = odds_of(referee.rules, state, legality)
    except ClinchError:
        needs = "asks first"
    else:
        chance = percent(odds.success) if checks else "Always" if odds.success else "Never"
        needs, tighter = _needs(legality.attempt.actor, checks), _tighter_levels(referee, legality)
        is_percent = bool(checks or tighter)
        if tighter:
            chance, needs = percent(sum(odds.outcomes[level] for level in tighter)), "to tighten"
        if len(move.successes) > 1:
            levels = move.successes.items()
            split = " · ".join(f"{label} {percent(odds.outcomes[key])}%" for key, label in levels)
    options = _options(legality)
    return {
        "key": move.id,
        "label": move.label,
        "hint": move.hint(state, legality.attempt),
        "chance": chance,
        "percent": is_percent,
        "needs": needs,
        "split": split,
        "assumed": is_percent and bool(guesses_behind(state, legality)),
        # A fighter who has acted may only be able to let go. Do not suggest that.
        "main": first and (is_percent or not state.fighter(legality.attempt.actor).mark(ACTED)),
        "request": {"do": "play", **play_arguments(legality)},
        "options": options,
        "unfold": f"{move.label} options" if options else f"About {move.label}",
    }


def _tighter_levels(referee: Referee, legality: Legality) -> list[str]:
    """If merely keeping the actor's hold counts as success, the levels that would tighten it."""
    hold = referee.state.hold(legality.attempt.actor, legality.attempt.target)
    if not hold or hold.level not in legality.move.successes:
        return []
    levels = list(referee.rules.levels_by_id)
    tighter = levels[levels.index(hold.level) + 1 :]
    return [level for level in tighter if level in legality.move.successes]


def _needs(actor: str, checks: tuple[Check, ...]) -> str:
    own = [first_needed(check) for check in checks if any(r.who == actor for r in check.rolls)]
    if not own:
        return "no roll"
    return "both roll" if None in own else str(own[0])


def _options(legality: Legality) -> list[Button]:
    options, arguments = legality.attempt.options, play_arguments(legality)
    specs = [options.specs()[key] for key in legality.options if key not in legality.move.requires]
    chips = []
    for spec in specs:
        if spec.kind == "toggle":
            # A toggle that another one turns on shows as on, and takes that one off with it.
            causes = [key for key, implied in legality.move.implies.items() if implied == spec.id]
            on = any(getattr(options, key) for key in (spec.id, *causes))
            changed = {key: False for key in causes if getattr(options, key)} | {spec.id: not on}
            flipped = {**arguments, "options": {**arguments["options"], **changed}}
            chips.append(button(spec.title, "set_options", flipped, on=on))
    if others := [spec for spec in specs if spec.kind != "toggle"]:
        chosen = [
            ", ".join(value) if spec.kind == "fighters" else log.value_words(spec, value)
            for spec in others
            if (value := getattr(options, spec.id)) != spec.default
        ]
        label = " · ".join(chosen) or f"{others[0].title}…"
        chips.append(button(label, "edit_options", arguments, icon="edit", on=bool(chosen) or None))
    return chips


def _blocked(referee: Referee, legality: Legality, refusal: Refusal) -> Blocked:
    shown: Blocked = {
        "label": legality.move.label,
        "reason": refusal.reason,
        "remedy": refusal.remedy,
    }
    shown.update(cited(referee.rules, referee.state.rulings, refusal.clause))
    if legality.waivable:
        arguments = {**play_arguments(legality), "allowed": True}
        shown["allow"] = button("Allow it", "play", arguments, icon="allow")
    return shown
