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
        half = len(body) // 2
        self.wfile.write(body[:half])
        if self.fault == "cut":
            self.close_connection = True
            return
        if self.fault == "stall":
            self.server.site.resume.wait()
        self.wfile.write(body[half:])


class Host(SiteServer):
    """Has `url`, `root`, `stop()` and `start()`, and:

    - `requests`: the paths asked for so far.
    - `faults`: maps a pattern such as "*.wasm" to "missing" (404), "index" (the page instead),
      "untyped" (no useful type), "cut" (half, then a hang-up) or "stall" (half, until `resume`).
    - `cacheable`: False keeps everything out of the browser's HTTP cache.
    """

    handler = FaultyHandler

    def __init__(self, root, *, cacheable=True, **options):
        super().__init__(root, **options)
        self.cacheable = cacheable
        self.requests = []
        self.faults = {}
        self.resume = threading.Event()

    def stop(self):
        self.resume.set()
        super().stop()
