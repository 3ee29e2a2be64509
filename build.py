#!/usr/bin/env python3
"""Serve, build or test Clinch. Run `python3 build.py --help`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this is what tells an older Python so
        sys.exit("Clinch needs Python 3.11 or later; this is " + sys.version.split()[0] + ".")
    sys.path.insert(0, str(Path(__file__).resolve().parent / "py"))
    from tooling.commands import main

    sys.exit(main())
