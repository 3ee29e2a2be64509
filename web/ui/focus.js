/** After each paint: moves focus to what is new, and tells a screen reader what happened. */
import { state } from "./state.js";

const announcer = /** @type {HTMLElement} */ (document.getElementById("announcer"));

let shown = { screen: "", dialog: "", message: state.message };
/** @type {Element | null} */
let opener = null;

/**
 * @param {string} selector
 * @param {FocusOptions} [options]
 */
function focus(selector, options = { preventScroll: true }) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus(options);
}

/** @param {Element | null} focused The element that had focus before the paint. */
export function manageFocus(focused) {
  const { fight } = state.view;
  const before = shown;
  shown = {
    screen: fight ? `${fight.id} ${fight.prompt?.key ?? ""}` : "home",
    dialog: state.dialog?.id ?? state.panel ?? "",
    message: state.message,
  };
  if (!before.screen) return;
  const newScreen = shown.screen !== before.screen;
  const lost = focused !== document.body && (!focused?.isConnected || focused.matches(":disabled"));

  if (shown.dialog) {
    if (!before.dialog) opener = focused;
    if (shown.dialog !== before.dialog || lost) focus("#dialog-title");
    if (shown.message !== before.message) focus(".dialog [aria-invalid=true]", {});
  } else if (before.dialog && !newScreen && opener?.isConnected && opener instanceof HTMLElement) {
    opener.focus({ preventScroll: true });
  } else if (lost || (newScreen && !focused?.closest(".bar"))) {
    focus("[data-focus-start]");
  }
}

export function announce() {
  const fight = state.dialog?.handed_over === undefined ? state.view.fight : undefined;
  const prompt = fight?.prompt;
  const needed = prompt?.needed;
  const lines = prompt
    ? [
        prompt.so_far.at(-1),
        `${prompt.heading} ${prompt.purpose}`,
        needed && `${needed.word} ${needed.figure}${needed.suffix}`,
      ]
    : (fight?.result ?? []);
  const news = state.message?.tone === "info" ? state.message.text : "";
  const parts = [lines.filter(Boolean).join(" "), news];
  // Each part is its own node, so that only the one that changed is read out.
  parts.forEach((text, index) => {
    const node = announcer.children[index] ?? announcer.appendChild(document.createElement("p"));
    if (node.textContent !== text) node.textContent = text;
  });
}
