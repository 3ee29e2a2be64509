/** The one message on screen. News fades; a refusal stays until the next tap. */
/** @import { Message } from "../generated/views" */
import { state, update } from "./state.js";

const NEWS_MS = 4000;
const MS_PER_CHARACTER = 40;
const WITH_ACTION_MS = 15000;

/** @param {Message | undefined} message */
export function showMessage(message) {
  update({ message });
  if (message?.tone !== "info") return;
  const shownFor = message.action
    ? WITH_ACTION_MS
    : NEWS_MS + MS_PER_CHARACTER * message.text.length;
  setTimeout(() => {
    if (state.message === message) update({ message: undefined });
  }, shownFor);
}

/** @param {string} text */
export const inform = (text) => showMessage({ tone: "info", text });

/** @param {string} text */
export const complain = (text) => showMessage({ tone: "error", text });
