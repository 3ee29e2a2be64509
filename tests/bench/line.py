"""A host that counts its bytes, and can sit at the end of a slow line.

The line is slowed here because Chromium's own throttle does not reach every kind of worker.
"""

import threading
import time

from tooling.server import SiteHandler, SiteServer

MEGABITS = 10
LATENCY_MS = 40
_PACKET = 16_384
# A sleep that overruns by less than this is made up for, so the line keeps its full rate.
_SLACK_SECONDS = 0.02


class _Handler(SiteHandler):
    def reply(self, status, headers, body):
        if self.server.site.slow:
            time.sleep(LATENCY_MS / 1000)
        super().reply(status, headers, body)

    def send_body(self, body):
        for start in range(0, len(body), _PACKET):
            packet = body[start : start + _PACKET]
            self.server.site.carry(len(packet))
            self.wfile.write(packet)


class Line(SiteServer):
    """`sent` counts the bytes of bodies. With `slow`, all connections share one line."""

    handler = _Handler

    def __init__(self, root):
        super().__init__(root, compress=True)
        self.slow = False
        self.sent = 0
        self._free_at = 0
        self._lock = threading.Lock()

    def carry(self, size):
        with self._lock:
            self.sent += size
            if not self.slow:
                return
            start = max(self._free_at, time.monotonic() - _SLACK_SECONDS)
            self._free_at = arrival = start + size * 8 / (MEGABITS * 1e6)
        time.sleep(max(arrival - time.monotonic(), 0))
