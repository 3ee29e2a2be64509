import zipfile
from dataclasses import replace

import pytest

from tests.browser.platform.scenes import NEXT_RELEASE_GREETING
from tooling import runtime
from tooling import site as site_builder
from tooling.bytecode import write_zip
from tooling.shell import PACKAGE


@pytest.fixture(scope="session")
def next_site(site, tmp_path_factory):
    """The release after `site`: its wheel announces itself on the console."""
    current = runtime.gather()
    with zipfile.ZipFile(current.clinch) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    greeting = f"\nprint({NEXT_RELEASE_GREETING!r})\n".encode()
    del members["clinch/__init__.pyc"]  # A launch from the installed copy would prefer it.
    members["clinch/__init__.py"] = (PACKAGE / "__init__.py").read_bytes() + greeting
    wheel = tmp_path_factory.mktemp("wheel") / current.clinch.name
    write_zip(wheel, members)
    folder = tmp_path_factory.mktemp("next-site")
    site_builder.assemble(folder, replace(current, clinch=wheel))
    return folder
