// The Python worker: text in, `clinch.app.handle`, text out.

import { LoadError } from "./downloads.js";
import { startPython } from "./python.js";

/** @param {import("./messages").FromWorker} message */
const post = (message) => postMessage(message);

/** @param {unknown} error */
function lastLine(error) {
  // A Python traceback names its cause last.
  return String(/** @type {Error} */ (error)?.message ?? error)
    .trim()
    .split("\n")
    .at(-1);
}

async function main() {
  const handle = await startPython((progress, label) =>
    post({ type: "progress", progress, label }),
  );
  onmessage = (event) => {
    try {
      post({ type: "answer", text: handle(event.data) });
    } catch (error) {
      console.error(error);
      post({ type: "failed", error: `${lastLine(error)}` });
    }
  };
  post({ type: "ready" });
}

main().catch((error) => {
  console.error(error);
  const named = error instanceof LoadError;
  post({
    type: "failed",
    error: named ? error.message : `Python could not start: ${lastLine(error)}`,
  });
});
