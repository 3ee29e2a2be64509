"""Run by Pyodide under Node: pytest, on the shipped wheels and the shipped standard library.

pytest needs modules that the build trims away. They are lent to it, and refused to shipped code.
"""

import _imp
import builtins
import gc
import json
import os
import sys
import sysconfig
import zipfile
from pathlib import Path

JOB = Path("/job")
ORDER = json.loads((JOB / "order.json").read_text())
TRIMMED = {name for name in ORDER["trimmed"] if not _imp.is_frozen(name)}
real_import = builtins.__import__


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):  # noqa: A002
    # Only what is shipped comes without its source.
    if not level and name.partition(".")[0] in TRIMMED:
        importer = (globals or {}).get("__file__") or ""
        if importer.endswith(".pyc"):
            raise ModuleNotFoundError(f"{importer} needs {name}, which is not shipped", name=name)
    return real_import(name, globals, locals, fromlist, level)


def main():
    gc.enable()
    for wheel in JOB.glob("*.whl"):
        zipfile.ZipFile(wheel).extractall(sysconfig.get_path("purelib"))
    sys.path += [str(JOB), str(JOB / "lent"), str(JOB / "whole_stdlib")]
    sys.dont_write_bytecode = False
    builtins.__import__ = guarded_import
    os.chdir(JOB)

    import pytest

    import clinch

    assert clinch.__file__.endswith(".pyc")
    plain = ["-q", "--capture=sys", "--assert=plain", "--import-mode=importlib", "--tb=short"]
    without = ["--noconftest", "-p", "no:faulthandler", "-p", "no:cacheprovider"]
    if pytest.main([*plain, *without, "--disable-warnings", *ORDER["tests"]]):
        raise RuntimeError("Tests failed inside Pyodide.")
    print("Imported:", *sorted(name for name in sys.modules if name.startswith("clinch")))


if __name__ == "__main__":
    main()
