"""Sets up the virtual environment and the npm packages, once for each change of their pins."""

import importlib.util
import os
import shutil
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tooling.cache import digest, locked
from tooling.shell import NODE_MODULES, PYTHON, ROOT, TOOLING, VENV, WEB, BuildError, run, say

NODE_FLOOR = 20
CONSTRAINTS = TOOLING / "constraints.txt"


def pins(group: str) -> list[str]:
    """The requirements of one of pyproject.toml's dependency groups."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    return list(project["dependency-groups"][group])


def prepare(*groups: str) -> None:
    """Make sure of Node, the npm packages and these dependency groups."""
    npm = _require_node()
    with locked("environment"), ThreadPoolExecutor() as pool:
        packages = pool.submit(_install_npm_packages, npm)
        _create_venv()
        for group in groups:
            _install_group(group)
        packages.result()


def npm_program(package: str, name: str) -> list[str | Path]:
    return ["node", NODE_MODULES / package / "bin" / name]


def _require_node() -> str:
    advice = f"Install Node.js {NODE_FLOOR} or later from https://nodejs.org and run this again."
    if not shutil.which("node"):
        raise BuildError(f"Node.js is missing. {advice}")
    version = run("run Node.js", ["node", "--version"]).strip()
    if int(version.lstrip("v").split(".")[0]) < NODE_FLOOR:
        raise BuildError(f"Node.js {version} is too old. {advice}")
    npm = shutil.which("npm")
    if not npm:
        raise BuildError(f"npm is missing; it comes with Node.js. {advice}")
    return npm


def _create_venv() -> None:
    stamp = VENV / "clinch-location.stamp"
    if PYTHON.exists() and _holds(stamp, str(ROOT)):
        return
    if not importlib.util.find_spec("ensurepip"):
        raise BuildError(
            "Python's venv module is incomplete. On Debian and Ubuntu: apt install python3-venv"
        )
    say("Creating .venv")
    run("create .venv", [sys.executable, "-m", "venv", VENV])
    where = "import sysconfig; print(sysconfig.get_path('purelib'))"
    site_packages = Path(run("inspect .venv", [PYTHON, "-c", where]).strip())
    put_on_path(ROOT / "py", site_packages)
    stamp.write_text(str(ROOT), encoding="utf-8")


def put_on_path(source: Path, site_packages: Path) -> None:
    """Windows reads a .pth file in the locale's encoding. A relative path has no accent to lose."""
    relative = os.path.relpath(source, site_packages)
    (site_packages / "clinch-src.pth").write_text(f"{relative}\n", encoding="ascii")


def _install_group(group: str) -> None:
    stamp = VENV / f"clinch-{group}.stamp"
    key = digest(*pins(group), CONSTRAINTS, VENV / "pyvenv.cfg")
    if _holds(stamp, key):
        return
    say(f"Installing the Python {group} tools")
    command = [PYTHON, "-m", "pip", "install", "--constraint", CONSTRAINTS, *pins(group)]
    run(f"install the Python {group} tools", [str(part) for part in command])
    stamp.write_text(key, encoding="utf-8")


def _install_npm_packages(npm: str) -> None:
    stamp = NODE_MODULES / ".clinch.stamp"
    key = digest(WEB / "package-lock.json")
    if _holds(stamp, key):
        return
    say("Installing the npm packages")
    run("install the npm packages", [npm, "ci", "--include=dev", "--ignore-scripts"], cwd=WEB)
    stamp.write_text(key, encoding="utf-8")


def _holds(stamp: Path, text: str) -> bool:
    return stamp.exists() and stamp.read_text(encoding="utf-8") == text
