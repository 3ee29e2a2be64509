"""The rulebook, made from the clauses that the resolvers cite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.widgets.parts import button, buttons, clause_view, glyph, table, text
from clinch.engine.authoring.clauses import KINDS, SHARED
from clinch.engine.registry import games, rule_set

if TYPE_CHECKING:
    from clinch.app.views.dialogs import Block, RulesBlock
    from clinch.app.views.parts import Diagram, Edge
    from clinch.engine.authoring.ruleset import AnyRules


def rulebook(context: Context, game: str = "") -> None:
    fight = context.shown
    rules = rule_set(game or (fight.head.rules if fight else games()[0].id))
    in_play = fight.referee if fight and fight.referee.rules is rules else None
    rulings = in_play.state.rulings if in_play else rules.empty_state().rulings
    chapters: RulesBlock = {
        "kind": "rules",
        "chapters": [
            {"title": chapter.title, "clauses": [clause_view(each) for each in chapter.clauses]}
            for chapter in (*rules.book.chapters, SHARED)
        ],
    }
    others = (button(g.title, "rulebook", {"game": g.id}, on=g is rules.game) for g in games())
    blocks: list[Block] = [
        *buttons("chips", "", () if in_play else others),
        {"kind": "diagram", "diagram": _diagram(rules)},
        chapters,
        text("Left to the game master", "heading"),
        *(text(matter) for matter in rules.book.left_open),
        *(table(*reference) for reference in rules.references(rulings)),
        table("Where a rule comes from", ("Mark", "Meaning"), KINDS.items()),
        text(rules.book.credit, "note"),
    ]
    context.dialog = {
        "id": f"rulebook:{rules.game.id}",
        "title": "Rulebook",
        "subtitle": rules.game.title,
        "blocks": blocks,
        "footer": [],
    }


def _diagram(rules: AnyRules) -> Diagram:
    labels = {"": "Free"} | {level.id: level.label for level in rules.levels}
    index, arrows = list(labels).index, rules.book.diagram
    sentences = (f"{labels[start]} to {labels[end]}: {label}." for start, end, label in arrows)
    edges: list[Edge] = [
        {"start": index(start), "end": index(end), "label": label, "glyph": glyph(rules, end)}
        for start, end, label in arrows
    ]
    return {"description": " ".join(sentences), "nodes": list(labels.values()), "edges": edges}
