"""Compresses an archive whole, which is far smaller than compressing each of its members.

Python unpacks the wheels, and has Zstandard. The browser unpacks the standard library, before
there is a Python, and has only zlib. No host takes either suffix for a content encoding.
"""

import zlib
from pathlib import Path

from tooling.cache import cached, digest
from tooling.shell import PYTHON, run

# build.py itself runs outside the virtual environment.
_ZSTANDARD = """
import pathlib, sys, zstandard
wheel, packed = map(pathlib.Path, sys.argv[1:])
packed.write_bytes(zstandard.compress(wheel.read_bytes(), 19))
"""


def packed(archive: Path) -> Path:
    """The file that the site serves in the archive's place."""
    wheel = archive.suffix == ".whl"
    name = f"{archive.name}.{'zst' if wheel else 'zlib'}"

    def make(out: Path) -> None:
        if wheel:
            run("compress a wheel", [PYTHON, "-c", _ZSTANDARD, archive, out / name])
        else:
            (out / name).write_bytes(zlib.compress(archive.read_bytes(), 9))

    key = digest(name, archive, Path(__file__))
    return cached(f"packed-{archive.stem.partition('-')[0]}", key, make) / name
