"""`build.py bench`: measures each figure beside its baseline, and prints a table for each group."""

import argparse
import json
import os
import platform
import time
from pathlib import Path

from tests.bench import advice_figures, bulk, forecast_figures, memory, odds, starting, tapping
from tests.bench.figures import table
from tests.bench.line import LATENCY_MS, MEGABITS
from tests.bench.rig import open_rig
from tooling.shell import say

GROUPS = {
    "return": starting.return_visits,
    "first": starting.first_visits,
    "link": starting.cold_links,
    "taps": tapping.taps,
    "advising": tapping.taps_during_advice,
    "log": tapping.long_logs,
    "odds": odds.trap_odds,
    "memory": memory.heap,
    "bulk": bulk.figures,
    "forecast": forecast_figures.against_simulation,
    "advice": advice_figures.against_forecasts,
}
CORES = 2


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, help="these figures")
    options = parser.parse_args()
    if options.json and not options.json.parent.is_dir():
        parser.error(f"there is no folder {options.json.parent}")

    cores, figures, began = _keep_to_two_cores(), [], time.monotonic()
    with open_rig() as rig:
        say(f"Chromium {rig.browser.version}, CPython {platform.python_version()}, {cores}")
        say(
            f"The cold link has {MEGABITS} Mbit/s in all and {LATENCY_MS} ms before each reply. "
            "Nothing else is throttled."
        )
        for name in options.only:
            say(f"-- {name}{_load()}")
            found = GROUPS[name](rig)
            say(f"{table(found)}\n")
            figures += found
    missed = sum(not figure.met for figure in figures)
    say(f"{missed} of {len(figures)} targets missed. It took {time.monotonic() - began:.0f} s.")
    if options.json:
        text = json.dumps([figure.record() for figure in figures], indent=2)
        options.json.write_text(f"{text}\n", encoding="utf-8")


def _keep_to_two_cores():
    """The browser inherits this."""
    if not hasattr(os, "sched_setaffinity"):
        return f"all {os.cpu_count()} cores (this system cannot pin a process)"
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    return f"{len(os.sched_getaffinity(0))} cores"


def _load():
    return f" (load {os.getloadavg()[0]:.1f})" if hasattr(os, "getloadavg") else ""


if __name__ == "__main__":
    main()
