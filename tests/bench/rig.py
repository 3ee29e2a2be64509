"""The sites, hosts and browsers that the figures share."""

import json
import shutil
import tempfile
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from urllib.request import Request, urlopen

from playwright.sync_api import sync_playwright

from tests.bench.line import Line
from tests.browser.conftest import PHONE
from tooling import runtime, site
from tooling.browsers import find_chromium
from tooling.cache import files_in

_TIMEOUT_MS = 180_000
# A browser is busy with itself for a moment after its launch.
_LAUNCH_MS = 1500

# Every time is taken inside the page, so that the driver's own delays are left out.
_STOPWATCH = """
window.painted = () => new Promise((resolve) => requestAnimationFrame(() => {
  // A message posted from a frame's callback arrives once that frame has been drawn.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => resolve(performance.now());
  port2.postMessage(null);
}));
window.found = (selector) => new Promise((resolve) => {
  const look = () => {
    const element = document.querySelector(selector);
    if (!element) return;
    observer.disconnect();
    resolve(element);
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
});
window.shown = (selector) => found(selector).then(painted);
window.ANSWERED = "#app[aria-busy=false]";
window.phases = {};
window.pythonReady = new Promise((resolve) => {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        if (data.label) phases[data.label] ??= performance.now();
        if (data.type === "ready") resolve(performance.now());
      });
    }
  };
});
window.bridge = () => import(document.querySelector("script[src*=bridge]").src);
"""

_BARE_PAGE = {
    "index.html": '<!doctype html><script type="module" src="page.js"></script>',
    "page.js": 'window.worker = new Worker(`worker.js${location.search}`, { type: "module" });',
    "worker.js": """
        import { loadPyodide } from "./runtime/pyodide.mjs";
        await loadPyodide(location.search ? { stdLibURL: "./runtime/bytecode.zip" } : {});
        postMessage({ type: "ready" });
    """,
}

# The worker keeps its interpreter to itself, so the opened site puts this before Pyodide's script.
_OPENING = """
import create from "./unopened.mjs";
export default async (settings) => {
  globalThis.core = await create(settings);
  return core;
};
"""


class Rig:
    def __init__(self, playwright, folder, stack):
        self._chromium, self._folder, self._stack = playwright.chromium, folder, stack
        self.browser = self._chromium.launch(executable_path=find_chromium())
        stack.callback(self.browser.close)

    @cached_property
    def ours(self):
        site.build(self._folder / "ours")
        return self._host(self._folder / "ours")

    @cached_property
    def stock(self):
        site.build(self._folder / "stock", stock=True)
        return self._host(self._folder / "stock")

    @cached_property
    def bare(self):
        """Nothing but `loadPyodide()`. With any query, it has Clinch's standard library."""
        root = self._folder / "bare"
        shutil.copytree(runtime.PYODIDE, root / "runtime")
        shutil.copy(runtime.gather().stdlib, root / "runtime" / "bytecode.zip")
        for name, text in _BARE_PAGE.items():
            (root / name).write_text(text, encoding="utf-8")
        return self._host(root)

    @cached_property
    def opened(self):
        """Our site, where a script in the worker can reach Emscripten's module as `core`."""
        root = shutil.copytree(self.ours.root, self._folder / "opened")
        script = next(root.rglob("pyodide.asm.mjs"))
        script.rename(script.with_name("unopened.mjs"))
        script.write_text(_OPENING, encoding="utf-8")
        return self._host(root)

    @contextmanager
    def phone(self, **options):
        """A new browser with its profile on disk, as a user's is, and so with real caches."""
        with (
            tempfile.TemporaryDirectory(dir=self._folder) as profile,
            self._chromium.launch_persistent_context(
                profile, executable_path=find_chromium(), **PHONE, **options
            ) as context,
        ):
            context.set_default_timeout(_TIMEOUT_MS)
            context.add_init_script(_STOPWATCH)
            context.pages[0].wait_for_timeout(_LAUNCH_MS)
            yield context

    def _host(self, root):
        host = self._stack.enter_context(Line(root))
        # A real host has its files compressed already.
        for path in files_in(root):
            url = host.url + path.relative_to(root).as_posix()
            with urlopen(Request(url, headers={"Accept-Encoding": "gzip"})) as reply:
                reply.read()
        return host


@contextmanager
def open_rig():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="clinch-bench-")))
        yield Rig(stack.enter_context(sync_playwright()), folder, stack)


def in_python(page, code):
    """Run code in an `opened` page's worker. Its last expression must give JSON."""
    (worker,) = page.workers
    return json.loads(worker.evaluate("(code) => core.API.public_api.runPython(code)", code))
