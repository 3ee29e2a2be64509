"""How the tests start Chromium: without the work that no test looks at. The benchmark keeps it."""

from tooling.browsers import find_chromium

# Playwright turns these off, and a second --disable-features replaces its list.
_OFF_IN_PLAYWRIGHT = """
    AimEnabled AvoidCorsURLLoaderRestartOnRedirect AvoidUnnecessaryBeforeUnloadCheckSync
    DestroyProfileOnBrowserClose HttpsFirstBalancedModeAutoEnable HttpsUpgrades LensOverlay
    MediaRouter NetworkTimeServiceQuerying OptimizationHints PaintHolding PreconnectToSearch
    SuppressFullscreenFromUnfocusedView TcpPortRandomizationWin ThirdPartyStoragePartitioning
"""
# Each new profile would load the address bar's menus, which are web pages of their own.
_ADDRESS_BAR = "WebUIOmniboxAimPopup WebUIOmniboxPopup"
_ARGUMENTS = [
    f"--disable-features={','.join([*_OFF_IN_PLAYWRIGHT.split(), *_ADDRESS_BAR.split()])}",
    "--disable-gpu",
    # Optimising Python's wasm costs as much as starting it, and most pages close seconds later.
    # With this budget, only a page that goes on working has it optimised.
    "--js-flags=--wasm-tiering-budget=2000000000",
]


def launch_options():
    return {"executable_path": find_chromium(), "args": _ARGUMENTS}
