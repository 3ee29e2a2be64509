// Keeps one Python worker alive: starts it, watches it, and replaces it when it dies.

/** @typedef {import("../worker/messages").FromWorker} FromWorker */
/** @typedef {Partial<Pick<import("../bridge.js").Status, "phase" | "progress" | "label" | "error">>} Report */
/** @typedef {{file: Blob, onPut: (text: string) => void}} Attached Records can precede the answer. */

// Seconds without a sign of life. Any byte that arrives is one, and so is any report of progress,
// so neither a slow line nor long work on a slow device runs this out.
const LOAD_SILENCE = 30;
const ANSWER_SILENCE = 90;
const CRASHES_IN_A_ROW = 3;

export class PythonProcess {
  /** @type {(report: Report) => void} */
  #report;
  /** @type {(label: string, progress: number) => void} */
  #onWork;
  /** @type {Worker | undefined} */
  #worker;
  #running = false;
  #crashes = 0;
  #silence = 0;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #watchdog;
  /** @type {(() => void)[]} */
  #waiting = [];
  /** @type {{resolve: (text: string) => void, reject: (error: Error) => void} | undefined} */
  #call;
  /** @type {Attached | undefined} */
  #attached;

  /**
   * @param {(report: Report) => void} report Of starting up.
   * @param {(label: string, progress: number) => void} onWork Of the message being answered.
   */
  constructor(report, onWork) {
    this.#onWork = onWork;
    this.#report = report;
    this.#start("first");
  }

  restart() {
    this.#crashes = 0;
    this.#start("retry");
  }

  /** Python cannot hear while it works, so the only way to stop it is a new worker. */
  interrupt() {
    this.#call?.reject(new Error("It was cancelled."));
    this.#call = undefined;
    this.#start("first");
  }

  /** @returns {Promise<void>} */
  async ready() {
    if (!this.#running) await new Promise((resolve) => this.#waiting.push(() => resolve(null)));
  }

  /**
   * One message at a time.
   * @param {string} text
   * @param {Attached} [attached]
   * @returns {Promise<string>}
   */
  call(text, attached) {
    return new Promise((resolve, reject) => {
      if (!this.#running) throw new Error("Clinch stopped, and is starting again.");
      this.#call = { resolve, reject };
      this.#attached = attached;
      this.#worker?.postMessage(attached ? { text, file: attached.file } : text);
      this.#watch(ANSWER_SILENCE, () => this.#died("It had stopped responding."));
    });
  }

  /** @param {"first" | "retry"} name */
  #start(name) {
    this.#stop();
    this.#report({ phase: "loading", progress: 0, label: "Loading Clinch", error: "" });
    if (typeof Worker !== "function" || typeof WebAssembly !== "object") {
      this.#fail("This browser has WebAssembly or workers turned off, and Clinch needs both.");
      return;
    }
    const worker = new Worker(new URL(WORKER_URL, import.meta.url), {
      type: "module",
      name: `${name} touch=${navigator.maxTouchPoints}`,
    });
    worker.onmessage = (event) => this.#hear(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      this.#died(event.message || "Part of Clinch could not be downloaded.");
    };
    this.#worker = worker;
    // iOS Safari collects a worker that no global refers to.
    Object.assign(globalThis, { clinchWorker: worker });
    // A stalled worker is left running: if the line comes back, the load carries on by itself.
    this.#watch(LOAD_SILENCE, () =>
      this.#report({
        phase: "failed",
        error: `Loading has stalled for ${LOAD_SILENCE} seconds. Check the connection.`,
      }),
    );
  }

  /** @param {FromWorker} message */
  #hear(message) {
    this.#silence = 0;
    if (message.type === "progress") {
      const { progress, label } = message;
      this.#report({ phase: "loading", progress, label, error: "" });
    } else if (message.type === "working") {
      this.#onWork(message.label, message.progress);
    } else if (message.type === "put") {
      this.#attached?.onPut(message.text);
    } else if (message.type === "ready") {
      clearInterval(this.#watchdog);
      this.#running = true;
      this.#report({ phase: "ready", progress: 1, label: "Ready", error: "" });
      for (const wake of this.#waiting.splice(0)) wake();
    } else if (message.type === "answer") {
      clearInterval(this.#watchdog);
      this.#crashes = 0;
      this.#call?.resolve(message.text);
      this.#call = this.#attached = undefined;
    } else {
      this.#died(message.error);
    }
  }

  /** @param {string} cause */
  #died(cause) {
    const wasRunning = this.#running;
    this.#call?.reject(new Error(`Clinch had to start again, and nothing has changed. ${cause}`));
    this.#call = undefined;
    if (!wasRunning) this.#fail(cause);
    else if (++this.#crashes < CRASHES_IN_A_ROW) this.#start("first");
    else this.#fail(`It keeps stopping. ${cause}`);
  }

  /** @param {string} error */
  #fail(error) {
    this.#stop();
    this.#report({ phase: "failed", error });
  }

  #stop() {
    clearInterval(this.#watchdog);
    this.#running = false;
    this.#worker?.terminate();
  }

  /**
   * Counts ticks, not time, so that a phone asleep in a pocket does not look like a hang.
   * @param {number} seconds
   * @param {() => void} onSilence
   */
  #watch(seconds, onSilence) {
    clearInterval(this.#watchdog);
    this.#silence = 0;
    this.#watchdog = setInterval(() => {
      if (++this.#silence === seconds) onSilence();
    }, 1000);
  }
}
