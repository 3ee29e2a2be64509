"""Start-up, against the same app started the stock way. Times run from the start of navigation."""

from contextlib import ExitStack
from functools import partial
from statistics import median

from tests.bench import fights
from tests.bench.figures import GAMES, Figure, ratio_of_medians, readings_in_turns, spread
from tests.browser.table import Table

RETURNS, FIRSTS, LINKS = 7, 7, 7
# Browsers cache compiled code only for a file that they have seen before, and after a pause.
_EARLIER_VISITS = 1
_STAY_MS = 3000

_TAP_AT_ONCE = """
window.times = (async () => {
  const screen = await shown("main.fight .move");
  document.querySelector(".move").click();
  const answer = await shown(`${ANSWERED} main.prompt`);
  return { screen, answer, ready: await pythonReady, ...phases };
})();
"""
_PICK_AT_ONCE = """
window.times = (async () => {
  await shown(".game .start");
  document.querySelector(".game .start").click();
  const naming = await shown("#name-0");
  return { naming, ready: await pythonReady, fight: await shown(`${ANSWERED} main.fight`) };
})();
"""
_WAIT_FOR_FIGHT = "window.times = shown(`${ANSWERED} .move`).then((fight) => ({ fight }));"
_WAIT_FOR_PYTHON = "window.times = pythonReady.then((ready) => ({ ready }));"
_STORED_OFFLINE = "navigator.serviceWorker.ready.then(() => true)"


def return_visits(rig):
    """A new tab, on a fight of nine. A move is tapped as soon as the stored screen shows."""
    figures = []
    with ExitStack() as stack:
        ours, stock, bare = (stack.enter_context(rig.phone()) for _ in range(3))
        for game, title in GAMES.items():
            link = fights.played(game, 20).to_link()
            sides = {}
            for name, phone, host in (("ours", ours, rig.ours), ("stock", stock, rig.stock)):
                _open_once(phone, f"{host.url}#{link}")
                sides[name] = partial(_return, phone, host.url)
            if not figures:
                sides["bare"] = partial(_visit, bare, rig.bare.url, _WAIT_FOR_PYTHON)
                sides["bytecode"] = partial(_visit, bare, f"{rig.bare.url}?pyc", _WAIT_FOR_PYTHON)
                lingering = {name: partial(side, stay=_STAY_MS) for name, side in sides.items()}
                readings_in_turns(_EARLIER_VISITS, **lingering)
            mine, theirs, *floors = readings_in_turns(RETURNS, **sides)
            note = (
                f"Files in hand at {spread(mine['Starting up'])}, interpreter up at "
                f"{spread(mine['Opening the rules'])}, imports done at {spread(mine['ready'])}."
            )
            if floors:
                plain, compiled = (spread(floor["ready"]) for floor in floors)
                note += f" A bare loadPyodide() takes {plain}, or {compiled} on our bytecode."
            name = f"Return visit, {title}"
            answer = mine["answer"], theirs["answer"]
            screen = mine["screen"], theirs["ready"]
            figures += [
                ratio_of_medians(f"{name}: first tap answered", *answer, 0.3, "stock", note),
                ratio_of_medians(f"{name}: last screen painted", *screen, 0.1, "stock ready"),
            ]
    return figures


def first_visits(rig):
    """A new profile. The bytes include all that the service worker then fetches."""

    def visit(host):
        with rig.phone() as phone:
            before = host.sent
            times = _visit(phone, host.url, _PICK_AT_ONCE, lambda p: p.evaluate(_STORED_OFFLINE))
        return {**times, "bytes": host.sent - before}

    mine, theirs = readings_in_turns(
        FIRSTS, ours=partial(visit, rig.ours), stock=partial(visit, rig.stock)
    )
    note = f"The fight was on screen at {spread(mine['fight'])}; stock, {spread(theirs['fight'])}."
    naming = mine["naming"], theirs["ready"]
    ours, stock = (median(side["bytes"]) / 1e6 for side in (mine, theirs))
    sizes = f"{ours:.2f} MB", f"{stock:.2f} MB stock"
    return [
        ratio_of_medians("First visit: fighters can be named", *naming, 0.1, "stock ready", note),
        Figure("First visit: bytes, gzipped", ours, 8.6, *sizes, unit="MB"),
    ]


def cold_links(rig):
    link = fights.played("anima", 20).to_link()

    def visit(host):
        host.slow = True
        with rig.phone() as phone:
            times = _visit(phone, f"{host.url}#{link}", _WAIT_FOR_FIGHT)
        host.slow = False
        return times

    mine, theirs = readings_in_turns(
        LINKS, ours=partial(visit, rig.ours), stock=partial(visit, rig.stock)
    )
    return [
        ratio_of_medians("Cold link: fight playable", mine["fight"], theirs["fight"], 0.7, "stock")
    ]


def _open_once(phone, url):
    page = phone.new_page()
    Table(page).open(url)
    page.evaluate(_STORED_OFFLINE)
    page.wait_for_timeout(_STAY_MS)
    page.close()


def _return(phone, url, stay=0):
    return _visit(phone, url, _TAP_AT_ONCE, _cancel_the_move, stay)


def _cancel_the_move(page):
    """A prompt's header ends with the button that cancels it, whatever that is called."""
    page.locator("header .tool").last.click()
    page.evaluate("shown(`${ANSWERED} main.fight .move`)")


def _visit(phone, url, script, afterwards=None, stay=0):
    page = phone.new_page()
    page.add_init_script(script)
    page.goto(url, wait_until="commit")
    times = page.evaluate("times")
    if afterwards:
        afterwards(page)
    page.wait_for_timeout(stay)
    page.close()
    return times
