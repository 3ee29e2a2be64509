"""The line-up's tiles: all that is in force on each fighter, in few words."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from clinch.app.assumptions import has_guesses
from clinch.app.state_cache import once_for
from clinch.engine.model.state import ACTED, DEAD, PARTY
from clinch.text.numbers import figure, signed
from clinch.wording import status

if TYPE_CHECKING:
    from clinch.app.views.lineup import Tile
    from clinch.app.views.parts import Cell
    from clinch.engine.authoring.ruleset import Ability, AnyRules
    from clinch.engine.model.state import AnyState, Fighter, Hold

_NAMED_HOLDS = 2
"""A tile counts a fighter's holds when there are more than this."""


def tiles(
    rules: AnyRules, state: AnyState, actor: str, target: str, *, picking: bool
) -> list[Tile]:
    """In the order added, which no move changes."""
    shown: list[Tile] = []
    for tile in once_for(state, "tiles", lambda: _unpicked(rules, state)):
        name = tile["name"]
        shown.append({**tile, "acting": name == actor, "targeted": name == target})
        if picking and name != actor:
            shown[-1]["pick"] = {"do": "focus", "actor": name}
    return shown


def _unpicked(rules: AnyRules, state: AnyState) -> list[Tile]:
    holds, shown = _hold_words(rules, state), []
    for fighter in state.fighters:
        name = fighter.name
        in_order = name in state.order and not fighter.down
        tile: Tile = {
            "name": name,
            "side": "party" if fighter.side == PARTY else "foes",
            "place": state.order.index(name) + 1 if in_order else 0,
            "conditions": _conditions(rules, fighter),
            "holds": holds[name],
            "effects": [effect.label for effect in fighter.effects],
            "limits": status.limits(rules, state, fighter),
            "figures": [_figure(ability) for ability in rules.abilities(state, name)],
            "summary": rules.summary(state, name),
            "assumed": has_guesses(rules, state, fighter),
            "acted": bool(fighter.mark(ACTED)),
            "down": fighter.down,
            "has_turn": name == state.turn,
            "acting": False,
            "targeted": False,
            "open": {"do": "edit_fighter", "name": name},
        }
        _add_health(tile, rules, fighter)
        shown.append(tile)
    return shown


def _conditions(rules: AnyRules, fighter: Fighter[Any]) -> list[str]:
    """Of the dead, nothing else matters."""
    if DEAD in fighter.conditions:
        return [rules.conditions_by_id[DEAD].label]
    return status.conditions(rules, fighter)


def _add_health(tile: Tile, rules: AnyRules, fighter: Fighter[Any]) -> None:
    health = status.health_figure(rules, fighter)
    full, damage = rules.health(fighter.sheet), fighter.wounds.damage
    if full:
        unit, share = rules.health_unit, max(1 - damage / full, 0)
        tile["health"] = {"figure": health, "rest": f"/{full}", "unit": unit, "share": share}
    elif status.health_lost(rules, fighter):
        tile["health"] = {"figure": health, "rest": " damage", "unit": ""}


def _figure(ability: Ability) -> Cell:
    words = f"{ability.label} {figure(ability.value)}"
    if ability.source is not None:
        return {"text": f"{words} (source {figure(ability.as_printed)})", "marked": True}
    if ability.penalty:
        return {"text": f"{words} ({signed(ability.penalty)})", "marked": True}
    return {"text": words}


def _hold_words(rules: AnyRules, state: AnyState) -> dict[str, list[str]]:
    """For each fighter, the holds on them and then their own."""
    sides = {fighter.name: fighter.side for fighter in state.fighters}
    on: dict[str, list[Hold]] = defaultdict(list)
    by: dict[str, list[Hold]] = defaultdict(list)
    for hold in state.holds:
        on[hold.held].append(hold)
        by[hold.holder].append(hold)
    words = {}
    for name, side in sides.items():
        allies = [hold for hold in on[name] if sides[hold.holder] == side]
        words[name] = _held(rules, on[name], allies) + _holding(rules, by[name])
    return words


def _held(rules: AnyRules, holds: list[Hold], by_allies: list[Hold]) -> list[str]:
    """No arrow crosses the gap from an ally, so such a holder is named."""
    named = [f"held by {hold.holder}: {_level(rules, hold)}" for hold in by_allies[:_NAMED_HOLDS]]
    if len(holds) > 1:
        levels = list(rules.levels_by_id)
        tightest = max(holds, key=lambda hold: levels.index(hold.level))
        # A tile has two lines, so it spares words only for the upper half of the levels.
        severe = levels.index(tightest.level) >= max(len(levels) // 2, 1)
        unsaid = tightest not in by_allies[:_NAMED_HOLDS]
        level = [_held_at(rules, tightest)] if severe and unsaid else []
        return [*level, f"held by {len(holds)}", *named]
    return named or [_held_at(rules, hold) for hold in holds]


def _held_at(rules: AnyRules, hold: Hold) -> str:
    return rules.levels_by_id[hold.level].held or _level(rules, hold)


def _level(rules: AnyRules, hold: Hold) -> str:
    return rules.levels_by_id[hold.level].sentence.split("*")[1]


def _holding(rules: AnyRules, holds: list[Hold]) -> list[str]:
    if len(holds) > _NAMED_HOLDS:
        return [f"holds {len(holds)}"]
    return [rules.levels_by_id[hold.level].holding.format(held=hold.held) for hold in holds]
