"""The dock: who acts on whom, and each legal move with its chance and what it does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.analysis.target_number import first_needed
from clinch.app.assumptions import guesses_behind
from clinch.app.focus import actor_and_target
from clinch.app.offers import Offer, is_taken, offers, play_arguments, with_tiles
from clinch.app.screens.edition import other_editions
from clinch.app.state_cache import prospect_now
from clinch.app.widgets.parts import button
from clinch.app.widgets.prospect_words import costs, results, with_gear_unnamed
from clinch.errors import listed
from clinch.text.numbers import percent
from clinch.wording import log

if TYPE_CHECKING:
    from collections.abc import Sequence

    from clinch.analysis.prospects import Prospect
    from clinch.app.library import SavedFight
    from clinch.app.views.moves import AdviceView, DockView, MoveView
    from clinch.app.views.parts import Button
    from clinch.engine.authoring.ruleset import Opening
    from clinch.engine.model.fields import Model
    from clinch.engine.play.referee import Referee

_TILE_LETTERS = 48
"""About as many as fit in a tile's two lines."""


def dock_view(fight: SavedFight, tiles: int | None = None) -> DockView:
    """`tiles` is how many moves the page has room for. Odds are the slow part of a tap."""
    referee = fight.referee
    actor, target = actor_and_target(fight)
    dock: DockView = {
        "actor": actor,
        "on": f"on {target}" if target else "",
        "openings": [],
        "moves": [],
        "notice": "",
        "more_details": [],
    }
    if referee.pending:
        return dock
    offered = offers(fight, actor, target)
    legal = [offer for offer in offered if not offer.legality.refusal]
    refusals = [refusal for offer in offered if (refusal := offer.legality.refusal)]
    shown = with_tiles(referee.state, legal, actor, target)[:tiles]
    dock["moves"] = [move_view(referee, offer) for offer in shown]
    openings = referee.rules.openings(referee.state)
    dock["openings"] = [_opening(fight, each, actor, target) for each in openings]
    dock["openings"] += other_editions(referee.timeline)
    if not target:
        dock["notice"] = "A grapple takes two. Add a fighter."
    elif refusals and not legal:
        dock["notice"] = refusals[0].reason
    if len(referee.state.fighters) > 2:
        dock["pick_target"] = {"do": "pick_target"}
    if target:
        dock["advice"] = aim_chip()
    if actor:
        dock["more"] = button("More", "more")
        unlisted = offers(fight, actor, target, listed=False)
        others = [offer.label for offer in unlisted if not offer.legality.refusal]
        dock["more_details"] = _more_details(legal, others)
    return dock


def aim_chip(label: str = "Aim") -> AdviceView:
    return {"label": label, "request": {"do": "advise"}, "working": True}


def _opening(fight: SavedFight, opening: Opening, actor: str, target: str) -> Button:
    on = is_taken(fight, opening, actor, target)
    arguments = {"actor": opening.actor, "target": opening.target}
    arguments |= {} if on else {"opening": opening.option}
    step = "now pick the move" if on else "tap, then pick the move"
    detail = " · ".join(filter(None, (f"On {opening.target}", opening.detail, step)))
    return button(f"{opening.label} by {opening.actor}", "focus", arguments, detail=detail, on=on)


def _more_details(legal: Sequence[Offer], others: Sequence[str]) -> list[str]:
    adjustable = any(set(offer.legality.options) - set(offer.own_options) for offer in legal)
    details = []
    for shown in range(len(legal) + 1):
        names = [*(offer.label for offer in legal[shown:]), *others]
        rest = "options" if adjustable else "what is not allowed"
        if len(names) < 3:
            words = listed([*names, rest], "and")
        else:
            words = f"{names[0]}, {names[1]} and {len(names) - 2} more"
        details.append(words[0].upper() + words[1:])
    return details


def move_view(referee: Referee, offer: Offer, *, roomy: bool = False) -> MoveView:
    """Unless it is `roomy`, its words are kept to what fits a tile."""
    legality, state = offer.legality, referee.state
    prospect = prospect_now(referee, legality)
    chance, rolled = "Varies", False
    if prospect:
        rolled = bool(prospect.checks) or 0 < prospect.chance < 1
        chance = percent(prospect.chance) if rolled else "Always" if prospect.chance else "Never"
    does = _does(referee, offer, prospect, brief=False)
    needs = _needs(legality.attempt.actor, prospect) if prospect else ""
    if needs and (roomy or len(does + needs) < _TILE_LETTERS - 1):
        does = f"{does}. {needs}"
    elif not roomy and len(does) > _TILE_LETTERS:
        does = _fitted(referee, offer, prospect)
    has_figures = rolled or bool(prospect and prospect.damage)
    return {
        "key": legality.move.id,
        "label": offer.label,
        "chance": chance,
        "percent": rolled,
        "does": does,
        "assumed": has_figures and bool(guesses_behind(state, legality)),
        "request": {"do": "play", **play_arguments(legality)},
    }


def _fitted(referee: Referee, offer: Offer, prospect: Prospect | None) -> str:
    """The fullest of the shorter wordings that fits a tile, or else the shortest."""
    for terse in (False, True):
        for each in (prospect, prospect and with_gear_unnamed(prospect)):
            does = _does(referee, offer, each, brief=True, terse=terse)
            if len(does) <= _TILE_LETTERS:
                return does
    return does


def _does(referee: Referee, offer: Offer, prospect: Prospect | None, **length: bool) -> str:
    """The move's own hint stands in for results that cannot be worked out."""
    legality, rules, state = offer.legality, referee.rules, referee.state
    known = prospect and prospect.complete and results(rules, state, legality, prospect, **length)
    said = known or [legality.move.hint(state, legality.attempt)]
    if prospect:
        said = [prospect.preparation, *said, *costs(rules, state, legality, prospect, **length)]
    return ". ".join(filter(None, (*_options_on(referee, offer), *said)))


def _needs(actor: str, prospect: Prospect) -> str:
    """The die that decides the move, if just one of the actor's does."""
    own = [check for check in prospect.checks if any(roll.who == actor for roll in check.rolls)]
    needed = first_needed(own[0]) if len(own) == 1 else None
    return (
        f"Needs\u00a0{needed.figure}{needed.suffix}" if needed and needed.kind == "target" else ""
    )


def _options_on(referee: Referee, offer: Offer) -> list[str]:
    """Those that nothing else on screen shows."""
    options = offer.legality.attempt.options
    shown = {*offer.own_options, *(each.option for each in referee.rules.openings(referee.state))}
    return [
        _option_on(spec.id, options)
        for spec in options.specs().values()
        if spec.id not in shown and getattr(options, spec.id) != spec.default
    ]


def _option_on(key: str, options: Model) -> str:
    spec = options.specs()[key]
    if spec.kind == "toggle":
        return spec.title
    own = spec.kind == "number" and spec.form.labels.get(getattr(options, key))
    return own or f"{spec.title}: {option_words(key, options)}"


def option_words(key: str, options: Model) -> str:
    spec, value = options.specs()[key], getattr(options, key)
    return ", ".join(value) if spec.kind == "fighters" else log.value_words(spec, value)
