"""A position, its moves and its open prompt, as a terminal shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from clinch.analysis.odds import Odds
from clinch.analysis.target_number import needed, what_follows
from clinch.api import Encounter, MoveOffer
from clinch.cli.files import referee_of
from clinch.cli.terminal import say, say_table
from clinch.engine import registry
from clinch.engine.model.state import ACTED, PARTY
from clinch.engine.play.prompts import Rolling
from clinch.errors import ClinchError, listed
from clinch.text.numbers import percent, signed
from clinch.wording import log, status


class MoveChance(NamedTuple):
    actor: str
    offer: MoveOffer
    odds: Odds | None
    """None if they depend on an option that has no default."""


def rule_set_ids() -> str:
    return listed(game.id for game in registry.games())


def legal_moves(fight: Encounter, actors: Sequence[str]) -> list[MoveChance]:
    return [
        MoveChance(actor, offer, _odds(fight, actor, offer))
        for actor in actors
        for offer in fight.moves(actor)
        if offer.legal
    ]


def _odds(fight: Encounter, actor: str, offer: MoveOffer) -> Odds | None:
    try:
        return fight.odds(actor, offer.move, offer.target)
    except ClinchError:
        return None


def show_position(fight: Encounter) -> None:
    rules, state = referee_of(fight).rules, referee_of(fight).state
    say(f"{rules.game.title}, round {fight.round}")
    say_table([(name, _fighter_words(fight, name)) for name in fight.names])
    for hold in state.holds:
        words = " ".join(log.hold_words(rules, hold.holder, hold.held, hold.level))
        detail = rules.hold_detail(state, hold)
        say(f"  {words} ({detail})." if detail else f"  {words}.")
    for clock in rules.clocks(state):
        say(f"  {clock.title}: {clock.detail}")
    party = [fighter.name for fighter in state.fighters if fighter.side == PARTY]
    if state.order or party != fight.names[:1]:
        say(f"  The party: {', '.join(party)}." if party else "  Nobody is in the party.")
    if state.order:
        say(f"  Turn order: {log.order_words(state, state.order)}.")
        say(f"  It is {state.turn}'s turn." if state.turn else "  It is nobody's turn.")


def _fighter_words(fight: Encounter, name: str) -> str:
    rules, state = referee_of(fight).rules, referee_of(fight).state
    fighter = state.fighter(name)
    words = [rules.summary(state, name), status.health(rules, fighter)]
    words += [*status.tags(rules, state, fighter), status.effect_list(rules, fighter)]
    words += ["has acted" if fighter.mark(ACTED) else ""]
    return " · ".join(filter(None, words))


def show_moves(chances: Sequence[MoveChance], *, numbered: bool) -> None:
    say("Moves" if chances else "There is no legal move.")
    rows = []
    for number, (actor, offer, odds) in enumerate(chances, 1):
        chance = f"{percent(odds.success)}%" if odds else "?"
        options = f"options: {', '.join(offer.options)}" if offer.options else ""
        row = (actor, offer.move, offer.target or "", chance, _split(odds) or options)
        if numbered:
            row = (*row[:4], "; ".join(filter(None, (_split(odds), options))))
        rows.append((str(number), *row) if numbered else row)
    say_table(rows, right=(0, 4) if numbered else (3,))


def _split(odds: Odds | None) -> str:
    """The kinds of success, where there are several."""
    kinds = {id_: share for id_, share in odds.outcomes.items() if id_ != "failure"} if odds else {}
    shares = [f"{outcome} {percent(share)}%" for outcome, share in kinds.items() if share]
    return ", ".join(shares) if len(kinds) > 1 else ""


def show_prompt(fight: Encounter) -> None:
    pending, prompt = referee_of(fight).pending, fight.prompt
    if not pending or not prompt:
        return
    say(f"{prompt.text} [{prompt.clause}]")
    if pending.rolling:
        _show_roll(pending.rolling)
    elif pending.choice:
        say_table(
            [
                (str(number), option.id, option.label, option.detail, "(Enter)" * default)
                for number, option in enumerate(pending.choice.options, 1)
                for default in [option.id == prompt.default]
            ]
        )
    elif pending.number and (pending.number.once or pending.number.skip):
        say(f"  A number from {prompt.low} to {prompt.high}.")
        ways = (("once N", pending.number.once), ("skip", pending.number.skip))
        say_table([way for way in ways if way[1]])
    elif prompt.default is None:
        say(f"  A number from {prompt.low} to {prompt.high}.")
    else:
        say(f"  A number from {prompt.low} to {prompt.high}; Enter for {prompt.default}.")


def _show_roll(rolling: Rolling) -> None:
    roll, faces, need = rolling.roll, rolling.ask.faces, needed(rolling)
    parts = [
        f"{signed(term.value)} {term.label}{log.source_mark(term.source)}"
        for term in roll.modifiers
    ]
    if rolling.faces and not rolling.pair:
        parts.insert(0, f"{signed(roll.dice.value(rolling.faces))} rolled so far")
    terms = ", ".join(parts)
    wants = "cannot win" if need.kind == "hopeless" else str(need)
    if rolling.pair and not rolling.faces and need.kind == "target":
        wants += " on either die" if rolling.pair.highest else " on both dice"
    say(f"  {roll.who} {wants} (counting {terms})." if terms else f"  {roll.who} {wants}.")
    for advice in filter(None, (what_follows(rolling), rolling.ask.stand_in)):
        say(f"  {advice}")
    if verdict := rolling.foregone:
        say(f"  No roll can change the result. To go on without one, type {verdict.id}.")
    if roll.reserve and rolling.spendable:
        point, left = roll.reserve.point, roll.reserve.held - roll.reserve.spent
        say(f"  {point.short}: {left} left. Type spend for {signed(point.value)} a point.")
    ways = [f"the dice ({faces[0]}–{faces[-1]})", "roll"]
    ways += [] if roll.under else ["total N"]
    ways += [verdict.id for verdict in rolling.verdicts]
    ways += ["skip"] if rolling.skip else []
    say(f"  Type {listed(ways)}.")
