import gzip
from http.client import HTTPConnection

import pytest

from tooling.server import SiteServer


@pytest.fixture
def server(tmp_path):
    root = tmp_path / "site"
    (root / "runtime").mkdir(parents=True)
    (root / "index.html").write_text("home")
    (root / "404.html").write_text("lost")
    (root / "runtime" / "core.wasm").write_bytes(b"\0asm" * 100)
    (tmp_path / "outside.txt").write_text("private")
    with SiteServer(root, prefix="/games/", compress=True) as running:
        yield running


def get(server, path, **headers):
    connection = HTTPConnection(server.host, server.port)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    body = response.read()
    connection.close()
    return response, body


def test_the_page_is_served_under_its_prefix_and_never_kept_stale(server):
    response, body = get(server, "/games/?from=chat")
    assert (response.status, body) == (200, b"home")
    assert response.headers["Cache-Control"] == "no-cache"
    assert get(server, "/games")[0].headers["Location"] == "/games/"


def test_wasm_is_typed_compressed_and_cached_for_good(server):
    response, body = get(server, "/games/runtime/core.wasm", **{"Accept-Encoding": "gzip"})
    assert response.headers["Content-Type"] == "application/wasm"
    assert "immutable" in response.headers["Cache-Control"]
    assert gzip.decompress(body) == b"\0asm" * 100


@pytest.mark.parametrize(
    "path",
    [
        "/index.html",
        "/games/nothing.js",
        "/games/runtime",
        "/games/../outside.txt",
        "/games/%2e%2e/outside.txt",
        "/games/%00",
    ],
)
def test_anything_but_a_file_of_the_site_is_not_found(server, path):
    response, body = get(server, path)
    assert (response.status, body) == (404, b"lost")


def test_stopping_cuts_open_connections_and_the_port_can_be_used_again(server):
    connection = HTTPConnection(server.host, server.port)
    connection.request("GET", "/games/")
    connection.getresponse().read()
    port = server.port
    server.stop()
    with pytest.raises(ConnectionError):  # noqa: PT012 - either step may be the one to notice
        connection.request("GET", "/games/")
        connection.getresponse()
    assert server.start().port == port
    assert get(server, "/games/")[1] == b"home"
