// The page's one door to Python: requests go in, in order; replies come out once they are saved.
// The build makes this a script of its own, so Python starts before the screens have loaded.

import { observable } from "./platform/observable.js";
import { PythonProcess } from "./platform/python-process.js";
import { Records } from "./platform/records.js";

/** @typedef {import("./generated/views").Reply} Reply */
/**
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} progress From 0 to 1.
 * @property {string} label What is being loaded.
 * @property {string} error What failed, worded for the user; empty unless the phase is "failed".
 * @property {"ok" | "full" | "blocked"} storage
 * @property {boolean} unsaved Whether closing the page now would lose answers.
 * @property {number} changedElsewhere Goes up when another tab has saved; ask for the View again.
 */

const status = observable(
  /** @type {Status} */ ({
    phase: "loading",
    progress: 0,
    label: "",
    error: "",
    storage: "ok",
    unsaved: false,
    changedElsewhere: 0,
  }),
);
const python = new PythonProcess(status.update);
const records = new Records(() =>
  status.update({ changedElsewhere: status.current().changedElsewhere + 1 }),
);

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Ask Python. A request waits its turn, through a failed start and its retry if need be.
 * @param {object} request
 * @returns {Promise<Reply>} Rejects only if the worker died on this very request.
 */
export function send(request) {
  const reply = queue.then(() => answer(request));
  queue = reply.catch(() => {});
  return reply;
}

/** Start Python again after a failed load. */
export function retry() {
  if (status.current().phase === "failed") python.restart();
}

/** Calls the listener now and on each change of status; returns the way to stop. */
export const subscribe = status.subscribe;

/** Resolves when every request sent so far has been answered and saved. */
export async function settled() {
  await queue;
}

/**
 * @param {object} request
 * @returns {Promise<Reply>}
 */
async function answer(request) {
  await python.ready();
  try {
    for (;;) {
      const result = await attempt(request);
      if (result && (await records.write(result.put ?? {}, result.delete ?? []))) {
        return result.reply;
      }
    }
  } finally {
    status.update({ storage: records.state, unsaved: records.unsaved });
  }
}

/**
 * Run a request, feeding Python the records it asks for.
 * @param {object} request
 * @returns {Promise<{reply: Reply, put?: Record<string, string>, delete?: string[]} | undefined>}
 *   Nothing if another tab saved meanwhile, so that Python must forget and start over.
 */
async function attempt(request) {
  /** @type {object} */
  let message = records.takeStale() ? { request, forget: true } : { request };
  const given = {};
  for (;;) {
    const result = JSON.parse(await python.call(JSON.stringify(message)));
    if (!result.need) return result;
    const found = await records.read(result.need);
    if (!found) return undefined;
    message = { request, records: Object.assign(given, found) };
  }
}

addEventListener("online", retry);
addEventListener("beforeunload", (event) => {
  if (records.unsaved) event.preventDefault();
});
