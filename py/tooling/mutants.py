"""Small faults to plant in a source file, from mutmut's operators, and how to plant one live."""

import ast
import gc
import re
import sys
from collections.abc import Iterator
from functools import cache
from itertools import product
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from tooling.cache import digest

# Whatever notices a changed case also notices the string.wrap operator.
REDUNDANT = ("string.lower", "string.upper")
PROSE = re.compile(r"""\(*\s*f?["'](?:[A-Z][a-z]|.* )""", re.DOTALL)


class Mutant(NamedTuple):
    id: str
    """Stays the same until the top-level statement around it is edited."""
    path: str
    line: int
    change: str
    lines: list[int]
    """A test reaches the mutant by running one of these. Empty for a constant."""
    function: tuple[str, int] | None
    """The name and first line of the code to swap. None for a constant."""
    statement: str
    """The top-level statement with the fault in it, on its own line numbers."""


def mutants_of(path: str, source: str) -> Iterator[Mutant]:
    """Every mutant in a function's or a lambda's body, and every number in a constant."""
    tree, lines = ast.parse(source), source.splitlines(keepends=True)
    for kind, (row, column), (last_row, last_column), new in _edits(source):
        top = next(node for node in tree.body if node.end_lineno and node.end_lineno >= row)
        around = _around(top, (row, len(lines[row - 1][:column].encode())))
        if any(getattr(node, "annotation", None) in around for node in around):
            continue
        function = _function(around)
        if not function and not (kind == "number" and isinstance(top, ast.Assign | ast.AnnAssign)):
            continue
        first = _first_line(top)
        whole = "".join(lines[first - 1 : top.end_lineno])
        before = "".join(lines[first - 1 : row - 1]) + lines[row - 1][:column]
        after = lines[last_row - 1][last_column:] + "".join(lines[last_row : top.end_lineno])
        old = whole[len(before) : len(whole) - len(after)]
        start = max(n.lineno for n in around if isinstance(n, ast.stmt | ast.Lambda))
        yield Mutant(
            id=digest(path, whole, str(len(before)), new),
            path=path,
            line=row,
            change=f"{' '.join(old.split())}  ->  {' '.join(new.split())}",
            lines=list(range(start, last_row + 1)) if function else [],
            function=function,
            statement="\n" * (first - 1) + before + new + after,
        )


def _edits(source: str) -> Iterator[tuple[str, tuple[int, int], tuple[int, int], str]]:
    import libcst
    from mutmut.mutation.mutators import mutation_operators

    wrapper = libcst.MetadataWrapper(libcst.parse_module(source))
    code = wrapper.module.code_for_node
    for node, span in wrapper.resolve(libcst.metadata.PositionProvider).items():
        for node_type, kind, operator in mutation_operators:
            if kind in REDUNDANT or not isinstance(node, node_type):
                continue
            for mutated in operator(node):
                if all(PROSE.match(code(part)) for part in _changed(node, mutated)):
                    continue
                new = code(mutated)
                if isinstance(node, libcst.Match):
                    new = new.strip().replace("\n", "\n" + " " * span.start.column)
                start, end = span.start, span.end
                yield kind, (start.line, start.column), (end.line, end.column), new


def _changed(node: Any, mutated: Any) -> list[Any]:
    """The argument or value that a mutant takes away, or else the whole node."""
    kept = set(map(id, mutated.children))
    gone = [child for child in node.children if id(child) not in kept]
    if type(node).__name__ == "Call":
        return [getattr(child, "value", child) for child in gone] or [node]
    return gone if type(node).__name__ == "Assign" else [node]


def _around(node: ast.AST, point: tuple[int, int]) -> list[Any]:
    """The nodes that hold a point, outermost first."""
    found: list[Any] = [each for each in ast.walk(node) if hasattr(each, "lineno")]
    return [
        each
        for each in found
        if each is node
        or (each.lineno, each.col_offset) <= point < (each.end_lineno, each.end_col_offset)
    ]


def _function(around: list[Any]) -> tuple[str, int] | None:
    for node in around:
        if isinstance(node, ast.Lambda) and node.body in around:
            return "<lambda>", node.lineno
        if isinstance(node, ast.FunctionDef) and any(line in around for line in node.body):
            return node.name, _first_line(node)
    return None


def _first_line(node: ast.stmt) -> int:
    return min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])


@cache
def live_functions() -> dict[tuple[str, str, int], list[FunctionType]]:
    found: dict[tuple[str, str, int], list[FunctionType]] = {}
    for each in gc.get_objects():
        if isinstance(each, FunctionType):
            code = each.__code__
            found.setdefault((code.co_filename, code.co_name, code.co_firstlineno), []).append(each)
    return found


def plant(mutant: Mutant, module: ModuleType) -> None:
    """Put the fault into this process, for good."""
    filename = str(module.__file__)
    compiled = compile(mutant.statement, filename, "exec")
    if not mutant.function:
        _redefine(module, compiled)
        return
    name, line = mutant.function
    code = next(c for c in _inner(compiled) if (c.co_name, c.co_firstlineno) == (name, line))
    for function in live_functions()[filename, name, line]:
        function.__code__ = code


def _inner(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _inner(constant)


def _redefine(module: ModuleType, assignment: CodeType) -> None:
    """Give a constant, and those made from it, new values here and wherever they were imported."""
    namespace = vars(module)
    before = dict(namespace)

    def changed() -> set[str]:
        return {name for name, value in before.items() if namespace[name] is not value}

    exec(assignment, namespace)
    for later in _assignments(module):
        read = {node.id for node in ast.walk(later) if isinstance(node, ast.Name)}
        if later.lineno > max(line or 0 for *_, line in assignment.co_lines()) and read & changed():
            exec(compile(ast.Module([later], []), assignment.co_filename, "exec"), namespace)
    for name, other in product(changed(), list(sys.modules.values())):
        ours = getattr(other, "__name__", "").startswith(("clinch.", "tests."))
        if ours and vars(other).get(name) is before[name]:
            setattr(other, name, namespace[name])


def _assignments(module: ModuleType) -> list[ast.stmt]:
    body = ast.parse(Path(str(module.__file__)).read_text(encoding="utf-8")).body
    return [node for node in body if isinstance(node, ast.Assign | ast.AnnAssign)]
