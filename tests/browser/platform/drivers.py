"""Firefox and WebKit through Selenium: Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

PHONE = {"width": 390, "height": 664}


@contextmanager
def firefox(downloads):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.enable_bidi = True
    options.set_preference("browser.download.folderList", 2)  # The folder named below.
    options.set_preference("browser.download.dir", str(downloads))
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        # Its window cannot be as narrow as a phone, but the page in it can.
        driver.browsing_context.set_viewport(driver.current_window_handle, PHONE)
        yield driver


@contextmanager
def webkit(downloads):
    """WebKitGTK's MiniBrowser has no headless mode, so it gets a virtual screen."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            (downloads / "user-dirs.dirs").write_text(f'XDG_DOWNLOAD_DIR="{downloads}"\n')
            environment = {
                **os.environ,
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "XDG_CONFIG_HOME": str(downloads),
            }
            service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                toolbar = driver.execute_script("return outerHeight - innerHeight")
                driver.set_window_size(PHONE["width"], PHONE["height"] + toolbar)
                yield driver
        finally:
            screen.terminate()


DRIVERS = {"firefox": firefox, "webkit": webkit}
