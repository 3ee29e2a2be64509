"""Writes web/generated: what the page's source takes from the Python package."""

from pathlib import Path

from tooling.cache import cached, digest, replace_text
from tooling.environment import pins
from tooling.shell import PACKAGE, PYTHON, WEB, run

GENERATED = WEB / "generated"
VIEW_TYPES = WEB / "tools" / "view-types.js"

_PRINT_CAPTIONS = """
import json, clinch.app.screens.captions as module
print(json.dumps(module.CAPTIONS))
"""
_PRINT_WELCOME = """
import clinch.app, pydantic_core
print(pydantic_core.to_json(clinch.app.welcome()).decode())
"""
_PRINT_SCHEMA = """
import json, clinch.app.views, pydantic
print(json.dumps(pydantic.TypeAdapter(clinch.app.views.Reply).json_schema()))
"""


def write_welcome() -> None:
    """The first visit's screen and a fight's captions, which show while Python is loading."""

    def make(out: Path) -> None:
        view = run("make the welcome screen", [PYTHON, "-c", _PRINT_WELCOME])
        (out / "welcome.json").write_text(view, encoding="utf-8")
        captions = run("list the captions", [PYTHON, "-c", _PRINT_CAPTIONS])
        (out / "captions.json").write_text(captions, encoding="utf-8")

    for file in cached("welcome", _key(), make).glob("*.json"):
        _copy(file)


def write_view_types() -> None:
    def make(out: Path) -> None:
        schema = run("read the schema of a Reply", [PYTHON, "-c", _PRINT_SCHEMA])
        types = run("turn the schema into types", ["node", VIEW_TYPES], stdin=schema)
        (out / "views.d.ts").write_text(types, encoding="utf-8")

    _copy(cached("view-types", digest(_key(), VIEW_TYPES), make) / "views.d.ts")


def _key() -> str:
    return digest(PACKAGE, Path(__file__), *pins("build"))


def _copy(file: Path) -> None:
    replace_text(GENERATED / file.name, file.read_text(encoding="utf-8"))
