"""Importing beside many stored fights, and importing, refusing and exporting 30 MB."""

import re
import tempfile
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from time import monotonic

from clinch import limits
from tests.bench import large_files
from tests.bench.figures import Figure, in_turns, ratio
from tests.browser.table import Table
from tests.formats.forging import forged_save

FEW, RUNS = 20, 9
MANY = limits.FIGHTS - RUNS - 1
"""With those that are imported, they fill the device."""
_REFUSED = ("altered", "cut short", "empty lists")
_FILE_INPUT = "input[type=file]"

_FILL_STORE = """(records) => new Promise((resolve) => {
  indexedDB.open("clinch").onsuccess = ({ target: { result } }) => {
    const store = result.transaction("records", "readwrite").objectStore("records");
    for (const [key, text] of JSON.parse(records)) store.put(text, key);
    store.transaction.oncomplete = resolve;
  };
})"""
_WATCH_IMPORT = """() => {
  window.imported = new Promise((resolve) => addEventListener("change", (event) => {
    found("#app[aria-busy=true]").then(() => shown(ANSWERED)).then((end) => resolve({
      time: end - event.timeStamp,
      said: document.querySelector("[role=dialog] :is(.message, .fault)").textContent,
    }));
  }, { once: true, capture: true }));
}"""
_AT_REST = """async () => {
  for (let calm = 0; calm < 10; calm = document.querySelector(ANSWERED) ? calm + 1 : 0) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  await (await bridge()).settled();
}"""
_EXPORT = """async (oneFight) => {
  const { send } = await bridge();
  const timed = async (request) => {
    const began = performance.now();
    const { download, message } = await send(request);
    const { size } = new Blob([download.text]);
    return { time: performance.now() - began, size, shortened: /not fit/.test(message?.text) };
  };
  let { fight } = (await send({ do: "start" })).view;
  const request = oneFight ? { do: "export_fight", fight: fight.id } : { do: "export" };
  const under = await timed(request);
  for (let round = 0; round < 20; round += 1) {
    const onScreen = { fight: fight.id, revision: fight.revision };
    const next = fight.prompt ? { do: "finish" } : { do: "pass_time", how: "next_round" };
    ({ fight } = (await send({ ...next, ...onScreen })).view);
  }
  return [under, await timed(request)];
}"""


def figures(rig):
    return [*small_imports(rig), *large_imports_and_exports(rig)]


def small_imports(rig):
    return [
        _small_import(rig, "Importing a save, 2,000 stored", alike=False),
        _small_import(rig, "The same, 2,000 of one cast and round", alike=True),
    ]


def _small_import(rig, name, *, alike):
    """From the choice of the file to the painted answer. The first release stored the fights."""
    with ExitStack() as stack:
        (many, rested), (few, _) = (_stocked(rig, stack, size, alike) for size in (MANY, FEW))
        ours, baseline = in_turns(RUNS, many=many, few=few)
    note = f"the list took {rested:.1f} s, once, to digest their logs" if alike else ""
    return ratio(name, ours["time"], baseline["time"], 1.5, f"with {FEW} stored", note)


def _stocked(rig, stack, size, alike):
    """A function that imports one more save, and how long the list of fights took to rest."""
    page = stack.enter_context(rig.phone(service_workers="block")).new_page()
    table, numbers = Table(page).open(rig.ours.url), count(limits.FIGHTS)
    records = large_files.first_release_store(size, alike=alike)
    page.evaluate(_FILL_STORE, large_files.compact(list(records.items())))
    table.reload()
    page.evaluate(_AT_REST)
    began = monotonic()
    table.button("Saved fights").click()
    page.wait_for_selector(_FILE_INPUT, state="attached")
    page.evaluate(_AT_REST)

    def one_more():
        save = forged_save(large_files.small_fight(next(numbers))).encode()
        _choose(page, {"name": "a.json", "mimeType": "application/json", "buffer": save})
        answer = page.evaluate("imported")
        assert "Imported 1 fight" in answer["said"], answer
        page.evaluate(_AT_REST)
        return {"time": answer["time"]}

    rested = monotonic() - began
    one_more()  # The first also loads the code that imports.
    return one_more, rested


def _choose(page, file):
    page.evaluate(_WATCH_IMPORT)
    page.locator(_FILE_INPUT).set_input_files(file)


def large_imports_and_exports(rig):
    """Memory is not timed, so those files are read at once, each by a browser of its own."""
    sound = {"an export": large_files.export(), "one fight": large_files.save()}
    files = {
        **{f"Importing 30 MB, {n}": (large_files.sealed(d), "Imported") for n, d in sound.items()},
        **{
            f"Refusing 30 MB, {name}": (data, words)
            for name, data, words in large_files.refused()
            if name in _REFUSED
        },
    }
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        imports = [LargeImport(rig, stack, folder / name, *file) for name, file in files.items()]
        memory = [each.figure() for each in imports]
        return [
            *memory,
            export_figure("Exporting just past 30 MB", imports[0].page, one_fight=False),
            export_figure("The same for one fight", imports[1].page, one_fight=True),
        ]


class LargeImport:
    """The memory is all that is resident in the page's process: wasm, scripts and garbage."""

    def __init__(self, rig, stack, path, data, words):
        context = stack.enter_context(rig.phone(service_workers="block"))
        self.page, self._path, self._words = context.new_page(), path, words
        path.write_bytes(data)
        Table(self.page).open(rig.opened.url).tap("Saved fights")
        found = context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
        renderers = [each["id"] for each in found["processInfo"] if each["type"] == "renderer"]
        self._process = max((Path(f"/proc/{each}") for each in renderers), key=_resident)
        (self._process / "clear_refs").write_text("5")  # Linux starts its peak afresh.
        self._idle, self._heap = _resident(self._process), self._wasm_heap()
        _choose(self.page, path)

    def figure(self):
        answer = self.page.evaluate("imported")
        assert self._words in answer["said"], answer
        used, size = _resident(self._process, "VmHWM") - self._idle, self._path.stat().st_size
        heap = f"the wasm heap grew by {(self._wasm_heap() - self._heap) / 1e6:.0f} MB"
        sizes = f"{used / 1e6:.0f} MB above idle", f"{size / 1e6:.0f} MB file"
        return Figure(self._path.name, used / size, 10, *sizes, note=heap)

    def _wasm_heap(self):
        return self.page.workers[0].evaluate("core.HEAP8.length")


def _resident(process, key="VmRSS"):
    return 1024 * int(re.search(rf"{key}:\s*(\d+)", (process / "status").read_text())[1])


def export_figure(name, page, *, one_fight):
    under, past = page.evaluate(_EXPORT, one_fight)
    assert (under["shortened"], past["shortened"]) == (False, True), (under, past)
    assert under["size"] > 0.99 * limits.FILE_BYTES
    return ratio(name, past["time"], under["time"], 1.5, "just under it")
