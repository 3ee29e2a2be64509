// Stands in for python.js in `build.py build --stock`: the start-up that Pyodide's own guide
// teaches, on unmodified files. It is the baseline that start-up is measured against.

import "./touch-points.js";
import { loadPyodide } from "pyodide";
import { address } from "./downloads.js";

/**
 * @param {import("./messages").Progress} report
 * @returns {Promise<import("./messages").Handle>}
 */
export async function startPython(report) {
  // This loader reports no progress, and the page would treat the silence as a stall.
  const pulse = setInterval(report, 5000, 0, "Loading Clinch");
  const pyodide = await loadPyodide({
    indexURL: new URL(".", address(RUNTIME.wasm)).href,
    lockFileURL: address(RUNTIME.lock),
    stdLibURL: address(RUNTIME.stdlib),
  });
  await pyodide.loadPackage(address(RUNTIME.micropip));
  await pyodide.runPythonAsync(`
import micropip
await micropip.install(${JSON.stringify(RUNTIME.wheels.map(address))}, deps=False)
`);
  clearInterval(pulse);
  return pyodide.runPython("from clinch.app import handle\nhandle");
}
