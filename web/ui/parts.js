/** Buttons, tables, clauses and sums: the pieces that screens and dialogs share. */
/** @import { Button, ClauseView, SumView, Table } from "../generated/views" */
/** @import { IconName } from "./icons.js" */
import { html, nothing } from "lit-html";
import { share } from "./directives.js";
import { glyph, icon } from "./icons.js";
import { press } from "./requests.js";

/** A cell longer than this is prose, so its table is aligned left. */
const PROSE_LETTERS = 18;

/** @typedef {(event: Event) => unknown} Handler */

/**
 * @param {Button} item
 * @param {string} [look] The class that styles it.
 * @param {unknown} [trailer]
 */
export function button(item, look = "btn", trailer = nothing) {
  return html`<button
    type="button"
    class="${look} ${item.tone ?? ""}"
    aria-pressed=${item.on ?? nothing}
    ?disabled=${item.disabled}
    @click=${press(item)}
  >
    ${item.glyph ? glyph(item.glyph) : icon(item.icon)}
    <span class="words">
      <span class="label">${item.label}</span>
      ${item.detail ? html`<small>${item.detail}</small>` : nothing}
    </span>
    ${trailer}
  </button>`;
}

/**
 * A button that the page answers by itself.
 * @param {string} label
 * @param {IconName | undefined} name
 * @param {Handler} onClick
 * @param {string} [look]
 */
export function pageButton(label, name, onClick, look = "btn") {
  return html`<button type="button" class=${look} @click=${onClick}>
    ${icon(name)}<span class="words"><span class="label">${label}</span></span>
  </button>`;
}

/**
 * @param {string} label
 * @param {IconName | undefined} name
 * @param {Handler} onClick
 * @param {boolean} [disabled]
 */
export function iconButton(label, name, onClick, disabled) {
  return html`<button type="button" class="tool" aria-label=${label} title=${label}
    ?disabled=${disabled} @click=${onClick}>${name ? icon(name) : label}</button>`;
}

/** @param {Button} item */
function listRow(item) {
  const more = item.more ?? [];
  const mark = item.on ? icon("check") : nothing;
  return html`<li>
    ${button(item, "row", mark)}
    ${more.map((extra) => iconButton(extra.label, extra.icon, press(extra), extra.disabled))}
  </li>`;
}

/** @param {Button[]} items */
export const list = (items) =>
  items.length ? html`<ul class="list">${items.map(listRow)}</ul>` : nothing;

/**
 * @param {Button[]} items
 * @param {string} label
 */
export function chips(items, label) {
  if (!items.length) return nothing;
  return html`<div class="chips" role="group" aria-label=${label || nothing}>
    ${items.map((item) => button(item, "chip"))}
  </div>`;
}

/**
 * What has just happened. If it does not all fit, the end shows.
 * @param {string[]} lines
 */
export function resultLines(lines) {
  if (!lines.length) return nothing;
  return html`<div class="result" tabindex="0">
    <p>${lines.slice(0, -1).join(" ")} <b>${lines.at(-1)}</b></p>
  </div>`;
}

/** @param {Button[]} items */
export const longestWord = (items) =>
  Math.max(0, ...items.flatMap(({ label }) => label.split(" ").map((word) => word.length)));

/** @param {string} title */
export const sectionTitle = (title) => (title ? html`<h3 class="section">${title}</h3>` : nothing);

/**
 * @param {string} label
 * @param {number} done From 0 to 1.
 */
export function progressBar(label, done) {
  return html`<div class="meter progress" role="progressbar" aria-label=${label}
    aria-valuenow=${Math.round(done * 100)} ${share(done)}></div>`;
}

/** @param {Table} source */
export function table({ caption, columns, rows }) {
  // If the first column has no name, the caption is drawn in its place.
  const headings = columns.length < (rows[0]?.length ?? 0) ? ["", ...columns] : columns;
  const prose = rows.some((row) => row.slice(1).some(({ text }) => text.length > PROSE_LETTERS));
  return html`<div class="table" role="group" aria-label=${caption} tabindex="0">
    <table class=${prose ? "prose" : ""}>
      <caption class=${headings[0] ? "" : "unseen"}>${caption}</caption>
      <thead><tr>${headings.map((text) => html`<th scope="col">${text || caption}</th>`)}</tr></thead>
      <tbody>
        ${rows.map(
          ([heading, ...cells]) => html`<tr>
            <th scope="row" class=${heading.marked ? "hot" : ""}>${heading.text}</th>
            ${cells.map((cell) => html`<td class=${cell.marked ? "hot" : ""}>${cell.text}</td>`)}
          </tr>`,
        )}
      </tbody>
    </table>
  </div>`;
}

/** @param {ClauseView | undefined} clause */
export function passages(clause) {
  const texts = clause?.passages.map(
    ({ kind, text }) =>
      html`<p class="passage"><span class="tag ${kind}">${kind}</span> ${text}</p>`,
  );
  return html`${texts}${clause?.change ? button(clause.change, "change-number") : nothing}`;
}

/** @param {ClauseView | undefined} clause */
export function titledClause(clause) {
  if (!clause) return nothing;
  return html`<div class="clause"><b>${clause.title}</b>${passages(clause)}</div>`;
}

/**
 * A sum, opened into its modifiers and their clauses.
 * @param {SumView} sum
 */
export function itemisedSum({ label, total, terms }) {
  return html`<div class="itemised">
    <p class="total"><span>${label}</span> <b>${total}</b></p>
    ${terms.map(
      (term) => html`<div class="term">
        <b class="value ${term.changed ? "hot" : ""}">${term.value}</b>
        <div><b>${term.label}</b>${passages(term.clause)}</div>
      </div>`,
    )}
  </div>`;
}
