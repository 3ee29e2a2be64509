/** Hardware keys: digits and Enter answer a prompt, Escape backs out, Ctrl+Z undoes. */
import { activeKeypad, submitTyped, switchKeypad, typeKey } from "./fight/keypad.js";
import { questionOpen } from "./question.js";
import { ask, closeDialog } from "./requests.js";
import { state } from "./state.js";

export function watchKeyboard() {
  addEventListener("keydown", (event) => {
    if (handled(event)) event.preventDefault();
  });
}

/** @param {KeyboardEvent} event */
function handled(event) {
  const { key, target } = event;
  const inField = target instanceof Element && target.matches("input, textarea, select");
  // A held key must not go on to answer the next prompt.
  if (event.repeat && key === "Enter" && !(target instanceof HTMLTextAreaElement)) return true;
  if (questionOpen()) return false;
  if (state.dialog || state.panel) {
    if (key === "Escape") closeDialog();
    return key === "Escape";
  }
  if (inField || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) return key.toLowerCase() === "z" && undoOrRedo(event);
  return answerKey(event);
}

/** @param {KeyboardEvent} event */
function undoOrRedo({ shiftKey }) {
  const button = shiftKey ? state.view.fight?.redo : state.view.fight?.undo;
  if (button && !button.disabled) ask(button.request);
  return Boolean(button);
}

/** @param {KeyboardEvent} event */
function answerKey(event) {
  if (!activeKeypad()) return false;
  if (/^(\d|-|Backspace)$/.test(event.key)) {
    typeKey(event.key);
    // Off any button, so that Enter sends the number.
    document.getElementById("question")?.focus({ preventScroll: true });
  } else if (event.key === "Escape") switchKeypad("entry");
  else if (event.key === "Enter" && !(event.target instanceof HTMLButtonElement))
    submitTyped(event);
  else return false;
  return true;
}
