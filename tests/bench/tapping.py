"""Real touches on the real page, each timed until Python's answer is saved and painted."""

import base64
from functools import partial
from random import Random
from statistics import median

from tests.bench import fights
from tests.bench.figures import GAMES, in_turns, ms, percentile, ratio
from tests.browser.table import UNSHIELDED, Table

TAPS, TAPS_ON_A_LOG, OPENINGS = 100, 25, 3
TAPS_DURING_ADVICE = TAPS_ON_FORTY = 60
SHORT, MIDDLING, LONG = 20, 200, 2000
_FRAME_MS = 1000 / 60

# What a game master taps, and how often. The first set that is on screen is drawn from.
_MIXES = (
    {".dialog-foot .main:enabled": 1},
    {".dialog .listed-move .move": 2, ".dialog .listed-move .chip[aria-pressed]": 1},
    {".dialog [aria-label='Other side'] .chip": 1},
    {".dialog [aria-label=Close]": 1},
    {".face, .pad .enter, .answers .options button": 8, ".verdicts button": 2, ".bar .undo": 0.5},
    {
        ".dock .move:nth-child(-n + 3)": 8,
        ".fighter[aria-pressed=false]": 4,
        "button.aimed": 2,
        ".more-moves": 1.5,
        ".dock-opening": 1.5,
        ".bar .next": 1.5,
        ".bar .undo:enabled": 0.5,
        ".fighter[aria-pressed=true]": 0.5,
        ".bar .tab:not(.tab + .tab)": 0.5,
    },
)
_COUNT = "(selectors) => selectors.map((each) => document.querySelectorAll(each).length)"
_TYPE = """(digits) => {
  const keys = [...document.querySelectorAll(".pad .key")];
  for (const digit of digits) keys.find((key) => key.textContent === digit).click();
}"""
# The page is busy from the click until the answer is saved and drawn, so a spinner cannot count.
_ARM = """() => {
  window.lap = new Promise((resolve) => addEventListener("click", ({ timeStamp }) => {
    const finish = (end) => resolve(end - timeStamp);
    queueMicrotask(() => shown(ANSWERED).then(finish));
  }, { once: true }));
}"""
_ADD_PLAIN_BUTTON = """() => {
  const button = Object.assign(document.createElement("button"), { id: "plain", textContent: 0 });
  button.style.cssText = "position: fixed; top: 0; left: 120px; width: 44px; z-index: 99";
  button.onclick = () => button.textContent++;
  document.body.append(button);
}"""
_WATCH_ADVICE = """() => addEventListener("pointerdown", () => {
  window.advising = Boolean(document.querySelector(".screen:not([inert]) .advice[data-working]"));
}, { capture: true })"""
_IMPORT = """async (file) => {
  await (await bridge()).send({ do: "import_file", values: { file } });
}"""
# What another tab says when it has saved. Python then drops all that it has read.
_FORGET = """async () => {
  new BroadcastChannel("clinch-records").postMessage("elsewhere");
  await found("#app[aria-busy=true]");
  await found(ANSWERED);
}"""


class Thumb:
    """Plays at random, from a seed."""

    def __init__(self, page, seed):
        self.page, self._random = page, Random(seed)

    def tap(self):
        for mix in _MIXES:
            counts = dict(zip(mix, self.page.evaluate(_COUNT, list(mix)), strict=True))
            if counts[next(iter(mix))] or mix is _MIXES[-1]:
                break
        offered = [selector for selector in mix if counts[selector]]
        (selector,) = self._random.choices(offered, [mix[each] for each in offered])
        button = self.page.locator(selector).nth(self._random.randrange(counts[selector]))
        if "enter" in button.get_attribute("class"):
            self.page.evaluate(_TYPE, str(self._random.randint(1, 99)))
        return self.time(button)

    def time(self, button):
        button.scroll_into_view_if_needed()
        button.evaluate(UNSHIELDED)
        self.page.evaluate(_ARM)
        box = button.bounding_box()
        # Otherwise every touch would come at the same point between two frames.
        self.page.wait_for_timeout(self._random.uniform(0, _FRAME_MS))
        self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        return self.page.evaluate("lap")


