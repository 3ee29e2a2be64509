// From nothing to `clinch.app.handle`. micropip installs the wheels on a release's first launch;
// later launches put back the files that it installed.

import { Downloads, fileName } from "./downloads.js";
import * as installed from "./installed.js";
import { downloadCore, startInterpreter } from "./interpreter.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const DOWNLOAD_SHARE = 0.85;
const WHEELS = [RUNTIME.micropip, ...RUNTIME.wheels];

/**
 * @param {import("./messages").Progress} report
 * @returns {Promise<(text: string) => string>}
 */
export async function startPython(report) {
  const downloads = new Downloads(
    [RUNTIME.wasm, RUNTIME.script, RUNTIME.stdlib, ...WHEELS],
    (share) => report(share * DOWNLOAD_SHARE, "Loading Python"),
  );
  const [core, earlier] = await Promise.all([
    downloadCore(downloads),
    installed.load().then((found) => {
      if (found) downloads.skip(WHEELS);
      return found;
    }),
  ]);
  if (earlier) {
    report(DOWNLOAD_SHARE, "Starting Python");
    const pyodide = await startInterpreter(core);
    try {
      installed.restore(pyodide, earlier);
      return openRules(pyodide, report);
    } catch (error) {
      await installed.discard();
      throw error;
    }
  }
  // The wheels come last, so that the line is busy with them while the interpreter starts.
  const [wheels, pyodide] = await Promise.all([
    Promise.all(WHEELS.map((wheel) => downloads.bytes(wheel))),
    startInterpreter(core),
  ]);
  report(DOWNLOAD_SHARE, "Installing the rules");
  await install(pyodide, wheels);
  const handle = openRules(pyodide, report);
  installed.saveSoon(pyodide);
  return handle;
}

/**
 * @param {Pyodide} pyodide
 * @param {Uint8Array[]} wheels
 */
async function install(pyodide, wheels) {
  const paths = WHEELS.map((wheel) => `/tmp/${fileName(wheel)}`);
  for (const [index, path] of paths.entries()) pyodide.FS.writeFile(path, wheels[index]);
  const [micropip, ...others] = paths;
  // micropip runs straight from its wheel, so it stays out of what later launches restore.
  await pyodide.runPythonAsync(`
import sys
sys.path.append(${JSON.stringify(micropip)})
import micropip
await micropip.install(${JSON.stringify(others.map((path) => `emfs:${path}`))}, deps=False)
`);
  for (const path of others) pyodide.FS.unlink(path);
}

/**
 * @param {Pyodide} pyodide
 * @param {import("./messages").Progress} report
 */
function openRules(pyodide, report) {
  report(0.93, "Opening the rules");
  return pyodide.runPython("from clinch.app import handle\nhandle");
}
