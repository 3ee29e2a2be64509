"""What lies between the fighters: holds and clocks, and the figures behind a roll."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.widgets.parts import button, glyph
from clinch.text.numbers import beside_source, figure
from clinch.wording import log

if TYPE_CHECKING:
    from collections.abc import Iterable

    from clinch.app.views.lineup import Clock, HoldView
    from clinch.app.views.parts import Cell, Table
    from clinch.engine.authoring.ruleset import Ability, AnyRules
    from clinch.engine.model.state import AnyState


def holds(rules: AnyRules, state: AnyState) -> list[HoldView]:
    places = {fighter.name: index for index, fighter in enumerate(state.fighters)}
    shown: list[HoldView] = []
    for hold in state.holds:
        sentence, level_words = log.hold_words(rules, hold.holder, hold.held, hold.level)
        shown.append(
            {
                "holder": places[hold.holder],
                "held": places[hold.held],
                "text": sentence,
                "level": level_words,
                "detail": rules.hold_detail(state, hold),
                "glyph": glyph(rules, hold.level),
                "open": {"do": "edit_hold", "holder": hold.holder, "held": hold.held},
            }
        )
    return shown


def abilities(rules: AnyRules, state: AnyState, names: Iterable[str]) -> Table | None:
    each = {name: rules.abilities(state, name) for name in names if name}
    first = next(iter(each.values()), ())
    if not first:
        return None
    rows: list[list[Cell]] = [
        [{"text": name}, *map(_ability, figures)] for name, figures in each.items()
    ]
    columns = ["", *(ability.label for ability in first)]
    return {"caption": "After penalties", "columns": columns, "rows": rows}


def _ability(ability: Ability) -> Cell:
    words = beside_source(figure(ability.value), figure(ability.as_printed))
    return {"text": words, "marked": bool(ability.penalty or ability.source)}


def clocks(rules: AnyRules, state: AnyState, *, skipping: bool) -> list[Clock]:
    """The soonest first."""
    shown: list[Clock] = [
        {"title": clock.title, "detail": clock.detail, "left": clock.left, "period": clock.period}
        for clock in sorted(rules.clocks(state), key=lambda clock: clock.left)
    ]
    if shown and skipping:
        shown[0]["skip"] = button("Skip to it", "pass_time", {"how": "skip"})
    return shown