def taps(rig):
    """Each fight starts in a new browser, so first uses and cold odds are among the taps."""
    figures = []
    for game, title in GAMES.items():
        nine, bare = _tapped(rig, fights.nine(game), game, TAPS)
        forty, _ = _tapped(rig, fights.forty(game), game, TAPS_ON_FORTY)
        figures += [
            _p95(f"Tap, nine fighters, {title}", nine, bare, 2, "plain button"),
            _p95(f"Tap, forty fighters, {title}", forty, nine, 5, "with nine"),
        ]
    return figures


def _tapped(rig, fight, seed, count):
    with rig.phone() as phone:
        page = _ready(phone, rig.ours, fight).page
        thumb, plain = Thumb(page, seed), page.locator("#plain")
        return zip(*((thumb.tap(), thumb.time(plain)) for _ in range(count)), strict=True)


def _ready(phone, host, fight):
    table = Table(phone.new_page()).open(f"{host.url}#{fight.to_link()}")
    table.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    table.page.evaluate(_ADD_PLAIN_BUTTON)
    return table


def _p95(name, ours, baseline, target, against):
    note = f"Medians {ms(median(ours))} and {ms(median(baseline))}; slowest {ms(max(ours))}."
    slow = percentile(ours, 0.95), percentile(baseline, 0.95)
    return ratio(f"{name}: p95 of {len(ours)}", *slow, target, against, note)


def taps_during_advice(rig):
    """Only touches that land while advice runs count. Ten rounds ahead keep it running."""
    figures = []
    for game, title in GAMES.items():
        with rig.phone() as phone:
            table = _ready(phone, rig.ours, fights.nine(game))
            page = table.page
            page.evaluate(_WATCH_ADVICE)
            page.wait_for_selector(".advice:not([data-working])")
            thumb, ours = Thumb(page, game), []
            bare = [thumb.time(page.locator("#plain")) for _ in range(TAPS_DURING_ADVICE)]
            page.locator(".advice").dispatch_event("click")
            table.dialog.get_by_label("How far ahead").select_option(label="10 rounds")
            table.close()
            for _ in range(10 * TAPS_DURING_ADVICE):
                time = thumb.tap()
                ours += [time] if page.evaluate("advising") else []
                if len(ours) == TAPS_DURING_ADVICE:
                    break
        figures.append(_p95(f"Tap while advice runs, {title}", ours, bare, 2, "plain button"))
    return figures


def long_logs(rig):
    """The logs end in the same position, and get the same taps."""
    figures = []
    for game, title in GAMES.items():
        whole = fights.played(game, LONG)
        with rig.phone() as one, rig.phone() as other:
            long = _with_fight(one, rig.ours, whole)
            short = _with_fight(other, rig.ours, fights.last_steps(whole, MIDDLING))
            late, early = in_turns(OPENINGS, a=partial(_open, long), b=partial(_open, short))
            name = f"Opening {LONG:,} steps, {title}"
            figures.append(ratio(name, late["open"], early["open"], 12, f"for {MIDDLING}"))

            short.close()
            short = _with_fight(other, rig.ours, fights.last_steps(whole, SHORT))
            _open(short)
            late, early = in_turns(TAPS_ON_A_LOG, a=_tapper(long), b=_tapper(short))
            name = f"Tap at step {LONG:,}, {title}"
            figures.append(ratio(name, late["tap"], early["tap"], 1.2, f"at step {SHORT}"))
    return figures


def _tapper(page):
    thumb = Thumb(page, "log")
    return lambda: {"tap": thumb.tap()}


def _with_fight(phone, host, fight):
    page = phone.new_page()
    Table(page).open(host.url)
    page.evaluate(_IMPORT, base64.b64encode(fight.to_json().encode()).decode())
    return page


def _open(page):
    """From the home screen, with the fight only in IndexedDB."""
    if page.locator("main.fight").count():
        Table(page).menu("New fight")
    page.evaluate(_FORGET)
    time = Thumb(page, "open").time(page.locator("main.home .row").first)
    assert page.locator("main.fight").count()
    return {"open": time}
