"""Shipped as the browser's `sitecustomize`, so Python runs it before Pyodide's own modules.

Pyodide and pydantic import an event loop, a package loader and a metadata reader, which only
micropip goes on to use. When there is nothing to install, each is left unread until it is needed.
"""

import gc
import os
import sys
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
from pathlib import Path

_PYTHON = f"python{sys.version_info.major}.{sys.version_info.minor}"
_STDLIB = f"/lib/{_PYTHON.replace('.', '')}.zip"


def defer(name: str, **known: object) -> None:
    """Register a module that loads only when an attribute outside `known` is first used."""
    package, _, child = name.rpartition(".")
    spec = PathFinder.find_spec(name, [f"{_STDLIB}/{package}".rstrip("/")])
    if not spec or not (loader := spec.loader):
        raise ModuleNotFoundError(name)
    module = sys.modules[name] = module_from_spec(spec)

    def load(attribute: str) -> object:
        if attribute == "__path__":  # `from … import` asks this of every module.
            raise AttributeError(attribute)
        del module.__getattr__
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module).update(known, __getattr__=load)
    if package in sys.modules:
        setattr(sys.modules[package], child, module)


if os.environ.get("CLINCH_START") in {"install", "restore"}:
    # Start-up makes next to no garbage. The worker turns this on again.
    gc.disable()
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "__all__"
if os.environ.get("CLINCH_START") == "restore":
    defer("asyncio")
    defer("importlib.metadata", entry_points=lambda **_: ())  # No plugin is shipped.
    defer("pyodide.webloop", _initialize_event_loop=lambda: None)
    defer(
        "pyodide._package_loader",
        SITE_PACKAGES=Path(f"/lib/{_PYTHON}/site-packages"),
        DSO_DIR=Path("/usr/lib"),
        init_loaded_packages=lambda: None,  # There are none yet.
    )
