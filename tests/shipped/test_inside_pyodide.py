"""The suite's own tests again, inside the shipped build, where trimming could break a path."""

import json
import shutil
import zipfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from tests.playing import GAMES
from tooling import bytecode, environment, runtime
from tooling.shell import PACKAGE, ROOT, BuildError

LENT = ("_pytest", "icepool", "iniconfig", "packaging", "pluggy", "pygments", "pytest")
FORMATS = [
    f"tests/formats/test_{name}.py"
    for name in (
        "decoding",
        "files",
        "links",
        "store",
        "read_cases",
        "read_adnd_layouts",
        "read_anima_foundry",
        "read_anima_abfalter",
    )
]
_APP = """
    fight anima_fight keeping every_dialog advice_screen card dock effects house_rules house_sets
    around_the_fight turn_order_dialog right_to_left adnd_party anima_party storage_faults
"""
APP = [f"tests/app/test_{name}.py" for name in _APP.split()]


def top_modules(archive):
    with zipfile.ZipFile(archive) as opened:
        return {name.partition("/")[0].partition(".")[0] for name in opened.namelist()}


@pytest.fixture(scope="module")
def job(tmp_path_factory):
    """One folder for every run, so that pytest is compiled only by the first."""
    return tmp_path_factory.mktemp("job")


@pytest.fixture(scope="module")
def inside(job):
    """Runs pytest in Pyodide on these paths, and gives what it printed."""
    environment.prepare("build")
    shipped, whole = runtime.gather(), runtime.PYODIDE / runtime.STDLIB
    for wheel in (*shipped.libraries, shipped.clinch):
        shutil.copy(wheel, job)
    shutil.unpack_archive(whole, job / "whole_stdlib")
    sources = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "tests", job / "tests", ignore=sources)
    for name in LENT:
        folder = Path(find_spec(name).origin).parent
        shutil.copytree(folder, job / "lent" / name, ignore=sources)
    shutil.copy(find_spec("py").origin, job / "lent")
    trimmed = sorted(top_modules(whole) - top_modules(shipped.stdlib))

    def run(*tests):
        (job / "order.json").write_text(json.dumps({"tests": tests, "trimmed": trimmed}))
        script = Path(__file__).with_name("inside.py")
        return bytecode.run_in_pyodide("pass in Pyodide", script, job, shipped.stdlib)

    return run


@pytest.mark.parametrize("game", GAMES)
def test_the_rules(inside, game):
    assert " passed" in inside(f"tests/rules/{game}")


def test_every_dialog_reader_and_format(inside):
    cases = "tests/rules/test_cases.py"
    printed = inside(*APP, *FORMATS, cases, "tests/forecast/test_dialog.py")
    imported = set(printed.partition("Imported:")[2].split())
    modules = {
        ".".join(file.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__")
        for file in PACKAGE.rglob("*.py")
    }
    outside_the_browser = {"clinch.__main__", "clinch.app.screens.captions"}
    assert {name for name in modules - imported if ".cli" not in name} == outside_the_browser


def test_shipped_code_is_refused_a_module_that_was_trimmed(inside, job):
    (job / "test_pickling.py").write_text(
        "import pickle, pydantic\ndef test_it():\n    exec('import pickle', vars(pydantic))\n"
    )
    with pytest.raises(BuildError, match="needs pickle, which is not shipped"):
        inside("test_pickling.py")
