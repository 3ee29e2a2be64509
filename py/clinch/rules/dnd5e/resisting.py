"""How a target resists a grapple, a shove or a pin: by a save in 2024, by a contest in 2014."""

from typing import Any, NamedTuple

from clinch.engine.authoring import (
    Attempt,
    Choice,
    Option,
    Resolution,
    Uses,
    added,
    choose,
    roll,
    signed,
)
from clinch.rules.d20.rolls import Terms
from clinch.rules.dnd5e import advantage, checks, sums
from clinch.rules.dnd5e.advantage import Edge, Edges, Source
from clinch.rules.dnd5e.position import HELPLESS, OUT_OF_ACTION, Position, Scene, gravest
from clinch.rules.dnd5e.sums import SAVES, SKILLS

_FAIL = Option("fail", "Do not resist", "No roll")


class Threat(NamedTuple):
    noun: str
    """Such as "grapple". It is the verb too."""
    clause: str
    effect: str
    """Completes "Failure …"."""
    over_hold: bool = True


def overcome(scene: Scene, attempt: Attempt[Edges], threat: Threat) -> Resolution[bool]:
    """Whether the mover has their way, under this table's edition."""
    way = win_contest if scene.rulings.contests else _force_save
    return way(scene, attempt, threat)


def uses(state: Position, target: str) -> Uses:
    """What `overcome` needs that no score implies. The app adds the scores behind any blanks."""
    if state.rulings.contests:
        return ((), ()) if _unopposed(state, target) else (("athletics",), tuple(SKILLS))
    return ((), () if gravest(state, target, HELPLESS) else tuple(SAVES))


def hint(state: Position, attempt: Attempt[Any]) -> str:
    mover, target, _ = attempt
    if state.rulings.contests:
        return "No roll" if _unopposed(state, target) else "A contest, with Athletics"
    if gravest(state, target, HELPLESS):
        return "No roll"
    dc = added(sums.grapple_dc(state, mover, "start.save"))
    return f"{target} makes a Strength or Dexterity save at DC\u00a0{dc}"


def fails_outright(scene: Scene, name: str) -> bool:
    if condition := gravest(scene.state, name, HELPLESS):
        scene.note(f"{name} is {condition}, and fails the save.", "state.incapacitated")
    return bool(condition)


def _force_save(scene: Scene, attempt: Attempt[Edges], threat: Threat) -> Resolution[bool]:
    mover, target, options = attempt
    if fails_outright(scene, target):
        return True
    state, edge = scene.state, options.target_edge
    dc = sums.grapple_dc(state, mover, threat.clause)
    ways = {
        save: (sums.save(state, target, save, threat.clause), _sources(state, target, save, edge))
        for save in SAVES
    }
    likeliest = max(ways, key=lambda save: _ways_to_pass(dc, *ways[save]))
    offered = (*(Option(save, SAVES[save], _detail(*ways[save])) for save in ways), _FAIL)
    question = f"{target} saves against {mover}'s {threat.noun}, at DC {added(dc)}."
    choice = Choice(
        target, question, offered, likeliest, "roll.choice", defence=True, gives_in=_FAIL.id
    )
    picked = yield from choose(choice)
    if picked == _FAIL.id:
        scene.note(f"{target} does not resist {mover}'s {threat.noun}.", "roll.choice")
        return True
    return (yield from fails_save(scene, attempt, picked, dc, threat))


def fails_save(
    scene: Scene, attempt: Attempt[Edges], save: str, dc: Terms, threat: Threat
) -> Resolution[bool]:
    mover, target, options = attempt
    sources = _sources(scene.state, target, save, options.target_edge)
    advantage.announce(scene, target, sources)
    purpose = f"for a {SAVES[save]} against {mover}'s {threat.noun}"
    bonus = sums.save(scene.state, target, save, threat.clause)
    saving = checks.d20_roll(target, purpose, bonus, sources, advantage.TARGETS)
    check = checks.against_dc(SAVES[save], threat.clause, saving, dc, f"Failure {threat.effect}.")
    return not (yield from roll(check)).won


def _sources(state: Position, name: str, save: str, edge: Edge) -> list[Source]:
    return [*advantage.on_save(state, name, save), *advantage.granted(edge)]


def _ways_to_pass(dc: Terms, bonus: Terms, sources: list[Source]) -> int:
    """Out of the 400 ways that two d20s can fall."""
    dice = advantage.d20(sources).distribution()
    return int(dice.between(sums.needed(dc, bonus), 20) * 400 // dice.total)


def _detail(bonus: Terms, sources: list[Source]) -> str:
    edge, plus = advantage.net_word(sources), signed(added(bonus))
    return f"{plus} {edge}" if edge else plus


def _unopposed(state: Position, target: str) -> bool:
    automatic = state.rulings.incapacitated_target == "automatic"
    return automatic and bool(gravest(state, target, OUT_OF_ACTION))


def win_contest(scene: Scene, attempt: Attempt[Edges], threat: Threat) -> Resolution[bool]:
    (mover, target, options), state = attempt, scene.state
    noun, clause, effect, over_hold = threat
    condition = gravest(state, target, OUT_OF_ACTION)
    if _unopposed(state, target):
        scene.note(f"{target} is {condition}, and cannot resist.", "state.contest")
        return True
    bonuses = {
        each: sums.skill(state, target, each, clause, over_hold=over_hold) for each in SKILLS
    }
    # Read before the choice, so that the app asks about both fighters' guesses at once.
    athletics = sums.skill(state, mover, "athletics", clause, over_hold=over_hold)
    picked = sums.best_skill(state, target)
    if not condition:
        offered = tuple(Option(each, SKILLS[each], signed(added(bonuses[each]))) for each in SKILLS)
        question = f"{target} picks a skill against {mover}'s {noun}."
        choice = Choice(target, question, offered, picked, "roll.choice", defence=True)
        picked = yield from choose(choice)
    mine, theirs = advantage.granted(options.edge), advantage.granted(options.target_edge)
    advantage.announce(scene, mover, mine)
    advantage.announce(scene, target, theirs)
    purpose = f"to {noun} {target} with Athletics"
    trying = checks.d20_roll(mover, purpose, athletics, mine, advantage.OWN)
    purpose = f"to resist {mover} with {SKILLS[picked]}"
    resisting = checks.d20_roll(target, purpose, bonuses[picked], theirs, advantage.TARGETS)
    check = checks.contest(noun.capitalize(), clause, trying, resisting, effect)
    return (yield from roll(check)).won
