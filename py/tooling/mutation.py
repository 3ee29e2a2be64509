"""Mutation testing of the dice and the rules, on a copy of the project under .cache."""

import argparse
import json
import os
import shutil
import sys
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from tooling.cache import CACHE, digest
from tooling.mutant_trials import KILLED, SURVIVED, TIMED_OUT, UNREACHED, Trials
from tooling.mutants import Mutant, mutants_of
from tooling.shell import ROOT, TOOLING, BuildError, say

HOME = CACHE / "mutation"
VERDICTS = HOME / "verdicts.jsonl"
REPORT = HOME / "survivors.txt"
TARGET = 0.9
SOURCES = ("py/clinch/dice", "py/clinch/rules")
SAMPLES = "people.py"
"""Ready-made fighters, whose figures are invented: no rule says that another is wrong."""
TESTS = ("tests/dice", "tests/rules", "tests/formats/test_read_*", "tests/forecast/test_plans.py")
NOT_RANDOM = "not random_play and not seeded_play and not bad_input"


def main(options: argparse.Namespace) -> None:
    mutants = [mutant for source in options.sources or SOURCES for mutant in _mutants(Path(source))]
    if not mutants:
        raise BuildError(f"Nothing to mutate. Name files or folders in {' or '.join(SOURCES)}.")
    verdicts = _earlier_verdicts() if options.survivors else {}
    pending = [mutant for mutant in mutants if verdicts.get(mutant.id) not in (KILLED, TIMED_OUT)]
    say(f"Trying {len(pending)} of {len(mutants)} mutants")
    with VERDICTS.open("a", buffering=1, encoding="utf-8") as log:

        def record(mutant: Mutant, verdict: str) -> None:
            if verdict == UNREACHED and mutant.id in verdicts:
                return
            verdicts[mutant.id] = verdict
            print(json.dumps([mutant.id, verdict]), file=log)

        tests = [
            str(path) for pattern in options.tests or TESTS for path in sorted(Path().glob(pattern))
        ]
        quick = ["-qq", "--assert=plain", "--capture=no", "-p", "no:logging", "-k", NOT_RANDOM]
        if pytest.main([*quick, *tests], plugins=[Trials(pending, record)]):
            raise BuildError("The mutants could not be tried.")
    _report(mutants, verdicts)


def _enter_a_copy(copy: Path) -> None:
    for folder in ("py/clinch", "tests"):
        shutil.copytree(ROOT / folder, copy / folder)
    shutil.copy(ROOT / "pyproject.toml", copy)
    os.chdir(copy)
    sys.path.insert(0, str(copy / "py"))


def _mutants(source: Path) -> list[Mutant]:
    found = []
    for path in [source] if source.is_file() else sorted(source.rglob("*.py")):
        if path.name == SAMPLES:
            continue
        kept = HOME / f"{digest(str(path), path, TOOLING / 'mutants.py')}.json"
        if not kept.exists():
            made = list(mutants_of(path.as_posix(), path.read_text(encoding="utf-8")))
            kept.write_text(json.dumps(made), encoding="utf-8")
        for mutant in map(Mutant._make, json.loads(kept.read_text(encoding="utf-8"))):
            function = mutant.function and (mutant.function[0], mutant.function[1])
            found.append(mutant._replace(function=function))
    return found


def _earlier_verdicts() -> dict[str, str]:
    lines = VERDICTS.read_text(encoding="utf-8").splitlines() if VERDICTS.exists() else []
    return dict(map(json.loads, lines))


def _report(mutants: list[Mutant], verdicts: dict[str, str]) -> None:
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for mutant in mutants:
        counts[Path(mutant.path).parent.as_posix()][verdicts[mutant.id]] += 1
    counts["all"] = sum(counts.values(), Counter())
    for folder, count in counts.items():
        told = ", ".join(f"{count[v]} {v}" for v in (KILLED, TIMED_OUT, SURVIVED, UNREACHED))
        say(f"{folder}: {count.total()} mutants, {told} ({count[KILLED] / count.total():.1%})")
    left = (mutant for mutant in mutants if verdicts[mutant.id] != KILLED)
    lines = (f"{m.path}:{m.line}: {verdicts[m.id]}: {m.change}\n" for m in left)
    REPORT.write_text("".join(lines), encoding="utf-8")
    say(f"Those not killed are listed in {REPORT}")
    if counts["all"][KILLED] < TARGET * len(mutants):
        raise BuildError(f"Fewer than {TARGET:.0%} of the mutants were killed.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("sources", nargs="*")
    parser.add_argument("--survivors", action="store_true")
    parser.add_argument("--tests", nargs="+")
    try:
        HOME.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=HOME) as scratch:
            _enter_a_copy(Path(scratch))
            main(parser.parse_args())
    except BuildError as error:
        sys.exit(str(error))
