/** Tells assistive technology whether the screen is about to change. */
import { state } from "./state.js";

const root = /** @type {HTMLElement} */ (document.getElementById("app"));

export function markBusy() {
  const busy = !state.started || state.waiting > 0 || Boolean(state.dialog?.poll);
  root.setAttribute("aria-busy", String(busy && state.engine.phase !== "failed"));
}
