"""What a return visit leaves unread and undone."""

import shutil

from tooling import bytecode, environment, runtime

SCRIPT = """
import json, pathlib, sys, sysconfig, zipfile
for wheel in pathlib.Path("/job").glob("*.whl"):
    zipfile.ZipFile(wheel).extractall(sysconfig.get_path("purelib"))
from clinch.app import handle
records = {"head/": {}, "table/": {}, "kept/": {}}
answer = handle(json.dumps({"request": {"do": "sample", "game": "anima"}, "records": records}))
print("fight" in json.loads(answer)["reply"]["view"])
print([name for name in sys.modules if name.startswith(("asyncio.", "importlib.metadata."))])

import importlib.metadata
from asyncio import Queue
from pyodide._package_loader import TARGETS
import pyodide_js._api as api
print(importlib.metadata.version("clinch-referee")[0].isdigit(), Queue().empty())
print([str(path) for path in TARGETS.values()] == [api.sitepackages, api.dsodir])
"""


def test_a_fight_opens_without_the_deferred_modules_and_each_still_works(tmp_path):
    environment.prepare("build")
    shipped = runtime.gather()
    for wheel in (*shipped.libraries, shipped.clinch):
        shutil.copy(wheel, tmp_path)
    (tmp_path / "check.py").write_text(SCRIPT, encoding="utf-8")
    printed = bytecode.run_in_pyodide("start", tmp_path / "check.py", tmp_path, shipped.stdlib)
    assert printed.splitlines() == ["True", "[]", "True True", "True"]
