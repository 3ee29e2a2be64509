import os
import subprocess
import sys

import pytest

from tooling import cache, checks, page
from tooling.commands import main
from tooling.shell import ROOT, BuildError


def build_py(*arguments, **environment):
    command = [sys.executable, ROOT / "build.py", *arguments]
    env = {**os.environ, **environment}
    return subprocess.run(command, env=env, capture_output=True, text=True, check=False)


def test_missing_node_is_named_without_a_traceback(tmp_path):
    done = build_py("build", "--out", tmp_path / "site", PATH=str(tmp_path))
    assert done.returncode == 1
    assert done.stderr.startswith("Node.js is missing.")


def test_an_old_node_is_named(tmp_path):
    node = tmp_path / "node"
    node.write_text("#!/bin/sh\necho v18.19.0\n")
    node.chmod(0o755)
    done = build_py("build", "--out", tmp_path / "site", PATH=str(tmp_path))
    assert done.stderr.startswith("Node.js v18.19.0 is too old.")


def test_a_missing_smoke_browser_is_named(tmp_path):
    done = build_py("test", "--smoke", "firefox", PATH=str(tmp_path))
    assert done.returncode == 1
    assert "needs firefox on PATH" in done.stderr


def test_a_folder_of_other_files_is_never_overwritten(tmp_path, capsys):
    (tmp_path / "index.html").write_text("my own page")
    assert main(["build", "--out", str(tmp_path)]) == 1
    assert "something other than a built site" in capsys.readouterr().err
    assert (tmp_path / "index.html").read_text() == "my own page"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["serve", "--port", "70000"], "a port is a number"),
        (["build", "-k", "grab"], "unrecognized arguments"),
    ],
)
def test_bad_arguments_are_refused(arguments, message, capsys):
    with pytest.raises(SystemExit):
        main(arguments)
    assert message in capsys.readouterr().err


def test_mutating_a_path_that_names_nothing_is_refused():
    with pytest.raises(BuildError, match="py/clinch/dize names no Python file"):
        checks.run_mutmut(["py/clinch/dize"], ["tests/dice"])


def test_a_page_without_its_entry_point_is_refused():
    bundles = {"bridge": "b.js", "main": "m.js", "styles": "s.css", "preload": []}
    with pytest.raises(BuildError, match="main"):
        page.rewrite('<meta charset="utf-8">', bundles, "release")


def test_an_interrupted_step_leaves_nothing_in_the_cache(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)

    def interrupted(out):
        (out / "half").touch()
        raise BuildError("cut off")

    with pytest.raises(BuildError):
        cache.cached("step", "key", interrupted)
    made = cache.cached("step", "key", lambda out: (out / "whole").touch())
    assert [path.name for path in made.iterdir()] == ["whole"]
    assert cache.cached("step", "key", interrupted) == made


def test_a_folders_hash_follows_names_and_contents_but_not_bytecode(tmp_path):
    (tmp_path / "a.py").write_text("one")
    first = cache.digest(tmp_path)
    (tmp_path / "__pycache__").mkdir()
    (tmp_path / "__pycache__" / "a.pyc").touch()
    assert cache.digest(tmp_path) == first
    (tmp_path / "a.py").write_text("two")
    edited = cache.digest(tmp_path)
    (tmp_path / "a.py").rename(tmp_path / "b.py")
    assert len({first, edited, cache.digest(tmp_path)}) == 3
