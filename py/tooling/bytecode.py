"""Turns wheels and the standard library's zip into trimmed archives of bytecode."""

import base64
import hashlib
import shutil
import tempfile
import zipfile
from collections.abc import Sequence
from pathlib import Path

from tooling.cache import files_in
from tooling.shell import TOOLING, WEB, run
from tooling.trimming import is_shipped

_RUNNER = WEB / "tools" / "run-python.js"
_COMPILER = TOOLING / "compile_in_pyodide.py"
_ADDED_TO_STDLIB = {
    "sitecustomize.py": TOOLING / "quick_start.py",
    "installed_copy.py": TOOLING / "installed_copy.py",
}
RECIPE = [Path(__file__), _RUNNER, _COMPILER, TOOLING / "trimming.py", *_ADDED_TO_STDLIB.values()]
# A fixed date gives the same bytes on each build, so an unchanged file keeps its address.
_EPOCH = (1980, 1, 1, 0, 0, 0)


def compile_archives(archives: Sequence[Path], out: Path, stdlib: Path) -> None:
    """Write each archive into `out`, uncompressed. `stdlib` is what the compiler runs on."""
    with tempfile.TemporaryDirectory() as scratch:
        job = Path(scratch)
        for archive in archives:
            with zipfile.ZipFile(archive) as source:
                shipped = [name for name in source.namelist() if is_shipped(name)]
                source.extractall(job / archive.name, shipped)
            if archive == stdlib:
                for name, module in _ADDED_TO_STDLIB.items():
                    shutil.copyfile(module, job / archive.name / name)
        run_in_pyodide("compile the bytecode", _COMPILER, job, stdlib)
        for archive in archives:
            folder = job / archive.name
            members = {
                path.relative_to(folder).as_posix(): _shipped_bytes(path)
                for path in files_in(folder)
                if path.suffix != ".py"
            }
            write_zip(out / archive.name, _with_fresh_record(members), zipfile.ZIP_STORED)


def run_in_pyodide(purpose: str, script: Path, folder: Path, stdlib: Path) -> str:
    """Run a script under Node, where it sees `folder` as /job, and return what it printed."""
    return run(purpose, ["node", _RUNNER, stdlib, folder, script])


def write_zip(path: Path, members: dict[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in members.items():
            entry = zipfile.ZipInfo(name, _EPOCH)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, method, 9)


def _shipped_bytes(path: Path) -> bytes:
    """A wheel's METADATA keeps its headers, and loses the README that follows them."""
    data = path.read_bytes()
    return data.partition(b"\n\n")[0] + b"\n" if path.name == "METADATA" else data


def _with_fresh_record(members: dict[str, bytes]) -> dict[str, bytes]:
    """A wheel lists its own files, with their hashes."""
    record = next((name for name in members if name.endswith(".dist-info/RECORD")), None)
    if record is None:
        return members
    lines = [
        f"{name},sha256={_record_hash(data)},{len(data)}"
        for name, data in members.items()
        if name != record
    ]
    return {**members, record: "\n".join([*lines, f"{record},,", ""]).encode()}


def _record_hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
