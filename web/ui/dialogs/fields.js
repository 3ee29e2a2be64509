/** Forms. What is typed stays in `state.edits` until a request carries it to Python. */
/** @import { Choice, Field, FieldsBlock } from "../../generated/views" */
import { html, noChange, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import captions from "../../generated/captions.json";
import { icon } from "../icons.js";
import { complain } from "../messages.js";
import { button, sectionTitle } from "../parts.js";
import { ask, press, withValues } from "../requests.js";
import { state, update } from "../state.js";
import { dialogFields, fieldValue, inSight } from "../typing.js";
import { stepperRow } from "./stepper.js";

/** @typedef {Event & {target: HTMLInputElement}} FieldEvent */

/** A closed select shows about this many letters. Longer choices are laid out in full. */
const SELECT_LETTERS = 30;
const HALF_WIDTH_LETTERS = 15;
const MOST_RADIOS = 8;

export const idOf = (/** @type {Field} */ field) => `field-${encodeURIComponent(field.id)}`;
const textOf = (/** @type {Field} */ field) => String(fieldValue(field) ?? "");
const faulty = (/** @type {Field} */ field) => state.message?.field === field.id;
const noteId = (/** @type {Field} */ field) =>
  field.help || faulty(field) ? `${idOf(field)}-note` : nothing;
const longestChoice = (/** @type {Field} */ { choices = [] }) =>
  Math.max(0, ...choices.map(({ label }) => label.length));

/**
 * @param {Field} field
 * @param {unknown} value
 */
function edit(field, value) {
  update({ edits: { ...state.edits, [field.id]: value } });
}

function sendLive() {
  if (state.dialog?.live) ask(withValues(state.dialog.live), { ofDialog: true });
}

/**
 * @param {Field} field
 * @param {unknown} value
 */
function choose(field, value) {
  edit(field, value);
  sendLive();
}

/** @param {KeyboardEvent} event */
function submitOnEnter(event) {
  const able = state.dialog?.footer.filter((item) => item.submits && !item.disabled) ?? [];
  const submit = able.find((item) => item.tone === "main") ?? able[0];
  if (event.key !== "Enter" || event.isComposing || !submit) return;
  event.preventDefault();
  press(submit)(event);
}

/**
 * Enter cannot tell which of a field's actions is meant, so it only leads to them.
 * @param {KeyboardEvent & FieldEvent} event
 */
function leadToActions(event) {
  if (event.key !== "Enter") return;
  event.preventDefault();
  /** @type {HTMLElement | null | undefined} */
  const first = event.target.parentElement?.querySelector(".btn");
  first?.focus();
}

/** @param {Field} field */
function textInput(field) {
  const id = idOf(field);
  const number = field.kind === "number";
  const text = textOf(field);
  const negated = /^[-−]/.test(text) ? text.slice(1) : `-${text.replace("+", "")}`;
  return html`<div class="control ${field.signed ? "signed" : ""} ${field.actions?.length ? "with-actions" : ""}">
    <input id=${id} autocomplete="off" spellcheck="false" enterkeyhint="done"
      inputmode=${number ? "decimal" : nothing}
      list=${field.choices?.length ? `${id}-choices` : nothing}
      placeholder=${field.placeholder ?? nothing}
      aria-invalid=${faulty(field)} aria-describedby=${noteId(field)}
      .value=${live(text)}
      @focus=${(/** @type {FieldEvent} */ { target }) => number && target.select()}
      @input=${(/** @type {FieldEvent} */ { target }) => edit(field, target.value)}
      @change=${sendLive} @keydown=${field.actions ? leadToActions : submitOnEnter} />
    ${field.actions?.map((action) => button(action))}
    ${
      // A phone's number pad has no minus.
      field.signed
        ? html`<button type="button" class="tool" aria-label="Change sign" aria-controls=${id}
            @mousedown=${(/** @type {Event} */ event) => event.preventDefault()}
            @click=${() => (/\d/.test(text) ? choose : edit)(field, negated)}>±</button>`
        : nothing
    }
    <datalist id="${id}-choices">
      ${field.choices?.map(({ label }) => html`<option value=${label}></option>`)}
    </datalist>
  </div>`;
}

/** @param {Field} field */
function textArea(field) {
  return html`<textarea id=${idOf(field)} rows="6" spellcheck="false" autocapitalize="off"
    placeholder=${field.placeholder ?? nothing}
    aria-invalid=${faulty(field)} aria-describedby=${noteId(field)}
    .value=${live(textOf(field))}
    @input=${(/** @type {FieldEvent} */ { target }) => edit(field, target.value)}
    @change=${sendLive}></textarea>`;
}

/** @param {Field} field */
function select(field) {
  return html`<div class="control">
    <select id=${idOf(field)} aria-invalid=${faulty(field)} aria-describedby=${noteId(field)}
      @change=${(/** @type {FieldEvent} */ { target }) => choose(field, target.value)}>
      ${field.choices?.map(
        ({ value, label }) =>
          html`<option value=${value} .selected=${live(value === textOf(field))}>${label}</option>`,
      )}
    </select>
    ${icon("down")}
  </div>`;
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

let filesAttached = 0;

/**
 * The bridge hands this to Python beside the request, where a number stands for it.
 * @param {Blob} file
 */
function attached(file) {
  const number = ++filesAttached;
  return Object.assign(file, { toJSON: () => number });
}

/** @param {Field} field */
function filePicker(field) {
  const picked = async (/** @type {FieldEvent} */ { target }) => {
    const file = target.files?.[0];
    if (!file) return;
    update({ waiting: state.waiting + 1 });
    try {
      // One byte past the limit is enough for Python to refuse it.
      const part = file.slice(0, field.limit === undefined ? file.size : field.limit + 1);
      edit(field, field.attached ? attached(part) : await base64(part));
      if (field.request) {
        ask(withValues(field.request));
        // Clear it, or a refused file would be sent again with the next request.
        edit(field, field.value);
        target.value = "";
      } else sendLive();
    } catch {
      complain(`${file.name} could not be read.`);
    }
    update({ waiting: state.waiting - 1 });
  };
  return html`<label class="btn file">
    ${icon("import")}${field.label}
    <input id=${idOf(field)} type="file" aria-describedby=${noteId(field)} @change=${picked} />
  </label>`;
}

/** @param {Field} field */
function toggle(field) {
  return html`<label class="toggle">
    <span>${title(field)}</span>
    <input id=${idOf(field)} type="checkbox" role="switch" aria-describedby=${noteId(field)}
      .checked=${live(Boolean(fieldValue(field)))}
      @change=${(/** @type {FieldEvent} */ { target }) => choose(field, target.checked)} />
  </label>`;
}

/** @param {Field} field */
function choiceGroup(field) {
  const several = field.kind === "several";
  const chosen = several ? /** @type {string[]} */ (fieldValue(field) ?? []) : [textOf(field)];
  /** @param {Choice} choice */
  const option = ({ value, label }) => {
    const on = chosen.includes(value);
    const toggled = on ? chosen.filter((other) => other !== value) : [...chosen, value];
    return html`<label class="option ${on ? "chosen" : ""}">
      <input type=${several ? "checkbox" : "radio"} name=${idOf(field)} .checked=${live(on)}
        @change=${() => choose(field, several ? toggled : value)} />
      <span>${label}</span>
    </label>`;
  };
  return html`<fieldset class=${several ? "several" : field.in_a_row ? "in-a-row" : ""} aria-describedby=${noteId(field)}>
    <legend>${title(field)}</legend>
    ${field.choices?.map(option)}
  </fieldset>`;
}

/** @param {Field[]} fields */
function assumedMark(fields) {
  const assumed = fields.some((field) => field.assumed && !(field.id in state.edits));
  return assumed ? html` <span class="assumed">${captions.assumed}</span>` : nothing;
}

const title = (/** @type {Field} */ field) => html`${field.label}${assumedMark([field])}`;

/** @param {Field} field */
function isChoiceGroup(field) {
  const { kind, choices = [] } = field;
  const wordy = longestChoice(field) > SELECT_LETTERS && choices.length <= MOST_RADIOS;
  return kind === "several" || field.in_a_row || (kind === "select" && wordy);
}

/** @param {Field} field */
function control(field) {
  const { kind } = field;
  if (kind === "toggle") return toggle(field);
  if (kind === "file") return filePicker(field);
  if (isChoiceGroup(field)) return choiceGroup(field);
  const input = kind === "select" ? select : kind === "lines" ? textArea : textInput;
  return html`<label for=${idOf(field)}>${title(field)}</label>${input(field)}`;
}

/** @param {Field} field */
function fitsHalfWidth(field) {
  const lengths = [
    field.kind === "select" ? longestChoice(field) : 0,
    String(field.value ?? "").length,
    field.label.length / 1.5,
  ];
  const short = Math.max(...lengths, (field.help?.length ?? 0) / 4) <= HALF_WIDTH_LETTERS;
  return short && !field.actions && ["number", "select", "text"].includes(field.kind);
}

/** @param {Field} field */
export function fieldRow(field) {
  const note = faulty(field)
    ? html`<p id=${noteId(field)} class="fault" role="alert">${state.message?.text}</p>`
    : field.help && html`<p id=${noteId(field)} class="help">${field.help}</p>`;
  if (field.stepper) {
    const wiring = { id: idOf(field), text: textOf(field), faulty: faulty(field), sendLive };
    return stepperRow(field, field.stepper, { ...wiring, edit: (text) => edit(field, text) });
  }
  const width = fitsHalfWidth(field) ? "" : "wide";
  const drawnAs = isChoiceGroup(field) ? "choices" : field.kind;
  return html`<div class="field ${width} of-${drawnAs}">${control(field)}${note}</div>`;
}

/** @param {string} id */
function currentValue(id) {
  const field = dialogFields().find((each) => each.id === id);
  return field && fieldValue(field);
}

/**
 * A group low in the dialog would otherwise open out of sight.
 * @param {Event} event
 */
function showOpened({ currentTarget }) {
  const group = /** @type {HTMLDetailsElement} */ (
    /** @type {HTMLElement} */ (currentTarget).parentElement
  );
  requestAnimationFrame(() => group.open && group.scrollIntoView({ block: "nearest" }));
}

/** @param {FieldsBlock} block */
export function fieldsBlock({ title: heading, folded, pinned, fields: all, note }) {
  const fields = all.filter((field) => inSight(field, currentValue));
  if (all.length && !fields.length) return nothing;
  const grid = html`<div class="fields">${repeat(fields, (field) => field.id, fieldRow)}</div>`;
  if (pinned) return html`<div class="pinned">${grid}</div>`;
  if (!folded) return html`<div class="fields-block">${sectionTitle(heading)}${grid}</div>`;
  return html`<details class="folded" .open=${fields.some(faulty) || noChange}>
    <summary @click=${showOpened}><span>${heading}${assumedMark(fields)} <small class="hot">${note}</small></span>${icon("down")}</summary>
    ${grid}
  </details>`;
}
