"""Build products kept under .cache by a hash of their inputs; safe for builds that run at once."""

import hashlib
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from tooling.shell import ROOT

CACHE = ROOT / ".cache"
# A superseded product may still be in use by a build that started earlier.
KEEP_SUPERSEDED_SECONDS = 3600


def digest(*inputs: str | bytes | Path) -> str:
    """A short hash of texts, files and whole folders."""
    total = hashlib.sha256()
    for item in inputs:
        if isinstance(item, Path) and item.is_dir():
            names = {path.relative_to(item).as_posix(): path for path in files_in(item)}
            data = digest(*names, *names.values()).encode()
        elif isinstance(item, Path):
            data = item.read_bytes()
        else:
            data = item.encode() if isinstance(item, str) else item
        total.update(hashlib.sha256(data).digest())
    return total.hexdigest()[:12]


def files_in(folder: Path) -> list[Path]:
    found = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return sorted(path for path in found if path.is_file())


def cached(name: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills, made only if no earlier build has made it for this key."""
    product = CACHE / name / key
    with locked(name):
        if not product.exists():
            product.parent.mkdir(exist_ok=True)
            for old in product.parent.iterdir():
                if time.time() - old.stat().st_mtime > KEEP_SUPERSEDED_SECONDS:
                    shutil.rmtree(old)
            with tempfile.TemporaryDirectory(dir=product.parent) as scratch:
                draft = Path(scratch) / "draft"
                draft.mkdir()
                make(draft)
                draft.rename(product)
        os.utime(product)
    return product


@contextmanager
def locked(name: str) -> Iterator[None]:
    """Keep other processes out. The system releases the lock if this one dies."""
    CACHE.mkdir(exist_ok=True)
    with (CACHE / f"{name}.lock").open("w") as file:
        if sys.platform == "win32":
            import msvcrt

            while True:
                try:
                    msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError:  # It gives up after ten seconds.
                    continue
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def replace_text(path: Path, text: str) -> None:
    """Write a file so that no reader sees half of it."""
    if path.exists() and path.read_text(encoding="utf-8") == text:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
