"""What a start and a tap leave unimported. It takes a process of its own."""

import subprocess
import sys


def test_no_tap_imports_the_forecast():
    script = (
        "import sys; from tests.app.page import Page; Page().send('new', game='adnd').more();"
        "sys.exit(any(name.startswith('clinch.forecast') for name in sys.modules))"
    )
    subprocess.run(
        [sys.executable, "-c", f"import sys; sys.path[:] = {sys.path}; {script}"], check=True
    )
