"""Run by Pyodide under Node: adds bytecode beside each source file under the job's folder.

What is written only for readers and type checkers is left out: it would be downloaded, and much
of it run at every start.
"""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
# Pyodide converts values by their annotations, everywhere but in this module of stubs.
WHOLE, STUBS = ("pyodide/", "_pyodide/"), "_pyodide/_core_docs.py"
# A request's schema is its handler's signature.
HANDLERS = ("clinch/app/actions/", "clinch/app/dialogs/")
# Its ninety typed dicts describe schemas to a type checker. pydantic itself only calls them.
TYPED_DICTS = "pydantic_core/core_schema.py"

Function = ast.FunctionDef | ast.AsyncFunctionDef


def last_name(node: ast.expr) -> str:
    """`overload`, of both `overload` and `typing.overload`."""
    return str(getattr(node, "id", "") or getattr(node, "attr", ""))


def lean(owner: ast.AST, block: list[ast.stmt], path: str) -> list[ast.stmt]:
    """The statements that do something. `owner` is the module, class or function they are in."""
    kept: list[ast.stmt] = []
    for node in block:
        if isinstance(node, ast.If) and last_name(node.test) == "TYPE_CHECKING":
            kept += lean(owner, node.orelse, path)
        elif isinstance(node, ast.AnnAssign) and isinstance(owner, ast.Module):
            if node.value:
                kept.append(ast.copy_location(ast.Assign([node.target], node.value), node))
        elif not is_unread(node, path):
            kept.append(node)
            if isinstance(node, Function) and not has_read_signature(node, owner, path):
                drop_annotations(node)
            lean_within(node if isinstance(node, Function | ast.ClassDef) else owner, node, path)
    return kept


def lean_within(owner: ast.AST, node: ast.AST, path: str) -> None:
    for part in ("body", "orelse", "finalbody"):
        if block := getattr(node, part, None):
            nothing = ast.copy_location(ast.Pass(), block[0])
            setattr(node, part, lean(owner, block, path) or [nothing])
    if isinstance(node, ast.ClassDef) and node.decorator_list:
        # `dataclass` is slow to write a docstring of its own.
        node.body.insert(0, ast.fix_missing_locations(ast.Expr(ast.Constant(node.name))))


def is_unread(node: ast.stmt, path: str) -> bool:
    if isinstance(node, Function):
        return "overload" in map(last_name, node.decorator_list) and path != STUBS
    if isinstance(node, ast.AnnAssign):
        return path == TYPED_DICTS and not node.value
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def has_read_signature(function: Function, owner: ast.AST, path: str) -> bool:
    dispatched = "register" in map(last_name, function.decorator_list)
    public = isinstance(owner, ast.Module) and not function.name.startswith("_")
    return dispatched or (public and path.startswith(HANDLERS))


def drop_annotations(function: Function) -> None:
    given = function.args
    function.returns = None
    for argument in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg):
        if argument:
            argument.annotation = None


def compile_folder(folder: Path) -> None:
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        tree = ast.parse(source.read_bytes(), name)
        if name == STUBS or not name.startswith(WHOLE):
            lean_within(tree, tree, name)
        asserts = name.startswith(("clinch/", *WHOLE))
        code = compile(tree, name, "exec", dont_inherit=True, optimize=0 if asserts else 1)
        source.with_suffix(".pyc").write_bytes(UNCHECKED_HASH_HEADER + marshal.dumps(code))


if __name__ == "__main__":
    for archive in sorted(Path("/job").iterdir()):
        compile_folder(archive)
