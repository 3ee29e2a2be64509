"""Run by Pyodide under Node: adds bytecode beside each source file under the job's folder."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Pyodide and Clinch read their own docstrings; elsewhere they only add to the download.
KEEP_DOCSTRINGS = ("clinch/", "pyodide/", "_pyodide/")
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def drop_docstrings(tree: ast.Module) -> None:
    """A decorated class keeps its name as a docstring: `dataclass` is slow to write its own."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            if ast.get_docstring(node, clean=False) is not None:
                node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
            if isinstance(node, ast.ClassDef) and node.decorator_list:
                node.body.insert(0, ast.Expr(ast.Constant(node.name)))
    ast.fix_missing_locations(tree)


def compile_folder(folder: Path) -> None:
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        tree, level = ast.parse(source.read_bytes(), name), 0
        if not name.startswith(KEEP_DOCSTRINGS):
            drop_docstrings(tree)
            level = 1
        code = compile(tree, name, "exec", dont_inherit=True, optimize=level)
        source.with_suffix(".pyc").write_bytes(UNCHECKED_HASH_HEADER + marshal.dumps(code))


if __name__ == "__main__":
    for archive in sorted(Path("/job").iterdir()):
        compile_folder(archive)
