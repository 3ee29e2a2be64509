"""Advice in words, for the screen and the terminal."""

from collections.abc import Mapping, Sequence

from clinch.engine.model.state import ACTED, BOUND
from clinch.engine.play.legality import legality_of
from clinch.errors import ClinchError, listed
from clinch.forecast import wording
from clinch.forecast.goals import Aim
from clinch.forecast.matchup import MatchUp
from clinch.text.numbers import percent

_NOTHING = "Do nothing"


def move_name(match: MatchUp, move_id: str | None, options: Mapping[str, object]) -> str:
    if move_id is None:
        return _NOTHING
    move, (me, foe) = match.rules.moves_by_id[move_id], (match.names[s] for s in match.sides)
    target = foe if move.targeted else None
    attempt = legality_of(match.rules, match.state, me, move_id, target, options).attempt
    here = move.label_here(match.state, attempt) if move.label_here else ""
    details = [
        move.options.spec(key).title.lower() if value is True else _detail(value)
        for key, value in options.items()
    ]
    label = here or move.label
    details = [detail for detail in details if detail.lower() != label.lower()]
    return f"{label} ({', '.join(details)})" if details else label


def _detail(value: object) -> str:
    return f"no. {value}" if type(value) is int else str(value)


def target_words(match: MatchUp, aim: Aim) -> str:
    """Such as "Orc pinned by round 3", or "Orc still held after round 3"."""
    label, last = goal_words(match, aim), wording.round_numbers(match)[-1]
    return f"{label} after round {last}" if aim.met(match.state) else f"{label} by round {last}"


def goal_words(match: MatchUp, aim: Aim) -> str:
    or_down = aim.goal.or_down and _plainly_falls(match, aim.foe)
    return wording.goal_words(match, aim, or_down=or_down)


def _plainly_falls(match: MatchUp, name: str) -> bool:
    fighter = match.state.fighter(name)
    return fighter.down or match.rules.health(fighter.sheet) is not None


def aim_line(match: MatchUp, aim: Aim) -> str:
    return f"The aim: {target_words(match, aim)}."


def then_words(match: MatchUp, aim: Aim, plan_id: str) -> str:
    """Completes "… then …"."""
    plan = match.playbook.plan(plan_id)
    stops = plan.goal is aim.goal and not aim.met(match.state)
    return (stops and plan.then_until_goal) or plan.then


def verdict(leaders: Sequence[str], chance: float) -> str:
    if len(leaders) > 1:
        return "No move is clearly best."
    name = "Doing nothing" if leaders[0] == _NOTHING else leaders[0]
    return f"{name} is best: {percent(chance)}%"


def takeaway(match: MatchUp, aim: Aim, leaders: Sequence[str], then: str, chance: float) -> str:
    if not leaders:
        return f"{target_words(match, aim)}: out of reach, whichever move {aim.me} makes."
    best, sought = verdict(leaders, chance), aim_line(match, aim)
    if len(leaders) > 1:
        moves = [name for name in leaders if name != _NOTHING]
        names = listed(moves + ["doing nothing"] * (_NOTHING in leaders), "and")
        share = percent(chance)
        roughly = f"about {share}" if share.isdecimal() else share
        return f"{best} {names} each give {roughly}%. {sought}"
    later = (match.rounds > 1 or match.playbook.several_moves) and then_words(match, aim, then)
    return f"{best}. Then {later}. {sought}" if later else f"{best}. {sought}"


def assumptions(
    match: MatchUp, aim: Aim, *, foe_moves: bool, foe_falls: bool, mid_turn: bool
) -> list[str]:
    state, (_, me, foe) = match.state, aim
    lines = [f"{foe} {match.plans[match.sides[1]].summary}."]
    if mid_turn:
        lines.append(f"{me} is in the middle of a turn, and has only what is left of it.")
    elif state.fighter(me).mark(ACTED):
        lines.append(f"{me} has already acted, so a move now is an extra one.")
    if state.fighter(foe).down:
        lines.append(f"{foe} makes no move while down.")
    elif not foe_moves:
        lines.append(f"{foe} has had this round's turn, so makes no move until the next.")
    if match.first == foe and match.rounds > 1:
        lines.append(f"{me} moves now. In later rounds {foe} goes first, as in the turn order.")
    else:
        lines.append(f"{me} goes first each round.")
    bound = (name for name in (me, foe) if BOUND in state.fighter(name).conditions)
    lines += (f"{name} is tied up, so makes no move." for name in bound)
    if aim.met(state):
        lines.append(f"“{goal_words(match, aim)}” is judged as the last round ends.")
    else:
        lines.append(f"“{goal_words(match, aim)}” counts at any moment, even if it does not last.")
    if aim.goal.or_down and foe_falls and not _plainly_falls(match, foe):
        lines.append(f"It also counts if {foe} is down.")
    return lines + wording.circumstances(match)


def not_weighed(label: str, why: ClinchError) -> str:
    return f"{label} cannot be weighed, so it is ranked as doing nothing. {why}"


def not_ranked(label: str) -> str:
    return f"{label} is not ranked, since it needs figures from the table."


def no_room(name: str, moves: Sequence[str]) -> str:
    return f"{name}'s turn has no room left for {listed(moves)}." if moves else ""


def extra(name: str) -> str:
    return f"{name}'s turn has no room left for this, so it counts as an extra move."


def not_tried(name: str, why: ClinchError) -> str:
    return f"{name} is left out, and may do better. {why}"


def on_paper(label: str, figures: Sequence[str]) -> str:
    if not figures:
        return ""
    example = min(figures).lower()
    return f"{label} may do better: what is not entered, such as {example}, is left out."
