// Starts Python and returns `clinch.app.handle`. micropip installs the wheels on a release's first
// launch; later launches put back the files that it installed.

import { Downloads, fileName } from "./downloads.js";
import * as installed from "./installed.js";
import { downloadCore, startInterpreter } from "./interpreter.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {import("./messages").Asset} Asset */
/** @typedef {{path: string, bytes: Uint8Array}} Wheel */

const DOWNLOAD_SHARE = 0.85;
const WHEELS = [RUNTIME.micropip, ...RUNTIME.wheels];

/**
 * @param {import("./messages").Progress} report
 * @returns {Promise<import("./messages").Handle>}
 */
export async function startPython(report) {
  const downloads = new Downloads(
    [RUNTIME.wasm, RUNTIME.script, RUNTIME.stdlib, ...WHEELS],
    (share) => report(share * DOWNLOAD_SHARE, "Loading Clinch"),
  );
  const [core, earlier] = await Promise.all([
    downloadCore(downloads),
    installed.load().then((found) => {
      if (found) downloads.skip(WHEELS);
      return found;
    }),
  ]);
  if (earlier) {
    report(DOWNLOAD_SHARE, "Starting up");
    const pyodide = await startInterpreter(core, "restore");
    try {
      installed.restore(pyodide, earlier);
      return openRules(pyodide, report);
    } catch (error) {
      await installed.discard();
      throw error;
    }
  }
  const pyodide = await install(core, downloads, report);
  const handle = openRules(pyodide, report);
  installed.saveSoon(pyodide);
  return handle;
}

/**
 * Each stage runs while the files for the next one download.
 * @param {import("./interpreter.js").Core} core
 * @param {Downloads} downloads
 * @param {import("./messages").Progress} report
 */
async function install(core, downloads, report) {
  /** @param {Asset[]} wheels */
  const download = (wheels) =>
    Promise.all(
      wheels.map(async (wheel) => ({
        path: `/tmp/${fileName(wheel).replace(/\.zst$/, "")}`,
        bytes: await downloads.bytes(wheel),
      })),
    );
  const installer = download([RUNTIME.micropip]);
  const libraries = download(RUNTIME.wheels.slice(0, -1));
  const rules = libraries.then(() => download(RUNTIME.wheels.slice(-1)));

  async function work() {
    const [pyodide, [micropip]] = await Promise.all([startInterpreter(core, "install"), installer]);
    // micropip runs straight from its wheel, so it stays out of what later launches restore.
    unpack(pyodide, micropip);
    pyodide.runPython(`import sys; sys.path.append("${micropip.path}"); import micropip`);
    await installWheels(pyodide, await libraries);
    installed.begin(pyodide);
    pyodide.runPython("from pydantic import BaseModel, Field, TypeAdapter");
    const last = await rules;
    report(DOWNLOAD_SHARE, "Installing the rules");
    await installWheels(pyodide, last);
    return pyodide;
  }
  const [pyodide] = await Promise.all([work(), rules]);
  return pyodide;
}

/**
 * A wheel is served compressed whole: see py/tooling/packing.py.
 * @param {Pyodide} pyodide
 * @param {Wheel} wheel
 */
function unpack(pyodide, { path, bytes }) {
  pyodide.FS.writeFile(`${path}.zst`, bytes);
  pyodide.runPython(`
import compression.zstd, shutil
with compression.zstd.open("${path}.zst") as packed, open("${path}", "wb") as wheel:
    shutil.copyfileobj(packed, wheel)
`);
  pyodide.FS.unlink(`${path}.zst`);
}

/**
 * @param {Pyodide} pyodide
 * @param {Wheel[]} wheels
 */
async function installWheels(pyodide, wheels) {
  for (const wheel of wheels) unpack(pyodide, wheel);
  const addresses = JSON.stringify(wheels.map(({ path }) => `emfs:${path}`));
  await pyodide.runPythonAsync(`await micropip.install(${addresses}, deps=False)`);
  for (const { path } of wheels) pyodide.FS.unlink(path);
}

/**
 * @param {Pyodide} pyodide
 * @param {import("./messages").Progress} report
 */
function openRules(pyodide, report) {
  report(0.93, "Opening the rules");
  return pyodide.runPython(`
import gc
from clinch.app import handle
gc.freeze()  # Objects made at start-up are never freed, so the collector can skip them.
gc.enable()
handle
`);
}
