"""Collects the licence of everything that the site bundles, from the packages themselves."""

import json
import re
import sysconfig
import zipfile
from collections.abc import Iterable
from email.parser import BytesHeaderParser
from pathlib import Path

from tooling.runtime import Runtime, pyodide_info
from tooling.shell import NODE_MODULES, ROOT, BuildError

_LICENCE_FILE = re.compile(r"(?i)(^|/)(licen[cs]e|copying|notice)[^/]*$")

# Pyodide's npm package carries no licence file, for itself or for what it is compiled from.
_PYODIDE_NOTICE = """\
Pyodide is under the Mozilla Public License 2.0, whose text is given with micropip's entry and
at https://mozilla.org/MPL/2.0/. Its source: https://github.com/pyodide/pyodide/tree/{version}

It contains CPython {python} (https://docs.python.org/3/license.html, which also covers the
libraries built into CPython) and Emscripten's runtime (MIT;
https://github.com/emscripten-core/emscripten/blob/main/LICENSE).

This site ships Python's standard library and the wheels as bytecode, less the modules that
Clinch does not use."""


def collect(npm_packages: Iterable[str], runtime: Runtime) -> str:
    entries = [
        ("Clinch", (ROOT / "LICENSE").read_text(encoding="utf-8")),
        *(_npm_entry(name) for name in sorted(set(npm_packages))),
        *(_wheel_entry(wheel) for wheel in [runtime.micropip, *runtime.libraries]),
    ]
    python_licence = Path(sysconfig.get_path("stdlib")) / "LICENSE.txt"
    if python_licence.exists():
        entries.append(("Python", python_licence.read_text(encoding="utf-8")))
    rule = "=" * 79
    return "\n\n".join(f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in entries)


def _npm_entry(name: str) -> tuple[str, str]:
    folder = NODE_MODULES / name
    version = json.loads((folder / "package.json").read_text(encoding="utf-8"))["version"]
    if name == "pyodide":
        texts = [_PYODIDE_NOTICE.format(version=version, python=pyodide_info()["python"])]
    else:
        files = sorted(path for path in folder.iterdir() if _LICENCE_FILE.search(path.name))
        texts = [file.read_text(encoding="utf-8") for file in files]
    return _entry(f"{name} {version}", texts)


def _wheel_entry(wheel: Path) -> tuple[str, str]:
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
        metadata = next(name for name in names if name.endswith(".dist-info/METADATA"))
        fields = BytesHeaderParser().parsebytes(archive.read(metadata))
        texts = [archive.read(name).decode() for name in names if _LICENCE_FILE.search(name)]
    return _entry(f"{fields['Name']} {fields['Version']}", texts)


def _entry(title: str, texts: list[str]) -> tuple[str, str]:
    if not texts:
        raise BuildError(f"{title} is bundled, but has no licence file to ship with it.")
    return title, "\n\n".join(texts)
