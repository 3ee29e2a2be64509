"""A card's moves, from stand-ins alone: nothing here sees a real opponent."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from clinch.analysis.outlines import agreed, common, outline_of, steps_in
from clinch.app.card.rolls import roll_words
from clinch.app.widgets.prospect_words import costs, results
from clinch.engine.play.legality import legality_of
from clinch.errors import ClinchError
from clinch.formats.cards import CardMove

if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping, Sequence

    from clinch.analysis.outlines import Outline, Step
    from clinch.analysis.prospects import Prospect
    from clinch.engine.authoring.moves import AnyMove
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.state import AnyState
    from clinch.engine.play.legality import Legality
    from clinch.formats.cards import Row


class Entry(NamedTuple):
    legality: Legality
    steps: Sequence[Step]
    words: CardMove


def entries(
    rules: AnyRules, seen: Sequence[AnyState], *, stranger_is_named: bool = False
) -> tuple[list[Entry], list[Row]]:
    """What the first fighter can do, with those in a hold first; and why the rest is forbidden."""
    owner, *partners, stranger = (fighter.name for fighter in seen[0].fighters)
    usual = list(rules.usual_moves(seen[0], owner, (*partners, stranger)[0]))
    own = (move for move in rules.moves if move.belongs_to(seen[0], owner))
    moves = [move for move in own if move.listed and not move.outside]
    moves.sort(key=lambda move: usual.index(move.id) if move.id in usual else len(usual))
    whom = {name: name for name in partners if len(partners) > 1}
    whom[stranger] = stranger if stranger_is_named else "someone else" if partners else ""
    allowed, forbidden = list[Entry](), list["Row"]()
    for move in moves:
        aims = (*partners * (not move.friendly), stranger) if move.targeted else ("",)
        found = [each for aim in aims for each in _ways(rules, seen, move, aim, whom.get(aim, ""))]
        allowed += found
        if not found:
            refusals = (_legality(rules, state, move, aims[0], {}).refusal for state in seen)
            reason = agreed(refusal.reason for refusal in refusals if refusal)
            forbidden.append((move.label, _sentences([reason or "Ask the game master"], stranger)))
    allowed.sort(key=lambda entry: bool(partners) and entry.legality.attempt.target == stranger)
    return allowed, forbidden


def _legality(
    rules: AnyRules, state: AnyState, move: AnyMove, aim: str, options: Mapping[str, object]
) -> Legality:
    """A figure that the table gives as the move starts, such as an attack's total, is made up."""
    specs = (move.options.spec(key) for key in move.requires)
    asked = {spec.id: spec.high for spec in specs if spec.kind == "number"}
    return legality_of(rules, state, state.fighters[0].name, move.id, aim, {**asked, **options})


def _ways(
    rules: AnyRules, seen: Sequence[AnyState], move: AnyMove, aim: str, whom: str
) -> list[Entry]:
    """The move itself, or each of its choices, such as a creature's attacks."""
    plain = _legality(rules, seen[0], move, aim, {})
    choices = move.choices(seen[0], plain.attempt) if move.choices else {}
    picks = [{key: value} for key, values in choices.items() for value in values]
    ways = _spelled_out(move)
    found = []
    for options in picks or [{move.spelled_out: way} for way in ways] or [{}]:
        tried = ((state, _legality(rules, state, move, aim, options)) for state in seen)
        if not (legal := [(state, each) for state, each in tried if not each.refusal]):
            continue
        attempt = legal[0][1].attempt
        here = agreed(move.label_here(state, attempt) for state, _ in legal if move.label_here)
        label = here or " ".join(options.values()).capitalize() or move.label
        if ways:
            label = f"{here or move.label} with {ways[options[move.spelled_out]]}"
        found.append(_entry(rules, legal, f"{label}: {whom}" if whom else label))
    return sorted(found, key=_first_bonus, reverse=True) if ways else found


def _spelled_out(move: AnyMove) -> dict[str, str]:
    if not move.spelled_out:
        return {}
    spec = move.options.spec(move.spelled_out)
    return {value: label for value, label in spec.choices.items() if value != spec.default}


def _first_bonus(entry: Entry) -> int:
    return entry.steps[0].rolls[0].bonus if entry.steps else 0


