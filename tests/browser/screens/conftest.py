"""Python takes seconds to start, so these tests share one page unless they need a new one."""

import pytest

from tests.browser.conftest import PHONE, THROW_ON_VIOLATION, TIMEOUT_MS
from tests.browser.host import Host
from tests.browser.table import Table


@pytest.fixture(scope="package")
def running_page(browser, site):
    context = browser.new_context(
        **PHONE,
        reduced_motion="reduce",
        service_workers="block",
        permissions=["clipboard-read", "clipboard-write"],
    )
    context.set_default_timeout(TIMEOUT_MS)
    context.add_init_script(THROW_ON_VIOLATION)
    with Host(site) as host:
        page = context.new_page()
        Table(page).open(host.url)
        yield page
        context.close()


@pytest.fixture
def table(running_page):
    """The shared page, at whatever the last test left: begin with `table.load(fight)`."""
    errors = []

    def note(error):
        errors.append(error)

    running_page.on("pageerror", note)
    running_page.set_viewport_size(PHONE["viewport"])
    running_page.keyboard.press("Escape")
    yield Table(running_page).discard().settle()
    running_page.remove_listener("pageerror", note)
    assert not errors


@pytest.fixture
def newcomer(new_phone):
    """A blank page in a profile that has never seen Clinch."""
    return Table(new_phone(service_workers="block").new_page())
