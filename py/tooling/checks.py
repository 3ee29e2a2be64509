"""The static checks and the tests."""

from collections.abc import Sequence
from pathlib import Path

from tooling import generated
from tooling.environment import npm_program
from tooling.shell import PYTHON, ROOT, VENV_BIN, WEB, Command, passes, say


def static_failures() -> list[str]:
    """Run every static check, and name those that failed."""
    generated.write_welcome()
    generated.write_view_types()
    biome, tsc = npm_program("@biomejs/biome", "biome"), npm_program("typescript", "tsc")
    checks: dict[str, tuple[Command, Path]] = {
        "ruff check": ([PYTHON, "-m", "ruff", "check"], ROOT),
        "ruff format": ([PYTHON, "-m", "ruff", "format", "--check"], ROOT),
        "mypy": ([PYTHON, "-m", "mypy", "--strict"], ROOT),
        "import-linter": ([VENV_BIN / "lint-imports"], ROOT),
        "Biome": ([*biome, "check", "--error-on-warnings"], WEB),
        "tsc (page)": ([*tsc, "-p", "."], WEB),
        "tsc (workers)": ([*tsc, "-p", "worker"], WEB),
        "tsc (tools)": ([*tsc, "-p", "tools"], WEB),
    }
    return [name for name, (command, cwd) in checks.items() if not _check(name, command, cwd)]


def test_failures(arguments: Sequence[str]) -> list[str]:
    parallel = ["--numprocesses=auto", "--maxprocesses=4"]
    passed = _check("pytest", [PYTHON, "-m", "pytest", *parallel, *arguments], ROOT)
    return [] if passed else ["pytest"]


def _check(name: str, command: Command, cwd: Path) -> bool:
    say(f"-- {name}")
    return passes(command, cwd=cwd)
