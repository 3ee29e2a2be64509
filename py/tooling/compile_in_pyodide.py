"""Run by Pyodide under Node: adds bytecode beside each source file under the job's folder."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

# Pyodide and Clinch read their own docstrings; elsewhere they only add to the download.
KEEP_DOCSTRINGS = ("clinch/", "pyodide/", "_pyodide/")
UNCHECKED_HASH_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def compile_folder(folder: Path) -> None:
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        level = 0 if name.startswith(KEEP_DOCSTRINGS) else 2
        code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=level)
        source.with_suffix(".pyc").write_bytes(UNCHECKED_HASH_HEADER + marshal.dumps(code))


if __name__ == "__main__":
    for archive in sorted(Path("/job").iterdir()):
        compile_folder(archive)
