/** A number between its − and + buttons. It can also be typed, or stepped with the arrow keys. */
/** @import { Field, Stepper } from "../../generated/views" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { state } from "../state.js";

/**
 * @typedef {object} Wiring
 * @property {string} id
 * @property {string} text What the field holds now.
 * @property {boolean} faulty
 * @property {(text: string) => void} edit
 * @property {() => void} sendLive
 */

/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: 1, ArrowDown: -1 };

/**
 * @param {Field} field
 * @param {Stepper} stepper
 * @param {Wiring} wiring
 */
export function stepperRow(field, stepper, { id, text, faulty, edit, sendLive }) {
  const { label, help } = field;
  const outdated = text !== String(field.value ?? "");
  const { low, high, step, usual, plus, less, more } = stepper;
  const typed = text.trim() ? Number(text.replace("−", "-")) : usual;
  const value = Number.isInteger(typed) ? typed : usual;
  const stepped = (/** @type {number} */ way) => Math.min(high, Math.max(low, value + way * step));
  const move = (/** @type {number} */ way) => {
    const next = stepped(way);
    edit(`${plus && next > 0 ? "+" : ""}${next}`.replace("-", "−"));
    sendLive();
  };
  const onKey = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    move(ARROWS[event.key]);
  };
  /** @type {(way: number, name: string, sign: string) => unknown} */
  const key = (way, name, sign) => html`<button type="button" class="tool" tabindex="-1"
    aria-label=${name} aria-disabled=${stepped(way) === typed} @click=${() => move(way)}>${sign}</button>`;
  // A phone's number pad has no minus, so a number that can be negative gets the full keyboard.
  return html`<div class="field wide stepper">
    <div class="words"><label for=${id}>${label}</label><small id="${id}-note" ?data-outdated=${outdated}>${help}</small></div>
    <div class="keys-beside">
      ${key(-1, less, "−")}
      <input id=${id} class=${typed === usual ? "" : "hot"} role="spinbutton" autocomplete="off"
        spellcheck="false" enterkeyhint="done" inputmode=${low < 0 ? nothing : "numeric"}
        aria-valuenow=${value} aria-valuemin=${low} aria-valuemax=${high} aria-invalid=${faulty}
        aria-describedby="${id}-${faulty ? "fault" : "note"}" .value=${live(text)}
        @focus=${(/** @type {{target: HTMLInputElement}} */ { target }) => target.select()}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => edit(target.value)}
        @change=${sendLive} @keydown=${onKey} />
      ${key(1, more, "+")}
    </div>
    ${faulty ? html`<p id="${id}-fault" class="fault" role="alert">${state.message?.text}</p>` : nothing}
  </div>`;
}
