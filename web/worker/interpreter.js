// Starts Pyodide from files that are fetched here, all at once, rather than by its own loader,
// which fetches in turn, reports no progress and never settles when the wasm is missing.

import "./touch-points.js";
import { loadPyodide } from "pyodide";
import { address } from "./downloads.js";

/** @typedef {{create: any, wasm: WebAssembly.Module, stdlib: Uint8Array<ArrayBuffer>}} Core */

/**
 * @param {import("./downloads.js").Downloads} downloads
 * @returns {Promise<Core>}
 */
export async function downloadCore(downloads) {
  const [wasm, script, stdlib] = await Promise.all([
    compileWhileDownloading(downloads),
    downloads.module(RUNTIME.script),
    downloads.bytes(RUNTIME.stdlib).then(inflate),
  ]);
  return { create: script.default, wasm, stdlib };
}

/**
 * @param {Core} core
 * @param {"install" | "restore"} purpose py/tooling/quick_start.py reads it.
 */
export async function startInterpreter({ create, wasm, stdlib }, purpose) {
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  const stdLibURL = address(RUNTIME.stdlib);
  try {
    return await new Promise((resolve, reject) => {
      // The loader takes neither bytes nor a compiled module, so its two calls are answered here.
      // A wheel may be fetched meanwhile, and must still go to the network.
      globalThis.fetch = async (url, options) => {
        if (String(url) === stdLibURL) return new Response(stdlib);
        return String(url) === address(RUNTIME.wasm) ? new Response() : fetch(url, options);
      };
      WebAssembly.instantiateStreaming = (_, imports) => {
        const instance = WebAssembly.instantiate(wasm, imports);
        instance.catch(reject);
        return instance.then((instance) => ({ instance, module: wasm }));
      };
      const indexURL = new URL(".", address(RUNTIME.wasm)).href;
      loadPyodide({
        indexURL,
        packageBaseUrl: indexURL,
        stdLibURL,
        env: { CLINCH_START: purpose },
        lockFileContents: { info: RUNTIME.lockInfo, packages: {} },
        createPyodideModule: create,
      }).then(resolve, reject);
    });
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/** @param {Uint8Array<ArrayBuffer>} packed See py/tooling/packing.py. */
async function inflate(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {import("./downloads.js").Downloads} downloads */
async function compileWhileDownloading(downloads) {
  const response = await downloads.open(RUNTIME.wasm);
  const downloaded = downloads.drain(RUNTIME.wasm, response.clone());
  // Browsers cache compiled code only for the original response. Rewrap it only for a host
  // that does not know the type.
  const headers = { "Content-Type": "application/wasm" };
  const typed = response.headers.get("Content-Type") === headers["Content-Type"];
  const compiled = WebAssembly.compileStreaming(
    typed ? response : new Response(response.body, { headers }),
  );
  // A failed download fails the compile too, and is the better explanation.
  compiled.catch(() => {});
  await downloaded;
  return compiled;
}
