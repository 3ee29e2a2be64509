// Keeps Python's cache of records, the database and other tabs in step. Keys and texts are opaque.

import * as database from "./database.js";

export class Records {
  /** @type {"ok" | "full" | "blocked"} */
  state = "ok";
  /** @type {string | undefined} The stamp of the store that Python's cache was read from. */
  #stamp;
  /** Python's cache may no longer match the store. */
  #stale = false;
  /** A read failed, and Python was told that there are no records. */
  #blind = false;
  /** @type {database.Changes} Answered but not saved. It lives here to outlast the worker. */
  #backlog = new Map();
  #channel = new BroadcastChannel("clinch-records");
  /** @type {() => void} */
  #onChangeElsewhere;

  /** @param {() => void} onChangeElsewhere */
  constructor(onChangeElsewhere) {
    this.#onChangeElsewhere = onChangeElsewhere;
    this.#channel.onmessage = (event) => this.#notice(event.data);
    // A frozen tab misses broadcasts.
    document.addEventListener("visibilitychange", async () => {
      const before = this.#stamp;
      if (document.hidden || before === undefined) return;
      const found = await database.read([]).catch(() => undefined);
      if (found && before === this.#stamp) this.#notice(found.stamp);
    });
  }

  get unsaved() {
    return this.#backlog.size > 0;
  }

  /** Whether Python must now drop its cache. Never while the cache holds unsaved changes. */
  takeStale() {
    if (this.unsaved || !(this.#stale || this.#blind)) return false;
    this.#stamp = undefined;
    this.#stale = this.#blind = false;
    return true;
  }

  /**
   * @param {string[]} prefixes
   * @returns {Promise<Record<string, Record<string, string>> | undefined>}
   *   Nothing if the store has changed under what Python has already read.
   */
  async read(prefixes) {
    /** @type {Record<string, Record<string, string>>} */
    let records;
    try {
      const found = await database.read(prefixes);
      this.#stamp ??= found.stamp;
      if (!this.unsaved && !this.#blind) {
        this.state = "ok";
        if (found.stamp !== this.#stamp) {
          this.#stale = true;
          return undefined;
        }
      }
      records = found.records;
    } catch {
      // Python is told that there are no records, so it may write only to an empty store.
      this.#stamp = database.EMPTY;
      this.#blind = true;
      this.state = "blocked";
      records = Object.fromEntries(prefixes.map((prefix) => [prefix, {}]));
    }
    return this.#withBacklog(records);
  }

  /**
   * @param {Record<string, string>} put
   * @param {string[]} deleted
   * @returns {Promise<boolean>} False if another tab wrote first, and the request must run again.
   */
  async write(put, deleted) {
    const canRunAgain = !this.unsaved && !this.#blind;
    const changes = new Map(this.#backlog);
    for (const key of deleted) changes.set(key, null);
    for (const [key, text] of Object.entries(put)) changes.set(key, text);
    if (changes.size === 0) return true;
    try {
      const stamp = await database.write(changes, this.#stamp);
      if (stamp !== undefined) {
        this.#saved(stamp);
        return true;
      }
      this.#stale = true;
      if (canRunAgain) return false;
      // Saving would overwrite the other tab and forgetting would lose this one: keep both.
      this.state = "blocked";
    } catch (error) {
      this.state = database.isFull(error) ? "full" : "blocked";
    }
    this.#backlog = changes;
    return true;
  }

  /** @param {string} stamp */
  #saved(stamp) {
    this.#stamp = stamp;
    this.#backlog.clear();
    this.#blind = false;
    this.state = "ok";
    this.#channel.postMessage(stamp);
  }

  /** @param {string} stamp */
  #notice(stamp) {
    if (stamp === this.#stamp || this.unsaved) return;
    this.#stale = true;
    this.#onChangeElsewhere();
  }

  /** @param {Record<string, Record<string, string>>} records */
  #withBacklog(records) {
    for (const [prefix, group] of Object.entries(records)) {
      for (const [key, text] of this.#backlog) {
        if (!key.startsWith(prefix)) continue;
        if (text === null) delete group[key];
        else group[key] = text;
      }
    }
    return records;
  }
}
