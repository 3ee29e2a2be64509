"""The smoke tests for Firefox and WebKit. They are collected only with `--smoke NAME`."""

import json

import pytest
from selenium.common import TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from clinch import Encounter
from tests.browser.platform.drivers import DRIVERS
from tests.browser.screens import fights

SETTLED = """return Boolean(document.querySelector("#app[aria-busy=false]"))
  && document.getElementById("tap-shield").hidden"""
SHOWN = """return {
  busy: document.getElementById("app")?.getAttribute("aria-busy"),
  shielded: !document.getElementById("tap-shield")?.hidden,
  text: document.body.innerText,
}"""


def pytest_generate_tests(metafunc):
    metafunc.parametrize("name", metafunc.config.getoption("--smoke"))


class Window:
    def __init__(self, driver):
        self.driver = driver
        self.wait = WebDriverWait(driver, 90, poll_frequency=0.1)

    def settle(self):
        try:
            self.wait.until(lambda driver: driver.execute_script(SETTLED))
        except TimeoutException:
            pytest.fail(f"The page never settled: {self.driver.execute_script(SHOWN)}")

    def find(self, selector, text=""):
        self.settle()
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return [each for each in found if text in each.get_attribute("textContent")]

    def tap(self, selector, text=""):
        self.find(selector, text)[0].click()

    def text(self, selector):
        return self.find(selector)[0].get_attribute("textContent")

    def place(self):
        """Names, turn order, health and holds."""
        if self.find(".folding[aria-expanded=false]"):  # WebKit's download bar shortens the page.
            self.tap(".folding")
        parts = self.find(".fighter .name, .fighter .place, .fighter .health b, .lineup .arrow")
        return [each.get_attribute("textContent") for each in parts]


def test_load_play_reload_and_open_a_link(name, server, tmp_path):
    with DRIVERS[name](tmp_path) as driver:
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


def test_a_fight_of_nine_is_played_exported_imported_and_linked(name, serve, tmp_path):
    # Each port is an origin of its own, with nothing stored.
    here, by_file, by_link = serve(), serve(), serve()
    with DRIVERS[name](tmp_path) as driver:
        window = Window(driver)
        driver.get(f"{here.url}#{fights.nine().to_link()}")
        assert len(window.find(".fighter")) == 9
        for _ in range(3):  # On to the constrictor's turn.
            window.tap(".bar .next")
        window.tap(".move", "Squeeze")
        window.tap(".bar .next")
        window.tap(".move", "Grab")
        window.tap(".faces button", "20")
        assert len(window.find(".lineup .arrow")) == 5
        window.wait.until(lambda _: "%" in window.text(".chip.advice"))
        place = window.place()
        driver.save_screenshot(tmp_path / "played.png")

        window.tap(".bar button", "Share")
        link = window.find("[role=dialog] [readonly]")[0].get_attribute("value")
        driver.save_screenshot(tmp_path / "shared.png")
        window.tap("[role=dialog] button[aria-label=Close]")
        window.tap("button[aria-label=Menu]")
        window.tap("[role=dialog] button", "Saved fights")
        window.tap("[role=dialog] button", "Export")
        file = tmp_path / "clinch-export.json"
        window.wait.until(lambda _: file.exists() and file.stat().st_size)
        (exported,) = json.loads(file.read_bytes())["fights"]
        assert exported["steps"][-1][0][:3] == ["move", "Pip", "grab"]

        driver.get(by_file.url)
        window.tap("button", "Saved fights")
        window.find("input[type=file]")[0].send_keys(str(file))
        window.wait.until(lambda _: window.find(".message", "Imported 1 fight"))
        driver.save_screenshot(tmp_path / "imported.png")
        window.tap("[role=dialog] button", "Garrick")
        assert window.place() == place

        driver.get(link.replace(here.url, by_link.url))
        assert window.place() == place
        driver.save_screenshot(tmp_path / "linked.png")
    # A first squeeze with Strength 12 does 1.
    assert Encounter.from_link(link).fighter("Odo").damage == 1
