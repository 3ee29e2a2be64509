// Keeps Python's cache of records, the database and other tabs in step. Keys and texts are opaque.

import * as database from "./database.js";

/** @typedef {Record<string, Record<string, string> | null>} Groups By prefix; null is unreadable. */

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
  /** @type {Map<string, Map<string, string>>} By prefix, all that Python's cache rests on. */
  #copy = new Map();
  /** @type {Record<string, string> | undefined} That copy, once the browser has cleared the store. */
  #rescued;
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

  /** What Python must know about the store, beyond its records. */
  get condition() {
    return { blind: this.#blind, rescued: this.#rescued };
  }

  /** Whether Python must now drop its cache. Never while the cache holds unsaved changes. */
  takeStale() {
    if (this.unsaved || !(this.#stale || this.#blind)) return false;
    this.#stamp = undefined;
    this.#stale = this.#blind = false;
    this.#copy.clear();
    return true;
  }

  /**
   * @param {string[]} prefixes
   * @returns {Promise<Groups | undefined>}
   *   Nothing if the store has changed under what Python has already read.
   */
  async read(prefixes) {
    const found = await database.read(prefixes).catch(() => undefined);
    if (!found) return this.#withoutStore(prefixes);
    this.#stamp ??= found.stamp;
    if (this.#rescueIfCleared(found.stamp)) return undefined;
    if (!this.unsaved && !this.#blind) {
      this.state = "ok";
      if (found.stamp !== this.#stamp) {
        this.#stale = true;
        return undefined;
      }
    }
    for (const [prefix, group] of Object.entries(found.records)) {
      this.#copy.set(prefix, new Map(Object.entries(group)));
    }
    this.#copyChanges(this.#backlog);
    return this.#copied(prefixes);
  }

  /** @param {string[]} prefixes */
  #withoutStore(prefixes) {
    this.state = "blocked";
    if (this.#stamp === undefined || this.#blind) {
      // Python is told that there are no records, so it may write only to an empty store.
      this.#stamp = database.EMPTY;
      this.#blind = true;
      for (const prefix of prefixes) if (!this.#copy.has(prefix)) this.#copy.set(prefix, new Map());
    }
    return this.#copied(prefixes);
  }

  /**
   * @param {Record<string, string>} put
   * @param {string[]} deleted
   * @param {Record<string, string>} [rescued] What Python was given to save again.
   * @returns {Promise<boolean>} False if another tab wrote first, and the request must run again.
   */
  async write(put, deleted, rescued) {
    const canRunAgain = !this.unsaved && !this.#blind;
    const changes = new Map(this.#backlog);
    for (const key of deleted) changes.set(key, null);
    for (const [key, text] of Object.entries(put)) changes.set(key, text);
    if (changes.size > 0 && !(await this.#save(changes, canRunAgain))) return false;
    this.#copyChanges(changes);
    if (this.#rescued === rescued) this.#rescued = undefined;
    return true;
  }

  /**
   * @param {database.Changes} changes
   * @param {boolean} canRunAgain
   * @returns {Promise<boolean>} Whether the changes stand, in the store or in the backlog.
   */
  async #save(changes, canRunAgain) {
    try {
      const { saved, stamp } = await database.write(changes, this.#stamp);
      if (saved) {
        this.#saved(stamp);
        return true;
      }
      this.#stale = true;
      if (this.#rescueIfCleared(stamp) || canRunAgain) return false;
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
    if (!this.#rescueIfCleared(stamp) && (stamp === this.#stamp || this.unsaved)) return;
    this.#stale = true;
    this.#onChangeElsewhere();
  }

  /**
   * If the browser has cleared the store, this page has the last copy. Python saves it again.
   * @param {string} stamp
   */
  #rescueIfCleared(stamp) {
    if (!this.#stamp || database.lifeOf(stamp) === database.lifeOf(this.#stamp)) return false;
    // Another tab has saved since, and its records would win over this one's unsaved changes.
    if (this.unsaved && stamp !== database.EMPTY) return false;
    const copy = Object.fromEntries([...this.#copy.values()].flatMap((group) => [...group]));
    this.#rescued = { ...this.#rescued, ...copy };
    this.#backlog.clear();
    this.#stale = true;
    return true;
  }

  /** @param {database.Changes} changes */
  #copyChanges(changes) {
    for (const [key, text] of changes) {
      const prefix = key.slice(0, key.lastIndexOf("/") + 1);
      const group = this.#copy.get(prefix) ?? new Map();
      if (text === null) group.delete(key);
      else group.set(key, text);
      this.#copy.set(prefix, group);
    }
  }

  /**
   * @param {string[]} prefixes
   * @returns {Groups}
   */
  #copied(prefixes) {
    return Object.fromEntries(
      prefixes.map((prefix) => {
        const group = this.#copy.get(prefix);
        return [prefix, group ? Object.fromEntries(group) : null];
      }),
    );
  }
}
