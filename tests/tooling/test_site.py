import ast
import json
import shutil
import zipfile
import zlib

import pytest
import zstandard

from tooling import bytecode, runtime, site
from tooling.cache import digest, files_in
from tooling.shell import PACKAGE

IMPORT_ALL = """
import importlib, json, pathlib, sys, zipfile
for wheel in pathlib.Path("/job").glob("*.whl"):
    zipfile.ZipFile(wheel).extractall("/tmp/packages")
sys.path.append("/tmp/packages")
for name in json.loads(pathlib.Path("/job/modules.json").read_text()):
    importlib.import_module(name)
for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "latin-1"):
    print(codec, "é".encode(codec).hex())
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built") / "site"
    site.build(folder)
    return folder


def modules_the_browser_may_import():
    """Every module of the package, and all that they import, even inside a function."""
    names = set()
    for file in PACKAGE.rglob("*.py"):
        parts = file.relative_to(PACKAGE.parent).with_suffix("").parts
        if parts[1] in {"cli", "__main__"}:
            continue
        names.add(".".join(parts).removesuffix(".__init__"))
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                names.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                names.add(node.module)
    return sorted(names)


def test_trimming_leaves_every_module_and_codec_that_clinch_uses(built, tmp_path):
    for wheel in built.rglob("*.whl.zst"):
        (tmp_path / wheel.stem).write_bytes(zstandard.decompress(wheel.read_bytes()))
    (tmp_path / "modules.json").write_text(json.dumps(modules_the_browser_may_import()))
    (tmp_path / "check.py").write_text(IMPORT_ALL, encoding="utf-8")
    (packed,) = built.rglob(f"{runtime.STDLIB}.zlib")
    stdlib = tmp_path / runtime.STDLIB
    stdlib.write_bytes(zlib.decompress(packed.read_bytes()))
    printed = bytecode.run_in_pyodide("import", tmp_path / "check.py", tmp_path, stdlib)
    encoded = dict(line.split() for line in printed.splitlines())
    assert len(encoded) == 7
    assert all(text == "é".encode(codec).hex() for codec, text in encoded.items())


def test_a_rebuild_gives_the_same_bytes_and_drops_old_releases(built, tmp_path):
    again = shutil.copytree(built, tmp_path / "site")
    (again / "app" / "main-OLD.js").touch()
    site.build(again)
    assert digest(again) == digest(built)


def test_the_zip_holds_the_whole_site(built):
    with zipfile.ZipFile(site.make_zip(built)) as archive:
        packed = {name: archive.read(name) for name in archive.namelist()}
    assert packed == {p.relative_to(built).as_posix(): p.read_bytes() for p in files_in(built)}


def test_every_file_fits_cloudflares_limit(built):
    assert max(path.stat().st_size for path in files_in(built)) < 25 * 2**20


@pytest.mark.parametrize(
    "name",
    [
        "pyodide",
        "micropip",
        "pydantic",
        "charset-normalizer",
        "lit-html",
        "idb-keyval",
        "workbox-precaching",
    ],
)
def test_what_is_bundled_has_its_licence(built, name):
    assert f"=\n{name} " in (built / "licenses.txt").read_text(encoding="utf-8")


def test_the_stock_site_has_pyodide_unmodified_and_wheels_of_source(tmp_path):
    site.build(tmp_path, stock=True)
    (stdlib,) = tmp_path.rglob(runtime.STDLIB)
    assert stdlib.read_bytes() == (runtime.PYODIDE / runtime.STDLIB).read_bytes()
    (wheel,) = tmp_path.rglob("clinch_referee-*.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = archive.namelist()
    assert "clinch/__init__.py" in names
    assert not [name for name in names if name.startswith("tooling")]
