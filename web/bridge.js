// The page's one door to Python: requests go in, in order; replies come out once they are saved.
// The build makes this a script of its own, so Python starts before the screens have loaded.

import { observable } from "./platform/observable.js";
import { PythonProcess } from "./platform/python-process.js";
import { Records } from "./platform/records.js";

/** @typedef {import("./generated/views").Reply} Reply */
/**
 * @typedef {object} Work
 * @property {string} label Empty until Python has said what it is doing.
 * @property {number} progress From 0 to 1.
 * @property {boolean} cancellable False once the result is being saved.
 */
/**
 * @typedef {object} Status
 * @property {"loading" | "ready" | "failed"} phase
 * @property {number} progress From 0 to 1.
 * @property {string} label What is being loaded.
 * @property {string} error What failed, worded for the user; empty unless the phase is "failed".
 * @property {Work} [work] The request under way, once it has taken long enough to show.
 * @property {"ok" | "full" | "blocked"} storage
 * @property {boolean} unsaved Whether closing the page now would lose answers.
 * @property {number} changedElsewhere Goes up when another tab has saved; ask for the View again.
 */

const LONG_WORK_MS = 1000;
const CANCELLED = "Cancelled. Nothing has changed.";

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
const python = new PythonProcess(status.update, (label, progress) =>
  setWork({ label, progress, cancellable: true }),
);
const records = new Records(() =>
  status.update({ changedElsewhere: status.current().changedElsewhere + 1 }),
);

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Work | undefined} */
let work;
let cancelled = false;
/** @type {Reply["view"] | undefined} */
let lastView;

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

/**
 * A few milliseconds more of advice, or of other work that can wait. It reads and writes no record.
 * @param {string} fight
 * @returns {Promise<{advice: import("./generated/views").AdviceView | null, more: boolean}>}
 *   No advice if Python does not have that fight open between moves.
 */
export function aside(fight) {
  const answered = queue.then(async () => {
    await python.ready();
    const message = JSON.stringify({ request: {}, advise: fight });
    return JSON.parse(await python.call(message));
  });
  queue = answered.catch(() => {});
  return answered;
}

/** Start Python again after a failed load. */
export function retry() {
  if (status.current().phase === "failed") python.restart();
}

/** Give up the request under way. Nothing of it was stored, so Python starts again from the store. */
export function cancel() {
  if (!work?.cancellable || cancelled) return;
  cancelled = true;
  python.interrupt();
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
  cancelled = false;
  setWork({ label: "", progress: 0, cancellable: true });
  const showing = setTimeout(() => status.update({ work }), LONG_WORK_MS);
  try {
    for (;;) {
      const result = await attempt(request);
      if (!result) continue;
      setWork({ label: "Saving", progress: 1, cancellable: false });
      if (await records.write(result.put, result.delete, result.rescued)) {
        lastView = result.reply.view;
        return result.reply;
      }
    }
  } catch (error) {
    if (!cancelled || !lastView) throw error;
    return { view: lastView, stay: true, message: { tone: "info", text: CANCELLED } };
  } finally {
    clearTimeout(showing);
    work = undefined;
    status.update({ work, storage: records.state, unsaved: records.unsaved });
  }
}

/** @param {Work} now */
function setWork(now) {
  work = now;
  if (status.current().work) status.update({ work });
}

/**
 * Run a request, feeding Python the records it asks for.
 * @param {object} request
 * @returns {Promise<{reply: Reply, put: Record<string, string>, delete: string[],
 *   rescued?: Record<string, string>} | undefined>}
 *   Nothing if the store changed meanwhile, so that Python must forget and start over.
 */
async function attempt(request) {
  /** @type {object} */
  let given = { forget: records.takeStale() };
  const { rescued } = records.condition;
  const file = /** @type {{values?: {file?: unknown}}} */ (request).values?.file;
  const put = {};
  const onPut = (/** @type {string} */ text) => Object.assign(put, JSON.parse(text));
  const attached = file instanceof Blob ? { file, onPut } : undefined;
  for (;;) {
    if (cancelled) throw new Error(CANCELLED);
    const message = { request, ...given, blind: records.condition.blind, rescued };
    const result = JSON.parse(await python.call(JSON.stringify(message), attached));
    if (!result.need) return { ...result, put: Object.assign(put, result.put), rescued };
    const found = await records.read(result.need);
    if (!found) return undefined;
    given = { records: found };
  }
}

addEventListener("online", retry);
addEventListener("beforeunload", (event) => {
  if (records.unsaved) event.preventDefault();
});
