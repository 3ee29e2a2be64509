"""What a card shows only by the game master's choice: target numbers, odds and advice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.analysis.outlines import outline_of, steps_in
from clinch.analysis.prospects import prospect_of
from clinch.app.card.rolls import roll_words
from clinch.engine.play.legality import legality_of
from clinch.errors import ClinchError
from clinch.formats.cards import CardRoll
from clinch.text.numbers import percent

if TYPE_CHECKING:
    from collections.abc import Collection, Sequence

    from clinch.app.card.moves import Entry
    from clinch.app.library import SavedFight
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.state import AnyState
    from clinch.forecast.advice import Advice
    from clinch.formats.cards import Secret


def with_numbers(
    rules: AnyRules,
    real: AnyState,
    entry: Entry,
    opponents: Collection[str],
    shows: Collection[Secret],
) -> Entry:
    """Only figures come from the real fight. Its words could name a bystander."""
    move, (actor, target, options), words = entry.legality.move, entry.legality.attempt, entry.words
    if target not in opponents or not entry.steps:
        return entry
    legality = legality_of(rules, real, actor, move.id, target, options.given())
    if legality.refusal:
        return entry._replace(words=words._replace(chance="not allowed now"))
    try:
        prospect, outline = prospect_of(rules, real, legality), outline_of(rules, real, legality)
    except ClinchError:  # it needs a figure that only the table knows
        return entry
    if "targets" in shows:
        steps = {step.asked.title: step for step in steps_in([outline])}
        rolls = (
            roll_words(steps[title], roll.does, against=True)
            if (title := step.asked.title) in steps
            else CardRoll("No roll", roll.does, "")
            for step, roll in zip(entry.steps, words.rolls, strict=True)
        )
        words = words._replace(rolls=tuple(rolls))
    if "odds" in shows and prospect.checks:
        words = words._replace(chance=f"{percent(prospect.chance)}%")
    if prospect.strays and not {"targets", "odds"}.isdisjoint(shows):
        words = words._replace(does=f"{words.does} May hit another.".strip())
    return entry._replace(words=words)


def with_advice(
    fight: SavedFight, allowed: Sequence[Entry], name: str, target: str, *, odds: bool
) -> tuple[list[Entry], str]:
    """The moves with the best first, and the advice in a sentence."""
    from clinch.app.aims import goal_of  # rarely needed, and slow to import
    from clinch.forecast.advice import Adviser

    rules, state = fight.referee.rules, fight.referee.timeline.settled
    adviser = Adviser(rules, state, name, target, goal_of(fight, name, target)).finish()
    leaders, ranked = adviser.leaders, adviser.ranking

    def place(entry: Entry) -> int:
        return next((i for i, each in enumerate(ranked) if _is(entry, each)), len(ranked))

    ordered = sorted(allowed, key=place)
    if len(leaders) == 1 and ordered and _is(ordered[0], leaders[0]):
        ordered[0] = ordered[0]._replace(words=ordered[0].words._replace(advised=True))
    if odds or not leaders:
        return ordered, adviser.takeaway
    aim = f"Aim against {target}: {adviser.aim.goal.label}."
    if len(leaders) > 1:
        return ordered, f"{aim} No move is clearly best."
    return ordered, f"{aim} Best now: {adviser.name_of(leaders[0])}."


def _is(entry: Entry, advice: Advice) -> bool:
    _, target, options = entry.legality.attempt
    same = (entry.legality.move.id, target) == (advice.move, advice.target or "")
    given = options.given()
    if (key := entry.legality.move.spelled_out) not in advice.options:
        given.pop(key, None)  # the row with the better bonus comes first
    return same and all(advice.options.get(key) == each for key, each in given.items())
