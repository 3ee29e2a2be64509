"""The package as a user installs it: in a clean environment, away from the checkout and Node."""

import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
PUBLISHED = ("pyproject.toml", "README.md", "LICENSE", ".gitignore")
INHERITED = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_"))}


def run(*command, cwd, env=INHERITED, typed=""):
    done = subprocess.run(
        command, cwd=cwd, env=env, input=typed, capture_output=True, encoding="utf-8", check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def from_wheel(folder):
    run(sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    (wheel,) = folder.glob("*.whl")
    return wheel


def from_git(folder):
    """A repository of the files as they are now, so that uncommitted changes are tested too."""
    source = folder / "repository"
    shutil.copytree(ROOT / "py", source / "py", ignore=shutil.ignore_patterns("__pycache__"))
    for name in PUBLISHED:
        shutil.copy(ROOT / name, source)
    git = ("git", "-c", "user.name=Clinch", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


def install(source, folder):
    """Gives a function that runs the environment's programs, with nothing else on the PATH."""
    run(sys.executable, "-m", "venv", "--without-pip", "env", cwd=folder)
    programs = folder / "env" / ("Scripts" if os.name == "nt" else "bin")
    # The pinned versions, so that a library's new release cannot change the result.
    groups = PROJECT["dependency-groups"].values()
    pins = folder / "pins.txt"
    pins.write_text("\n".join({pin for group in groups for pin in group}), "utf-8")
    pip = (sys.executable, "-m", "pip", "--python", folder / "env", "install", "--no-compile")
    run(*pip, "-c", pins, "-c", ROOT / "py/tooling/constraints.txt", source, cwd=folder)
    assert shutil.which("node", path=programs) is None

    def program(name, *arguments, typed=""):
        env = INHERITED | {"PATH": str(programs), "TMPDIR": str(folder)}
        return run(programs / name, *arguments, cwd=folder, env=env, typed=typed)

    return program


@pytest.mark.parametrize("make", [from_wheel, from_git])
def test_an_installed_package_referees_a_fight(make, tmp_path):
    program = install(make(tmp_path), tmp_path)

    package = Path(program("python", "-c", "import clinch; print(clinch.__path__[0])").strip())
    assert package.resolve().is_relative_to(tmp_path.resolve())
    assert (package / "py.typed").is_file()
    version = f"clinch {PROJECT['project']['version']}\n"
    assert (
        program("clinch", "--version") == program("python", "-m", "clinch", "--version") == version
    )

    moves = "Brenna grab Orc\npass\n20\nBrenna secure Orc\n20\nsave fight.json\nquit\n"
    played = program("clinch", "play", "adnd", typed=moves)
    assert "Brenna has Orc in a secure hold" in played
    assert "Brenna rolls 20" in program("clinch", "replay", "fight.json")
    odds = json.loads(program("clinch", "odds", "--json", played.splitlines()[-1]))
    assert ("Orc", "break_free") in [(row["actor"], row["move"]) for row in odds]
    (found,) = json.loads(program("clinch", "read", "anima", "-", typed="Kai: Ataque 90, Fue 7"))
    assert found["fields"] == {"attack": 90, "strength": 7}

    blocks = (ROOT / "README.md").read_text("utf-8").split("```pycon\n")[1:]
    example = "\n".join(block.partition("```")[0] for block in blocks)
    assert ">>> from clinch import" in example
    (tmp_path / "example.txt").write_text(example, "utf-8")
    assert "Test passed" in program("python", "-m", "doctest", "-v", "example.txt")
