/**
 * Makes a double tap act once. A small invisible shield covers the spot that was tapped, so the
 * second tap cannot land on whatever appears there. A tap anywhere else goes through at once.
 */

const DOUBLE_TAP_MS = 400;
/** Too soon for anyone to have read a screen that came late. */
const REACTION_MS = 150;

const shield = /** @type {HTMLElement} */ (document.getElementById("tap-shield"));
shield.addEventListener("mousedown", (event) => event.preventDefault());

let latest = 0;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * @param {Event} event
 * @param {Promise<unknown>} [answered] Settles when the tap's result is on screen.
 */
export async function shieldTap(event, answered) {
  if (!(event instanceof MouseEvent) || event.detail === 0) return;
  const tap = ++latest;
  shield.style.left = `${event.clientX}px`;
  shield.style.top = `${event.clientY}px`;
  shield.hidden = false;
  await Promise.all([pause(DOUBLE_TAP_MS), answered?.then(() => pause(REACTION_MS))]);
  if (tap === latest) shield.hidden = true;
}
