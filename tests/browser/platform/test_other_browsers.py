"""The smoke test for Firefox and WebKit. It is collected only with `--smoke NAME`."""

from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from clinch import Encounter
from tests.browser.platform.drivers import DRIVERS

SETTLED = """return Boolean(document.querySelector("#app[aria-busy=false]"))
  && document.getElementById("tap-shield").hidden"""


def pytest_generate_tests(metafunc):
    metafunc.parametrize("name", metafunc.config.getoption("--smoke"))


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 90, poll_frequency=0.1)

    def settle(self):
        self.wait.until(lambda driver: driver.execute_script(SETTLED))

    def find(self, selector, text=""):
        self.settle()
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return [each for each in found if text in each.get_attribute("textContent")]

    def tap(self, selector, text=""):
        self.find(selector, text)[0].click()

    def text(self, selector):
        return self.find(selector)[0].get_attribute("textContent")


def test_load_play_reload_and_open_a_link(name, server):
    with DRIVERS[name]() as driver:
        window = Window(driver)
        driver.get(server.url)
        window.tap(".game[aria-label^='AD&D'] button")
        window.tap(".move", "Grab")
        window.tap(".dialog-foot .main")
        window.tap(".answers button", "Pass")
        question = window.text(".ask")

        driver.refresh()
        assert window.text(".ask") == question
        window.tap(".faces button", "20")
        assert "basic hold" in window.text(".lineup .arrow")

        shared = Encounter.new("adnd")
        shared.add("Tomas")
        shared.add("Ogre")
        shared.set_hold("Ogre", "Tomas", "secure")
        driver.get("about:blank")
        driver.get(f"{server.url}#{shared.to_link().removeprefix('#')}")
        sentence = window.text(".lineup .arrow")
        assert "Tomas" in sentence
        assert "secure hold" in sentence
