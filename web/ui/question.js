/** A yes-or-no question that the page asks over whatever is open. */
import { html, render } from "lit-html";
import { shieldTap } from "./tap-shield.js";

/**
 * @typedef {object} Question
 * @property {string} text
 * @property {string} yes
 * @property {string} no Escape gives this answer too.
 * @property {boolean} [destroys] Yes cannot be undone, so no is the main answer.
 */

/** @type {HTMLDialogElement | undefined} */
let box;

export const questionOpen = () => Boolean(box?.open);

/**
 * @param {Question} question
 * @param {() => unknown} onYes Runs within the tap, so it may do what a browser allows only then.
 */
export function askUser({ text, yes, no, destroys }, onYes) {
  box ??= newBox();
  const shown = box;
  /** @param {boolean} agreed */
  const answer = (agreed) => (/** @type {Event} */ event) => {
    shieldTap(event);
    shown.close();
    if (agreed) onYes();
  };
  render(
    html`<h2 id="question-text">${text}</h2>
      <div class="buttons">
        <button type="button" class="btn ${destroys ? "main" : ""}" @click=${answer(false)}>${no}</button>
        <button type="button" class="btn ${destroys ? "danger" : "main"}" @click=${answer(true)}>${yes}</button>
      </div>`,
    shown,
  );
  if (!shown.open) shown.showModal();
}

function newBox() {
  const made = Object.assign(document.createElement("dialog"), { className: "yes-or-no" });
  made.setAttribute("role", "alertdialog");
  made.setAttribute("aria-labelledby", "question-text");
  return document.body.appendChild(made);
}
