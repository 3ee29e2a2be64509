"""The wasm heap after a long evening, and the proxies left on each side of the bridge."""

from contextlib import ExitStack

from tests.bench import fights
from tests.bench.figures import GAMES, Figure
from tests.browser.table import Table

STEPS = 2000
_WARM_UP = 10

# Through the bridge, so that each step crosses to Python and is saved. Only the paint is left out.
_PLAY = """async (steps) => {
  const { send, aside } = await bridge();
  const any = (items) => items[Math.floor(Math.random() * items.length)];
  const ending = ({ finish, cancel }) => (finish ?? cancel).request;
  let fight, saved = 0;
  const ask = async (request) => {
    const reply = await send({ fight: fight?.id, revision: fight?.revision, ...request });
    const stepped = fight && reply.view.fight.revision > fight.revision;
    fight = reply.view.fight;
    if (stepped && !fight.prompt) saved += 1;
  };
  await ask({ do: "start" });
  while (saved < steps) {
    const { prompt, dock, fighters, next } = fight;
    const { moves } = dock;
    if (prompt) await ask(prompt.move === "New round" ? { do: "finish" } : ending(prompt));
    else if (Math.random() < 0.3) await ask(any(fighters.filter(({ pick }) => pick)).pick);
    else await ask((moves.length && Math.random() < 0.9 ? any(moves) : next).request);
    // Advice and looking ahead fill caches of their own.
    for (let slice = 0; slice < 2; slice++) await aside(fight.id);
  }
}"""
_TRACE = "core.enable_pyproxy_allocation_tracing()"
_READ = """() => ({
  heap: core.HEAP8.length / 2 ** 20,
  proxies: core.pyproxy_alloc_map.size + core._hiwire_num_refs(),
})"""
_LEAK_TWO = """() => {
  globalThis.leak = core.API.public_api.runPython("import js; kept = js.Object.new(); []");
}"""


def heap(rig):
    """Nothing here is timed, so the games are played at once."""
    with ExitStack() as stack:
        pages = [stack.enter_context(rig.phone(service_workers="block")).new_page() for _ in GAMES]
        starts = [_begin(rig, page, game) for page, game in zip(pages, GAMES, strict=True)]
        games = zip(pages, starts, GAMES.values(), strict=True)
        return [figure for game in games for figure in _finish(*game)]


def _begin(rig, page, game):
    Table(page).open(f"{rig.opened.url}#{fights.nine(game).to_link()}")
    (worker,) = page.workers
    page.evaluate(_PLAY, _WARM_UP)
    worker.evaluate(_TRACE)
    before = worker.evaluate(_READ)
    page.evaluate(f"() => {{ window.playing = ({_PLAY})({STEPS}); }}")
    return before


def _finish(page, before, title):
    page.evaluate("playing")
    (worker,) = page.workers
    after = worker.evaluate(_READ)
    worker.evaluate(_LEAK_TWO)
    assert worker.evaluate(_READ)["proxies"] >= after["proxies"] + 2, "the count is blind"
    sizes = f"{after['heap']:.1f} MiB", f"{before['heap']:.1f} MiB at the start"
    counts = f"{after['proxies']} live", f"{before['proxies']} at the start"
    leaked = after["proxies"] - before["proxies"]
    return [
        Figure(f"Heap after {STEPS:,} steps, {title}", after["heap"], 64, *sizes, unit="MiB"),
        Figure(f"Proxies leaked, {title}", leaked, 0, *counts, unit=""),
    ]
