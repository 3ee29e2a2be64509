"""Shipped in the browser's standard library: what a first launch leaves for the later ones.

web/worker/installed.js keeps the files, and calls the functions here.
"""

import json
import marshal
import os
import sys
from collections.abc import Callable
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import spec_from_file_location
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

_PYC_HEADER = 16
_GENERATED = "generated.marshal"

_generated: dict[tuple[str, str], CodeType] = {}


class _Modules:
    """Imports from the copy, as one file. Pyodide's file system is slow to make or find many."""

    def __init__(self, folder: str, copy: str, places: dict[str, list[int]]) -> None:
        self._folder, self._places = folder, places
        self._copy = os.open(copy, os.O_RDONLY)

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = f"{self._folder}/{name.replace('.', '/')}"
        for path, inside in ((f"{stem}.pyc", None), (f"{stem}/__init__.pyc", [stem])):
            if path in self._places:
                loader: Any = self
                return spec_from_file_location(
                    name, path, loader=loader, submodule_search_locations=inside
                )
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """An ordinary one will do."""

    def exec_module(self, module: ModuleType) -> None:
        offset, size = self._places[str(module.__file__)]
        os.lseek(self._copy, offset + _PYC_HEADER, os.SEEK_SET)
        exec(marshal.loads(os.read(self._copy, size - _PYC_HEADER)), vars(module))


def restore(folder: str, copy: str, places: str) -> None:
    """`places` is JSON: by its path under `folder`, each .pyc file's offset and size in `copy`."""
    sys.meta_path.insert(0, _Modules(folder, copy, json.loads(places)))
    _generated.update(marshal.loads(Path(folder, _GENERATED).read_bytes()))
    keep_generated_code()


def keep_generated_code() -> None:
    """Each dataclass, named tuple and quoted annotation compiles source. Once is enough."""

    def running(run: Callable[..., object], mode: str) -> Callable[..., object]:
        return lambda source, *scopes: run(_compiled(source, "<string>", mode), *scopes)

    vars(import_module("dataclasses"))["exec"] = running(exec, "exec")
    vars(import_module("collections"))["eval"] = running(eval, "eval")
    vars(import_module("annotationlib"))["compile"] = _compiled


def save_generated_code(folder: str) -> None:
    Path(folder, _GENERATED).write_bytes(marshal.dumps(_generated))


def _compiled(source: str, filename: str, mode: str) -> CodeType:
    if (source, mode) not in _generated:
        _generated[source, mode] = compile(source, filename, mode)
    return _generated[source, mode]
