"""One fighter's card. Only `secrets.py` gives anyone else's numbers, and only when told to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.analysis.stand_ins import seen_by
from clinch.app.card import secrets
from clinch.app.card.moves import entries
from clinch.app.focus import actor_and_target, usual_target
from clinch.app.screens.edition import game_title
from clinch.errors import listed
from clinch.formats.cards import CardMove, PlayerCard
from clinch.text.numbers import figure, signed
from clinch.wording import status

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from clinch.app.card.moves import Entry
    from clinch.app.library import SavedFight
    from clinch.engine.authoring.ruleset import Ability, AnyRules
    from clinch.engine.model.state import AnyState, Hold
    from clinch.formats.cards import Row, Secret

_LAST: dict[object, tuple[Sequence[Entry], Sequence[Row]]] = {}


def player_card(fight: SavedFight, name: str, shows: tuple[Secret, ...] = ()) -> PlayerCard:
    rules, real = fight.referee.rules, fight.referee.timeline.settled
    name = real.fighter(name).name
    target = _target(fight, name) if shows else ""
    # Numbers are against somebody, so with no hold to name one the card names the target.
    named = bool(target) and not real.holds_with(name)
    seen = seen_by(rules, real, name, target) if named else seen_by(rules, real, name)
    state, fighter = seen[0], seen[0].fighter(name)
    allowed, forbidden = _entries(rules, seen, named=named)
    if shows:
        opponents = [target] if named else [hold.partner(name) for hold in state.holds]
        allowed = [secrets.with_numbers(rules, real, each, opponents, shows) for each in allowed]
    advice = ""
    if "advice" in shows and target:
        allowed, advice = secrets.with_advice(fight, allowed, name, target, odds="odds" in shows)
    situation = (
        "" if state.holds else f"{name} is in no hold.",
        " · ".join(filter(None, (status.health(rules, fighter), rules.summary(state, name)))),
        " · ".join(status.tags(rules, state, fighter)),
        status.effect_list(rules, fighter),
    )
    return PlayerCard(
        name,
        game_title(rules, real.rulings),
        state.round,
        tuple(filter(None, situation)),
        tuple((each.label, _ability_words(each)) for each in rules.abilities(state, name)),
        (),
        tuple(forbidden),
        tuple(_hold_words(rules, hold) for hold in state.holds),
        (*_openings(rules, real, state, allowed, shows), *(entry.words for entry in allowed)),
        shows,
        advice,
    )


def _entries(
    rules: AnyRules, seen: Sequence[AnyState], *, named: bool
) -> tuple[Sequence[Entry], Sequence[Row]]:
    """The last card's are kept, since sharing it asks for them again."""
    key = (rules, named, repr(seen[0]))
    if key not in _LAST:
        _LAST.clear()
        _LAST[key] = entries(rules, seen, stranger_is_named=named)
    return _LAST[key]


def _openings(
    rules: AnyRules,
    real: AnyState,
    seen: AnyState,
    allowed: Sequence[Entry],
    shows: tuple[Secret, ...],
) -> Iterator[CardMove]:
    """The owner's passing chances. A counterattack's bonus would give away the attack's total."""
    owner, *partners, stranger = (fighter.name for fighter in seen.fighters)
    for opening in rules.openings(real):
        whom = opening.target if opening.target in partners else stranger
        moves = (each.legality.move for each in allowed if each.legality.attempt.target == whom)
        labels = [*dict.fromkeys(m.label for m in moves if opening.option in m.options.specs())]
        if opening.actor != owner or not labels:
            continue
        label = f"{opening.label}: {whom}" if whom == opening.target else opening.label
        if "targets" in shows:
            yield CardMove(label, f"Open now ({opening.detail}), with {listed(labels)}.")
        else:
            does = f"Open now, with {listed(labels)}. The game master says what to add."
            yield CardMove(label, does)


def _target(fight: SavedFight, name: str) -> str:
    """The one picked on the fight screen, unless a hold matters more."""
    actor, target = actor_and_target(fight)
    state = fight.referee.state
    fits = not state.holds_with(name) or state.hold_between(name, target)
    return target if actor == name and fits else usual_target(fight, name)


def _hold_words(rules: AnyRules, hold: Hold) -> tuple[str, str, str]:
    pieces = rules.levels_by_id[hold.level].sentence.split("*")
    before, stressed, after = (each.format(holder=hold.holder, held=hold.held) for each in pieces)
    return before, stressed, after


def _ability_words(ability: Ability) -> str:
    value = figure(ability.value)
    if ability.source is not None:
        return f"{value} (with {signed(ability.penalty)}; source {signed(ability.source)})"
    return f"{value} (with {signed(ability.penalty)})" if ability.penalty else value
