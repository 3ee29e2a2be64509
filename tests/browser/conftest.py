"""The built site, a server for it and phone-sized pages in Chromium.

`page` is a blank page in a fresh profile: start with `page.goto(server.url)`. `new_phone()` gives
another profile (a Playwright context). A test fails if any of their pages throws an uncaught
error or breaks the content security policy.
"""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch_options
from tests.browser.host import Host
from tooling import site as site_builder

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Generous, because Python starts slowly on a busy machine. No test measures time.
TIMEOUT_MS = 45_000
THROW_ON_VIOLATION = """
addEventListener("securitypolicyviolation", (event) => {
  throw new Error(`CSP violation: ${event.violatedDirective} blocked ${event.blockedURI}`);
});
"""

expect.set_options(timeout=TIMEOUT_MS)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    folder = tmp_path_factory.mktemp("site")
    site_builder.build(folder)
    return folder


@pytest.fixture
def serve(site):
    """Start a loopback server: `serve(prefix="/games/clinch/")`. See `Host`."""
    with ExitStack() as stack:
        yield lambda root=site, **options: stack.enter_context(Host(root, **options))


@pytest.fixture
def server(serve):
    return serve()


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="session")
def browser(playwright):
    chromium = playwright.chromium.launch(**launch_options())
    yield chromium
    chromium.close()


@pytest.fixture
def new_phone(playwright, browser):
    """Make a context. With `profile=folder` it is a browser of its own, which outlives a close."""
    contexts, errors = [], []

    def make(profile=None, **options):
        options = {**PHONE, **options}
        if profile:
            context = playwright.chromium.launch_persistent_context(
                profile, **launch_options(), **options
            )
        else:
            context = browser.new_context(**options)
        context.set_default_timeout(TIMEOUT_MS)
        context.add_init_script(THROW_ON_VIOLATION)
        context.on("weberror", lambda event: errors.append(event.error.stack or str(event.error)))
        contexts.append(context)
        return context

    yield make
    for context in contexts:
        context.close()
    assert not errors, "\n".join(errors)


@pytest.fixture
def context(new_phone):
    return new_phone()


@pytest.fixture
def page(context):
    return context.new_page()
