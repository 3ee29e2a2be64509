// Runs a Python script inside Pyodide, whose bytecode no other Python can write.
// Usage: node run-python.js STDLIB_ZIP FOLDER SCRIPT. The script sees the folder as /job.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [stdLibURL, folder, script] = process.argv.slice(2);
// A fixed hash seed keeps the order of set constants, and so the bytecode, the same on each build.
// Column numbers are left out: they only underline source, which is not shipped.
// The shipped library starts as it does on a return visit.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1", CLINCH_START: "restore" };
// Left to itself, Pyodide reads its folder from a stack trace, and loses any parentheses in it.
const indexURL = fileURLToPath(new URL("../node_modules/pyodide/", import.meta.url));
const pyodide = await loadPyodide({ indexURL, stdLibURL, env });
pyodide.mountNodeFS("/job", folder);
try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script });
} catch (error) {
  console.error(/** @type {Error} */ (error).message);
  process.exitCode = 1;
}
