"""Takes the pictures in docs/pictures from the real app, at phone size."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, Page, expect, sync_playwright

from clinch import Encounter
from clinch.app.assumptions import as_known
from clinch.engine.registry import rule_set
from tooling import site
from tooling.browsers import find_chromium
from tooling.server import SiteServer
from tooling.shell import ROOT

PICTURES = ROOT / "docs" / "pictures"
WIDTH, HEIGHT = 390, 664
_GAP = 24
_OVERVIEW = ("fight", "roll", "anima", "forecast")
_WRITTEN = ("overview", "fight", "roll", "pile")
_TIMEOUT_MS = 90_000


def _basic_hold() -> Encounter:
    fight = Encounter.new("adnd")
    both = {"size": "M", "shield": 0}
    fight.add("Brenna", **both, thac0=17, strength=17, dexterity=12, **_kit("leather", None, 24))
    fight.add("Orc", **both, thac0=19, strength=12, dexterity=15, **_kit("scale", "dagger", 8))
    fight.play("Brenna", "grab", "Orc")
    for answer in ("attack", 3, 15):
        fight.answer(answer)
    fight.next_round()
    return fight


def _kit(armour: str, weapon: str | None, hp: int) -> dict[str, object]:
    return {"armour": armour, "weapon": weapon, "hp": hp}


def _advantage() -> Encounter:
    fight = Encounter.new("dnd5e")
    _join(fight, "Torvi", "Pit wrestler")
    _join(fight, "Fen lurker")
    fight.set_hold("Fen lurker", "Torvi", "restrained")
    fight.play("Fen lurker", "attack", "Torvi")
    return fight


def _air_check() -> Encounter:
    fight = Encounter.new("anima")
    fight.add("Kael", attack=140, block=90, dodge=120, initiative=70, strength=10)
    fight.add("Guard", attack=100, block=110, dodge=90, initiative=45, strength=6, phr=45)
    fight.set_hold("Kael", "Guard", "mostly")
    fight.play("Kael", "strangle", "Guard")
    for die in (7, 4, 62):
        fight.answer(die)
    fight.skip_to_check()
    return fight


def _pile() -> Encounter:
    fight = Encounter.new("adnd")
    goblins = [f"Goblin {number}" for number in range(1, 6)]
    usual = {"dexterity": 10, "shield": 0}
    fight.add("Knight", **usual, thac0=15, strength=16, size="M", **_kit("plate", None, 42))
    for name in goblins:
        fight.add(name, **usual, thac0=20, strength=9, size="S", **_kit("leather", None, 5))
    for name, level in zip(goblins, ("basic", "secure", "basic", "secure", "basic"), strict=True):
        fight.set_hold(name, "Knight", level)
    fight.next_round()
    return fight


def _party() -> Encounter:
    fight = Encounter.new("pf1")
    for name, kind in (
        ("Garrick", "Gate warden"),
        ("Isolde", "Pit champion"),
        ("Mirel", "Hedge wizard"),
        ("Wick", "Sneak thief"),
    ):
        _join(fight, name, kind)
        fight.set_side(name, "party")
        fight.add_effect(name, "Bless", 1, "attacks", 6)
    for name in ("Fen coiler", "Bandit 1", "Bandit 2", "Crag prowler", "Bandit 3"):
        _join(fight, name, name.rstrip(" 123"))
    fight.set_hold("Fen coiler", "Garrick", "pinned", 1)
    fight.set_hold("Isolde", "Bandit 1", "grappled", 1)
    fight.set_hold("Bandit 2", "Mirel", "grappled", 1)
    fight.set_hold("Crag prowler", "Wick", "grappled", 1)
    fight.hurt("Garrick", 8)
    for name, total in zip(fight.names, (19, 11, 8, 15, 21, 13, 17, 6, 4), strict=True):
        fight.set_initiative(name, total)
    for _ in range(3):
        fight.next_turn()
    return fight


def _join(fight: Encounter, name: str, kind: str = "") -> None:
    rules = rule_set(fight.rules)
    fight.add(name, **as_known(rules, rules.opponents[kind or name]))


def _settle(page: Page) -> None:
    expect(page.locator("[aria-busy=true]")).to_have_count(0, timeout=_TIMEOUT_MS)


def _show(page: Page, url: str, fight: Encounter) -> None:
    page.goto(f"{url}#{fight.to_link()}")
    page.get_by_role("button", name="Dismiss").click()
    page.mouse.move(0, 0)
    _settle(page)
    expect(page.locator(".advice[data-working]")).to_have_count(0, timeout=_TIMEOUT_MS)


def _take(page: Page, url: str) -> dict[str, bytes]:
    shots = {}
    fights = {"roll": _advantage, "anima": _air_check, "pile": _pile, "fight": _party}
    for name, fight in fights.items():
        _show(page, url, fight())
        if name == "anima":
            page.keyboard.type("41")
        shots[name] = page.screenshot()
    _show(page, url, _basic_hold())
    page.get_by_role("button", name="Forecast").click()
    page.locator(".chart").wait_for()
    _settle(page)
    shots["forecast"] = page.screenshot()
    return shots


def _side_by_side(browser: Browser, shots: list[bytes]) -> bytes:
    page = browser.new_page(device_scale_factor=1.25)
    page.set_viewport_size(
        {"width": len(shots) * (WIDTH + _GAP) + _GAP, "height": HEIGHT + 2 * _GAP}
    )
    images = (f'<img src="data:image/png;base64,{base64.b64encode(s).decode()}">' for s in shots)
    page.set_content(f"""<style>
        body {{ display: flex; gap: {_GAP}px; margin: {_GAP}px; background: #08090b }}
        img {{ width: {WIDTH}px; border-radius: 24px; box-shadow: 0 0 0 1.5px #343843 }}
    </style>{"".join(images)}""")
    return page.screenshot()


def main() -> None:
    with tempfile.TemporaryDirectory(prefix="clinch-") as folder, sync_playwright() as playwright:
        site.build(Path(folder))
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT},
            device_scale_factor=2,
            is_mobile=True,
            has_touch=True,
            color_scheme="dark",
            reduced_motion="reduce",
            service_workers="block",
        )
        page.set_default_timeout(_TIMEOUT_MS)
        with SiteServer(Path(folder)) as server:
            shots = _take(page, server.url)
        shots["overview"] = _side_by_side(browser, [shots[name] for name in _OVERVIEW])
    PICTURES.mkdir(exist_ok=True)
    for name in _WRITTEN:
        (PICTURES / f"{name}.png").write_bytes(shots[name])


if __name__ == "__main__":
    main()
