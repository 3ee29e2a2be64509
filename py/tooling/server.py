"""A static file server that behaves like a good host, for `serve`, the tests and the benchmark."""

import gzip
import socket
import sys
import threading
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

from tooling.page import POLICY
from tooling.site import IMMUTABLE

# Stated here because the system's own table is often out of date.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = {".png", ".whl", ".woff2", ".zip", ".zlib", ".zst"}


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "_Listener"

    def do_GET(self) -> None:
        site = self.server.site
        path = unquote(urlsplit(self.path).path)
        if f"{path}/" == site.prefix:
            self.reply(HTTPStatus.FOUND, {"Location": site.prefix}, b"")
            return
        name = path.removeprefix(site.prefix) or "index.html"
        file = site.find(name) if path.startswith(site.prefix) else None
        if file:
            self.send_file(HTTPStatus.OK, name, file)
        elif missing := site.find("404.html"):
            self.send_file(HTTPStatus.NOT_FOUND, "404.html", missing)
        else:
            self.reply(HTTPStatus.NOT_FOUND, {}, b"")

    def do_HEAD(self) -> None:
        self.do_GET()

    def send_file(self, status: HTTPStatus, name: str, file: Path) -> None:
        forever = name.startswith(IMMUTABLE)
        headers = {
            "Content-Type": _TYPES.get(file.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if forever else "no-cache",
        }
        if name != "404.html":  # It carries a policy of its own.
            headers["Content-Security-Policy"] = POLICY
        body = file.read_bytes()
        wanted = self.server.site.compress and "gzip" in self.headers.get("Accept-Encoding", "")
        if wanted and file.suffix not in _ALREADY_COMPRESSED:
            headers["Content-Encoding"] = "gzip"
            body = _gzipped(body)
        self.reply(status, headers, body)

    def reply(self, status: HTTPStatus, headers: dict[str, str], body: bytes) -> None:
        self.send_response(status)
        for name, value in {**headers, "Content-Length": str(len(body))}.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.send_body(body)

    def send_body(self, body: bytes) -> None:
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:  # noqa: A002 - the base class's name
        """Log nothing, so that the site's address stays on screen."""


class SiteServer:
    """Serves `root` at `prefix`. It can stop and start again on its port, and change its root."""

    handler = SiteHandler

    def __init__(
        self,
        root: Path,
        *,
        host: str = "127.0.0.1",
        port: int = 0,
        prefix: str = "/",
        compress: bool = False,
    ) -> None:
        self.root = root
        self.host = host
        self.port = port
        self.prefix = prefix
        self.compress = compress
        self._listener: _Listener | None = None

    @property
    def url(self) -> str:
        host = "localhost" if self.host in {"", "0.0.0.0", "::"} else self.host
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}{self.prefix}"

    def find(self, name: str) -> Path | None:
        with suppress(OSError, ValueError):
            file = (self.root / name).resolve()
            if file.is_relative_to(self.root.resolve()) and file.is_file():
                return file
        return None

    def start(self) -> Self:
        self._listener = _Listener(self)
        self.port = self._listener.server_address[1]
        threading.Thread(target=self._listener.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def stop(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener = None

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64
    # On Windows this flag would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, site: SiteServer) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in site.host else socket.AF_INET
        self._connections: set[socket.socket] = set()
        super().__init__((site.host, site.port), site.handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.add(request)
        super().process_request(request, client_address)

    def shutdown_request(self, request: Any) -> None:
        self._connections.discard(request)
        super().shutdown_request(request)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def close(self) -> None:
        """Cut the open connections too, or a browser would go on being served over them."""
        self.shutdown()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.server_close()


@lru_cache(maxsize=64)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, 6, mtime=0)
