"""A pytest plugin: run the tests once to see what each reaches, then fork for every mutant.

mutmut's own runner starts pytest afresh for each mutant and skips decorated functions.
"""

import gc
import importlib
import os
import resource
import signal
import sys
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any, NoReturn

import pytest
from _pytest.runner import runtestprotocol

from tooling.mutants import Mutant, live_functions, plant
from tooling.shell import BuildError

KILLED, TIMED_OUT, SURVIVED, UNREACHED = "killed", "timed out", "survived", "unreached"
MEMORY_BYTES = 2 << 30

Record = Callable[[Mutant, str], None]


class Trials:
    def __init__(self, mutants: Sequence[Mutant], record: Record) -> None:
        self.mutants, self.record = mutants, record
        self.files = {str(Path(mutant.path).resolve()): mutant.path for mutant in mutants}
        self.reach: defaultdict[tuple[str, int], set[int]] = defaultdict(set)
        self.seconds: list[float] = []
        self.kills: defaultdict[object, Counter[int]] = defaultdict(Counter)
        self.tests: list[pytest.Item] = []
        self.verdict_pipe: int | None = None
        self.running = 0

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        if session.testsfailed:
            raise BuildError("The tests could not be collected.")
        self.tests = session.items
        modules = {path: importlib.import_module(_module(path)) for path in self.files.values()}
        for index in range(len(self.tests)):
            self.running = index
            self._trace()
        _forget("clinch.rules")
        live_functions()
        gc.freeze()
        # A test that fails when it is run again, or out of turn, would make false kills.
        verdict, last = self._in_a_fork(lambda: None, reversed(range(len(self.tests))))
        if verdict != SURVIVED:
            raise BuildError(f"{self.tests[last].nodeid} fails in a fork with no mutant.")
        for mutant in self.mutants:
            self.record(mutant, self._try(mutant, modules[mutant.path]))
        return True

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        if call.excinfo and self.verdict_pipe is not None:
            self._leave(KILLED)

    def _trace(self) -> None:
        def on_line(frame: FrameType, _event: str, _argument: object) -> Any:
            self.reach[self.files[frame.f_code.co_filename], frame.f_lineno].add(self.running)
            return on_line

        test, started = self.tests[self.running], time.process_time()
        _forget("clinch.dice" if test.nodeid.startswith("tests/dice") else "clinch.rules")
        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in self.files else None)
        reports = runtestprotocol(test, log=False)
        sys.settrace(None)
        self.seconds.append(time.process_time() - started)
        for report in reports:
            if report.failed:
                raise BuildError(f"{test.nodeid} fails with no mutant:\n{report.longreprtext}")

    def _reaching(self, mutant: Mutant) -> set[int]:
        if mutant.function:
            return set().union(*(self.reach[mutant.path, line] for line in mutant.lines))
        folder = Path(mutant.path).parent.as_posix()
        return set().union(*(t for (path, _), t in self.reach.items() if path.startswith(folder)))

    def _order(self, mutant: Mutant) -> list[int]:
        """Tests that killed its neighbours, then the quickest case of each test, then the next."""
        here = self.kills[mutant.path, mutant.line]
        nearby = self.kills[mutant.path, mutant.function]
        in_file = self.kills[mutant.path, None]
        seen: Counter[str] = Counter()
        rank = {}
        for test in sorted(self._reaching(mutant), key=self.seconds.__getitem__):
            family = self.tests[test].nodeid.partition("[")[0]
            seen[family] += 1
            slowness = seen[family] * self.seconds[test]
            rank[test] = (-here[test], -nearby[test], -in_file[test], slowness)
        return sorted(rank, key=rank.__getitem__)

    def _try(self, mutant: Mutant, module: ModuleType) -> str:
        order = self._order(mutant)
        if not order:
            return UNREACHED
        verdict, test = self._in_a_fork(lambda: self._plant(mutant, module), order)
        if verdict == KILLED:
            for place in {mutant.line, mutant.function, None}:
                self.kills[mutant.path, place][test] += 1
        return verdict

    def _plant(self, mutant: Mutant, module: ModuleType) -> None:
        if module.__name__.startswith("clinch.dice"):
            _forget("clinch.dice")
        try:
            plant(mutant, module)
        except (ValueError, IndexError):
            if mutant.function:
                raise
            self._leave(KILLED)  # The module could not even be imported.

    def _in_a_fork(self, prepare: Callable[[], None], order: Iterable[int]) -> tuple[str, int]:
        """The verdict, and the last test that ran."""
        reading, writing = os.pipe()
        child = os.fork()
        if not child:
            self.verdict_pipe = writing
            try:
                resource.setrlimit(resource.RLIMIT_AS, (MEMORY_BYTES, MEMORY_BYTES))
                prepare()
                self._run(order)
            except Exception:  # noqa: BLE001 - nothing may unwind into the parent's pytest
                traceback.print_exc()
            finally:
                os._exit(1)
        os.close(writing)
        with os.fdopen(reading) as pipe:
            verdict, _, test = pipe.read().partition(":")
        if os.waitpid(child, 0)[1]:
            raise BuildError("A trial crashed.")
        return verdict, int(test)

    def _run(self, order: Iterable[int]) -> NoReturn:
        # Processor time, so that a busy machine times nothing out.
        signal.signal(signal.SIGPROF, lambda *_: self._leave(TIMED_OUT))
        for self.running in order:
            signal.setitimer(signal.ITIMER_PROF, 3 + 10 * self.seconds[self.running])
            runtestprotocol(self.tests[self.running], log=False)
        self._leave(SURVIVED)

    def _leave(self, verdict: str) -> NoReturn:
        assert self.verdict_pipe is not None
        os.write(self.verdict_pipe, f"{verdict}:{self.running}".encode())
        os._exit(0)


def _module(path: str) -> str:
    return ".".join(Path(path).with_suffix("").parts[1:]).removesuffix(".__init__")


def _forget(package: str) -> None:
    """Empty the caches, which would hide a function from the tracer and a mutant from a test."""
    for cached in _caches(package, len(sys.modules)):
        cached.cache_clear()


@cache
def _caches(package: str, _modules_loaded: int) -> list[Any]:
    return [
        value
        for name, module in list(sys.modules.items())
        if name.startswith(package)
        for value in vars(module).values()
        if hasattr(value, "cache_clear") and value.__module__ == name
    ]
