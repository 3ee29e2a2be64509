"""The project's folders, and running other programs in them."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "py" / "clinch"
TOOLING = ROOT / "py" / "tooling"
WEB = ROOT / "web"
NODE_MODULES = WEB / "node_modules"
VENV = ROOT / ".venv"
VENV_BIN = VENV / ("Scripts" if sys.platform == "win32" else "bin")
PYTHON = VENV_BIN / ("python.exe" if sys.platform == "win32" else "python")

Command = Sequence[str | Path]


class BuildError(Exception):
    """A failure whose message says all that the user needs."""


def say(message: str) -> None:
    print(message, flush=True)


def run(purpose: str, command: Command, *, cwd: Path = ROOT, stdin: str = "") -> str:
    """Return a program's output, or raise with everything it printed."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env=_environment(),
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
    except OSError as error:
        raise BuildError(f"Could not {purpose}: {error}") from error
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{(done.stdout + done.stderr).strip()}")
    return done.stdout


def passes(command: Command, *, cwd: Path = ROOT) -> bool:
    """Run a program in full view of the user."""
    return subprocess.run(command, cwd=cwd, env=_environment(), check=False).returncode == 0


def _environment() -> dict[str, str]:
    return {**os.environ, "PYTHONPATH": str(ROOT / "py"), "PYTHONIOENCODING": "utf-8"}
