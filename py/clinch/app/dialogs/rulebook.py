"""The rulebook, made from the clauses that the resolvers cite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from clinch.app.context import Context
from clinch.app.widgets.parts import button, buttons, clause_view, glyph, table
from clinch.engine.authoring.clauses import KINDS
from clinch.engine.registry import games, rule_set
from clinch.errors import ClinchError

if TYPE_CHECKING:
    from clinch.app.views.dialogs import RulesBlock
    from clinch.app.views.parts import Diagram, Edge
    from clinch.engine.authoring.ruleset import AnyRules
    from clinch.engine.model.fields import Model

_AS_PLAYED = "Each rule reads as this table plays it. Rulings, in a fight's menu, has the choices."


def rulebook(context: Context, game: str = "") -> None:
    fight = context.shown
    rules = rule_set(game or (fight.head.rules if fight else games()[0].id))
    in_play = fight.referee if fight and fight.referee.rules is rules else None
    rulings = in_play.state.rulings if in_play else _saved_rulings(context, rules)
    others = (button(g.title, "rulebook", {"game": g.id}, on=g is rules.game) for g in games())
    context.dialog = {
        "id": f"rulebook:{rules.game.id}",
        "title": "Rulebook",
        "subtitle": rules.game.title,
        "blocks": [*buttons("chips", "", () if in_play else others), _book(rules, rulings)],
        "footer": [],
    }


def _saved_rulings(context: Context, rules: AnyRules) -> Model:
    """Those that a new fight would start with."""
    try:
        saved = context.library.settings.rulings.get(rules.game.id, {})
        rulings: Model = rules.rulings.read(saved)
    except ClinchError:
        rulings = rules.empty_state().rulings
    return rulings


def _book(rules: AnyRules, rulings: Model) -> RulesBlock:
    marks = ("Where a rule comes from", ("Mark", "Meaning"), KINDS.items())
    return {
        "kind": "rules",
        "diagram": _diagram(rules, rulings),
        "chapters": [
            {
                "title": title,
                "clauses": [clause_view(rules.clause_under(each.id, rulings)) for each in clauses],
            }
            for title, clauses in rules.chapters
        ],
        "left_open_title": "Left to the game master",
        "left_open": list(rules.book.left_open),
        "tables": [table(*each)["table"] for each in (*rules.references(rulings), marks)],
        "notes": [_AS_PLAYED, rules.book.credit],
    }


def _diagram(rules: AnyRules, rulings: Model) -> Diagram:
    labels = {"": "Free"} | {level.id: level.label for level in rules.levels}
    index = list(labels).index
    arrows = [(each.start, each.end, each.label_under(rulings)) for each in rules.book.diagram]
    sentences = (f"{labels[start]} to {labels[end]}: {label}." for start, end, label in arrows)
    edges: list[Edge] = [
        {"start": index(start), "end": index(end), "label": label, "glyph": glyph(rules, end)}
        for start, end, label in arrows
    ]
    return {"description": " ".join(sentences), "nodes": list(labels.values()), "edges": edges}
