"""A clone builds in any folder and with any Git setting, for the browsers that the README names."""

import json
import re
import shutil
import site
import subprocess

import pytest

from tooling import environment, runtime
from tooling.shell import NODE_MODULES, ROOT, WEB, BuildError, run

ODD_FOLDER = "Zoë's clinch (1)"


def test_pyodide_runs_from_a_folder_with_parentheses(tmp_path):
    web = tmp_path / ODD_FOLDER
    pyodide = shutil.copytree(runtime.PYODIDE, web / "node_modules" / "pyodide")
    shutil.copytree(NODE_MODULES / "ws", web / "node_modules" / "ws")
    shutil.copytree(WEB / "tools", web / "tools")
    shutil.copy(WEB / "package.json", web)
    (web / "sum.py").write_text("print(6 * 7)")
    command = ["node", web / "tools/run-python.js", pyodide / runtime.STDLIB, web, web / "sum.py"]
    assert run("add", command) == "42\n"


def test_the_path_file_reads_the_same_in_any_locale(tmp_path, monkeypatch):
    source, packages = (tmp_path / ODD_FOLDER / part for part in ("py", ".venv/Lib/site-packages"))
    for folder in (source, packages):
        folder.mkdir(parents=True)
    environment.put_on_path(source, packages)
    assert all(file.read_bytes().isascii() for file in packages.iterdir())
    monkeypatch.setattr("sys.path", path := [])
    site.addsitedir(str(packages))
    assert str(source) in path


def test_autocrlf_changes_no_file(tmp_path):
    shutil.copy(ROOT / ".gitattributes", tmp_path)
    files = {"main.js": b"a;\nb;\n", "run": b"#!/bin/sh\n", "icon.png": b"\x89PNG\r\n\0\n"}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    for step in (["init"], ["add", "."], ["checkout-index", "--all", "--prefix=clone/"]):
        subprocess.run(["git", "-c", "core.autocrlf=true", *step], cwd=tmp_path, check=True)
    assert {name: (tmp_path / "clone" / name).read_bytes() for name in files} == files


def test_no_style_needs_a_newer_browser_than_the_readme_names():
    """Biome lets through all that is widely available today. These came after our browsers."""
    later = r":(has|dir)\(|:user-(in)?valid|subgrid|\dr?lh\b|\b(pow|sqrt|exp|linear)\(|: safe "
    styles = {file.name: file.read_text("utf-8") for file in (WEB / "styles").glob("*.css")}
    assert styles
    assert not {name: found[0] for name, css in styles.items() if (found := re.search(later, css))}


def test_the_static_checks_refuse_css_that_is_too_new(tmp_path):
    shutil.copy(WEB / "biome.json", tmp_path)
    (tmp_path / "new.css").write_text("a { text-wrap: balance }")
    with pytest.raises(BuildError, match="useBaseline"):
        run("lint", [*environment.npm_program("@biomejs/biome", "biome"), "lint"], cwd=tmp_path)


def test_the_static_checks_refuse_a_built_in_that_is_too_new(tmp_path):
    settings = {"extends": str(WEB / "tsconfig.json"), "include": ["new.js"]}
    (tmp_path / "tsconfig.json").write_text(json.dumps(settings))
    (tmp_path / "new.js").write_text("[2, 1].toSorted();")  # Firefox 115
    with pytest.raises(BuildError, match="toSorted"):
        run("check", [*environment.npm_program("typescript", "tsc"), "-p", tmp_path])


def test_the_bundler_targets_the_browsers_that_the_readme_names():
    named = re.findall(
        r"(Chrome|Firefox|Safari) (\d+(?:\.\d+)?)", (ROOT / "README.md").read_text("utf-8")
    )
    targets = re.findall(
        r'"(chrome|firefox|safari)([\d.]+)"', (WEB / "tools/bundle.js").read_text("utf-8")
    )
    assert len(targets) == 3
    assert {(name.lower(), version) for name, version in named} == set(targets)


def test_no_workflow_uses_an_action_that_runs_on_node_20():
    first_on_node_24 = {
        "checkout": 5,
        "setup-python": 6,
        "setup-node": 5,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    text = "".join(file.read_text("utf-8") for file in (ROOT / ".github/workflows").iterdir())
    used = re.findall(r"actions/([\w-]+)@v(\d+)", text)
    assert used
    assert not [(name, major) for name, major in used if int(major) < first_on_node_24[name]]
