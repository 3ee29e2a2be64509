"""build.py's command line. A command is a function here and an entry in `_parser`."""

import argparse
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from tooling import browsers, checks, environment, site
from tooling.server import SiteServer
from tooling.shell import PYTHON, ROOT, BuildError, passes, run, say


def serve(options: argparse.Namespace) -> None:
    """Build the site and serve it."""
    with tempfile.TemporaryDirectory(prefix="clinch-") as folder:
        site.build(Path(folder))
        server = SiteServer(Path(folder), host=options.host, port=options.port, compress=True)
        try:
            server.start()
        except OSError as error:
            raise BuildError(
                f"Could not listen on {options.host} port {options.port}: {error.strerror}. "
                "Choose another with --port or --host."
            ) from error
        say(f"Clinch is at {server.url} (Ctrl+C stops it)")
        with suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
        server.stop()


def build(options: argparse.Namespace) -> None:
    """Build the static site, and a zip of it."""
    site.build(options.out, stock=options.stock)
    say(f"Built {options.out} and {site.make_zip(options.out)}")


def check(_: argparse.Namespace) -> None:
    """Run the static checks alone."""
    environment.prepare("build", "test")
    _conclude(checks.static_failures())


def test(options: argparse.Namespace) -> None:
    """Run the static checks and the tests. Other arguments go to pytest."""
    for name in options.smoke:
        browsers.require_smoke_browser(name)
    environment.prepare("build", "test")
    browsers.ensure_chromium()
    arguments = [*(f"--smoke={name}" for name in options.smoke), *options.rest]
    _conclude(checks.static_failures() + checks.test_failures(arguments))


def bench(options: argparse.Namespace) -> None:
    """Measure each speed and memory target beside its baseline. It takes half an hour."""
    environment.prepare("build", "test")
    browsers.ensure_chromium()
    flags: list[str | Path] = ["--only", *options.only] if options.only else []
    if options.json:
        flags += ["--json", options.json.resolve()]
    if not passes([PYTHON, "-m", "tests.bench", *flags]):
        raise BuildError("Failed: the benchmark")


def docs(_: argparse.Namespace) -> None:
    """Write each game's page in docs/ from its rule set."""
    environment.prepare("build")
    run("write the rules pages", [PYTHON, "-m", "tooling.rules_pages"])
    say("Wrote docs/rules-*.md")


def playtest(_: argparse.Namespace) -> None:
    """Work out the tables of docs/playtest.md again."""
    environment.prepare("build")
    run("work out the playtest tables", [PYTHON, "-m", "tooling.playtest"])
    say("Wrote docs/playtest.md")


def pictures(_: argparse.Namespace) -> None:
    """Take the README's pictures from the real app."""
    environment.prepare("build", "test")
    browsers.ensure_chromium()
    run("take the pictures", [PYTHON, "-m", "tooling.pictures"])
    say("Wrote docs/pictures/*.png")


def mutate(options: argparse.Namespace) -> None:
    """Plant small faults in the dice and the rules, and count those that the tests notice."""
    environment.prepare("build", "test", "mutate")
    checks.run_mutmut(options.sources or checks.MUTATED, options.tests or checks.MUTATION_TESTS)


def main(arguments: Sequence[str] | None = None) -> int:
    parser = _parser()
    options, rest = parser.parse_known_args(arguments)
    if rest and options.run is not test:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")
    options.rest = [argument for argument in rest if argument != "--"]
    try:
        options.run(options)
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="build.py", description="Serve, build or test Clinch.")
    commands = parser.add_subparsers(required=True, metavar="command")

    def command(run: Callable[[argparse.Namespace], None]) -> argparse.ArgumentParser:
        added = commands.add_parser(
            run.__name__, help=run.__doc__, description=run.__doc__, allow_abbrev=False
        )
        added.set_defaults(run=run)
        return added

    serving = command(serve)
    serving.add_argument("--port", type=_port, default=8000, help="default 8000; 0 picks one")
    serving.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets a phone connect")

    building = command(build)
    building.add_argument("--out", type=Path, default=ROOT / "dist", help="default dist")
    building.add_argument(
        "--stock", action="store_true", help="start Python the ordinary way, as a baseline"
    )

    command(test).add_argument(
        "--smoke",
        action="append",
        default=[],
        choices=browsers.SMOKE_BROWSERS,
        help="also run the smoke test in this browser; may be repeated",
    )
    mutating = command(mutate)
    mutating.add_argument("sources", nargs="*", help="files or folders; default dice and rules")
    mutating.add_argument("--tests", nargs="+", help="run only these files or folders of tests")
    measuring = command(bench)
    measuring.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    measuring.add_argument(
        "--only", nargs="+", metavar="GROUP", help="see docs/performance.md for the groups"
    )
    command(check)
    command(pictures)
    command(docs)
    command(playtest)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number from 0 to 65535, not {text}")
    return int(text)


def _conclude(failures: list[str]) -> None:
    if failures:
        raise BuildError(f"Failed: {', '.join(failures)}")
    say("Everything passed.")
