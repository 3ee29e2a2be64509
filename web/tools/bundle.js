// Bundles the site's scripts and styles. Run by py/tooling, with a job as JSON on standard input;
// prints what it made as JSON.

import { readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";

const web = fileURLToPath(new URL("..", import.meta.url));
const job = JSON.parse(readFileSync(0, "utf8"));
/** @type {Set<string>} */
const packages = new Set();

/**
 * @param {string} entry
 * @param {esbuild.BuildOptions} options
 * @returns {Promise<{file: string, imports: string[]}>} File names, without their folder.
 */
async function bundle(entry, options = {}) {
  const { metafile } = await esbuild.build({
    absWorkingDir: web,
    entryPoints: [entry],
    outdir: path.join(job.out, "app"),
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    charset: "utf8",
    format: "esm",
    target: ["chrome112", "firefox114", "safari16.4"],
    loader: { ".woff2": "file", ".svg": "file", ".png": "file" },
    legalComments: "none",
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  for (const input of Object.keys(metafile.inputs)) {
    const name = input.match(/.*node_modules\/((?:@[^/]+\/)?[^/]+)/)?.[1];
    if (name) packages.add(name);
  }
  const made = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint === entry);
  if (!made) throw new Error(`Nothing was made from ${entry}`);
  const imports = made[1].imports.filter(({ kind }) => kind === "import-statement");
  return { file: path.basename(made[0]), imports: imports.map((each) => path.basename(each.path)) };
}

/**
 * @param {string} file
 * @param {esbuild.OnResolveResult} result
 * @returns {esbuild.Plugin}
 */
function redirect(file, result) {
  return {
    name: `redirect ${file}`,
    setup(build) {
      build.onResolve({ filter: /^\./ }, (found) =>
        path.resolve(found.resolveDir, found.path) === path.join(web, file) ? result : undefined,
      );
    },
  };
}

async function app() {
  const stock = redirect("worker/python.js", { path: path.join(web, "worker/python-stock.js") });
  const worker = await bundle("worker/main.js", {
    entryNames: "worker-[hash]",
    define: { RUNTIME: JSON.stringify(job.runtime) },
    external: ["node:*", "ws"],
    plugins: job.stock ? [stock] : [],
  });
  const bridge = await bundle("bridge.js", {
    define: { WORKER_URL: JSON.stringify(`./${worker.file}`) },
  });
  const [main, styles] = await Promise.all([
    bundle("main.js", {
      splitting: true,
      plugins: [redirect("bridge.js", { path: `./${bridge.file}`, external: true })],
    }),
    bundle("styles/main.css"),
  ]);
  const preload = main.imports.filter((file) => file !== bridge.file);
  return { bridge: bridge.file, main: main.file, styles: styles.file, preload };
}

async function serviceWorker() {
  await bundle("worker/service-worker.js", {
    outdir: job.out,
    entryNames: "sw",
    format: "iife",
    define: { RELEASE: JSON.stringify(job.release), "process.env.NODE_ENV": '"production"' },
  });
  return {};
}

try {
  const made = await (job.release ? serviceWorker() : app());
  console.log(JSON.stringify({ ...made, packages: [...packages].sort() }));
} catch (error) {
  // esbuild has already printed its own errors.
  if (!(error instanceof Error && "errors" in error)) throw error;
  process.exitCode = 1;
}
