import gc
import tempfile

import pytest
from hypothesis import settings

from tooling.browsers import SMOKE_BROWSERS

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile("clinch", derandomize=True, deadline=None, database=None)
settings.load_profile("clinch")

# The tests make millions of short-lived objects, and few cycles. The default is 700.
gc.set_threshold(50_000)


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


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left alone with one at the end."""
    items.sort(key=lambda item: not item.nodeid.startswith(("tests/shipped/", "tests/browser/")))


def pytest_collection_finish():
    gc.collect()
    gc.freeze()  # Modules and tests live to the end, so the collector can skip them.


@pytest.fixture(scope="session", autouse=True)
def _own_temporary_folder(tmp_path_factory):
    """`clinch play` leaves a lock file for each save in the temporary folder. These go with it."""
    tmp_path_factory.getbasetemp()  # What pytest keeps of a failure stays outside.
    # Not under pytest's own folder: Chromium puts a socket here, whose path must be short.
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setenv("TMPDIR", folder)
        patch.setattr(tempfile, "tempdir", folder)
        yield
