/**
 * A flat record whose listeners hear of each change.
 * @template {object} State
 * @param {State} state
 */
export function observable(state) {
  /** @type {Set<(state: State) => void>} */
  const listeners = new Set();

  return {
    current: () => state,

    /** @param {Partial<State>} changes */
    update(changes) {
      const keys = /** @type {(keyof State)[]} */ (Object.keys(changes));
      if (keys.every((key) => changes[key] === state[key])) return;
      state = { ...state, ...changes };
      for (const listener of listeners) {
        try {
          listener(state);
        } catch (error) {
          // A screen that fails to draw must not stop the save that told it to.
          reportError(error);
        }
      }
    },

    /** @param {(state: State) => void} listener */
    subscribe(listener) {
      listeners.add(listener);
      listener(state);
      return () => void listeners.delete(listener);
    },
  };
}
