// Fetches the runtime's files, counts their bytes as they arrive and names any that fails.

/** @typedef {import("./messages").Asset} Asset */

const REPORT_EVERY_MS = 100;

/** A failure whose message is already worded for the user. */
export class LoadError extends Error {}

/** @param {Asset} asset */
export function address(asset) {
  return new URL(`../${asset.path}`, import.meta.url).href;
}

/** @param {Asset} asset */
export function fileName(asset) {
  return asset.path.slice(asset.path.lastIndexOf("/") + 1);
}

export class Downloads {
  #expected = 0;
  #received = 0;
  #reportedAt = 0;
  /** @type {(share: number) => void} */
  #report;

  /**
   * @param {Asset[]} assets Sizes come from the build: a compressing host states other ones.
   * @param {(share: number) => void} report
   */
  constructor(assets, report) {
    this.#report = report;
    for (const asset of assets) this.#expected += asset.size;
  }

  /** @param {Asset[]} assets Files that turned out not to be needed. */
  skip(assets) {
    for (const asset of assets) this.#received += asset.size;
  }

  /** @param {Asset} asset */
  async open(asset) {
    // A retry must not be handed the same bad copy from the HTTP cache.
    const cache = self.name.startsWith("retry") ? "no-cache" : "default";
    const response = await fetch(address(asset), { cache }).catch(() => {
      throw failure(asset, "Check the connection.");
    });
    if (!response.ok) {
      const advice = response.status === 404 ? " If Clinch was just updated, reload the page." : "";
      throw failure(asset, `The server answered ${response.status}.${advice}`);
    }
    return response;
  }

  /** @param {Asset} asset */
  async bytes(asset) {
    const bytes = new Uint8Array(asset.size);
    await this.drain(asset, await this.open(asset), bytes);
    return bytes;
  }

  /**
   * @param {Asset} asset
   * @param {Response} response
   * @param {Uint8Array} [into]
   */
  async drain(asset, response, into) {
    const reader = response.body?.getReader();
    let size = 0;
    while (reader) {
      const { value } = await reader.read().catch(() => {
        throw failure(asset, "The connection broke off.");
      });
      if (!value) break;
      if (size + value.length <= asset.size) into?.set(value, size);
      size += value.length;
      this.#count(value.length);
    }
    if (size !== asset.size) throw failure(asset, "The server sent a damaged or different file.");
  }

  /** @param {Asset} asset */
  async module(asset) {
    const loaded = await import(address(asset)).catch(() => {
      throw failure(asset, "Check the connection, and that the browser is up to date.");
    });
    this.#count(asset.size);
    return loaded;
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#received += bytes;
    if (performance.now() - this.#reportedAt < REPORT_EVERY_MS) return;
    this.#reportedAt = performance.now();
    this.#report(Math.min(1, this.#received / this.#expected));
  }
}

/**
 * @param {Asset} asset
 * @param {string} cause
 */
function failure(asset, cause) {
  return new LoadError(`Could not download ${asset.label} (${fileName(asset)}). ${cause}`);
}
