"""Every clause has a test that names it, and every switch has one for each of its values."""

import ast
from pathlib import Path

import pytest

from clinch.engine.registry import rule_set
from tests.playing import GAMES


def marked(game, marker):
    """The arguments of each `pytest.mark.<marker>(...)` in a game's tests."""
    for path in (Path(__file__).parent / game).glob("test_*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func).endswith(f"mark.{marker}"):
                yield tuple(a.value for a in node.args if isinstance(a, ast.Constant))


@pytest.mark.parametrize("game", GAMES)
def test_every_clause_is_named_by_a_test(game):
    clauses = {clause.id for chapter in rule_set(game).book.chapters for clause in chapter.clauses}
    named = {clause for ids in marked(game, "clause") for clause in ids}
    assert clauses - named == set()
    assert named - set(rule_set(game).clauses) == set()


@pytest.mark.parametrize("game", GAMES)
def test_every_switch_is_tested_at_each_value(game):
    tested = set(marked(game, "switch"))
    for spec in rule_set(game).rulings.specs().values():
        values = (True, False) if spec.kind == "toggle" else spec.choices
        assert {(spec.id, value) for value in values} - tested == set()
