"""Setting up Anima positions, and reading what the table would be shown."""

import pytest

from clinch import ClinchError, Encounter
from clinch.analysis.target_number import stakes
from clinch.engine.play.prompting import sums_of
from clinch.engine.registry import rule_set
from clinch.wording import log

RULES = rule_set("anima")
SWORD = {"weapon": "medium"}


def scene(*holds, **given):
    """Holds read "A mostly B". Capitals are fighters' fields, and other keywords are switches.

    A and B are always there. Unless told, abilities are 0, characteristics 5 and base damage 10.
    """
    fight = Encounter.new("anima", **{key: value for key, value in given.items() if key.islower()})
    parts = [hold.split() for hold in holds]
    named = {"A", "B", *filter(str.isupper, given), *(p[i] for p in parts for i in (0, 2))}
    for name in sorted(named):
        fight.add(name, **given.get(name, {}))
    for holder, level, held in parts:
        fight.set_hold(holder, held, level)
    return fight


class Total(int):
    """An answer that is a finished total."""


class Called(str):
    """An answer that is a verdict."""


def lead(points, defence="dodge"):
    """The answers for an attack that leads by this much, whatever the modifiers."""
    return Total(1000 + points), defence, Total(1000)


def margin(points):
    """The d10s for a test that the first side's die wins by this much, from −9 to 9."""
    return (1 + points, 1) if points >= 0 else (1, 1 - points)


def give(fight, *answers):
    for answer in answers:
        if isinstance(answer, Total):
            fight.answer_total(int(answer))
        elif isinstance(answer, Called):
            fight.answer_verdict(str(answer))
        else:
            fight.answer(answer)
    return fight


def start(fight, move, *answers, **options):
    """Begin a move such as "A trap B", and leave a prompt open."""
    fight.play(*move.split(), **options)
    assert give(fight, *answers).prompt
    return fight


def play(fight, move, *answers, **options):
    """Make a move. The answers must be exactly those that it asks for."""
    fight.play(*move.split(), **options)
    assert give(fight, *answers).prompt is None, fight.prompt
    return fight


def rounds(fight, count, *answers):
    """End some rounds. Only the last may prompt, and must take exactly these answers."""
    for _ in range(count):
        fight.next_round()
    assert give(fight, *answers).prompt is None, fight.prompt
    return fight


def holds(fight):
    return [f"{holder} {level} {held}" for holder, held, level in fight.holds]


def damage(fight, names="B"):
    taken = tuple(fight.fighter(name).damage for name in names)
    return taken if len(taken) > 1 else taken[0]


def conditions(fight, name="B"):
    return set(fight.fighter(name).conditions)


def offered(fight, move):
    actor, move_id, target = [*move.split(), None][:3]
    return next(o for o in fight.moves(actor) if (o.move, o.target) == (move_id, target))


def refusal(fight, move, **options):
    """The message, its clause, and whether the game master may allow it. Nothing may change."""
    before = fight.to_json()
    with pytest.raises(ClinchError) as refused:
        fight.play(*move.split(), **options)
    assert fight.to_json() == before
    ruled = legality(fight, move, **options)
    return str(refused.value), ruled.refusal.clause, ruled.waivable


# The app shows more than the public API does. These read it from the engine.


def state(fight):
    return fight._referee.state


def legality(fight, move, **options):
    return fight._referee.legality_of(*[*move.split(), None][:3], options)


def hint(fight, move):
    ruled = legality(fight, move).enforce()
    return ruled.move.hint(state(fight), ruled.attempt)


def told(fight):
    """The last step's lines, each with its clause."""
    *_, last = log.entries(fight._referee.timeline)
    return [(line.text, line.clause) for line in last.lines]


def rolling(fight):
    return fight._referee.pending.rolling


def bonus(fight):
    return rolling(fight).roll.bonus


def figures(fight):
    """The target and then the modifiers of the open roll: value, words, clause, short words."""
    return [term[:4] for each in sums_of(rolling(fight).roll) for term in each.terms]


def shown(fight):
    """The open roll's title, question, clause and stakes."""
    open_roll = rolling(fight)
    return open_roll.title, fight.prompt.text, fight.prompt.clause, stakes(open_roll)


def verdicts(fight):
    return [tuple(verdict) for verdict in rolling(fight).verdicts]


def choice(fight):
    prompt, options = fight.prompt, fight._referee.pending.choice.options
    return prompt.who, prompt.text, [tuple(o) for o in options], prompt.default, prompt.clause


def figure_asked(fight):
    """Question, label, lowest, highest, clause and default."""
    return tuple(fight._referee.pending.number)[:6]


def tags(fight, name):
    return list(RULES.restrictions(state(fight), name))
