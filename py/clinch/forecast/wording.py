"""A forecast in words and rows, for the screen, the terminal and the playtest report."""

from collections.abc import Sequence
from typing import NamedTuple

from clinch.engine.authoring.plans import WAIT
from clinch.engine.model.fields import FieldSpec
from clinch.engine.model.state import ACTED, UNCONSCIOUS, AnyState
from clinch.errors import listed
from clinch.forecast.matchup import MatchUp
from clinch.forecast.projection import Projection, RoundEnd
from clinch.text.numbers import percent

FREE, DOWN = "", "down"

_UNSEEN = 5e-4


class Band(NamedTuple):
    """One series of the chart. In each round, the bands' chances sum to 1."""

    label: str
    kind: str  # a hold level, `FREE` or `DOWN`
    chances: list[float]


class Headline(NamedTuple):
    """The figure that the first active plan is judged by."""

    words: str
    value: float
    is_chance: bool

    @property
    def figure(self) -> str:
        return _percent(self.value) if self.is_chance else f"{self.value:.1f}"


def round_numbers(match: MatchUp) -> range:
    """As the fight counts them."""
    return range(match.state.round, match.state.round + match.rounds)


def headline(projection: Projection) -> Headline:
    match, last = projection.match, projection.ends[-1]
    side = next((side for side in match.sides if match.plans[side] is not WAIT), match.lead)
    me, foe, goal = match.names[side], match.names[1 - side], match.plans[side].goal
    if match.plans[side] is WAIT:
        return Headline("Both free", last.chance(lambda state: not state.holds), is_chance=True)
    can_drop = match.rules.health(match.state.sheet(foe)) is not None
    down = last.chance(lambda state: state.fighter(foe).down)
    if not goal and can_drop:
        return Headline(f"{foe} down", down, is_chance=True)
    if not goal:
        return Headline(f"{foe}'s expected damage", max(last.damage[1 - side], 0), is_chance=False)

    def reached(state: AnyState) -> bool:
        assert goal
        if state.fighter(me).down:
            return False
        return goal.reached(state, me, foe) or (goal.or_down and state.fighter(foe).down)

    words = goal.words.format(me=me, foe=foe)
    also = goal.or_down and (can_drop or down)
    return Headline(f"{words} or down" if also else words, last.chance(reached), is_chance=True)


def takeaway(projection: Projection) -> str:
    line = headline(projection)
    return f"{line.words} by round {round_numbers(projection.match)[-1]}: {line.figure}"


def contrast(projections: Sequence[Projection]) -> str:
    """The takeaway under each value of a switch."""
    lines = [headline(projection) for projection in projections]
    figures = [line.figure for line in lines]
    shown = f"{figures[0]} either way" if len(set(figures)) == 1 else listed(figures)
    words = max((line.words for line in lines), key=len)
    return f"{words} by round {round_numbers(projections[0].match)[-1]}: {shown}"


def assumptions(match: MatchUp) -> list[str]:
    lines = [f"{match.names[side]} {match.plans[side].summary}." for side in match.sides]
    order = f"{match.first} goes first" if match.first else "Who goes first is even odds"
    lines.append(f"{order} each round.")
    acted = (fighter.name for fighter in match.state.fighters if fighter.mark(ACTED))
    lines += (f"{name} has acted, so makes no move until the next round." for name in acted)
    rules = match.rules
    if paper := [f.name for f in match.state.fighters if rules.health(f.sheet) is None]:
        lines.append(f"With no {rules.health_unit} set, damage never drops {listed(paper)}.")
    return lines


def bands(match: MatchUp, ends: Sequence[RoundEnd]) -> list[Band]:
    """Worst first, for the fighter named first. A state with someone down counts as no hold."""
    me, foe = (match.names[side] for side in match.sides)
    levels = match.rules.levels
    order = [
        (DOWN, me),
        (DOWN, "Both"),
        *((level.id, foe) for level in reversed(levels)),
        (FREE, ""),
        *((level.id, me) for level in levels),
        (DOWN, foe),
    ]
    chances = [[0.0] * len(ends) for _ in order]
    for column, end in enumerate(ends):
        for state, chance in end.states:
            down = [fighter.name for fighter in state.fighters if fighter.down]
            kind = next(((hold.level, hold.holder) for hold in state.holds), (FREE, ""))
            row = 1 if len(down) == 2 else order.index((DOWN, down[0]) if down else kind)
            chances[row][column] += chance
    found = [(*band, row) for band, row in zip(order, chances, strict=True) if any(row)]
    two_sided = any(kind != DOWN and name == foe for kind, name, _ in found)

    def label(kind: str, name: str) -> str:
        if kind in {FREE, DOWN}:
            return f"{name} down" if kind else "Free"
        level: str = match.rules.levels_by_id[kind].label
        return f"{level} by {name}" if two_sided else level

    return [Band(label(kind, name), kind, row) for kind, name, row in found]


def visible(found: Sequence[Band]) -> list[Band]:
    """The bands that are thick enough to see in a chart."""
    return [band for band in found if max(band.chances) >= _UNSEEN]


def rows(match: MatchUp, ends: Sequence[RoundEnd]) -> list[list[str]]:
    """The table's rows, each led by its label: bands, then conditions, then average damage."""
    table = [[band.label, *map(_chance, band.chances)] for band in bands(match, ends)]
    for side in match.sides:
        name = match.names[side]
        for condition in match.rules.conditions:
            chances = [_afflicted(end, name, condition.id) for end in ends]
            if any(chances) and condition.id != UNCONSCIOUS:
                table.append([f"{name} {condition.label.lower()}", *map(_chance, chances)])
    for side in match.sides:
        figures = (f"{max(end.damage[side], 0):.1f}" for end in ends)
        table.append([f"Damage to {match.names[side]}", *figures])
    return table


def value_words(switch: FieldSpec, value: object) -> str:
    if switch.kind == "toggle":
        return "On" if value else "Off"
    return switch.choices[value]


def _afflicted(end: RoundEnd, name: str, condition: str) -> float:
    return end.chance(lambda state: condition in state.fighter(name).conditions)


def _chance(chance: float) -> str:
    return _percent(chance) if chance else "–"


def _percent(chance: float) -> str:
    return f"{percent(1 if chance > 1 - 1e-12 else chance)}%"  # a sum of floats falls just short
