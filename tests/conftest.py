from hypothesis import settings

from tooling.browsers import SMOKE_BROWSERS

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile("clinch", derandomize=True, deadline=None, database=None)
settings.load_profile("clinch")


def pytest_addoption(parser):
    parser.addoption(
        "--smoke",
        action="append",
        default=[],
        choices=list(SMOKE_BROWSERS),
        help="also run the smoke test in this browser",
    )


def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_other_browsers.py" and not config.getoption("--smoke"):
        return True
    return None
