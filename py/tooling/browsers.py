"""Finds, or installs, the browsers that the tests drive."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from tooling.shell import PYTHON, BuildError, run, say

_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
_PRINT_PLAYWRIGHT_CHROMIUM = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""
_DOWNLOAD_TIMEOUT_SECONDS = 300
_HOW_TO_INSTALL = (
    "The browser tests need Chromium or Chrome. Install one (on Debian: apt install chromium), "
    "or set CLINCH_CHROMIUM to its program."
)

# For each browser of the smoke test: the programs that it needs, and where to get them.
SMOKE_BROWSERS = {
    "firefox": {
        "firefox": "Debian's firefox-esr",
        "geckodriver": "conda-forge's geckodriver, or github.com/mozilla/geckodriver",
    },
    "webkit": {"WebKitWebDriver": "Debian's webkit2gtk-driver", "Xvfb": "Debian's xvfb"},
}


def find_chromium() -> str:
    """The path of a Chromium that is already on this machine."""
    found = _system_chromium() or _playwright_chromium()
    if not found:
        raise BuildError(_HOW_TO_INSTALL)
    return found


def ensure_chromium() -> None:
    if _system_chromium() or _playwright_chromium():
        return
    say("No Chromium found; downloading Playwright's")
    if _download_playwright_chromium():
        return
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        say("Playwright's download failed; installing Debian's chromium with apt")
        run("update apt's lists", ["apt-get", "update"])
        install = ["apt-get", "install", "-y", "--no-install-recommends", "chromium"]
        run("install chromium", ["env", "DEBIAN_FRONTEND=noninteractive", *install])
    find_chromium()


def require_smoke_browser(name: str) -> None:
    for program, source in SMOKE_BROWSERS[name].items():
        if not shutil.which(program):
            raise BuildError(f"The {name} smoke test needs {program} on PATH. Install {source}.")


def _system_chromium() -> str | None:
    if chosen := os.environ.get("CLINCH_CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise BuildError(f"CLINCH_CHROMIUM is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, _CHROMIUM_NAMES)), None)


def _playwright_chromium() -> str | None:
    path = run("ask Playwright for its browser", [PYTHON, "-c", _PRINT_PLAYWRIGHT_CHROMIUM]).strip()
    return path if Path(path).exists() else None


def _download_playwright_chromium() -> bool:
    command = [str(PYTHON), "-m", "playwright", "install", "--no-shell", "chromium"]
    try:
        subprocess.run(command, capture_output=True, timeout=_DOWNLOAD_TIMEOUT_SECONDS, check=True)
        # On a bare Linux the download works, but the libraries that it needs are missing.
        if sys.platform == "linux":
            run("start Playwright's Chromium", [str(_playwright_chromium()), "--version"])
    except (subprocess.SubprocessError, BuildError):
        return False
    return True