def _entry(rules: AnyRules, legal: Sequence[tuple[AnyState, Legality]], label: str) -> Entry:
    state, legality = legal[0]
    move, stranger = legality.move, state.fighters[-1].name
    hint = agreed(move.hint(each, legality.attempt) for each, _ in legal)
    try:
        outlines = [outline_of(rules, *each) for each in legal]
    except ClinchError:  # it needs a figure that only the table knows
        return Entry(legality, (), CardMove(label, _sentences([hint], stranger)))
    steps = steps_in(outlines)[: move.own_rolls]
    prospects = [outline.prospect for outline in outlines]
    sure, does = _sure(outlines), [step.stakes for step in steps]
    said = [hint] if (move.requires or not sure.complete) and not move.harm else []
    checks = [index for index, step in enumerate(steps) if step.asked.check]
    if not checks and hint and _only_target_rolls(prospects[0], legality):
        said += [hint, *_headed("If that fails", _told(rules, state, legality, sure))]
    elif not checks:
        said += [hint] if hint and not steps else _told(rules, state, legality, sure)
    elif does[checks[-1]] and not _tightens_own_hold(state, legality, sure):
        harm = _harm(legal, outlines) if move.harm else []
        does[checks[-1]] = _sentences([does[checks[-1]], *harm], stranger)
    else:
        anyway = tuple(change for change in sure.holds if change in sure.risks)
        won = sure._replace(holds=tuple(change for change in sure.holds if change not in anyway))
        gain = [*_told(rules, state, legality, won), *_harm(legal, outlines)]
        does[checks[-1]] = _sentences(_headed("Success", gain), stranger)
        lost = sure._replace(holds=anyway, damage=None, conditions=())
        said += _headed("Either way", _told(rules, state, legality, lost))
    if checks:
        does[checks[0]] = _sentences([sure.preparation, does[checks[0]]], stranger)
    else:
        said.insert(0, sure.preparation)
    # A cost is worded as what may happen, so it is told if any opponent brings it about.
    for prospect in prospects:
        said += costs(rules, state, legality, prospect._replace(holds=()), brief=False)
    rolls = tuple(
        roll_words(step, _sentences([words], stranger))
        for step, words in zip(steps, does, strict=True)
    )
    return Entry(legality, steps, CardMove(label, _sentences(said, stranger), rolls))


def _sure(outlines: Sequence[Outline]) -> Prospect:
    """What the move does against every opponent."""
    prospects = [outline.prospect for outline in outlines]
    rolled = any(o.measured or any(not asked.check for asked in o.asked) for o in outlines)
    fixed = not rolled and len({prospect.damage for prospect in prospects}) == 1
    return prospects[0]._replace(
        damage=prospects[0].damage if fixed else None,
        holds=common(prospect.holds for prospect in prospects),
        possible_holds={},
        conditions=common(prospect.conditions for prospect in prospects),
        risks=common(prospect.risks for prospect in prospects),
        preparation=agreed(prospect.preparation for prospect in prospects),
        complete=all(prospect.complete for prospect in prospects),
    )


def _only_target_rolls(prospect: Prospect, legality: Legality) -> bool:
    """As with a saving throw."""
    rollers = {roll.who for check in prospect.checks for roll in check.rolls}
    return rollers == {legality.attempt.target}


def _tightens_own_hold(state: AnyState, legality: Legality, sure: Prospect) -> bool:
    """The stakes of such a roll may only say what a failure keeps."""
    pair = legality.attempt[:2]
    changed = any(change[:2] == pair and change.level for change in sure.holds)
    return changed and bool(state.hold(*pair)) and len(legality.move.successes) == 1


def _told(rules: AnyRules, state: AnyState, legality: Legality, sure: Prospect) -> list[str]:
    if len(legality.move.successes) > 1:  # their words would give each one's chance
        return []
    return results(rules, state, legality, sure._replace(risks=()), brief=False)


def _harm(legal: Sequence[tuple[AnyState, Legality]], outlines: Sequence[Outline]) -> list[str]:
    """Damage that has no roll of its own."""
    legality = legal[0][1]
    if harm := legality.move.harm:
        return [agreed(harm(state, legality.attempt) for state, _ in legal)]
    graded = any(outline.measured and outline.prospect.damage for outline in outlines)
    return ["Damage, and more for a wider win"] if graded else []


def _headed(heading: str, said: Sequence[str]) -> list[str]:
    return [f"{heading}: {said[0][:1].lower()}{said[0][1:]}", *said[1:]] if said else []


def _sentences(said: Iterable[str], stranger: str) -> str:
    """A stranger with no proper name needs a capital to start a sentence."""
    words = " ".join(f"{each.removesuffix('.')}." for each in dict.fromkeys(said) if each)
    capital = stranger[0].upper() + stranger[1:]
    return f". {words}".replace(f". {stranger}", f". {capital}")[2:]
