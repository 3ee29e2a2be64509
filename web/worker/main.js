// The Python worker: text in, `clinch.app.handle`, text out.

import { LoadError } from "./downloads.js";
import { startPython } from "./python.js";

/** @param {import("./messages").FromWorker} message */
const post = (message) => postMessage(message);

/** @param {unknown} error */
function cause(error) {
  const text = String(/** @type {Error} */ (error)?.message ?? error).trim();
  // Of a Python traceback, only the line that names the exception.
  return text.match(/^[\w.]*(Error|Exception)\b.*/gm)?.at(-1) ?? text;
}

const REPORT_EVERY_MS = 100;
let reported = { label: "", at: 0 };

/**
 * @param {string} label
 * @param {number} progress
 */
function reportWork(label, progress) {
  const at = performance.now();
  if (label === reported.label && at - reported.at < REPORT_EVERY_MS) return;
  reported = { label, at };
  post({ type: "working", label, progress });
}

/**
 * @param {Blob} file
 * @returns {import("./messages").Attachment}
 */
function attachment(file) {
  return {
    read() {
      try {
        return new FileReaderSync().readAsArrayBuffer(file);
      } catch {
        return undefined; // It was moved or changed after it was picked.
      }
    },
    put: (text) => post({ type: "put", text }),
  };
}

async function main() {
  const handle = await startPython((progress, label) =>
    post({ type: "progress", progress, label }),
  );
  self.onmessage = ({ data }) => {
    try {
      const text = data.file
        ? handle(data.text, reportWork, attachment(data.file))
        : handle(data, reportWork);
      post({ type: "answer", text });
    } catch (error) {
      console.error(error);
      post({ type: "failed", error: cause(error) });
    }
  };
  post({ type: "ready" });
}

main().catch((error) => {
  console.error(error);
  const named = error instanceof LoadError;
  post({
    type: "failed",
    error: named ? error.message : cause(error),
  });
});
