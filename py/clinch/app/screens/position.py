"""The position at a glance: cards, holds, the pile's diagram, abilities and clocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from clinch.app.assumptions import has_guesses
from clinch.app.widgets.parts import button, glyph
from clinch.engine.model.state import ACTED
from clinch.text.numbers import figure
from clinch.wording import log, status

if TYPE_CHECKING:
    from clinch.app.views.fight import Card, Clock, HoldView
    from clinch.app.views.parts import Cell, Diagram, Edge, Table
    from clinch.engine.authoring.ruleset import Ability, AnyRules
    from clinch.engine.model.state import AnyState, Fighter, Hold
    from clinch.engine.play.timeline import Step


def card(rules: AnyRules, state: AnyState, fighter: Fighter[Any], actor: str) -> Card:
    name = fighter.name
    number = name.rpartition(" ")[2]
    shown: Card = {
        "name": name,
        "initial": name[0].upper() + (number if number.isdigit() and len(number) < 3 else ""),
        "summary": rules.summary(state, name),
        "tags": status.tags(rules, state, fighter),
        "acted": bool(fighter.mark(ACTED)),
        "assumed": has_guesses(rules, fighter),
        "acting": name == actor,
        "open": {"do": "edit_fighter", "name": name},
    }
    health = status.health_figure(rules, fighter)
    full, damage = rules.health(fighter.sheet), fighter.wounds.damage
    if full:
        rest, share = f"/ {full} {rules.health_unit}", max(1 - damage / full, 0)
        shown["health"] = {"figure": health, "rest": rest, "share": share}
    elif damage:
        shown["health"] = {"figure": health, "rest": "damage"}
    return shown


def hold(rules: AnyRules, state: AnyState, held: Hold) -> HoldView:
    names = [fighter.name for fighter in state.fighters]
    sentence, level_words = log.hold_words(rules, held.holder, held.held, held.level)
    pair = {"holder": held.holder, "held": held.held}
    return {
        "holder": names.index(held.holder),
        "held": names.index(held.held),
        "text": sentence,
        "level": level_words,
        "detail": rules.hold_detail(state, held),
        "glyph": glyph(rules, held.level),
        "ladder": [
            button(
                level.label,
                "edit_hold",
                {**pair, "level": level.id},
                glyph=glyph(rules, level.id),
                on=level.id == held.level,
            )
            for level in rules.levels
        ],
        "open": {"do": "edit_hold", **pair},
    }


def diagram(rules: AnyRules, state: AnyState, under_way: Step | None) -> Diagram | None:
    ends = [name for each in state.holds for name in (each.holder, each.held)]
    if len(ends) == len(set(ends)):  # nobody is in two holds, so there are only pairs
        return None
    trying = under_way.command if under_way else None
    if trying and trying.target and not state.hold_between(trying.actor, trying.target):
        ends += [trying.actor, trying.target]
    else:
        trying = None
    nodes = [fighter.name for fighter in state.fighters if fighter.name in ends]
    edges: list[Edge] = [
        {
            "start": nodes.index(each.holder),
            "end": nodes.index(each.held),
            "label": rules.levels_by_id[each.level].label.lower(),
            "glyph": glyph(rules, each.level),
        }
        for each in state.holds
    ]
    if trying:
        start, end = nodes.index(trying.actor), nodes.index(trying.target)
        label = log.move_label(rules, trying).lower()
        edges.append(
            {"start": start, "end": end, "label": label, "glyph": "none", "tentative": True}
        )
    sentences = (log.hold_sentence(rules, *each[:3]) for each in state.holds)
    return {"description": " ".join(sentences), "nodes": nodes, "edges": edges}


def abilities(rules: AnyRules, state: AnyState) -> Table | None:
    each = {fighter.name: rules.abilities(state, fighter.name) for fighter in state.fighters}
    first = next(iter(each.values()), ())
    if not first:
        return None
    rows: list[list[Cell]] = [
        [{"text": name}, *map(_ability, figures)] for name, figures in each.items()
    ]
    columns = ["", *(ability.label for ability in first)]
    return {"caption": "After penalties", "columns": columns, "rows": rows}


def _ability(ability: Ability) -> Cell:
    return {"text": figure(ability.value), "marked": bool(ability.penalty)}


def clocks(rules: AnyRules, state: AnyState) -> list[Clock]:
    return [
        {"title": clock.title, "detail": clock.detail, "left": clock.left, "period": clock.period}
        for clock in rules.clocks(state)
    ]
