// Text records in IndexedDB, under one stamp that every write compares and replaces.

import { createStore, promisifyRequest } from "idb-keyval";

/** @typedef {Map<string, string | null>} Changes A null text deletes the record. */

/** The stamp of a store that was never written. */
export const EMPTY = "";
// A number, so that no prefix of a record's key can match it.
const STAMP_KEY = 0;
const OPEN_TIMEOUT_MS = 10_000;
/** The browser keeps copies of each record until it is written, and an import has many. */
const MOST_UNDER_WAY = 500;

/** @type {import("idb-keyval").UseStore | undefined} */
let connection;
/** @type {Promise<import("idb-keyval").UseStore> | undefined} */
let opening;

/**
 * @param {string[]} prefixes
 * @returns {Promise<{stamp: string, records: Record<string, Record<string, string>>}>}
 */
export function read(prefixes) {
  return transact("readonly", async (store) => {
    const [stamp, groups] = await Promise.all([
      promisifyRequest(store.get(STAMP_KEY)),
      Promise.all(prefixes.map(async (prefix) => [prefix, await readPrefix(store, prefix)])),
    ]);
    return { stamp: asText(stamp ?? EMPTY), records: Object.fromEntries(groups) };
  });
}

/**
 * Apply all the changes or none.
 * @param {Changes} changes
 * @param {string | undefined} expected The stamp last seen, if the changes rest on any read.
 * @returns {Promise<{saved: boolean, stamp: string}>} Not saved if the stamp was another.
 */
export function write(changes, expected) {
  return transact("readwrite", async (store) => {
    const found = asText((await promisifyRequest(store.get(STAMP_KEY))) ?? EMPTY);
    if (expected !== undefined && found !== expected) return { saved: false, stamp: found };
    // Random, not a count: a count could repeat after the browser has cleared the store.
    const [life, change] = crypto.getRandomValues(new Uint32Array(2));
    const stamp = `${lifeOf(found) || life}-${change}`;
    // The cause, such as a full disk, is known only once the transaction has aborted.
    const ended = new Promise((resolve) => {
      store.transaction.oncomplete = () => resolve("saved");
      store.transaction.onabort = () => resolve("aborted");
    });
    try {
      let count = 0;
      for (const [key, text] of changes) {
        const request = text === null ? store.delete(key) : store.put(text, key);
        if (++count % MOST_UNDER_WAY) continue;
        const written = new Promise((resolve) => request.addEventListener("success", resolve));
        await Promise.race([written, ended]);
      }
      store.put(stamp, STAMP_KEY);
      // Otherwise the commit waits until every put has been reported back to the page.
      store.transaction.commit();
    } catch (error) {
      if (store.transaction.error) throw store.transaction.error;
      store.transaction.abort();
      throw error;
    }
    if ((await ended) === "aborted") throw store.transaction.error;
    return { saved: true, stamp };
  });
}

/**
 * The part of a stamp that stays the same until the browser clears the store.
 * @param {string} stamp
 */
export const lifeOf = (stamp) => stamp.split("-")[0];

/**
 * Clinch stores only text. Anything else is damage, and is passed on as text to be set aside.
 * @param {unknown} value
 */
function asText(value) {
  if (typeof value === "string") return value;
  try {
    return JSON.stringify(value) ?? "";
  } catch {
    return Object.prototype.toString.call(value);
  }
}

/**
 * @param {IDBObjectStore} store
 * @param {string} prefix
 */
async function readPrefix(store, prefix) {
  const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
  const [keys, texts] = await Promise.all([
    promisifyRequest(store.getAllKeys(range)),
    promisifyRequest(store.getAll(range)),
  ]);
  return Object.fromEntries(keys.map((key, index) => [key, asText(texts[index])]));
}

/**
 * Phones drop a background tab's connection, so a failure gets one more try on a new one.
 * @template Result
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => Promise<Result>} work
 * @returns {Promise<Result>}
 */
async function transact(mode, work) {
  if (connection) {
    try {
      return await connection(mode, work);
    } catch (error) {
      if (isFull(error)) throw error;
      connection = undefined;
    }
  }
  opening ??= open();
  connection = await opening;
  return connection(mode, work);
}

/**
 * An open that never settles holds up one tap, not each: until it does, all share its refusal.
 * @returns {Promise<import("idb-keyval").UseStore>}
 */
function open() {
  const store = createStore("clinch", "records");
  return new Promise((resolve, reject) => {
    setTimeout(reject, OPEN_TIMEOUT_MS, new Error("The database did not open."));
    Promise.resolve()
      .then(() => store("readonly", () => store))
      .finally(() => {
        opening = undefined;
      })
      .then(resolve, reject);
  });
}

/** @param {unknown} error */
export function isFull(error) {
  return /** @type {Error | null} */ (error)?.name === "QuotaExceededError";
}
