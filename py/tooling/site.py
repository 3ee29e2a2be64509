"""Builds the static site."""

import base64
import hashlib
import json
import shutil
import tempfile
from pathlib import Path
from typing import Any

from tooling import environment, generated, licences, page, runtime
from tooling.bytecode import write_zip
from tooling.cache import digest, files_in
from tooling.shell import WEB, BuildError, run

# Everything under these has a hash in its address, and so never changes.
IMMUTABLE = ("app/", "runtime/")
# Read by the host, or shown only by it.
_NOT_FOR_OFFLINE = ("_headers", "404.html")
_SERVICE_WORKER_PACKAGES = ("workbox-core", "workbox-precaching", "workbox-routing")


def build(out: Path, *, stock: bool = False) -> None:
    """Replace `out` with the site. `stock` starts Python the ordinary way, as a baseline."""
    out = out.resolve()
    _refuse_to_overwrite(out)
    environment.prepare("build")
    generated.write_welcome()
    assemble(out, runtime.gather(stock=stock), stock=stock)


def assemble(out: Path, python: runtime.Runtime, *, stock: bool = False) -> None:
    """Put the page around these wheels."""
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch) / "site"
        shutil.copytree(WEB / "public", draft)
        assets = runtime.publish(python, draft, stock=stock)
        bundles = _bundle(out=str(draft), runtime=assets, stock=stock)
        bundled = [*bundles["packages"], *_SERVICE_WORKER_PACKAGES]
        _write(draft / "licenses.txt", licences.collect(bundled, python))
        _write(draft / "_headers", _host_headers())
        not_found = draft / "404.html"
        _write(not_found, page.allow_own_script(not_found.read_text(encoding="utf-8")))
        template = (WEB / "index.html").read_text(encoding="utf-8")
        release = digest(draft, page.rewrite(template, bundles, release=""))
        _write(draft / "index.html", page.rewrite(template, bundles, release))
        _bundle(out=str(draft), release=_offline_files(draft, release))
        _replace_contents(out, draft)


def make_zip(site: Path) -> Path:
    """Pack a built site into an archive beside it."""
    site = site.resolve()
    archive = site.with_name(f"{site.name}.zip")
    write_zip(archive, {name: path.read_bytes() for name, path in _by_name(site).items()})
    return archive


def _refuse_to_overwrite(out: Path) -> None:
    if not out.exists() or (out.is_dir() and not any(out.iterdir())):
        return
    index = out / "index.html"
    if not (index.is_file() and b'name="clinch-release"' in index.read_bytes()):
        raise BuildError(f"{out} holds something other than a built site. Name an empty folder.")


def _replace_contents(out: Path, draft: Path) -> None:
    """Replace what a build makes; a .git or CNAME that the user put beside it stays."""
    for folder in IMMUTABLE:
        shutil.rmtree(out / folder, ignore_errors=True)
    shutil.copytree(draft, out, dirs_exist_ok=True)


def _bundle(**job: Any) -> dict[str, Any]:
    made = run("bundle the scripts", ["node", WEB / "tools" / "bundle.js"], stdin=json.dumps(job))
    return dict(json.loads(made))


def _offline_files(site: Path, release: str) -> dict[str, Any]:
    """What the service worker stores, as Workbox's precache entries."""
    parts: dict[str, list[dict[str, str | None]]] = {"app": [], "runtime": []}
    for name, path in _by_name(site).items():
        if name == "index.html":
            parts["app"].append({"url": "./", "revision": release})
        elif name not in _NOT_FOR_OFFLINE:
            data = path.read_bytes()
            entry = {"url": name, "revision": None if name.startswith(IMMUTABLE) else digest(data)}
            # Some hosts recompress images, which would then fail the hash check.
            if path.suffix not in {".png", ".svg"}:
                checksum = base64.b64encode(hashlib.sha256(data).digest()).decode()
                entry["integrity"] = f"sha256-{checksum}"
            parts["runtime" if name.startswith("runtime/") else "app"].append(entry)
    return {"id": release, **parts}


def _host_headers() -> str:
    """For Netlify and Cloudflare Pages. Only a header can put the workers under the policy."""
    forever = "  Cache-Control: public, max-age=31536000, immutable\n"
    rules = [f"/*\n  Content-Security-Policy: {page.POLICY}\n"]
    return "".join(rules + [f"/{folder}*\n{forever}" for folder in IMMUTABLE])


def _by_name(site: Path) -> dict[str, Path]:
    return {path.relative_to(site).as_posix(): path for path in files_in(site)}


def _write(path: Path, text: str) -> None:
    path.write_bytes(text.encode())
