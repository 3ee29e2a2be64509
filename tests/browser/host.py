"""The tests' web host: it notes what was asked for, and can be made to misbehave."""

import threading
from fnmatch import fnmatchcase
from http import HTTPStatus

from tooling.server import SiteHandler, SiteServer


class FaultyHandler(SiteHandler):
    fault = None

    def do_GET(self):  # noqa: N802 - the base class's name
        host = self.server.site
        host.requests.append(self.path)
        faults = list(host.faults.items())
        self.fault = next((f for pattern, f in faults if fnmatchcase(self.path, pattern)), None)
        if self.fault == "missing":
            self.reply(HTTPStatus.NOT_FOUND, {}, b"")
        elif self.fault == "index":
            self.send_file(HTTPStatus.OK, "index.html", host.root / "index.html")
        else:
            super().do_GET()

    def reply(self, status, headers, body):
        if self.fault == "untyped":
            headers = {**headers, "Content-Type": "application/octet-stream"}
        if not self.server.site.cacheable:
            headers = {**headers, "Cache-Control": "no-store"}
        super().reply(status, headers, body)

    def send_body(self, body):
        if self.fault == "cut":
            self.wfile.write(body[: len(body) // 2])
            self.close_connection = True
        elif self.fault == "slow":
            for tenth in range(10):
                self.server.site.await_tenth(tenth)
                self.wfile.write(body[len(body) * tenth // 10 : len(body) * (tenth + 1) // 10])
        else:
            self.wfile.write(body)


class Host(SiteServer):
    """Has `url`, `root`, `stop()` and `start()`, and:

    - `requests`: the paths asked for so far.
    - `faults`: maps a pattern such as "*.wasm" to "missing" (404), "index" (the page instead),
      "untyped" (no useful type), "cut" (half, then a hang-up) or "slow" (see `let_through`).
    - `cacheable`: False keeps everything out of the browser's HTTP cache.
    """

    handler = FaultyHandler

    def __init__(self, root, *, cacheable=True, **options):
        super().__init__(root, **options)
        self.cacheable = cacheable
        self.requests = []
        self.faults = {}
        self._tenths = [threading.Event() for _ in range(10)]

    def let_through(self, tenths):
        """A "slow" file gets no further than this many tenths, at first none."""
        for gate in self._tenths[:tenths]:
            gate.set()

    def await_tenth(self, index):
        self._tenths[index].wait()

    def stop(self):
        self.let_through(10)
        super().stop()
