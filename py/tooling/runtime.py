"""Gathers what the browser's Python needs: Pyodide, the libraries' wheels and Clinch's own."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tooling import bytecode
from tooling.cache import cached, digest
from tooling.environment import pins
from tooling.packing import packed
from tooling.shell import NODE_MODULES, PACKAGE, PYTHON, ROOT, run, say

PYODIDE = NODE_MODULES / "pyodide"
STDLIB = "python_stdlib.zip"


@dataclass(frozen=True)
class Runtime:
    stdlib: Path
    micropip: Path
    libraries: list[Path]
    clinch: Path


def gather(*, stock: bool = False) -> Runtime:
    """The trimmed bytecode that ships or, for `stock`, the files as their makers publish them."""
    wheels, stdlib, clinch = _library_wheels(), PYODIDE / STDLIB, _clinch_wheel()
    if not stock:
        wheels = _compiled_libraries(wheels)
        stdlib = wheels / STDLIB
        clinch = _compiled_clinch(clinch, stdlib)
    (micropip,) = wheels.glob("micropip-*.whl")
    return Runtime(stdlib, micropip, sorted(set(wheels.glob("*.whl")) - {micropip}), clinch)


def publish(runtime: Runtime, site: Path, *, stock: bool) -> dict[str, Any]:
    """Copy the files into the site, and describe them as web/worker/messages.d.ts expects."""

    def place(file: Path, label: str, area: str = "runtime", key: str = "") -> dict[str, Any]:
        # pip and Pyodide read meaning from file names, so the hash goes in a folder's name.
        path = f"{area}/{key or digest(file)}/{file.name}"
        (site / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, site / path)
        return {"path": path, "size": file.stat().st_size, "label": label}

    def archive(file: Path, label: str, area: str = "runtime") -> dict[str, Any]:
        return place(file if stock else packed(file), label, area)

    script, wasm = PYODIDE / "pyodide.asm.mjs", PYODIDE / "pyodide.asm.wasm"
    core = digest(script, wasm)
    lock = PYODIDE / "pyodide-lock.json"
    return {
        "script": place(script, "part of Clinch", key=core),
        "wasm": place(wasm, "part of Clinch", key=core),
        "stdlib": archive(runtime.stdlib, "part of Clinch"),
        "lock": place(lock, "Pyodide's package list") if stock else None,
        "micropip": archive(runtime.micropip, "the package installer"),
        "wheels": [
            *(archive(wheel, "part of Clinch") for wheel in runtime.libraries),
            archive(runtime.clinch, "the rules", area="app"),
        ],
        "lockInfo": pyodide_info(),
    }


def pyodide_info() -> dict[str, str]:
    """Pyodide's Python version and ABI."""
    return dict(json.loads((PYODIDE / "pyodide-lock.json").read_text(encoding="utf-8"))["info"])


def _library_wheels() -> Path:
    info = pyodide_info()
    common = ["--python-version", info["python"], "--only-binary=:all:", "--no-deps"]
    wasm = f"pyemscripten_{info['abi_version']}_{info['arch']}"
    # Pure Python wherever there is a choice: compiled code is a larger download.
    platforms = {pin: wasm if pin.startswith("pydantic-core") else "any" for pin in pins("browser")}

    def download(out: Path) -> None:
        say("Downloading the browser's wheels")
        for pin, platform in platforms.items():
            arguments = [*common, "--implementation", "cp", "--platform", platform, pin]
            run("download the wheels", [PYTHON, "-m", "pip", "download", "-d", out, *arguments])

    return cached("wheels", digest(*common, *platforms, *platforms.values()), download)


def _clinch_wheel() -> Path:
    def make(out: Path) -> None:
        run("build the wheel", [PYTHON, "-m", "hatchling", "build", "-t", "wheel", "-d", out])

    key = digest(PACKAGE, ROOT / "pyproject.toml", ROOT / "LICENSE")
    return next(cached("clinch-wheel", key, make).glob("*.whl"))


def _compiled_libraries(wheels: Path) -> Path:
    def make(out: Path) -> None:
        say("Compiling Python's libraries to bytecode")
        bytecode.compile_archives([PYODIDE / STDLIB, *wheels.glob("*.whl")], out, PYODIDE / STDLIB)

    key = digest(wheels, PYODIDE / STDLIB, PYODIDE / "package.json", *bytecode.RECIPE)
    return cached("libraries-bytecode", key, make)


def _compiled_clinch(wheel: Path, stdlib: Path) -> Path:
    key = digest(wheel, stdlib, *bytecode.RECIPE)
    made = cached(
        "clinch-bytecode", key, lambda out: bytecode.compile_archives([wheel], out, stdlib)
    )
    return made / wheel.name
