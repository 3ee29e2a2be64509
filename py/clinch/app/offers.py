"""The moves on offer to the fighter in focus, in their order and with the options that are on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple

from clinch.errors import ClinchError

if TYPE_CHECKING:
    from collections.abc import Iterator, Mapping, Sequence

    from clinch.app.library import SavedFight
    from clinch.engine.authoring.moves import AnyMove
    from clinch.engine.authoring.ruleset import Opening
    from clinch.engine.model.state import AnyState
    from clinch.engine.play.legality import Legality


class Offer(NamedTuple):
    legality: Legality
    label: str
    own_options: tuple[str, ...] = ()
    """The options for which each choice is an offer of its own."""


def offers(fight: SavedFight, actor: str, target: str, *, listed: bool = True) -> list[Offer]:
    """Legal or not."""
    rules, state = fight.referee.rules, fight.referee.state
    if not actor:
        return []
    usual = list(rules.usual_moves(state, actor, target))
    taken = [each.option for each in rules.openings(state) if is_taken(fight, each, actor, target)]

    def place(move: AnyMove) -> tuple[bool, bool, int]:
        passes_up = not any(option in move.options.specs() for option in taken)
        rank = usual.index(move.id) if move.id in usual else len(usual)
        return helps_foe(state, move, actor, target), passes_up, rank

    return [
        offer
        for move in sorted(rules.moves, key=place)
        if _has_tile(move) == listed and not move.outside and (target or not move.targeted)
        if move.belongs_to(state, actor)
        for offer in _by_choice(fight, actor, move, target)
    ]


def helps_foe(state: AnyState, move: AnyMove, actor: str, target: str) -> bool:
    return (
        bool(move.friendly and target) and state.fighter(actor).side != state.fighter(target).side
    )


def with_tiles(state: AnyState, legal: Sequence[Offer], actor: str, target: str) -> list[Offer]:
    """Help for a foe is left to More."""
    return [each for each in legal if not helps_foe(state, each.legality.move, actor, target)]


def _has_tile(move: AnyMove) -> bool:
    """An unlisted move on the target, such as tying up, takes a tile when it is legal."""
    return move.listed or move.targeted


def _by_choice(fight: SavedFight, actor: str, move: AnyMove, target: str) -> Iterator[Offer]:
    """The move itself, or one offer for each of its choices, such as a creature's attacks."""
    referee, aimed = fight.referee, target if move.targeted else None
    plain = referee.legality_of(actor, move.id, aimed, {})
    choices = move.choices(referee.state, plain.attempt) if move.choices else {}
    chosen = {k: v for k, v in fight.head.options.get(move.id, {}).items() if k not in choices}
    each_choice = [
        referee.legality_of(actor, move.id, aimed, {key: value})
        for key, values in choices.items()
        for value in values
    ]
    for bare in (*each_choice, plain) if plain.refusal or not each_choice else each_choice:
        suggested = move.suggests(referee.state, bare.attempt) if move.suggests else {}
        legality = _with_chosen(fight, bare, {**suggested, **chosen})
        if suggested and legality is bare:
            legality = _with_chosen(fight, bare, chosen)
        label = move.label_here(referee.state, legality.attempt) if move.label_here else ""
        named = " ".join(map(str, bare.attempt.options.given().values())).capitalize()
        yield Offer(legality, label or named or move.label, tuple(choices))


def _with_chosen(fight: SavedFight, bare: Legality, chosen: Mapping[str, Any]) -> Legality:
    """With the options that were switched on earlier, less any that no longer apply."""
    actor, target, options = bare.attempt
    if still := {key: value for key, value in chosen.items() if key in bare.options}:
        try:
            given = {**still, **options.given()}
            legality = fight.referee.legality_of(actor, bare.move.id, target, given)
        except ClinchError:
            return bare
        if legality.refusals == bare.refusals:
            return legality
    return bare


def is_taken(fight: SavedFight, opening: Opening, actor: str, target: str) -> bool:
    """Whether the moves on screen have this opening's option on."""
    chosen = fight.head.options.values()
    return opening[:2] == (actor, target) and any(each.get(opening.option) for each in chosen)


def play_arguments(legality: Legality) -> dict[str, Any]:
    actor, target, options = legality.attempt
    return {"actor": actor, "move": legality.move.id, "target": target, "options": options.given()}
