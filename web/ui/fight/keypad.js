/** Numbers on the page's own keys, so that the phone's keyboard never opens for dice. */
/** @import { Keypad } from "../../generated/views" */
/** @import { KeypadName } from "../state.js" */
import { html, nothing } from "lit-html";
import { icon } from "../icons.js";
import { tap } from "../requests.js";
import { state, update } from "../state.js";

const MINUS = "−";

export const activeKeypad = () => state.view.fight?.prompt?.[state.keypad];

/** @param {KeypadName} keypad */
export const switchKeypad = (keypad) => update({ keypad, typed: "", panel: undefined });

/** @param {string} key A digit, "00", "-" or "Backspace". */
export function typeKey(key) {
  const keypad = activeKeypad();
  if (!keypad) return;
  const { typed } = state;
  const digits = typed.replace("-", "");
  const longest = String(Math.max(keypad.high, -keypad.low)).length;
  if (key === "Backspace") update({ typed: typed.slice(0, -1) });
  else if (key === "00") update({ typed: key });
  else if (key === "-")
    update({ typed: typed === digits && keypad.low < 0 ? `-${digits}` : digits });
  // Allow one digit too many, so that a slip shows and is refused, not silently dropped.
  else if (digits.length <= longest) update({ typed: typed + key });
}

/** @param {Keypad} keypad */
function typedValue({ double_zero }) {
  if (!/\d/.test(state.typed)) return undefined;
  return double_zero && state.typed === "00" ? 100 : Number(state.typed);
}

/**
 * @param {Event} event
 * @param {Keypad["request"]} [request] In place of the keypad's own.
 */
export async function submitTyped(event, request = undefined) {
  const keypad = activeKeypad();
  if (!keypad || typedValue(keypad) === undefined) return;
  const sent = { keypad: state.keypad, typed: state.typed };
  await tap(event, { ...(request ?? keypad.request), value: sent.typed });
  if (state.keypad !== sent.keypad || state.typed !== sent.typed) return;
  update({ typed: "", keypad: state.message?.tone === "error" ? sent.keypad : "entry" });
}

/** @param {Keypad} keypad */
export function display(keypad) {
  const value = typedValue(keypad);
  const { low, high, previews, label } = keypad;
  const preview = previews.find(
    (band) => value !== undefined && band.low <= value && value <= band.high,
  );
  const outside = value !== undefined && (value > high || (value < low && value !== 0));
  const meaning = outside ? keypad.out_of_range : preview?.text;
  return html`<div class="entry ${outside ? "outside" : ""}" role="status">
    <b class="typed">${state.typed.replace("-", MINUS)}</b>
    <span class="meaning">${meaning ? html`<b>${meaning}</b>` : label}</span>
  </div>`;
}

/**
 * @param {string} key
 * @param {unknown} [face]
 * @param {string} [label]
 */
function padKey(key, face = key, label = undefined) {
  return html`<button type="button" class="key ${label ? "function" : ""}"
    aria-label=${label ?? nothing} @click=${() => typeKey(key)}>${face}</button>`;
}

/**
 * A clicked digit must not take focus, or a hardware Enter would press it again.
 * @param {Event} event
 */
const keepFocus = (event) => event.preventDefault();

/**
 * @param {Keypad} keypad
 * @param {unknown} corner The wide button at the bottom right.
 */
export function keys(keypad, corner) {
  const digits = (/** @type {string} */ row) => [...row].map((digit) => padKey(digit));
  const spare = keypad.low < 0 ? padKey("-", MINUS, "Minus") : keypad.double_zero && padKey("00");
  return html`${display(keypad)}
    <div class="pad ${spare ? "" : "wide-zero"}" role="group" aria-label=${keypad.label}
      @mousedown=${keepFocus}>
      ${digits("123")}${padKey("Backspace", icon("backspace"), "Delete digit")}${digits("456")}
      <button type="button" class="key enter" @click=${submitTyped}>${icon("check")}Enter</button>
      ${digits("789")}${spare || nothing}${padKey("0")}${corner}
    </div>`;
}
