/** The last View, kept so that a return visit is painted before Python starts. */
/** @import { View } from "../generated/views" */

// Two copies of the app can share an origin, under different paths.
const KEY = `clinch-view:${new URL(".", location.href).pathname}`;

/** This tab's own screen comes before the last one of any tab. */
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/** @returns {View | undefined} */
export function storedView() {
  for (const store of STORES) {
    try {
      const view = JSON.parse(window[store].getItem(KEY) ?? "null");
      if (view?.fight || view?.home) return view;
    } catch {
      // Blocked or corrupt: the copy only saves time.
    }
  }
  return undefined;
}

/** @param {View} view */
export function storeView(view) {
  const text = JSON.stringify(view);
  for (const store of STORES) {
    try {
      window[store].setItem(KEY, text);
    } catch {
      // Full or blocked: the fight itself is saved elsewhere.
    }
  }
}

/**
 * True only the first time that this browser asks about `name`.
 * @param {string} name
 */
export function firstTime(name) {
  try {
    const key = `${KEY}:${name}`;
    const first = !localStorage.getItem(key);
    localStorage.setItem(key, "yes");
    return first;
  } catch {
    return false;
  }
}
