"""The static checks, the tests and mutation testing."""

import os
import shutil
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tooling import generated
from tooling.cache import CACHE
from tooling.environment import npm_program
from tooling.shell import (
    PACKAGE,
    PYTHON,
    ROOT,
    VENV_BIN,
    WEB,
    BuildError,
    Command,
    passes,
    run,
    say,
)

MUTATED = ("py/clinch/dice", "py/clinch/rules")
MUTATION_TESTS = (
    "tests/dice",
    "tests/rules",
    "tests/formats/test_read_*",
    "tests/forecast/test_plans.py",
)
_CORES = os.cpu_count() or 1
_MUTMUT_SETTINGS = """\
[mutmut]
source_paths = src/clinch
only_mutate = {sources}
# The ready-made fighters have invented figures, which no rule can contradict.
do_not_mutate = */ready_made.py
pytest_add_cli_args_test_selection = {tests}
    -k
    not random_play and not seeded_play and not bad_input
use_git_change_detection = false
"""


def static_failures() -> list[str]:
    """Run every static check, and name those that failed."""
    generated.write_welcome()
    generated.write_view_types()
    biome, tsc = npm_program("@biomejs/biome", "biome"), npm_program("typescript", "tsc")
    checks: dict[str, tuple[Command, Path]] = {
        "mypy": ([PYTHON, "-m", "mypy", "--strict"], ROOT),  # the longest, so it starts first
        "ruff check": ([PYTHON, "-m", "ruff", "check"], ROOT),
        "ruff format": ([PYTHON, "-m", "ruff", "format", "--check"], ROOT),
        "import-linter": ([VENV_BIN / "lint-imports"], ROOT),
        "Biome": ([*biome, "check", "--error-on-warnings"], WEB),
        "tsc (page)": ([*tsc, "-p", "."], WEB),
        "tsc (workers)": ([*tsc, "-p", "worker"], WEB),
        "tsc (tools)": ([*tsc, "-p", "tools"], WEB),
    }
    failures = []
    with ThreadPoolExecutor(_CORES) as pool:
        running = {
            name: pool.submit(run, f"pass {name}", command, cwd=cwd)
            for name, (command, cwd) in checks.items()
        }
        for name, check in running.items():
            say(f"-- {name}")
            try:
                check.result()
            except BuildError as error:
                say(str(error))
                failures.append(name)
    return failures


def test_failures(arguments: Sequence[str]) -> list[str]:
    # A browser test often waits, so one more worker than cores keeps them all busy.
    # Handed out in large batches, the browser tests would all go to one of them.
    parallel = [f"--numprocesses={min(_CORES + 1, 4)}", "--maxschedchunk=10"]
    # Without bytecode, each Python that a test starts would compile the whole package again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    say("-- pytest")
    return [] if passes([PYTHON, "-m", "pytest", *parallel, *arguments]) else ["pytest"]


def run_mutmut(sources: Sequence[str], tests: Sequence[str]) -> None:
    """Run mutmut on a fresh copy of the project, with the package in src/ as mutmut expects."""
    copy = CACHE / "mutation"
    files = [file for source in sources for file in _python_files(source, PACKAGE)]
    selected = [file for test in tests for file in _python_files(test, ROOT / "tests")]
    settings = _MUTMUT_SETTINGS.format(
        sources="\n    ".join(f"src/clinch/{file.as_posix()}" for file in files),
        tests="\n    ".join(f"tests/{file}" for file in selected if file.match("test_*")),
    )
    shutil.rmtree(copy, ignore_errors=True)
    for folder, place in ((PACKAGE, "src/clinch"), (ROOT / "tests", "tests")):
        shutil.copytree(folder, copy / place, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    (copy / "setup.cfg").write_text(settings, encoding="utf-8")
    if not passes([VENV_BIN / "mutmut", "run"], cwd=copy):
        raise BuildError("Failed: mutation testing")
    say(f"To see the mutants that were not killed, run {VENV_BIN / 'mutmut'} browse in {copy}")


def _python_files(pattern: str, folder: Path) -> list[Path]:
    """The files in `folder` that a path from the project's root names, relative to `folder`."""
    files = [file.relative_to(ROOT) for file in sorted(folder.rglob("*.py"))]
    named = [file for file in files if any(part.match(pattern) for part in (file, *file.parents))]
    if not named:
        raise BuildError(f"{pattern} names no Python file in {folder.relative_to(ROOT)}.")
    return [(ROOT / file).relative_to(folder) for file in named]
