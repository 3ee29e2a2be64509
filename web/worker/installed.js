// A copy of what micropip installed, kept in IndexedDB. Losing it costs time and nothing else,
// so no failure here is an error.

import { createStore, del, get, set } from "idb-keyval";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */
/** @typedef {{wheels: string, files: [path: string, size: number][], bytes: Uint8Array}} Copy */

const KEY = "site-packages";
const SITE_PACKAGES = `/lib/python${RUNTIME.lockInfo.python.split(".", 2).join(".")}/${KEY}`;
// Paths change with content, so they identify what was installed.
const WHEELS = [RUNTIME.stdlib, ...RUNTIME.wheels].map((archive) => archive.path).join();
// Its Python half is py/tooling/installed_copy.py.
const PYTHON_HALF = "installed_copy";
const COPY = `${SITE_PACKAGES}.copy`;
const LOAD_TIMEOUT_MS = 3000;
// Long enough for the requests that were waiting for Python to go first.
const SAVE_DELAY_MS = 250;

const store = createStore("clinch-installed", "copies");

/** @returns {Promise<Copy | undefined>} */
export async function load() {
  try {
    const timeout = new Promise((resolve) => setTimeout(resolve, LOAD_TIMEOUT_MS));
    const copy = await Promise.race([get(KEY, store), timeout]);
    return copy?.wheels === WHEELS ? copy : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {Pyodide} pyodide
 * @param {Copy} copy
 */
export function restore({ FS, pyimport }, { files, bytes }) {
  /** @type {Record<string, [offset: number, size: number]>} */
  const modules = {};
  let offset = 0;
  for (const [path, size] of files) {
    if (path.endsWith(".pyc")) {
      modules[path] = [offset, size];
    } else {
      FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      FS.writeFile(path, bytes.subarray(offset, offset + size), { canOwn: true });
    }
    offset += size;
  }
  FS.writeFile(COPY, bytes, { canOwn: true });
  pyimport(PYTHON_HALF).restore(SITE_PACKAGES, COPY, JSON.stringify(modules));
}

/** @param {Pyodide} pyodide Before it has imported any of the wheels. */
export function begin(pyodide) {
  pyodide.pyimport(PYTHON_HALF).keep_generated_code();
}

/** @param {Pyodide} pyodide */
export function saveSoon(pyodide) {
  setTimeout(() => save(pyodide).catch(() => {}), SAVE_DELAY_MS);
}

export async function discard() {
  await del(KEY, store).catch(() => {});
}

/** @param {Pyodide} pyodide */
async function save({ FS, runPython }) {
  runPython(`import ${PYTHON_HALF}; ${PYTHON_HALF}.save_generated_code("${SITE_PACKAGES}")`);
  /** @type {(path: string) => string[]} */
  const walk = (path) =>
    FS.isDir(FS.stat(path).mode)
      ? FS.readdir(path)
          .filter((/** @type {string} */ name) => name !== "." && name !== "..")
          .flatMap((/** @type {string} */ name) => walk(`${path}/${name}`))
      : [path];
  /** @type {Copy["files"]} */
  const files = walk(SITE_PACKAGES).map((path) => [path, FS.stat(path).size]);
  const bytes = new Uint8Array(files.reduce((total, [, size]) => total + size, 0));
  let offset = 0;
  for (const [path, size] of files) {
    bytes.set(FS.readFile(path), offset);
    offset += size;
  }
  await set(KEY, { wheels: WHEELS, files, bytes }, store);
}
